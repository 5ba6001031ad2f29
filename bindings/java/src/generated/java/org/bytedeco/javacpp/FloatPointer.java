// Generated from src/ffi by scripts/generate. Do not edit.
package org.bytedeco.javacpp;

/** A pointer to floats. */
@SuppressWarnings({"unchecked", "this-escape"})
public class FloatPointer extends Pointer {
    /** A null pointer. */
    public FloatPointer() {
    }

    /** This many zeros. A single whole number comes here, and is not taken as a value. */
    public FloatPointer(long size) {
        allocate(size, null);
    }

    /** A copy of the values. */
    public FloatPointer(float... values) {
        allocate(values.length, null);
        bytes(0, values.length * 4L).asFloatBuffer().put(values);
    }

    /** A second pointer to the memory of {@code other}. */
    public FloatPointer(Pointer other) {
        super(other);
    }

    /** The element at the position. */
    public float get() {
        return get(0);
    }

    /** The element {@code i} past the position. */
    public float get(long i) {
        return bytes(i, 4).getFloat();
    }

    /** Sets the element at the position. */
    public FloatPointer put(float value) {
        return put(0, value);
    }

    /** Sets the element {@code i} past the position. */
    public FloatPointer put(long i, float value) {
        bytes(i, 4).putFloat(value);
        return this;
    }

    @Override
    public int sizeof() {
        return 4;
    }

    @Override
    public FloatPointer position(long position) {
        return super.position(position);
    }

    @Override
    public FloatPointer getPointer(long i) {
        return new FloatPointer(this).offsetAddress(i);
    }
}
