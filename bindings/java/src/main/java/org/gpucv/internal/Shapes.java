package org.gpucv.internal;

import org.gpucv.ArrayInfo;

/** The sizes in bytes that follow from an image's shape. */
public final class Shapes {
    private static final int[] ELEMENT_BYTES = {1, 1, 2, 2, 4, 4, 8, 2};

    private Shapes() {
    }

    /** Whether gpucv has the depth with this number. */
    static boolean isDepth(int depth) {
        return depth >= 0 && depth < ELEMENT_BYTES.length;
    }

    public static int elementBytes(int depth) {
        return ELEMENT_BYTES[depth];
    }

    public static long pixelBytes(ArrayInfo info) {
        return (long) elementBytes(info.depth()) * info.channels();
    }

    /** Bytes from the first pixel to the end of the last. */
    public static long span(ArrayInfo info) {
        boolean isEmpty = info.rows() == 0 || info.cols() == 0;
        return isEmpty ? 0 : (info.rows() - 1L) * info.step() + info.cols() * pixelBytes(info);
    }
}
