package org.gpucv;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** What an operation reads: an {@link Image} or, where its comment allows, a {@link ScalarArray}. */
public abstract class InputArray extends Resource {
    /** The caller's buffer that holds the pixels, or null. */
    final ByteBuffer borrowed;

    InputArray(Owned owned, ByteBuffer borrowed) {
        // A release may write pixels back, so the buffer outlives it as well as this object.
        super(owned, handle -> {
            Exports.gpucvArrayRelease(handle);
            Reference.reachabilityFence(borrowed);
        });
        this.borrowed = borrowed;
    }
}
