using System.Diagnostics;
using System.IO;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Tests;

/// <summary>Operators work on pixels, and never on the pointer that every native object converts to.</summary>
internal static class OperatorTests
{
    /// <summary>What each class's list of results must hold, for a = (10, 200, 100) and b = (1, 2, 3).</summary>
    private static readonly double[] Expected =
    {
        9, 198, 97, 110, 255, 200, 40, 0, 0, 9, 200, 100, 20, 255, 200, 2, 50, 25, 40, 2, 4, 8, 8, 0, 11, 202, 103,
        11, 202, 103, 245, 55, 155,
    };

    public static void ANumberIsForAllChannelsAndAScalarForEach()
    {
        using GpuMat grey = DeviceImage<byte>(1, 3, 100, 100, 100), result = new();
        using ScalarArray two = new(2.0), blue = new(new MCvScalar(255, 0, 0));
        CudaInvoke.Multiply(grey, two, result);
        Holds(result, 200, 200, 200);
        CudaInvoke.Max(grey, blue, result);
        Holds(result, 255, 100, 100);
        using Mat host = grey.ToMat();
        host.SetTo(two);
        Holds(host, 2, 2, 2);
        That(two.GetInputArray().IsMatx);
    }

    public static void MatsHaveOperators()
    {
        using Mat a = HostImage<byte>(1, 3, 10, 200, 100), b = HostImage<byte>(1, 3, 1, 2, 3);
        Check<Mat>(a - b, a + 100, 50 - a, a - new MCvScalar(1), a * 2, a / 4, 400 / a, a & 8, a | b, a ^ b, ~a);
    }

    public static void UMatsHaveOperators()
    {
        using Mat first = HostImage<byte>(1, 3, 10, 200, 100), second = HostImage<byte>(1, 3, 1, 2, 3);
        using UMat a = first.GetUMat(AccessType.Read), b = second.GetUMat(AccessType.Read);
        Check<UMat>(a - b, a + 100, 50 - a, a - new MCvScalar(1), a * 2, a / 4, 400 / a, a & 8, a | b, a ^ b, ~a);
    }

    public static void GpuMatsHaveOperators()
    {
        using GpuMat a = DeviceImage<byte>(1, 3, 10, 200, 100), b = DeviceImage<byte>(1, 3, 1, 2, 3);
        Check<GpuMat>(a - b, a + 100, 50 - a, a - new MCvScalar(1), a * 2, a / 4, 400 / a, a & 8, a | b, a ^ b, ~a);
        using GpuMat<byte> c = new(a), d = new(b);
        Check<GpuMat<byte>>(
            c - d, c + 100, 50 - c, c - new MCvScalar(1), c * 2, c / 4, 400 / c, c & 8, c | d, c ^ d, ~c);
    }

    public static void TypedImagesHaveOperators()
    {
        var blue = new Bgr(1, 0, 0);
        using Image<Bgr, byte> a = new(1, 1, new Bgr(10, 200, 100)), b = new(1, 1, new Bgr(1, 2, 3));
        Check<Image<Bgr, byte>>(a - b, a + 100, 50 - a, a - blue, a * 2, a / 4, 400 / a, a & 8, a | b, a ^ b, ~a);
        using CudaImage<Bgr, byte> c = new(a), d = new(b);
        Check<CudaImage<Bgr, byte>>(c - d, c + 100, 50 - c, c - blue, c * 2, c / 4, 400 / c, c & 8, c | d, c ^ d, ~c);
    }

    public static void MatricesHaveOperatorsAndAProduct()
    {
        using Matrix<byte> a = new(1, 1, 3) { Bytes = [10, 200, 100] }, b = new(1, 1, 3) { Bytes = [1, 2, 3] };
        Check<Matrix<byte>>(
            a - b, a + 100, 50 - a, a - new MCvScalar(1), a * 2, a / 4, 400 / a, a & 8, a | b, a ^ b, ~a);
        using Matrix<float> square = new(new float[,] { { 1, 2 }, { 3, 4 } }), column = new([5f, 6f]);
        using Matrix<float> product = square * column;
        Near([17, 39], product.Data);
    }

    public static void NoOtherArithmeticCompiles()
    {
        string[] allowed = ["mat + mat", "gpu * 2", "\"text\" + stream", "stream == null", "stream != IntPtr.Zero"];
        string[] refused =
        {
            "mat * mat", "mat / mat", "mat + gpu", "gpu - image", "image + gray", "image * image", "mat % 2", "-mat",
            "mat < mat", "image > 100", "100 >= gpu", "gpu << 1", "mat * 2m", "stream + 1", "1.5 * stream", "~stream",
            "vector - vector", "scalar * 2", "mat + scalar", "mat & vector",
        };
        string[] lines =
        [
            "using System; using Emgu.CV; using Emgu.CV.Cuda; using Emgu.CV.Structure; using Emgu.CV.Util;"
                + "class C { void F(Mat mat, GpuMat gpu, Image<Bgr, byte> image, Image<Gray, byte> gray,"
                + "Stream stream, VectorOfInt vector, ScalarArray scalar) {",
            .. allowed.Concat(refused).Select(expression => $"_ = {expression};"),
            "} }",
        ];
        var faulty = Regex.Matches(Compile(lines), @"\((\d+),\d+\): error").Select(at => int.Parse(at.Groups[1].Value));
        Equal(
            string.Join(' ', refused.Select(expression => $"_ = {expression};")),
            string.Join(' ', faulty.Distinct().Order().Select(line => lines[line - 1])));
    }

    private static void Check<T>(params T[] results)
        where T : IInputArray, IDisposable
    {
        Near(Expected, results.SelectMany(result =>
        {
            using Mat host = result.GetInputArray().GetMat();
            return host.GetRawData();
        }));
        DisposeAll(results.Cast<IDisposable>());
    }

    /// <summary>What the SDK's compiler says about a source file that uses the binding.</summary>
    private static string Compile(string[] lines)
    {
        string runtime = RuntimeEnvironment.GetRuntimeDirectory(), root = Path.GetFullPath($"{runtime}/../../..");
        if (!Directory.Exists($"{root}/sdk"))
        {
            throw new Skipped("there is no .NET SDK");
        }
        using var scratch = new Scratch();
        File.WriteAllLines(scratch["Use.cs"], lines);
        string[] arguments =
        [
            $"{Directory.GetDirectories($"{root}/sdk", "8.*")[0]}/Roslyn/bincore/csc.dll",
            "-target:library",
            $"-out:{scratch["Use.dll"]}",
            $"-reference:{typeof(Mat).Assembly.Location}",
            scratch["Use.cs"],
            .. new[] { "System.Private.CoreLib", "System.Runtime", "netstandard" }
                .Select(name => $"-reference:{runtime}{name}.dll"),
        ];
        using var compiler = Process.Start(
            new ProcessStartInfo($"{root}/dotnet", arguments) { RedirectStandardOutput = true });
        return compiler.StandardOutput.ReadToEnd();
    }
}
