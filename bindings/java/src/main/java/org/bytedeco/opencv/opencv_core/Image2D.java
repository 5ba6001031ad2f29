package org.bytedeco.opencv.opencv_core;

import org.bytedeco.javacpp.Pointer;
import org.gpucv.DepthType;
import org.gpucv.internal.Exports;
import org.gpucv.internal.HandlePointer;

/** An image object, for an {@code image2d_t} parameter. */
public final class Image2D extends HandlePointer {
    /** A copy of a matrix of 1, 2 or 4 channels. */
    public Image2D(UMat src) {
        this(src, false, false);
    }

    /** With {@code norm}, kernels see its integers as fractions. With {@code alias}, it shares the matrix's pixels. */
    public Image2D(UMat src, boolean norm, boolean alias) {
        super(Exports::cvOclImage2dRelease);
        allocateEmpty(1);
        bind(Exports.cvOclImage2dNew(src, norm, alias));
    }

    /** Whether the default device has image objects of this type. */
    public static boolean isFormatSupported(int depth, int channels, boolean norm) {
        return Exports.cvOclImage2dIsFormatSupported(DepthType.of(depth), channels, norm);
    }

    /** Whether an image object can share a matrix's pixels. */
    public static boolean canCreateAlias(UMat src) {
        return Exports.cvOclImage2dCanCreateAlias(src);
    }

    /** Its {@code cl_mem}. */
    public Pointer ptr() {
        return foreign(Exports.cvOclImage2dPtr(this));
    }
}
