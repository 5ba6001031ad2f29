using System;
using System.Threading;

namespace Emgu.Util;

/// <summary>An object that is freed by <see cref="Dispose"/>, or failing that by the collector.</summary>
public abstract class DisposableObject : IDisposable
{
    private int _isDisposed;

    /// <summary>Frees the unmanaged part of an object that was never disposed.</summary>
    ~DisposableObject()
    {
        if (Claim())
        {
            DisposeObject();
        }
    }

    /// <summary>Frees the object. Later calls, from any thread, do nothing.</summary>
    public void Dispose()
    {
        if (Claim())
        {
            GC.SuppressFinalize(this);
            try
            {
                ReleaseManagedResources();
            }
            finally
            {
                DisposeObject();
            }
        }
    }

    /// <summary>Disposes the managed objects that this one owns. The finalizer does not call it.</summary>
    protected virtual void ReleaseManagedResources()
    {
    }

    /// <summary>Frees the unmanaged part. It is called once.</summary>
    protected abstract void DisposeObject();

    private bool Claim() => Interlocked.Exchange(ref _isDisposed, 1) == 0;
}
