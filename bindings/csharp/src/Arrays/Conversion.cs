using System;
using System.Drawing;
using System.Linq;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;
using Emgu.CV.Structure;
using Emgu.CV.Util;
using GpuCV.Interop;

namespace GpuCV;

/// <summary>How one typed image becomes another: first its size, then its depth, then its colour space.</summary>
internal static class Conversion
{
    public static void Run(
        IInputArray source, Type from, IOutputArray target, Type to, Size size, DepthType depth, Inter sampling)
    {
        using GpuMat resized = new(), converted = new();
        ArrayInfo info = Api.ArrayInfo(source);
        if (info.Size != size && !size.IsEmpty)
        {
            CudaInvoke.Resize(source, resized, size, interpolation: sampling);
            source = resized;
        }
        if ((DepthType)info.depth != depth)
        {
            (double scale, double shift) = depth == DepthType.Cv8U ? StretchToBytes(source) : (1, 0);
            Api.ArrayConvertTo(source, converted, depth, scale, shift, null);
            source = converted;
        }
        if (from == to)
        {
            Api.ArrayCopyTo(source, target, null, null);
        }
        else if (Code(from, to) is ColorConversion direct)
        {
            CudaInvoke.CvtColor(source, target, direct);
        }
        else
        {
            using var bgr = new GpuMat();
            CudaInvoke.CvtColor(source, bgr, Code(from, typeof(Bgr)) ?? throw Unknown("TSrcColor", from));
            CudaInvoke.CvtColor(bgr, target, Code(typeof(Bgr), to) ?? throw Unknown("TColor", to));
        }
    }

    /// <summary>The scale and shift that bring all values into 0 to 255; none if they are there already.</summary>
    private static (double Scale, double Shift) StretchToBytes(IInputArray source)
    {
        using GpuMat image = source.GetInputArray().GetGpuMat();
        image.MinMax(out double[] minima, out double[] maxima, out _, out _);
        (double min, double max) = (minima.Min(), maxima.Max());
        return (min >= 0 && max <= 255) || min == max ? (1, 0) : (255 / (max - min), -min * 255 / (max - min));
    }

    private static ColorConversion? Code(Type from, Type to) =>
        Enum.TryParse($"{Name(from)}2{Name(to)}", out ColorConversion code) ? code : null;

    private static string Name(Type color) => color == typeof(Ycc) ? "YCrCb" : color.Name;

    private static CvException Unknown(string name, Type color) =>
        CvException.Argument(name, "a colour of Emgu.CV.Structure", color);
}
