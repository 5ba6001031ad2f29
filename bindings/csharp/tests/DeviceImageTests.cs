using Range = Emgu.CV.Structure.Range;

namespace Tests;

internal static class DeviceImageTests
{
    public static void AnEmptyImageHasOneChannelOfBytes()
    {
        using var image = new GpuMat();
        Equal((true, Size.Empty, DepthType.Cv8U, 1), (image.IsEmpty, image.Size, image.Depth, image.NumberOfChannels));
        Equal(null, image.GetData());
        image.Create(2, 3, DepthType.Cv32F, 3);
        Equal((new Size(3, 2), 21), (image.Size, image.Type));
    }

    public static void ViewsWriteThroughAndOutliveTheirParent()
    {
        using GpuMat image = DeviceImage<byte>(3, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9), column = image.Col(2);
        using var corner = new GpuMat(image, new Range(1, 3), new Range(1, 3));
        using var copy = (GpuMat)image.Clone();
        That(copy.Equals(image));
        corner.SetTo(new MCvScalar(300));
        Holds(image, 1, 2, 3, 4, 255, 255, 7, 255, 255);
        That(!copy.Equals(image));
        Refused("rowRange", () => image.RowRange(2, 4));
        image.Dispose();
        Holds(column, 3, 255, 255);
    }

    public static void ScalarsMasksAndDepthsReachTheOperation()
    {
        using GpuMat image = DeviceImage<byte>(1, 2, 10, 20, 250, 40), mask = DeviceImage<byte>(1, 1, 0, 1);
        using var sum = new GpuMat();
        using var lone = (ScalarArray)10.0;
        CudaInvoke.Add(image, lone, sum);
        Holds(sum, 20, 30, 255, 50);
        CudaInvoke.Add(image, image, sum, mask, DepthType.Cv16S);
        Holds(sum, 0, 0, 500, 80);
    }

    public static void ResultsComeBackByValueAndByReference()
    {
        using GpuMat image = DeviceImage(2, 1, 3f, -4f, 0f, 5f), binary = new();
        (double min, double max, Point minAt, Point maxAt) = (0, 0, default, default);
        CudaInvoke.MinMaxLoc(image, ref min, ref max, ref minAt, ref maxAt);
        Equal((-4, 5, new Point(1, 0), new Point(1, 1)), (min, max, minAt, maxAt));
        Equal(new MCvScalar(12), CudaInvoke.AbsSum(image));
        Equal(3, CudaInvoke.CountNonZero(image));
        Equal(5, CudaInvoke.Norm(image, NormType.C));
        Equal(2.5, CudaInvoke.Threshold(image, binary, 2.5, 1, ThresholdType.Binary));
        Holds(binary, 1, 0, 0, 1);
    }

    public static void HostArraysStandInForDeviceImages()
    {
        using Matrix<int> source = new(new[,] { { 1, 2 }, { 3, 4 } }), flipped = new(2, 2);
        using var sum = new Mat();
        CudaInvoke.Flip(source, flipped, FlipType.Horizontal);
        Near([2, 1, 4, 3], flipped.Data);
        CudaInvoke.Add(source, flipped, sum);
        Holds(sum, 3, 3, 7, 7);
    }

    public static void SplitSizesItsListAndFillsImagesThatFit()
    {
        using GpuMat image = DeviceImage<byte>(1, 3, 1, 2, 3, 4, 5, 6), own = new(1, 2, DepthType.Cv8U, 1);
        using var merged = new GpuMat();
        using var planes = new VectorOfGpuMat(own);
        CudaInvoke.Split(image, planes);
        Equal(3, planes.Size);
        Holds(own, 1, 4);
        using (GpuMat last = planes[2])
        {
            last.SetTo(new MCvScalar(9));
        }
        CudaInvoke.Merge(planes, merged);
        Holds(merged, 1, 2, 9, 4, 5, 9);

        GpuMat[] parts = image.Split();
        merged.MergeFrom([parts[2], parts[0]]);
        Holds(merged, 3, 1, 6, 4);
        DisposeAll(parts);
        image.MinMax(out double[] minima, out double[] maxima, out _, out Point[] maxAt);
        Near([1, 2, 3, 4, 5, 6], minima.Concat(maxima));
        Equal(new Point(1, 0), maxAt[2]);
    }

    public static void TypedImagesConvertDepthThenColour()
    {
        using var host = new Image<Gray, float>(new float[,,] { { { -100 }, { 0 }, { 410 } } });
        using var gray = new CudaImage<Gray, float>(host);
        using CudaImage<Bgr, byte> color = gray.Convert<Bgr, byte>();
        using Image<Bgr, byte> back = color.ToImage();
        Equal((new Bgr(0, 0, 0), new Bgr(50, 50, 50), new Bgr(255, 255, 255)), (back[0, 0], back[0, 1], back[0, 2]));
        using CudaImage<Hsv, byte> viaBgr = gray.Convert<Hsv, byte>(), middle = viaBgr.Col(1);
        Holds(middle, 0, 0, 50);
        using CudaImage<Gray, float> wide = gray.Resize(new Size(6, 1), Inter.Nearest);
        using Matrix<float> matrix = wide.ToMatrix();
        Near([-100, -100, 0, 0, 410, 410], matrix.Data);
    }

