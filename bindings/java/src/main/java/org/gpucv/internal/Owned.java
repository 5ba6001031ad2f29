package org.gpucv.internal;

import org.gpucv.Handle;

/** A new handle, on its way to the object that will release it. */
public record Owned(long handle) implements Handle {
}
