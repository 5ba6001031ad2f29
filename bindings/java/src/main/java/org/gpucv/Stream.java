package org.gpucv;

import java.util.List;
import java.util.function.Consumer;
import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** An ordered line of work on one device. An operation that is given one returns at once. */
public class Stream extends Resource {
    /** For gpucv's own subclasses. */
    protected Stream(Owned owned) {
        super(owned, Exports::gpucvStreamRelease);
    }

    /** A stream on the current device. */
    public Stream() {
        this(false);
    }

    /** A stream on the current device. On OpenCL, only the events of a {@code timed} stream have times. */
    public Stream(boolean timed) {
        this(Exports.gpucvStreamNew(timed));
    }

    /** A stream over your own {@code cudaStream_t} or {@code cl_command_queue}, which must outlive it. */
    public static Stream wrap(long driverHandle) {
        return new Stream(Exports.gpucvStreamWrap(driverHandle));
    }

    /** Its {@code cudaStream_t} or {@code cl_command_queue}. */
    public final long driverHandle() {
        return Exports.gpucvStreamHandle(this);
    }

    /** Waits for all its work. */
    public final void waitForCompletion() {
        Exports.gpucvStreamWaitForCompletion(this);
    }

    /** Whether all its work is done. */
    public final boolean completed() {
        return Exports.gpucvStreamCompleted(this);
    }

    /** A new event, which is reached when the work so far is done. */
    public final Event recordEvent() {
        return new Event(Exports.gpucvStreamRecordEvent(this));
    }

    /** Holds its later work back until {@code event} is reached. Calls on shared images are ordered without this. */
    public final void waitEvent(Event event) {
        Exports.gpucvStreamWaitEvent(this, event);
    }

    /**
     * Records the calls that {@code calls} makes on this stream, instead of running them, and gives the pipeline that
     * makes {@code outputs} of {@code inputs} as they would. If {@code calls} throws, the stream is as it was before.
     */
    public final Pipeline record(List<? extends Image> inputs, List<? extends Image> outputs, Consumer<Stream> calls) {
        Exports.gpucvStreamBeginRecording(this);
        try {
            calls.accept(this);
            return new Pipeline(Exports.gpucvStreamEndRecording(this, inputs, outputs));
        } finally {
            Exports.gpucvStreamCancelRecording(this);
        }
    }
}
