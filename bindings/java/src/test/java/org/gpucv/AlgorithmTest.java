package org.gpucv;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

/** The generated classes of filters and optical flow. */
class AlgorithmTest extends LeakChecked {
    private static final Point CENTRE = new Point(-1, -1);

    private final GpuMat out = own(new GpuMat());

    @Test
    void filters() {
        CudaFilter box = own(new CudaBoxFilter(DepthType.CV8U, 1, DepthType.CV8U, 1, new Size(3, 1), CENTRE));
        box.apply(row(0, 0, 90, 0, 0), out);
        assertArrayEquals(new int[] {0, 30, 30, 30, 0}, unsigned(out));

        Mat element = own(new Mat());
        CvInvoke.getStructuringElement(ElementShape.RECTANGLE, new Size(3, 1), CENTRE, element);
        CudaFilter dilate = own(new CudaMorphologyFilter(MorphOp.DILATE, DepthType.CV8U, 1, element, CENTRE, 1));
        dilate.apply(row(0, 0, 9, 0, 0), out, own(new Stream()));
        assertArrayEquals(new int[] {0, 9, 9, 9, 0}, unsigned(out));

        box.close();
        assertFails(Status.BAD_HANDLE, "filter", () -> box.apply(out, out));
    }

    @Test
    void parametersHaveGettersAndSetters() {
        CudaCannyEdgeDetector canny = own(new CudaCannyEdgeDetector(10, 20));
        canny.detect(row(0, 0, 100, 100), out);
        assertArrayEquals(new int[] {0, 255, 0, 0}, unsigned(out));
        canny.setHighThreshold(500);
        canny.setL2Gradient(true);
        canny.detect(row(0, 0, 100, 100), out);
        assertArrayEquals(new int[4], unsigned(out));
        assertFails(Status.BAD_ARGUMENT, "CudaCannyEdgeDetector.setApertureSize: apertureSize: expected one of",
                () -> canny.setApertureSize(4));
        assertEquals(3, canny.getApertureSize());
        assertEquals(500, canny.getHighThreshold());
        assertTrue(canny.getL2Gradient());

        CudaClahe clahe = own(new CudaClahe());
        assertEquals(40, clahe.getClipLimit());
        clahe.setTileGridSize(new Size(2, 3));
        assertEquals(new Size(2, 3), clahe.getTileGridSize());
        CudaFarnebackOpticalFlow flow = own(new CudaFarnebackOpticalFlow());
        flow.setFlags(OpticalflowFarnebackFlag.FARNEBACK_GAUSSIAN);
        assertSame(OpticalflowFarnebackFlag.FARNEBACK_GAUSSIAN, flow.getFlags());
    }

    @Test
    void opticalFlowFindsAShift() {
        GpuMat photo = own(GpuMat.load(PHOTO, ImreadModes.GRAYSCALE));
        GpuMat before = own(photo.region(new Rect(182, 80, 96, 96)));
        GpuMat after = own(photo.region(new Rect(180, 80, 96, 96)));
        CudaInvoke.calc(own(new CudaFarnebackOpticalFlow()), before, after, out);
        Scalar total = CudaInvoke.absSum(own(out.region(new Rect(32, 32, 32, 32))));
        assertEquals(2, total.value0() / 1024, 0.25);
        assertEquals(0, total.value1() / 1024, 0.25);
    }
}
