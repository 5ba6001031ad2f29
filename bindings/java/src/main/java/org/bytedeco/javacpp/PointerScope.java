package org.bytedeco.javacpp;

import java.util.ArrayDeque;
import java.util.Deque;

/** Takes a reference to each owning pointer that its thread makes while it is open, and drops them when it closes. */
public final class PointerScope implements AutoCloseable {
    private static final ThreadLocal<Deque<PointerScope>> OPEN = ThreadLocal.withInitial(ArrayDeque::new);

    private final Deque<Pointer> pointers = new ArrayDeque<>();

    /** Opens a scope inside those that are open. */
    public PointerScope() {
        OPEN.get().push(this);
    }

    static void attachToInnermost(Pointer pointer) {
        PointerScope innermost = OPEN.get().peek();
        if (innermost != null) {
            innermost.attach(pointer);
        }
    }

    /** Takes a reference to a pointer. */
    public PointerScope attach(Pointer pointer) {
        pointers.push(pointer.retainReference());
        return this;
    }

    @Override
    public void close() {
        OPEN.get().remove(this);
        while (!pointers.isEmpty()) {
            pointers.pop().releaseReference();
        }
    }
}
