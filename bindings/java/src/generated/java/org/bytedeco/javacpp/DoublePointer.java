// Generated from src/ffi by scripts/generate. Do not edit.
package org.bytedeco.javacpp;

/** A pointer to doubles. */
@SuppressWarnings({"unchecked", "this-escape"})
public class DoublePointer extends Pointer {
    /** A null pointer. */
    public DoublePointer() {
    }

    /** This many zeros. A single whole number comes here, and is not taken as a value. */
    public DoublePointer(long size) {
        allocate(size, null);
    }

    /** A copy of the values. */
    public DoublePointer(double... values) {
        allocate(values.length, null);
        bytes(0, values.length * 8L).asDoubleBuffer().put(values);
    }

    /** A second pointer to the memory of {@code other}. */
    public DoublePointer(Pointer other) {
        super(other);
    }

    /** The element at the position. */
    public double get() {
        return get(0);
    }

    /** The element {@code i} past the position. */
    public double get(long i) {
        return bytes(i, 8).getDouble();
    }

    /** Sets the element at the position. */
    public DoublePointer put(double value) {
        return put(0, value);
    }

    /** Sets the element {@code i} past the position. */
    public DoublePointer put(long i, double value) {
        bytes(i, 8).putDouble(value);
        return this;
    }

    @Override
    public int sizeof() {
        return 8;
    }

    @Override
    public DoublePointer position(long position) {
        return super.position(position);
    }

    @Override
    public DoublePointer getPointer(long i) {
        return new DoublePointer(this).offsetAddress(i);
    }
}
