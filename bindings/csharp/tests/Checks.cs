using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using GpuCV;

namespace Tests;

/// <summary>Assertions, and the small images that the tests are made of.</summary>
internal static class Checks
{
    public static string Beside(string file) => Path.Combine(AppContext.BaseDirectory, file);

    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = null)
    {
        if (!holds)
        {
            throw new InvalidOperationException(claim);
        }
    }

    public static void Equal<T>(T expected, T actual) =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"expected {expected}, got {actual}");

    public static void Near(double[] expected, IEnumerable actual, double tolerance = 0)
    {
        double[] got = [.. actual.Cast<object>().Select(Convert.ToDouble)];
        Equal(expected.Length, got.Length);
        for (int i = 0; i < got.Length; i++)
        {
            if (!(Math.Abs(expected[i] - got[i]) <= tolerance))
            {
                That(false, $"element {i}: expected {expected[i]}, got {got[i]}");
            }
        }
    }

    public static void Holds(ImageObject image, params double[] expected) => Near(expected, image.GetData());

    /// <summary>Expects an error whose message contains <paramref name="words"/>.</summary>
    public static CvException Refused(string words, Action call)
    {
        try
        {
            call();
        }
        catch (CvException error)
        {
            That(error.Message.Contains(words), $"expected \"{words}\" in \"{error.Message}\"");
            return error;
        }
        throw new InvalidOperationException($"expected an error with \"{words}\"");
    }

    public static Mat HostImage<T>(int rows, int channels, params T[] values)
    {
        var image = new Mat(rows, values.Length / rows / channels, CvInvoke.GetDepthType(typeof(T)), channels);
        image.SetTo(values);
        return image;
    }

    public static GpuMat DeviceImage<T>(int rows, int channels, params T[] values)
    {
        using Mat host = HostImage(rows, channels, values);
        return new GpuMat(host);
    }

    public static void DisposeAll(IEnumerable<IDisposable> all) => all.ToList().ForEach(each => each.Dispose());

    public static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}

/// <summary>A temporary folder.</summary>
internal sealed class Scratch : IDisposable
{
    public string Folder { get; } = Directory.CreateTempSubdirectory("gpucv").FullName;

    public string this[string file] => Path.Combine(Folder, file);

    public void Dispose() => Directory.Delete(Folder, recursive: true);
}
