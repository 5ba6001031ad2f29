package org.gpucv.internal;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/**
 * The memory that JavaCPP-style pointers share, and their count of references.
 *
 * <p>Freeing gives up what the memory holds at once, but leaves the bytes to the collector. So a pointer that another
 * thread closes is never a dangling one.
 */
public final class Allocation {
    private final ByteBuffer bytes;
    private final long address;
    private final Lease lease;
    private volatile boolean freed;
    private int references;

    /** Takes a direct buffer. {@code dispose}, which may be null, gives up what its bytes hold. */
    public Allocation(ByteBuffer direct, Consumer<ByteBuffer> dispose) {
        bytes = direct;
        address = Pointer.nativeValue(Native.getDirectBufferPointer(direct));
        lease = dispose == null ? null : Lease.of(this, () -> dispose.accept(direct));
    }

    /** This many zeros, for which see the constructor. */
    public static Allocation of(long count, int elementBytes, Consumer<ByteBuffer> dispose) {
        if (count < 0 || count > Integer.MAX_VALUE / elementBytes) {
            throw new IllegalArgumentException("size: expected 0 to 2 GiB of elements, got " + count);
        }
        ByteBuffer zeros = ByteBuffer.allocateDirect((int) count * elementBytes);
        return new Allocation(zeros.order(ByteOrder.nativeOrder()), dispose);
    }

    public long address() {
        return address;
    }

    /** The bytes from an address to the end. */
    public ByteBuffer from(long start) {
        if (start < address || start - address > bytes.capacity()) {
            throw new IndexOutOfBoundsException("byte " + (start - address) + " is outside " + bytes.capacity());
        }
        int offset = (int) (start - address);
        return bytes.slice(offset, bytes.capacity() - offset);
    }

    public boolean isFreed() {
        return freed;
    }

    public synchronized int references() {
        return references;
    }

    public synchronized void retain() {
        references++;
    }

    /** Drops a reference, and says whether that freed it. */
    public synchronized boolean release() {
        boolean wasLast = !freed && --references <= 0;
        if (wasLast) {
            free();
        }
        return wasLast;
    }

    public synchronized void free() {
        freed = true;
        if (lease != null) {
            lease.end();
        }
    }
}
