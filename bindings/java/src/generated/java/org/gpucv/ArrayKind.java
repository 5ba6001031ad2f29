// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What an array handle holds. */
public final class ArrayKind extends Enumeration {
    /** An image in host memory. */
    public static final ArrayKind MAT = new ArrayKind("MAT", 0);
    /** An image on a device. */
    public static final ArrayKind GPU_MAT = new ArrayKind("GPU_MAT", 1);
    /** A constant, with a value for each channel. */
    public static final ArrayKind SCALAR = new ArrayKind("SCALAR", 2);
    /** An image on an OpenCL device, which users' kernels take. */
    public static final ArrayKind UMAT = new ArrayKind("UMAT", 3);
    /** A constant, with one value for all channels. */
    public static final ArrayKind NUMBER = new ArrayKind("NUMBER", 4);

    private static final ArrayKind[] ALL_NAMED = {MAT, GPU_MAT, SCALAR, UMAT, NUMBER};
    private static final long serialVersionUID = 1;

    private ArrayKind(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ArrayKind of(int value) {
        return named(ALL_NAMED, new ArrayKind(null, value));
    }

    /** This with a flag added. */
    public ArrayKind or(ArrayKind flag) {
        return of(value() | flag.value());
    }
}