    public static void RawCallsTakeImagesAsPointers()
    {
        using GpuMat image = DeviceImage<byte>(1, 1, 1, 2, 3, 4), pairs = new(), half = new(1, 2, DepthType.Cv8U, 1);
        CudaInvoke.GpuMatReshape(image, pairs, 2, 0);
        Equal((new Size(2, 1), 2), (pairs.Size, pairs.NumberOfChannels));
        CudaInvoke.GpuMatResize(image, half, Inter.Nearest, IntPtr.Zero);
        Holds(half, 1, 3);
    }

    public static void WarpsTakeTheMatricesOfCvInvoke()
    {
        using GpuMat image = DeviceImage<byte>(2, 1, 1, 2, 3, 4), moved = new();
        using Mat turn = new(), shift = CvInvoke.GetAffineTransform(
            [new(0, 0), new(1, 0), new(0, 1)], [new(1, 0), new(2, 0), new(1, 1)]);
        CudaInvoke.WarpAffine(image, moved, shift, image.Size, Inter.Nearest, borderValue: new MCvScalar(7));
        Holds(moved, 7, 1, 7, 3);
        CvInvoke.GetRotationMatrix2D(new PointF(3, 5), 90, 1, turn);
        Near([0, 1, -2, -1, 0, 8], turn.GetData(), 1e-12);
    }

    public static void AStreamRunsItsCallsInOrder()
    {
        using Mat host = HostImage(1, 1, 1f, 2f), pinned = Mat.Pinned(1, 2, DepthType.Cv32F, 1);
        using var image = new GpuMat();
        using var stream = new Stream();
        image.Upload(host, stream);
        for (int i = 0; i < 10; i++)
        {
            CudaInvoke.Add(image, image, image, stream: stream);
        }
        image.Download(pinned, stream);
        stream.WaitForCompletion();
        That(stream.Completed);
        Holds(pinned, 1024, 2048);
    }

    public static void TheDeviceDescribesItself()
    {
        That(CudaInvoke.HasCuda);
        using var device = new CudaDeviceInfo();
        Equal(CudaInvoke.GetDevice(), device.ID);
        That(CudaInvoke.GetCudaDevicesSummary().Contains(device.Name) && device.Name != "");
        That(device.IsCompatible && device.MultiProcessorCount > 0 && device.FreeMemory <= device.TotalMemory);
        That(device.Supports(CudaDeviceInfo.GpuFeature.GlobalAtomics));
        Refused("device", () => _ = new CudaDeviceInfo(CudaInvoke.GetCudaEnabledDeviceCount()));
    }

    public static void ErrorsHaveTheNamesThatTheProgramWrote()
    {
        using GpuMat one = DeviceImage<byte>(1, 1, 1), two = DeviceImage<byte>(1, 1, 1, 2);
        using var clahe = new CudaClahe(2, new Size(8, 8));
        Refused(": CudaInvoke.Add: depthType: ", () => CudaInvoke.Add(one, one, one, null, (DepthType)99));
        Refused(": CudaInvoke.Gemm: tABC: ", () => CudaInvoke.Gemm(one, one, 1, null, 0, one, (GemmType)99));
        Refused(": new CudaClahe: tileGridSize: ", () => _ = new CudaClahe(2, Size.Empty));
        Refused(": CudaClahe.ClipLimit: ", () => clahe.ClipLimit = double.NaN);
        Refused(": GpuMat.Upload: ", () => one.Upload(null));
        Refused(": GpuMat.op_Addition: ", () => _ = one + two);
        Refused(": new Mat: ", () => _ = new Mat("absent.png"));
        Refused(": CudaInvoke.Add: b: ", () => GpuCV.Pipeline.Record([one], [one], on =>
            CudaInvoke.Add(one, two, one, stream: on)));
    }

    public static void ErrorsNameAMethodThatWasInlined() =>
        Runner.InChild(FailInOptimisedCode, ("DOTNET_TieredCompilation", "0"));

    private static void FailInOptimisedCode()
    {
        using var image = new GpuMat(1, 1, DepthType.Cv8U, 1);
        Refused(": CudaInvoke.Add: depthType: ", () => CudaInvoke.Add(image, image, image, null, (DepthType)99));
        Refused("Upload: ", () => image.Upload(null));
    }

    public static void ErrorsNameTheFunctionAndTheArgument()
    {
        using GpuMat one = DeviceImage<byte>(1, 1, 1), two = DeviceImage<byte>(1, 1, 1, 2), mask = new();
        CvException error = Refused("b: expected", () => CudaInvoke.Absdiff(one, two, one));
        Equal((-215, "CudaInvoke.Absdiff"), (error.Status, error.FunctionName));
        Equal("OpenCV: " + error.ErrorMessage, error.Message);
        Refused("null", () => CudaInvoke.Absdiff(null, two, one));
        Refused("code", () => CudaInvoke.CvtColor(one, one, (ColorConversion)999));
        Equal((int)ErrorCodes.StsNoMem, Refused("memory", () => one.Create(1 << 30, 1 << 30, one.Depth, 4)).Status);
        mask.Dispose();
        Refused("mask: expected a live", () => CudaInvoke.Add(one, one, one, mask));
        Holds(one, 1);
    }
}
