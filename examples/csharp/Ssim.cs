using System;
using System.Drawing;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;

namespace Examples;

/// <summary>Prints the mean structural similarity of two images, as grey: 1 if they are the same.</summary>
public static class Ssim
{
    private const double C1 = 0.01 * 255 * 0.01 * 255, C2 = 0.03 * 255 * 0.03 * 255;

    public static void Main(string[] args)
    {
        using Mat first = CvInvoke.Imread(args[0], ImreadModes.Grayscale);
        using Mat second = CvInvoke.Imread(args[1], ImreadModes.Grayscale);
        using var window = new CudaGaussianFilter(DepthType.Cv32F, 1, DepthType.Cv32F, 1, new Size(11, 11), 1.5);
        using GpuMat x = new(), y = new(), meanX = new(), meanY = new();
        first.ConvertTo(x, DepthType.Cv32F);
        second.ConvertTo(y, DepthType.Cv32F);
        window.Apply(x, meanX);
        window.Apply(y, meanY);

        using GpuMat meanProduct = new(), meanSquares = new(), covariance = new(), variances = new();
        CudaInvoke.Multiply(meanX, meanY, meanProduct);
        CudaInvoke.MagnitudeSqr(meanX, meanY, meanSquares);
        CudaInvoke.Multiply(x, y, covariance);
        CudaInvoke.MagnitudeSqr(x, y, variances);
        window.Apply(covariance, covariance);
        window.Apply(variances, variances);

        // The four factors of (2 mx my + C1) (2 cov + C2) / ((mx^2 + my^2 + C1) (varx + vary + C2)).
        CudaInvoke.AddWeighted(covariance, 2, meanProduct, -2, C2, covariance);
        CudaInvoke.AddWeighted(variances, 1, meanSquares, -1, C2, variances);
        meanProduct.ConvertTo(meanProduct, DepthType.Cv32F, 2, C1);
        meanSquares.ConvertTo(meanSquares, DepthType.Cv32F, 1, C1);

        using GpuMat similarity = new();
        CudaInvoke.Multiply(meanProduct, covariance, similarity);
        CudaInvoke.Divide(similarity, meanSquares, similarity);
        CudaInvoke.Divide(similarity, variances, similarity);
        Console.WriteLine($"{CudaInvoke.Sum(similarity).V0 / first.Rows / first.Cols:F6}");
    }
}
