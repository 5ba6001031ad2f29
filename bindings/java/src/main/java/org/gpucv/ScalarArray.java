package org.gpucv;

import org.gpucv.internal.Exports;

/** A constant, for the operations that take one in place of an image. */
public final class ScalarArray extends InputArray {
    /** One number for each channel. */
    public ScalarArray(Scalar value) {
        super(Exports.gpucvScalarArrayNew(value), null);
    }

    /** The same number for every channel. */
    public ScalarArray(double value) {
        super(Exports.gpucvNumberArrayNew(value), null);
    }
}
