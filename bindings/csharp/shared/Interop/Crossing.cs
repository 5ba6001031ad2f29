using System;
using Emgu.CV.CvEnum;

namespace GpuCV.Interop;

/// <summary>A handle that stands for another library's array during one call. Those of a call form a chain.</summary>
/// <remarks>
/// The handle borrows the array's pixels. An output of another size or type gets its result afterwards: from the
/// device if it was empty, and otherwise from host memory that the call has allocated.
/// </remarks>
internal sealed class Crossing
{
    private Crossing _next;
    private ForeignImage _locked;
    private ForeignImage _output;
    private IntPtr _key;

    /// <summary>The pixels that an output has lent, or zero.</summary>
    private IntPtr _lent;

    /// <summary>Adds a new handle to the chain, which releases it.</summary>
    public static IntPtr Add(ref Crossing chain, IntPtr key) =>
        (chain = new Crossing { _next = chain, _key = key })._key;

    /// <summary>Adds an image to the chain, and gives its handle.</summary>
    public static IntPtr Add(ref Crossing chain, ForeignImage image, bool isOutput)
    {
        HostPixels pixels = image.Lock(isOutput);
        chain = new Crossing { _next = chain, _locked = image, _output = isOutput ? image : null };
        bool isKnown = Elements.IsDepth(pixels.Depth) && pixels.Channels is >= 1 and <= 4;
        if (isOutput && !isKnown)
        {
            pixels = new HostPixels { Channels = 1 };
        }
        bool isEmpty = pixels.Rows == 0 || pixels.Cols == 0;
        chain._lent = isEmpty ? IntPtr.Zero : pixels.Data;
        return chain._key = isOutput && isEmpty && !image.IsList
            ? Api.GpuMatNew(0, 0, pixels.Depth, pixels.Channels, true)
            : Wrap(pixels);
    }

    /// <summary>Ends a call that has succeeded, and gives the outputs their results.</summary>
    public static void Finish(ref Crossing chain)
    {
        if (chain == null)
        {
            return;
        }
        try
        {
            // An output may be an input too, and cannot get new pixels while that is locked.
            for (Crossing each = chain; each != null; each = each._next)
            {
                each.Unlock();
            }
            for (Crossing each = chain; each != null; each = each._next)
            {
                each.Deliver();
            }
        }
        finally
        {
            Abandon(ref chain);
        }
    }

    /// <summary>Releases the handles, and leaves the outputs as they are.</summary>
    public static void Abandon(ref Crossing chain)
    {
        for (; chain != null; chain = chain._next)
        {
            Api.ArrayRelease(chain._key);
            chain.Unlock();
        }
    }

    private static IntPtr Wrap(HostPixels pixels) =>
        Api.MatWrap(pixels.Rows, pixels.Cols, pixels.Depth, pixels.Channels, pixels.Data, pixels.Step);

    private void Unlock()
    {
        ForeignImage image = _locked;
        _locked = null;
        image?.Unlock();
    }

    private void Deliver()
    {
        if (_output == null || (_lent != IntPtr.Zero && Api.DataOf(_key) == _lent))
        {
            return;
        }
        var result = new BareArray(_key);
        ArrayInfo info = Api.ArrayInfo(result);
        _output.Create(info.rows, info.cols, (DepthType)info.depth, info.channels);
        HostPixels room = _output.Lock(writes: true);
        _locked = _output;
        if (info.rows > 0)
        {
            // A list holds the same bytes in a shape of its own.
            long bytes = (long)room.Rows * room.Cols * room.Channels * Elements.Bytes(room.Depth);
            Errors.Require(bytes == info.ByteCount, _output.GetType().Name, $"{info.ByteCount} bytes", bytes);
            long step = room.Rows == info.rows ? room.Step : 0;
            using var target = new BareArray(
                Wrap(new(info.rows, info.cols, (DepthType)info.depth, info.channels, room.Data, step)), owns: true);
            Api.ArrayCopyTo(result, target, null, null);
        }
        Unlock();
    }
}

internal static unsafe partial class Api
{
    /// <summary><see cref="ArrayData"/> of a bare handle, at less cost; zero if that fails.</summary>
    public static IntPtr DataOf(IntPtr key)
    {
        void* data = null;
        Native.NativeMethods.gpucv_array_data((Native.GpucvArray*)key, &data);
        return (IntPtr)data;
    }
}
