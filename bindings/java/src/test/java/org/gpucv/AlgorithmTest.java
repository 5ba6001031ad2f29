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
