using System;
using System.Drawing;
using Emgu.CV;
using Emgu.CV.Cuda;
using Emgu.CV.CvEnum;
using Emgu.CV.Ocl;

namespace Examples;

/// <summary>Lists the OpenCL devices, and runs its own kernel on a view, between two built-in operations.</summary>
public static class OwnKernel
{
    private const string Source = """
        __kernel void invert(__global uchar *pixels, int step, int offset, int rows, int cols) {
            int x = get_global_id(0), y = get_global_id(1);
            if (x < cols && y < rows) pixels[offset + y * step + x] ^= 255;
        }
        """;

    public static void Main(string[] args)
    {
        ListDevices();
        using var source = new ProgramSource(Source);
        using var invert = new Kernel();
        using var log = new CvString();
        if (!invert.Create("invert", source, errMsg: log))
        {
            throw new InvalidOperationException(log.ToString());
        }

        using Mat photo = CvInvoke.Imread(args[0]);
        using UMat image = photo.GetUMat(AccessType.Read), gray = new();
        CudaInvoke.CvtColor(image, gray, ColorConversion.Bgr2Gray);

        using var middle = new UMat(gray, new Rectangle(gray.Cols / 4, gray.Rows / 4, gray.Cols / 2, gray.Rows / 2));
        using var pixels = new KernelArg(KernelArg.Flags.ReadWrite, middle);
        invert.Set(0, pixels);
        invert.Run(new IntPtr[] { middle.Cols, middle.Rows }, null, sync: false);

        CudaInvoke.Threshold(gray, gray, 127, 255, ThresholdType.Binary);
        gray.Save(args[1]);
    }

    private static void ListDevices()
    {
        using var platforms = OclInvoke.GetPlatformsInfo();
        for (int i = 0; i < platforms.Size; i++)
        {
            using PlatformInfo platform = platforms[i];
            Console.WriteLine($"{platform.Name}: {platform.Version}");
            for (int d = 0; d < platform.DeviceNumber; d++)
            {
                using Device device = platform.GetDevice(d);
                Console.WriteLine($"    {device}, {device.MaxComputeUnits} compute units");
            }
        }
    }
}
