package org.bytedeco.opencv.opencv_core;

import org.bytedeco.javacpp.Pointer;
import org.gpucv.Stream;
import org.gpucv.internal.Exports;
import org.gpucv.internal.HandlePointer;
import org.gpucv.internal.Owned;

/** An in-order OpenCL queue. It is a stream, so the built-in operations take it too. */
public final class Queue extends Stream {
    private Queue(Owned owned) {
        super(owned);
    }

    /** An empty queue, which stands for none. */
    public Queue() {
        super(new Owned(0));
    }

    /** A new queue in a context; in the default one if that is empty. */
    public Queue(Context context) {
        super(Exports.cvOclQueueNew(context, false));
    }

    /** A new queue on a device; on the context's if that is empty. */
    public Queue(Context context, Device device) {
        super(create(context, device));
    }

    private static Owned create(Context context, Device device) {
        try (Context own = device.empty() ? null : Context.fromDevice(device)) {
            return Exports.cvOclQueueNew(own == null ? context : own, false);
        }
    }

    /** The default device's default queue, which all threads share. Closing this object leaves the queue open. */
    public static Queue getDefault() {
        return new Queue(Exports.cvOclQueueGetDefault());
    }

    /** Whether it stands for no queue. */
    public boolean empty() {
        return handle() == 0;
    }

    /** Waits for all its work. */
    public void finish() {
        if (!empty()) {
            waitForCompletion();
        }
    }

    /** Its {@code cl_command_queue}, or null. */
    public Pointer ptr() {
        return empty() ? null : HandlePointer.foreign(driverHandle());
    }
}
