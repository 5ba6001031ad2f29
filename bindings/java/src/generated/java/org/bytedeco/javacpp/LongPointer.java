// Generated from src/ffi by scripts/generate. Do not edit.
package org.bytedeco.javacpp;

/** A pointer to longs. */
@SuppressWarnings({"unchecked", "this-escape"})
public class LongPointer extends Pointer {
    /** A null pointer. */
    public LongPointer() {
    }

    /** This many zeros. A single whole number comes here, and is not taken as a value. */
    public LongPointer(long size) {
        allocate(size, null);
    }

    /** A copy of the values. */
    public LongPointer(long... values) {
        allocate(values.length, null);
        bytes(0, values.length * 8L).asLongBuffer().put(values);
    }

    /** A second pointer to the memory of {@code other}. */
    public LongPointer(Pointer other) {
        super(other);
    }

    /** The element at the position. */
    public long get() {
        return get(0);
    }

    /** The element {@code i} past the position. */
    public long get(long i) {
        return bytes(i, 8).getLong();
    }

    /** Sets the element at the position. */
    public LongPointer put(long value) {
        return put(0, value);
    }

    /** Sets the element {@code i} past the position. */
    public LongPointer put(long i, long value) {
        bytes(i, 8).putLong(value);
        return this;
    }

    @Override
    public int sizeof() {
        return 8;
    }

    @Override
    public LongPointer position(long position) {
        return super.position(position);
    }

    @Override
    public LongPointer getPointer(long i) {
        return new LongPointer(this).offsetAddress(i);
    }
}
