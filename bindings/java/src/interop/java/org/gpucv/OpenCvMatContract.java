package org.gpucv;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.List;
import org.gpucv.internal.Exports;
import org.junit.jupiter.api.Test;

/** What holds for both libraries' Mats. Subclasses make and read a Mat through its own library alone. */
abstract class OpenCvMatContract<M> extends LeakChecked {
    static final int U8 = 0, U8C3 = 16, S16C2 = 11, F32 = 5, F16 = 7;

    abstract M empty();

    abstract M mat(int rows, int cols, int type, double... elements);

    abstract M cube();

    abstract M submat(M parent, Rect rect);

    /** Its rows, columns and type. */
    abstract List<Integer> shape(M mat);

    abstract double[] elements(M mat);

    abstract long address(M mat);

    private void assertHolds(M mat, int rows, int cols, int type, double... expected) {
        assertEquals(List.of(rows, cols, type), shape(mat));
        assertArrayEquals(expected, elements(mat));
    }

    @Test
    void everyDepthGoesUpAndComesDown() {
        GpuMat device = own(new GpuMat());
        M back = empty();
        for (int depth = 0; depth <= F16; depth++) {
            device.upload(mat(2, 1, depth + 16, 1, 2, 3, 4, 5, 6));
            assertEquals("GpuMat 1x2 " + DepthType.of(depth) + "C3", device.toString());
            device.download(back);
            assertHolds(back, 2, 1, depth + 16, 1, 2, 3, 4, 5, 6);
        }
    }

    @Test
    void anOutputIsReallocatedOnlyIfItDoesNotFit() {
        M dst = mat(1, 1, F32, 9);
        Image lent = Image.of(dst);
        CudaInvoke.bitwiseNot(row(1, 2), lent);
        assertHolds(dst, 1, 2, U8, 254, 253);
        long address = address(dst);
        CudaInvoke.bitwiseNot(row(3, 4), lent);
        assertHolds(dst, 1, 2, U8, 252, 251);
        assertEquals(address, address(dst));
        assertEquals(new Size(2, 1), lent.size());
    }

    @Test
    void oneMatIsInputAndOutputOfAnotherType() {
        M image = mat(1, 2, U8C3, 7, 7, 7, 200, 200, 200);
        CudaInvoke.cvtColor(Image.of(image), Image.of(image), ColorConversion.BGR2GRAY);
        assertHolds(image, 1, 2, U8, 7, 200);
    }

