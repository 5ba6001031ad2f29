using System;
using System.Linq;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;
using Emgu.CV.Structure;
using Emgu.CV.Util;
using GpuCV;

namespace Emgu.CV;

// The operators run on the device, and give a new image. As on the CPU, a lone number applies to every channel.
public partial class Mat
{
    private delegate void Binary(IInputArray a, IInputArray b, IOutputArray c);

    /// <summary>The saturated sum.</summary>
    public static Mat operator +(Mat mat1, Mat mat2) => Apply(Add, mat1, mat2);

    /// <summary>The saturated sum.</summary>
    public static Mat operator +(Mat mat1, MCvScalar value) => Apply(Add, mat1, value);

    /// <summary>The saturated sum.</summary>
    public static Mat operator +(MCvScalar value, Mat mat1) => mat1 + value;

    /// <summary>The saturated sum, in every channel.</summary>
    public static Mat operator +(Mat mat1, double value) => mat1 + Everywhere(value);

    /// <summary>The saturated sum, in every channel.</summary>
    public static Mat operator +(double value, Mat mat1) => mat1 + value;

    /// <summary>The saturated difference.</summary>
    public static Mat operator -(Mat mat1, Mat mat2) => Apply(Subtract, mat1, mat2);

    /// <summary>The saturated difference.</summary>
    public static Mat operator -(Mat mat1, MCvScalar value) => Apply(Subtract, mat1, value);

    /// <summary>The saturated difference.</summary>
    public static Mat operator -(MCvScalar value, Mat mat1) => Apply((a, b, c) => Subtract(b, a, c), mat1, value);

    /// <summary>The saturated difference, in every channel.</summary>
    public static Mat operator -(Mat mat1, double value) => mat1 - Everywhere(value);

    /// <summary>The saturated difference, in every channel.</summary>
    public static Mat operator -(double value, Mat mat1) => Everywhere(value) - mat1;

    /// <summary>The bits that both have.</summary>
    public static Mat operator &(Mat mat1, Mat mat2) => Apply(And, mat1, mat2);

    /// <summary>The bits that both have.</summary>
    public static Mat operator &(Mat mat1, MCvScalar value) => Apply(And, mat1, value);

    /// <summary>The bits that both have.</summary>
    public static Mat operator &(MCvScalar value, Mat mat1) => mat1 & value;

    /// <summary>The bits that both have, in every channel.</summary>
    public static Mat operator &(Mat mat1, double value) => mat1 & Everywhere(value);

    /// <summary>The bits that both have, in every channel.</summary>
    public static Mat operator &(double value, Mat mat1) => mat1 & value;

    /// <summary>The bits that either has.</summary>
    public static Mat operator |(Mat mat1, Mat mat2) => Apply(Or, mat1, mat2);

    /// <summary>The bits that either has.</summary>
    public static Mat operator |(Mat mat1, MCvScalar value) => Apply(Or, mat1, value);

    /// <summary>The bits that either has.</summary>
    public static Mat operator |(MCvScalar value, Mat mat1) => mat1 | value;

    /// <summary>The bits that either has, in every channel.</summary>
    public static Mat operator |(Mat mat1, double value) => mat1 | Everywhere(value);

    /// <summary>The bits that either has, in every channel.</summary>
    public static Mat operator |(double value, Mat mat1) => mat1 | value;

    /// <summary>The saturated product, in every channel.</summary>
    public static Mat operator *(Mat mat1, double scale) =>
        new Mat().Filled(product => mat1.ConvertTo(product, DepthType.Default, scale));

    /// <summary>The saturated product, in every channel.</summary>
    public static Mat operator *(double scale, Mat mat1) => mat1 * scale;

    /// <summary>The saturated quotient, in every channel.</summary>
    public static Mat operator /(Mat mat1, double scale) => mat1 * (1 / scale);

    /// <summary>The saturated quotient, in every channel.</summary>
    public static Mat operator /(double scale, Mat mat1) =>
        Apply((a, b, c) => CudaInvoke.Divide(b, a, c), mat1, Everywhere(scale));

    /// <summary>Every bit inverted.</summary>
    public static Mat operator ~(Mat mat) => new Mat().Filled(inverse => CudaInvoke.BitwiseNot(mat, inverse));

    /// <summary>The transpose, as a new image.</summary>
    public Mat T() => new Mat().Filled(transpose => CudaInvoke.Transpose(this, transpose));

    /// <summary>The sum of the products of all elements of two images of one size and type.</summary>
    public double Dot(IInputArray m) => ToDoubles().Zip(ElementsOfAlike(m), (a, b) => a * b).Sum();

    /// <summary>The cross product of two vectors of three floats or doubles.</summary>
    public Mat Cross(IInputArray m)
    {
        (double[] a, double[] b) = (ToDoubles(), ElementsOfAlike(m));
        CvException.Require(a.Length == 3 && Depth >= DepthType.Cv32F, "this", "3 floats or doubles", Shape);
        double[] cross = [(a[1] * b[2]) - (a[2] * b[1]), (a[2] * b[0]) - (a[0] * b[2]), (a[0] * b[1]) - (a[1] * b[0])];
        Array values = Depth == DepthType.Cv64F ? cross : Array.ConvertAll(cross, value => (float)value);
        return new Mat(Size, Depth, NumberOfChannels).Filled(product => product.WriteFrom(values));
    }

    private static void Add(IInputArray a, IInputArray b, IOutputArray c) => CudaInvoke.Add(a, b, c);

    private static void Subtract(IInputArray a, IInputArray b, IOutputArray c) => CudaInvoke.Subtract(a, b, c);

    private static void And(IInputArray a, IInputArray b, IOutputArray c) => CudaInvoke.BitwiseAnd(a, b, c);

    private static void Or(IInputArray a, IInputArray b, IOutputArray c) => CudaInvoke.BitwiseOr(a, b, c);

    private static MCvScalar Everywhere(double value) => new(value, value, value, value);

    private static Mat Apply(Binary operation, IInputArray a, IInputArray b) =>
        new Mat().Filled(result => operation(a, b, result));

    private static Mat Apply(Binary operation, Mat mat, MCvScalar value)
    {
        using var scalar = new ScalarArray(value);
        return Apply(operation, mat, scalar);
    }

    private double[] ElementsOfAlike(IInputArray m)
    {
        using Mat other = CvException.NotNull(m, nameof(m)).GetInputArray().GetMat();
        CvException.Require(other.Shape == Shape, nameof(m), Shape, other.Shape);
        return other.ToDoubles();
    }
}
