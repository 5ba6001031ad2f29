using GpuCV;

namespace Tests;

internal static class PipelineTests
{
    public static void ARecordedChainRunsInOneLaunchOnOtherImages()
    {
        using GpuMat sample = DeviceImage<byte>(1, 1, 0, 0), work = new(), result = new();
        using Pipeline pipeline = Pipeline.Record([sample], [result], stream =>
        {
            CudaInvoke.Add(sample, sample, work, stream: stream);
            work.ConvertTo(result, DepthType.Cv32F, 0.5, 1, stream);
        });
        That(pipeline.Describe().Contains("add"), pipeline.Describe());

        using GpuMat first = DeviceImage<byte>(1, 1, 3, 200), second = DeviceImage<byte>(1, 1, 5, 6);
        using GpuMat a = new(), b = new();
        ulong launches = Library.Statistics().Launches;
        pipeline.Run(first, a);
        Equal(launches + 1, Library.Statistics().Launches);
        Holds(a, 4, 128.5);
        pipeline.RunBatch(2, [second, first], [a, b]);
        Holds(a, 6, 7);
        Holds(b, 4, 128.5);
        Refused("inputs", () => pipeline.Run(a, b));
    }

    public static void ACallThatNeedsTheHostEndsTheRecording()
    {
        using GpuMat image = DeviceImage<byte>(1, 1, 1);
        using var host = new Mat();
        Refused("recorded", () => Pipeline.Record([image], [image], stream => image.Download(host, stream)));
        CudaInvoke.Add(image, image, host);
        Holds(host, 2);
    }
}