    @Test
    void aSubmatIsReadAndWrittenThrough() {
        M parent = mat(3, 2, S16C2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        M left = submat(parent, new Rect(0, 0, 1, 2));
        M right = submat(parent, new Rect(1, 1, 1, 2));
        CudaInvoke.add(Image.of(left), own(new ScalarArray(-100)), Image.of(right));
        assertHolds(parent, 3, 2, S16C2, 1, 2, 3, 4, 5, 6, -99, -98, 9, 10, -95, -94);
    }

    @Test
    void aSubmatOfAnotherSizeLeavesItsParent() {
        M parent = mat(1, 3, U8, 1, 2, 3);
        M part = submat(parent, new Rect(0, 0, 1, 1));
        CudaInvoke.bitwiseNot(row(0, 1), Image.of(part));
        assertHolds(part, 1, 2, U8, 255, 254);
        assertHolds(parent, 1, 3, U8, 1, 2, 3);
    }

    @Test
    void aRegionFollowsItsMatAndKeepsItsSize() {
        M parent = mat(1, 3, U8, 1, 2, 3);
        Image middle = Image.of(parent).region(new Rect(1, 0, 1, 1));
        row(5, 6, 7, 8).download(parent);
        CudaInvoke.bitwiseNot(middle, middle);
        assertHolds(parent, 1, 4, U8, 5, 249, 7, 8);
        assertFails(Status.BAD_ARGUMENT, "a view of a Mat cannot be reallocated", () -> row(1, 2).copyTo(middle));
        assertFails(Status.BAD_ARGUMENT, "rect", () -> Image.of(parent).region(new Rect(4, 0, 1, 1)));
        assertEquals(new Size(2, 2), Image.of(parent).reshape(1, 2).size());
    }

    @Test
    void aMatIsCroppedInPlace() {
        M mat = mat(1, 4, U8, 1, 2, 3, 4);
        Image.of(mat).region(new Rect(2, 0, 2, 1)).copyTo(Image.of(mat));
        assertHolds(mat, 1, 2, U8, 3, 4);
    }

    @Test
    void noViewOutlivesItsCall() {
        Image lent = Image.of(mat(1, 2, U8, 1, 2));
        assertThrows(UnsupportedOperationException.class, () -> CudaInvoke.getSubRect(lent, new Rect(0, 0, 1, 1)));
        assertThrows(UnsupportedOperationException.class, () -> CudaInvoke.gpuMatReshape(lent, own(new Mat()), 2, 0));
        Image copy = own(lent.clone());
        lent.setTo(new Scalar(0));
        assertArrayEquals(new int[] {1, 2}, unsigned(copy));
    }

    @Test
    void aMaskKeepsTheOutputsOtherPixels() {
        M dst = mat(1, 2, U8, 10, 20);
        row(1, 2).copyTo(Image.of(dst), Image.of(mat(1, 2, U8, 0, 1)), null);
        assertHolds(dst, 1, 2, U8, 10, 2);
    }

    @Test
    void listsOfOutputsAreFilledWhenACallOnAStreamReturns() {
        M first = empty();
        M second = empty();
        CudaInvoke.split(Image.of(mat(1, 2, S16C2, 1, 2, 3, 4)), List.of(Image.of(first), Image.of(second)),
                own(new Stream()));
        assertArrayEquals(new double[] {1, 3}, elements(first));
        assertArrayEquals(new double[] {2, 4}, elements(second));
    }

    @Test
    void pixelsAreNotCopiedOnTheHost() {
        M mat = mat(1, 2, U8, 1, 2);
        long[] held = new long[1];
        // An argument's handle is asked for during the call, when the Mat before it has been borrowed.
        GpuMat dst = own(new GpuMat());
        Exports.gpucvArrayCopyTo(Image.of(mat), () -> {
            held[0] = CvInvoke.statistics().hostBytes();
            return dst.handle();
        }, null, null);
        assertEquals(0, held[0]);
        assertArrayEquals(new int[] {1, 2}, unsigned(dst));
    }

    @Test
    void aFileIsReadIntoASubmatThatFits() {
        M parent = mat(1, 3, U8, 1, 2, 3);
        CvInvoke.imdecode(ByteBuffer.wrap(row(5, 6).encode(".png")), ImreadModes.UNCHANGED,
                Image.of(submat(parent, new Rect(1, 0, 2, 1))));
        assertHolds(parent, 1, 3, U8, 1, 5, 6);
    }

    @Test
    void anEmptyResultEmptiesTheMat() {
        M dst = mat(1, 1, U8, 1);
        own(new GpuMat()).download(dst);
        assertEquals(0, shape(dst).get(0) * shape(dst).get(1));
    }

    @Test
    void aMatcherOutlivesTheMatsThatItWasGiven() {
        CudaBFMatcher matcher = own(new CudaBFMatcher(DistanceType.HAMMING));
        M train = mat(2, 1, U8, 1, 7);
        matcher.add(List.of(Image.of(train)));
        Image.of(train).setTo(new Scalar(0));
        assertEquals(List.of(new DMatch(0, 1, 0, 0)), matcher.match(Image.of(mat(1, 1, U8, 7))));
    }

    @Test
    void aFailedCallLeavesItsOutput() {
        M dst = mat(1, 1, U8, 9);
        assertFails(Status.BAD_ARGUMENT, "CudaInvoke.bitwiseNot: src",
                () -> CudaInvoke.bitwiseNot(Image.of(empty()), Image.of(dst)));
        assertHolds(dst, 1, 1, U8, 9);
    }

    @Test
    void whatGpucvLacksIsNamed() {
        GpuMat device = own(new GpuMat());
        assertFails(Status.BAD_ARGUMENT, "more dimensions", () -> device.upload(cube()));
        assertFails(Status.BAD_ARGUMENT, "channels", () -> device.upload(mat(1, 1, 32, 1, 2, 3, 4, 5)));
        assertThrows(UnsupportedOperationException.class, () -> Image.of(empty()).data());
    }
}
