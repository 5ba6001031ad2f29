package org.gpucv;

import static org.bytedeco.opencv.global.opencv_core.*;
import static org.junit.jupiter.api.Assertions.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.*;
import org.bytedeco.opencv.opencv_core.*;
import org.junit.jupiter.api.Test;

class KernelTest extends LeakChecked {
    private static final String SOURCE = """
            __kernel void sized(__global int* out, __global uchar* m, int a, int b, int c, int d) {
                out[0] = a; out[1] = b; out[2] = c; out[3] = d;
            }
            __kernel void unsized(__global int* out, __global uchar* m, int a, int b, int c) {
                out[0] = a; out[1] = b; out[2] = c; out[3] = get_global_size(0);
            }
            __kernel void values(__global int* out, __local int* scratch, int2 pair, float half_of, long big) {
                scratch[0] = pair.x;
                out[0] = scratch[0]; out[1] = pair.y; out[2] = 2 * half_of; out[3] = big >> 32;
            }
            """;

    private final ProgramSource source = own(new ProgramSource(SOURCE));
    private final UMat out = own(new UMat(1, 4, CV_32SC1));
    private final KernelArg results = KernelArg.PtrWriteOnly(out);

    private void assertWrote(int... expected) {
        ByteBuffer bytes = ByteBuffer.wrap(out.toBytes()).order(ByteOrder.nativeOrder());
        assertArrayEquals(expected, IntStream.range(0, 4).map(i -> bytes.getInt(4 * i)).toArray());
    }

    @Test
    void aMatrixExpandsToOpenCvsParameters() {
        UMat view = own(own(new UMat(10, 20, CV_8UC3)).apply(new Rect(2, 3, 5, 4)));
        Kernel sized = own(new Kernel("sized", source));
        assertEquals(6, sized.set(sized.set(0, results), view));
        assertTrue(sized.runTask(true));
        assertWrote(60, 186, 4, 5);
        sized.args(results, KernelArg.WriteOnly(view, 3, 4)).runTask(false);
        assertWrote(60, 186, 4, 3);

        UMat volume = own(new UMat(new int[] {4, 5, 6}, CV_32F));
        UMat part = own(volume.apply(new Range(1, 3), new Range(2, 5), new Range(1, 5)));
        Kernel unsized = own(new Kernel("unsized", source)).args(results, KernelArg.ReadOnlyNoSize(part));
        unsized.run(1, new SizeTPointer(1).put(100), null, true, own(new Queue(own(new Context()))));
        assertWrote(120, 24, 172, 128);
        assertEquals(3, part.size(1));
    }

    @Test
    void valuesGoAsBytesOrAsNumbers() {
        Program built = own(new Program(source, "", ""));
        Program loaded = own(new Program(own(ProgramSource.fromBinary(built.getBinary(), "")), "", ""));
        Kernel values = own(new Kernel("values", loaded));
        Mat pair = own(new Mat(1, 1, DepthType.CV32S, 2));
        pair.setTo(new Scalar(3, 4));
        values.args(results, KernelArg.Local(4), KernelArg.Constant(pair), 2.5f, 6L << 32).runTask(true);
        assertWrote(3, 4, 5, 6);
        assertEquals(3, values.set(2, new IntPointer(7, 8), 8));
        values.runTask(true);
        assertWrote(7, 8, 5, 6);
        assertTrue(values.workGroupSize() > 0);
    }

    @Test
    void aWrongArgumentIsNamedAndLeavesTheKernelUsable() {
        Kernel sized = own(new Kernel("sized", source));
        assertFails(Status.BAD_ARGUMENT, "int a", () -> sized.set(2, 1.5f));
        assertFails(Status.BAD_ARGUMENT, "int c", () -> sized.args(results, KernelArg.ReadOnlyNoSize(out)));
        assertFails(Status.BAD_ARGUMENT, "m:", () -> new KernelArg(KernelArg.READ_ONLY, null));
        assertThrows(IndexOutOfBoundsException.class, () -> sized.set(2, new IntPointer(1), 8));
        sized.args(results, out).runTask(true);
        assertWrote(16, 0, 1, 4);
    }

    @Test
    void aKernelThatDoesNotCompileIsEmptyAndHasALog() {
        BytePointer log = new BytePointer();
        Kernel broken = own(new Kernel("k", own(new ProgramSource("__kernel void k() { no_such_name; }")), "", log));
        assertTrue(broken.empty());
        assertTrue(log.getString().contains("no_such_name"), log.getString());
        assertFails(Status.COMPILE, "no_such_name", () -> broken.runTask(true));
        assertTrue(own(new Kernel("no_such_kernel", source)).empty());
    }

    @Test
    void rowsAndColumnsAreViews() {
        UMat ones = own(UMat.ones(2, 2, CV_8UC1));
        own(ones.row(0)).setTo(new Scalar(2));
        own(ones.col(1)).setTo(new Scalar(3));
        assertArrayEquals(new int[] {2, 3, 1, 3}, unsigned(ones));
    }

    @Test
    void aHostViewIsWrittenBackWhenItCloses() {
        try (Mat view = out.getMat(ACCESS_RW)) {
            view.setTo(new Scalar(9));
        }
        assertWrote(9, 9, 9, 9);
        assertEquals("float4", typeToStr(CV_32FC4).getString());
    }
}
