package org.gpucv.internal;

import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.bytedeco.javacpp.BytePointer;
import org.gpucv.GpuCvException;

/** An object whose build may fail. It is then empty, as in OpenCV, and using it throws that failure. */
public abstract class Built extends HandlePointer {
    private GpuCvException failure;

    @SuppressWarnings("this-escape")
    protected Built(LongConsumer release) {
        super(release);
        allocateEmpty(1);
    }

    /** Says whether {@code build} succeeded. If not, {@code errmsg}, unless it is null, gets the reason. */
    protected final boolean build(Supplier<Owned> build, BytePointer errmsg) {
        try {
            bind(build.get());
            failure = null;
        } catch (GpuCvException thrown) {
            bind(null);
            failure = thrown;
            if (errmsg != null) {
                errmsg.assign(thrown.getMessage());
            }
        }
        return failure == null;
    }

    /** Whether it has not been built. */
    public final boolean empty() {
        return !isBound();
    }

    @Override
    protected final Owned newEmpty() {
        if (failure != null) {
            throw new GpuCvException(failure.status(), failure.getMessage());
        }
        return super.newEmpty();
    }
}
