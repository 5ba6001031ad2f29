using System.Diagnostics;

namespace Benches;

/// <summary>The host's microseconds for one Add of 64x64 on a stream, by the method of docs/performance.md.</summary>
internal static class HostCost
{
    public static void Print()
    {
        using Stream stream = new();
        using GpuMat a = new(64, 64, DepthType.Cv8U, 1), b = new(64, 64, DepthType.Cv8U, 1), c = new();
        double[] times = new double[14000];
        for (int round = 0; round < times.Length; round++)
        {
            stream.WaitForCompletion();
            long start = Stopwatch.GetTimestamp();
            for (int call = 0; call < 24; call++)
            {
                CudaInvoke.Add(a, b, c, stream: stream);
            }
            times[round] = Stopwatch.GetElapsedTime(start).TotalMicroseconds / 24;
        }
        Console.WriteLine($"host cost from C#\t{times[^700..].Order().ElementAt(350):F1}");
    }
}
