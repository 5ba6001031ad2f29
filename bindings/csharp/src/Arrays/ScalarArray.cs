using Emgu.CV.Structure;
using GpuCV;
using GpuCV.Interop;

namespace Emgu.CV;

/// <summary>A constant, for the operations that take one in place of an image.</summary>
public class ScalarArray : ArrayObject
{
    /// <summary>One value for each channel.</summary>
    public ScalarArray(MCvScalar scalar)
        : base(new NativeHandle(Api.ScalarArrayNew(scalar), Api.ArrayRelease)) => Value = scalar;

    /// <summary>One value for all channels.</summary>
    public ScalarArray(double scalar)
        : base(new NativeHandle(Api.NumberArrayNew(scalar), Api.ArrayRelease)) =>
        Value = new MCvScalar(scalar, scalar, scalar, scalar);

    internal MCvScalar Value { get; }

    /// <inheritdoc cref="ScalarArray(double)"/>
    public static explicit operator ScalarArray(double scalar) => new(scalar);

    /// <inheritdoc cref="ScalarArray(MCvScalar)"/>
    public static explicit operator ScalarArray(MCvScalar scalar) => new(scalar);
}
