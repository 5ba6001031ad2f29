// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * One number for each of up to four channels.
 *
 * @param value0 The numbers, first channel first.
 * @param value1 The numbers, first channel first.
 * @param value2 The numbers, first channel first.
 * @param value3 The numbers, first channel first.
 */
public record Scalar(double value0, double value1, double value2, double value3) {
    /** The rest are 0. */
    public Scalar(double value0) {
        this(value0, 0.0, 0.0, 0.0);
    }

    /** The rest are 0. */
    public Scalar(double value0, double value1) {
        this(value0, value1, 0.0, 0.0);
    }

    /** The rest are 0. */
    public Scalar(double value0, double value1, double value2) {
        this(value0, value1, value2, 0.0);
    }

    /** The same number in each place. */
    public static Scalar all(double value) {
        return new Scalar(value, value, value, value);
    }
}
