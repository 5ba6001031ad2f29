using System;
using System.Drawing;
using System.IO;
using System.Linq;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;
using Emgu.CV.Structure;
using GpuCV;

namespace Examples;

/// <summary>Turns a photograph into a network's input, 3 x 224 x 224 normalised RGB floats, in one kernel.</summary>
public static class ModelInput
{
    private const int Side = 224;

    public static void Main(string[] args)
    {
        using Mat photo = CvInvoke.Imread(args[0]);
        using GpuMat frame = new(photo), work = new();
        using var tensor = new GpuMat(3 * Side, Side, DepthType.Cv32F, 1, continuous: true);
        using var mean = new ScalarArray(new MCvScalar(0.485, 0.456, 0.406));
        using var spread = new ScalarArray(new MCvScalar(0.229, 0.224, 0.225));
        GpuMat[] planes = [.. Enumerable.Range(0, 3).Select(i => tensor.RowRange(i * Side, (i + 1) * Side))];
        using var channels = new VectorOfGpuMat(planes);

        using Pipeline prepare = Pipeline.Record([frame], planes, stream =>
        {
            CudaInvoke.Resize(frame, work, new Size(Side, Side), 0, 0, Inter.Linear | Inter.HalfPixel, stream);
            CudaInvoke.CvtColor(work, work, ColorConversion.Bgr2Rgb, stream: stream);
            work.ConvertTo(work, DepthType.Cv32F, 1 / 255.0, stream: stream);
            CudaInvoke.Subtract(work, mean, work, stream: stream);
            CudaInvoke.Divide(work, spread, work, stream: stream);
            CudaInvoke.Split(work, channels, stream);
        });
        Console.WriteLine(prepare.Describe());

        // A real program runs this for each frame, and hands tensor.DataPointer to its inference engine.
        prepare.Run([frame], planes);

        using Mat floats = tensor.ToMat();
        File.WriteAllBytes(args[1], floats.GetRawData());
        Array.ForEach(planes, plane => plane.Dispose());
    }
}
