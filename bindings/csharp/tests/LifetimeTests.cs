using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using GpuCV;

namespace Tests;

internal static class LifetimeTests
{
    public static void DisposalIsRepeatableFromAnyThread()
    {
        GpuMat image = DeviceImage<byte>(1, 1, 1);
        Parallel.For(0, 8, _ => image.Dispose());
        Equal(IntPtr.Zero, image.Ptr);
        Refused("released", () => _ = image.Size);
    }

    public static void AViewKeepsAManagedArrayPinned()
    {
        using Mat view = ViewOfADisposedImage(out WeakReference array);
        GC.Collect(2, GCCollectionMode.Forced, blocking: true, compacting: true);
        That(array.IsAlive);
        Holds(view, 7, 7);
        view.Dispose();
        Collect();
        That(!array.IsAlive);
    }

    public static void ArgumentsSurviveCollectionsDuringTheirCalls()
    {
        using var done = new CancellationTokenSource();
        Task collector = Task.Run(() =>
        {
            while (!done.Token.WaitHandle.WaitOne(1))
            {
                Collect();
            }
        });
        try
        {
            Parallel.For(0, 500, i => Equal(i * 4096.0, SumOfTemporaries(i)));
        }
        finally
        {
            done.Cancel();
            collector.Wait();
            Collect();
        }
    }

    public static void UndisposedFramesFinishUnderAMemoryLimit() =>
        Runner.InChild(AbandonDeviceFrames, ("GPUCV_MEMORY_LIMIT", $"{32 << 20}"));

    public static void UndisposedHostImagesAreCollected() => Runner.InChild(AbandonHostImages);

    public static void ALoopThatDisposesCausesNoCollections() => Runner.InChild(DisposeLargeImages);

    public static void ExitWithWorkInFlightIsClean() => Runner.InChild(LeaveWorkInFlight);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Mat ViewOfADisposedImage(out WeakReference array)
    {
        using var image = new Image<Gray, byte>(2, 2, new Gray(7));
        array = new WeakReference(image.Data);
        return image.Mat.Row(1);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static double SumOfTemporaries(int value) =>
        CudaInvoke.AbsSum(new GpuMat(new Image<Gray, int>(64, 64, new Gray(value)))).V0;

    private static void AbandonDeviceFrames()
    {
        var (frame, one, stream) = (new GpuMat(64, 64, DepthType.Cv32S, 1), new ScalarArray(1), new Stream());
        frame.SetTo(new MCvScalar(0));
        long settled = 0;
        for (int i = 1; i <= 100_000; i++)
        {
            var next = new GpuMat();
            CudaInvoke.Add(frame, one, next, stream: stream);
            frame = next;
            if (i % 100 == 0)
            {
                stream.WaitForCompletion();
            }
            settled = i == 20_000 ? Environment.WorkingSet : settled;
        }
        Equal(100_000.0 * 64 * 64, CudaInvoke.AbsSum(frame).V0);
        That(Environment.WorkingSet < settled + (64 << 20), $"grew from {settled} to {Environment.WorkingSet} bytes");
    }

    private static void AbandonHostImages()
    {
        ulong most = 0;
        for (int i = 0; i < 1000; i++)
        {
            new Mat(2048, 2048, DepthType.Cv8U, 1).SetTo(new MCvScalar(1));
            most = Math.Max(most, Library.Statistics().HostBytes);
        }
        That(most < 1 << 30, $"{most} of the 4 GB were held at once");
    }

    private static void DisposeLargeImages()
    {
        int before = 0;
        for (int i = 0; i < 1000; i++)
        {
            new GpuMat(4096, 4096, DepthType.Cv8U, 4).Dispose();
            before = i == 0 ? GC.CollectionCount(2) : before;
        }
        That(GC.CollectionCount(2) <= before + 1, $"{GC.CollectionCount(2) - before} full collections");
    }

    private static void LeaveWorkInFlight()
    {
        using var started = new CountdownEvent(2);
        void Work()
        {
            var (image, stream) = (new GpuMat(1024, 1024, DepthType.Cv8U, 4), new Stream());
            for (int i = 0; i < 50; i++)
            {
                CudaInvoke.Add(image, image, new GpuMat(), stream: i == 0 ? null : stream);
            }
        }
        new Thread(() =>
        {
            Work();
            started.Signal();
            try
            {
                while (true)
                {
                    Work();
                }
            }
            catch (CvException error) when (error.Message.Contains("exit"))
            {
            }
        })
        { IsBackground = true }.Start();
        Work();
        started.Signal();
        started.Wait();
    }
}
