using System.IO;
using System.Runtime.InteropServices;
using Emgu.CV.Ocl;

namespace Tests;

/// <summary>Runs each example on the photograph, and works its answer out again on the host.</summary>
internal static class ExampleTests
{
    private const int Side = 512;

    private static readonly string PhotoFile = Beside("photo.jpg");
    private static readonly byte[,,] Photo = (byte[,,])Pixels(PhotoFile);

    public static void Threshold()
    {
        using var scratch = new Scratch();
        Run("threshold", PhotoFile, scratch["out.png"]);
        double Halved(int y, int x) => Grid(2).Average(at => Luma((2 * y) + at.Y, (2 * x) + at.X));
        RequireThresholded(scratch["out.png"], Side / 2, Halved);
    }

    public static void OwnKernel()
    {
        using var scratch = new Scratch();
        using Device device = Device.Default;
        That(Run("own-kernel", PhotoFile, scratch["out.png"]).Contains(device.Name));
        var middle = new Rectangle(Side / 4, Side / 4, Side / 2, Side / 2);
        RequireThresholded(scratch["out.png"], Side, (y, x) => middle.Contains(x, y) ? 255 - Luma(y, x) : Luma(y, x));
    }

    public static void ModelInput()
    {
        using var scratch = new Scratch();
        Run("model-input", PhotoFile, scratch["tensor"]);
        double[] mean = [0.485, 0.456, 0.406], spread = [0.229, 0.224, 0.225];
        static double From(int i) => ((i + 0.5) * Side / 224) - 0.5;
        double[] expected = [..
            from c in Enumerable.Range(0, 3)
            from at in Grid(224)
            select ((Sample(From(at.Y), From(at.X), 2 - c) / 255) - mean[c]) / spread[c]];
        float[] tensor = MemoryMarshal.Cast<byte, float>(File.ReadAllBytes(scratch["tensor"])).ToArray();
        Near(expected, tensor, tolerance: 1 / 255.0 / spread.Min());
    }

    public static void Camera()
    {
        using var scratch = new Scratch();
        byte[] mosaic = [.. Grid(Side).Select(at => Photo[at.Y, at.X, 2 - (at.Y % 2) - (at.X % 2)])];
        using Mat bayer = HostImage(Side, 1, mosaic);
        bayer.Save(scratch["raw.png"]);
        Run("camera", scratch["raw.png"], scratch["out.png"]);

        var developed = (byte[,,])Pixels(scratch["out.png"]);
        double[] gains = [1.2, 1.0, 0.9];
        double error = (
            from at in Grid(Side)
            let dx = at.X - 256.0
            let dy = at.Y - 256.0
            let scale = 1 - (0.05 * ((dx * dx) + (dy * dy)) / 65536)
            from c in Enumerable.Range(0, 3)
            let wanted = Math.Min(gains[c] * Sample(256 + (dy * scale), 256 + (dx * scale), c), 255)
            select Math.Abs(developed[at.Y, at.X, c] - wanted)).Average();
        // The mosaic has lost two thirds of the samples, so the photograph cannot come back exactly.
        That(error < 2.5, $"the mean error is {error} levels");
    }

    public static void Motion()
    {
        using var scratch = new Scratch();
        using Mat before = new(PhotoFile), after = before.Clone();
        Rectangle visitor = new(100, 200, 40, 30), speck = new(300, 300, 2, 2);
        foreach (Rectangle place in new[] { visitor, speck })
        {
            using var patch = new Mat(after, place);
            patch.SetTo(Array.ConvertAll(patch.GetRawData(), value => (byte)(value ^ 128)));
        }
        after.Save(scratch["after.png"]);
        Equal("1200 pixels moved", Run("motion", PhotoFile, scratch["after.png"], scratch["out.png"]).Trim());
        Near([.. Grid(Side).Select(at => visitor.Contains(at) ? 255 : 0)], Pixels(scratch["out.png"]));
    }

    public static void Ssim()
    {
        const int side = 48;
        using var scratch = new Scratch();
        byte[] a = [.. Grid(side).Select(at => Photo[100 + at.Y, 200 + at.X, 1])];
        byte[] b = [.. Grid(side).Select(at => Photo[101 + at.Y, 200 + at.X, 2])];
        using Mat first = HostImage(side, 1, a), second = HostImage(side, 1, b);
        first.Save(scratch["a.png"]);
        second.Save(scratch["b.png"]);

        static int Mirrored(int i) => side - 1 - Math.Abs(side - 1 - Math.Abs(i));
        static double Weight(Point tap) => Math.Exp(-(Math.Pow(tap.X - 5, 2) + Math.Pow(tap.Y - 5, 2)) / 4.5);
        double total = Grid(11).Sum(Weight), expected = Grid(side).Average(at =>
        {
            double Mean(Func<int, double> of) => Grid(11).Sum(tap =>
                Weight(tap) * of((Mirrored(at.Y + tap.Y - 5) * side) + Mirrored(at.X + tap.X - 5))) / total;
            (double ma, double mb) = (Mean(i => a[i]), Mean(i => b[i]));
            double covariance = Mean(i => (a[i] - ma) * (b[i] - mb));
            double variances = Mean(i => Math.Pow(a[i] - ma, 2) + Math.Pow(b[i] - mb, 2));
            return ((2 * ma * mb) + 6.5025) * ((2 * covariance) + 58.5225)
                / ((ma * ma) + (mb * mb) + 6.5025) / (variances + 58.5225);
        });
        Near([expected], new[] { Run("ssim", scratch["a.png"], scratch["b.png"]) }, 1e-4);
    }

    private static string Run(params string[] args)
    {
        TextWriter console = Console.Out;
        using var output = new StringWriter();
        Console.SetOut(output);
        try
        {
            Equal(0, Examples.Launcher.Main(args));
            return output.ToString();
        }
        finally
        {
            Console.SetOut(console);
        }
    }

    /// <summary>Each pixel must be on its side of the threshold, unless rounding could carry it over.</summary>
    private static void RequireThresholded(string file, int side, Func<int, int, double> gray)
    {
        var mask = (byte[,])Pixels(file);
        Equal((side, side), (mask.GetLength(0), mask.GetLength(1)));
        Point[] decided = [.. Grid(side).Where(at => Math.Abs(gray(at.Y, at.X) - 127.5) > 0.6)];
        Near([.. decided.Select(at => gray(at.Y, at.X) > 127.5 ? 255 : 0)], decided.Select(at => mask[at.Y, at.X]));
    }

    private static Array Pixels(string file)
    {
        using Mat image = CvInvoke.Imread(file, ImreadModes.Unchanged);
        return image.GetData();
    }

    private static Point[] Grid(int side) =>
        [.. Enumerable.Range(0, side * side).Select(i => new Point(i % side, i / side))];

    private static double Luma(int y, int x) =>
        (0.114 * Photo[y, x, 0]) + (0.587 * Photo[y, x, 1]) + (0.299 * Photo[y, x, 2]);

    private static double Sample(double y, double x, int channel)
    {
        (int top, int left) = ((int)y, (int)x);
        double Along(int row) => double.Lerp(Photo[row, left, channel], Photo[row, left + 1, channel], x - left);
        return double.Lerp(Along(top), Along(top + 1), y - top);
    }
}
