// Generated from src/ffi by scripts/generate. Do not edit.
package org.bytedeco.javacpp;

/** A pointer to ints. */
@SuppressWarnings({"unchecked", "this-escape"})
public class IntPointer extends Pointer {
    /** A null pointer. */
    public IntPointer() {
    }

    /** This many zeros. A single whole number comes here, and is not taken as a value. */
    public IntPointer(long size) {
        allocate(size, null);
    }

    /** A copy of the values. */
    public IntPointer(int... values) {
        allocate(values.length, null);
        bytes(0, values.length * 4L).asIntBuffer().put(values);
    }

    /** A second pointer to the memory of {@code other}. */
    public IntPointer(Pointer other) {
        super(other);
    }

    /** The element at the position. */
    public int get() {
        return get(0);
    }

    /** The element {@code i} past the position. */
    public int get(long i) {
        return bytes(i, 4).getInt();
    }

    /** Sets the element at the position. */
    public IntPointer put(int value) {
        return put(0, value);
    }

    /** Sets the element {@code i} past the position. */
    public IntPointer put(long i, int value) {
        bytes(i, 4).putInt(value);
        return this;
    }

    @Override
    public int sizeof() {
        return 4;
    }

    @Override
    public IntPointer position(long position) {
        return super.position(position);
    }

    @Override
    public IntPointer getPointer(long i) {
        return new IntPointer(this).offsetAddress(i);
    }
}
