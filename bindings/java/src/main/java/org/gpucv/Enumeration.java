package org.gpucv;

import java.io.Serializable;

/** One of the C interface's named numbers. These are not Java enums, because several take flags. */
public abstract class Enumeration implements Serializable {
    private static final long serialVersionUID = 1;

    private final String name;
    private final int value;

    Enumeration(String name, int value) {
        this.name = name;
        this.value = value;
    }

    /** The constant that has this value, or else {@code unnamed}. */
    static <E extends Enumeration> E named(E[] constants, E unnamed) {
        for (E constant : constants) {
            if (constant.equals(unnamed)) {
                return constant;
            }
        }
        return unnamed;
    }

    /** The number, which is OpenCV's. */
    public final int value() {
        return value;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Enumeration that && that.getClass() == getClass() && that.value == value;
    }

    @Override
    public final int hashCode() {
        return value;
    }

    @Override
    public final String toString() {
        return name == null ? Integer.toString(value) : name;
    }
}
