using System;
using System.Drawing;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;

namespace Examples;

/// <summary>Marks what has moved between two frames, and ignores specks of noise.</summary>
public static class Motion
{
    public static void Main(string[] args)
    {
        var center = new Point(-1, -1);
        using Mat first = CvInvoke.Imread(args[0]), second = CvInvoke.Imread(args[1]);
        using Mat square = CvInvoke.GetStructuringElement(ElementShape.Rectangle, new Size(5, 5), center);
        using var open = new CudaMorphologyFilter(MorphOp.Open, DepthType.Cv8U, 1, square, center, 1);
        using GpuMat before = new(first), after = new(second), change = new(), moved = new();

        CudaInvoke.Absdiff(before, after, change);
        CudaInvoke.CvtColor(change, change, ColorConversion.Bgr2Gray);
        CudaInvoke.Threshold(change, change, 25, 255, ThresholdType.Binary);
        open.Apply(change, moved);

        Console.WriteLine($"{CudaInvoke.CountNonZero(moved)} pixels moved");
        moved.Save(args[2]);
    }
}
