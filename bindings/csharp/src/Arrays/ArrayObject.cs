using Emgu.CV;
using Emgu.Util;
using GpuCV.Interop;

namespace GpuCV;

/// <summary>The owner of one native array: an image or a constant.</summary>
public abstract class ArrayObject : UnmanagedObject, IInputArray
{
    private protected ArrayObject(NativeHandle handle) => Own(handle);

    /// <inheritdoc/>
    public InputArray GetInputArray() => new(_ptr, this);
}
