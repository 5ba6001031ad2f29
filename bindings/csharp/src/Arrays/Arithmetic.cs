using System;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.Structure;

namespace GpuCV;

/// <summary>
/// What the generated operators of the image classes call. Each method fills a new image on the device and returns it.
/// An operand is an image, a number for all channels, or an MCvScalar.
/// </summary>
internal static class Arithmetic
{
    private delegate void Binary(IInputArray a, IInputArray b, IOutputArray c);

    public static T Add<T>(object a, object b, T sum)
        where T : IOutputArray, IDisposable => Apply((x, y, z) => CudaInvoke.Add(x, y, z), a, b, sum);

    public static T Subtract<T>(object a, object b, T difference)
        where T : IOutputArray, IDisposable => Apply((x, y, z) => CudaInvoke.Subtract(x, y, z), a, b, difference);

    public static T Multiply<T>(object a, object b, T product)
        where T : IOutputArray, IDisposable => Apply((x, y, z) => CudaInvoke.Multiply(x, y, z), a, b, product);

    /// <summary>Dividing by a number multiplies by its inverse, so that a float over 0 is infinite.</summary>
    public static T Divide<T>(object a, object b, T quotient)
        where T : IOutputArray, IDisposable => b is double divisor
        ? Multiply(a, 1 / divisor, quotient)
        : Apply((x, y, z) => CudaInvoke.Divide(x, y, z), a, b, quotient);

    public static T And<T>(object a, object b, T bits)
        where T : IOutputArray, IDisposable => Apply((x, y, z) => CudaInvoke.BitwiseAnd(x, y, z), a, b, bits);

    public static T Or<T>(object a, object b, T bits)
        where T : IOutputArray, IDisposable => Apply((x, y, z) => CudaInvoke.BitwiseOr(x, y, z), a, b, bits);

    public static T Xor<T>(object a, object b, T bits)
        where T : IOutputArray, IDisposable => Apply((x, y, z) => CudaInvoke.BitwiseXor(x, y, z), a, b, bits);

    public static T Not<T>(IInputArray a, T bits)
        where T : IOutputArray, IDisposable => bits.Filled(output => CudaInvoke.BitwiseNot(a, output));

    private static T Apply<T>(Binary operation, object a, object b, T result)
        where T : IOutputArray, IDisposable => result.Filled(output =>
        {
            using ScalarArray first = Constant(a), second = Constant(b);
            operation(first ?? (IInputArray)a, second ?? (IInputArray)b, output);
        });

    private static ScalarArray Constant(object operand) => operand switch
    {
        double number => new ScalarArray(number),
        MCvScalar scalar => new ScalarArray(scalar),
        _ => null,
    };
}
