using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;
using Emgu.CV.Structure;

namespace Examples;

/// <summary>Develops a camera's raw RGGB frame: demosaic, white balance, and a correction for its lens.</summary>
public static class Camera
{
    private const double Distortion = -0.05;

    public static void Main(string[] args)
    {
        using Mat frame = CvInvoke.Imread(args[0], ImreadModes.Grayscale);
        using GpuMat raw = new(), color = new(), straight = new(), xmap = new(), ymap = new();
        using var gains = new ScalarArray(new MCvScalar(1.2, 1.0, 0.9));
        using var stream = new Stream();
        MakeLensMaps(frame.Width, frame.Height, xmap, ymap);

        raw.Upload(frame, stream);
        CudaInvoke.Demosaicing(raw, color, DemosaicTypes.BayerRG2BGR_MHT, stream: stream);
        CudaInvoke.Multiply(color, gains, color, stream: stream);
        CudaInvoke.Remap(color, straight, xmap, ymap, Inter.Linear, BorderType.Replicate, stream: stream);
        stream.WaitForCompletion();

        straight.Save(args[1]);
    }

    /// <summary>Where the lens puts each pixel. The maps are made once, and serve every frame.</summary>
    private static void MakeLensMaps(int width, int height, GpuMat xmap, GpuMat ymap)
    {
        using Matrix<float> xs = new(height, width), ys = new(height, width);
        (double centerX, double centerY) = (width / 2.0, height / 2.0);
        for (int y = 0; y < height; y++)
        {
            for (int x = 0; x < width; x++)
            {
                (double dx, double dy) = (x - centerX, y - centerY);
                double scale = 1 + (Distortion * ((dx * dx) + (dy * dy)) / (centerX * centerX));
                (xs[y, x], ys[y, x]) = ((float)(centerX + (dx * scale)), (float)(centerY + (dy * scale)));
            }
        }
        xmap.Upload(xs);
        ymap.Upload(ys);
    }
}
