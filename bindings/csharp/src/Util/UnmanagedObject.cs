using System;
using GpuCV.Interop;

namespace Emgu.Util;

/// <summary>An object with a native counterpart.</summary>
public abstract partial class UnmanagedObject : DisposableObject
{
    /// <summary>The value of <see cref="Ptr"/>.</summary>
    protected IntPtr _ptr;

    /// <summary>The handle that gpucv's C interface takes; zero once disposed. It is not an address.</summary>
    public IntPtr Ptr => _ptr;

    internal NativeHandle Owned { get; private set; }

    /// <summary>
    /// What calls are given. It outlives disposal, so that a disposed mask or stream is refused, not taken for none.
    /// </summary>
    internal IntPtr Key => Owned?.DangerousGetHandle() ?? _ptr;

    /// <summary>The object's <see cref="Ptr"/>, or zero for null.</summary>
    public static implicit operator IntPtr(UnmanagedObject obj) => obj?._ptr ?? IntPtr.Zero;

    /// <summary>Takes over a handle, whose finalizer then stands in for this object's.</summary>
    internal void Own(NativeHandle handle)
    {
        Owned?.Dispose();
        Owned = handle;
        _ptr = handle.DangerousGetHandle();
        GC.SuppressFinalize(this);
    }

    /// <summary>This very handle, for an object that keeps this one alive and frees nothing.</summary>
    internal NativeHandle Alias() => new(Key, _ => GC.KeepAlive(this));

    /// <inheritdoc/>
    protected override void DisposeObject()
    {
        _ptr = IntPtr.Zero;
        Owned?.Dispose();
    }
}
