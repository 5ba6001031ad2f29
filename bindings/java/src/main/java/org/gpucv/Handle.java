package org.gpucv;

/** Something that the C interface knows by a handle. */
public interface Handle {
    /** The handle, for your own native code. This object still owns it. */
    long handle();
}
