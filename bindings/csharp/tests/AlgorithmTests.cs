namespace Tests;

/// <summary>Each kind of generated class, once. The library's own tests judge the algorithms.</summary>
internal static class AlgorithmTests
{
    public static void AFilterIsAppliedThroughItsBaseClass()
    {
        using GpuMat spike = DeviceImage<byte>(3, 1, 0, 0, 0, 0, 90, 0, 0, 0, 0), result = new();
        using CudaFilter box = new CudaBoxFilter(
            DepthType.Cv8U, 1, DepthType.Cv8U, 1, new Size(3, 1), new Point(-1, -1), BorderType.Constant);
        box.Apply(spike, result);
        Holds(result, 0, 0, 0, 30, 30, 30, 0, 0, 0);
        using CudaFilter median = new MedianFilter(DepthType.Cv8U, 1, 3);
        median.Apply(spike, result);
        Holds(result, new double[9]);
    }

    public static void ALookUpTableOutlivesItsSource()
    {
        using Mat table = HostImage(1, 1, Enumerable.Range(0, 256).Select(i => (byte)(i / 2)).ToArray());
        using var halve = new CudaLookUpTable(table);
        table.Dispose();
        using GpuMat image = DeviceImage<byte>(1, 1, 8, 255);
        halve.Transform(image, image);
        Holds(image, 4, 127);
    }

    public static void ParametersAreProperties()
    {
        using GpuMat step = DeviceImage<byte>(1, 1, 0, 0, 100, 100), edges = new();
        using var canny = new CudaCannyEdgeDetector(10, 20);
        Equal((10, 20, 3, false), (canny.LowThreshold, canny.HighThreshold, canny.ApertureSize, canny.L2Gradient));
        canny.Detect(step, edges);
        Holds(edges, 0, 255, 0, 0);
        (canny.HighThreshold, canny.L2Gradient) = (500, true);
        canny.Detect(step, edges);
        Holds(edges, 0, 0, 0, 0);
        Refused("one of [3, 5, 7]", () => canny.ApertureSize = 4);
        Equal((500, 3, true), (canny.HighThreshold, canny.ApertureSize, canny.L2Gradient));

        using var clahe = new CudaClahe(2, new Size(8, 8)) { TileGridSize = new Size(2, 3) };
        Equal((2, new Size(2, 3)), (clahe.ClipLimit, clahe.TileGridSize));
        var flags = OpticalflowFarnebackFlag.UseInitialFlow | OpticalflowFarnebackFlag.FarnebackGaussian;
        using var flow = new CudaFarnebackOpticalFlow { Flags = flags };
        Equal((flags, 1.1), (flow.Flags, flow.PolySigma));
    }

    public static void OpticalFlowFindsAShift()
    {
        using Mat photo = CvInvoke.Imread(Beside("photo.jpg"), ImreadModes.Grayscale);
        using var first = new Mat(photo, new Rectangle(180, 60, 96, 96));
        using var second = new Mat(photo, new Rectangle(178, 59, 96, 96));

        using var sparse = new CudaSparsePyrLKOpticalFlow(new Size(21, 21), maxLevel: 1);
        using VectorOfPointF from = new([new PointF(48, 48)]), to = new();
        using var found = new VectorOfByte();
        sparse.Calc(first, second, from, to, found);
        Near([50, 49, 1], new[] { to[0].X, to[0].Y, found[0] }, 0.1);

        using var dense = new CudaFarnebackOpticalFlow(numLevels: 1);
        using var flow = new GpuMat();
        dense.Calc(first, second, flow);
        var motion = (float[,,])flow.GetData();
        Near([2, 1], new[] { motion[48, 48, 0], motion[48, 48, 1] }, 0.1);
    }
}
