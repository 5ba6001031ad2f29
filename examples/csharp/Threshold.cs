using System;
using System.Drawing;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;

namespace Examples;

/// <summary>Reads a photograph, halves it, makes it grey, thresholds it, and writes the result.</summary>
public static class Threshold
{
    public static void Main(string[] args)
    {
        using Mat photo = CvInvoke.Imread(args[0]);
        using GpuMat image = new(photo), small = new(), gray = new(), mask = new();

        CudaInvoke.Resize(image, small, Size.Empty, 0.5, 0.5, Inter.Area);
        CudaInvoke.CvtColor(small, gray, ColorConversion.Bgr2Gray);
        CudaInvoke.Threshold(gray, mask, 127, 255, ThresholdType.Binary);
        mask.Save(args[1]);
        Console.WriteLine($"Wrote {args[1]}, {mask.Size.Width}x{mask.Size.Height}");
    }
}
