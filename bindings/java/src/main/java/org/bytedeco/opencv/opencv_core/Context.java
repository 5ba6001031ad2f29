package org.bytedeco.opencv.opencv_core;

import java.util.function.Supplier;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.gpucv.GpuCvException;
import org.gpucv.Status;
import org.gpucv.internal.Exports;
import org.gpucv.internal.HandlePointer;
import org.gpucv.internal.Owned;

/** An OpenCL device's context. Each device has one, which the built-in operations use too. */
public final class Context extends HandlePointer {
    /** An empty context. */
    public Context() {
        super(Exports::cvOclContextRelease);
        allocateEmpty(1);
    }

    /** See {@link #create(int)}. */
    public Context(int type) {
        this();
        create(type);
    }

    private Context(Supplier<Owned> find) {
        this();
        become(find);
    }

    /** The context of the calling thread's default device; an empty one if there is none. Closing it does nothing. */
    public static Context getDefault() {
        Context context = new Context(Exports::cvOclContextGetDefault);
        context.disown();
        return context;
    }

    /** The context of the device that {@code platform:types:device} names; an empty one if there is none. */
    public static Context create(String selector) {
        return new Context(() -> Exports.cvOclContextCreate(selector));
    }

    /** A device's context. */
    public static Context fromDevice(Device device) {
        return new Context(() -> Exports.cvOclContextFromDevice(referenced(device, 0)));
    }

    /** The context whose {@code cl_context} is the address of {@code handle}. It must be one that gpucv made. */
    public static Context fromHandle(Pointer handle) {
        return new Context(() -> Exports.cvOclContextFromHandle(referenced(handle, 0).address()));
    }

    private boolean become(Supplier<Owned> find) {
        try {
            bind(find.get());
        } catch (GpuCvException failure) {
            bind(null);
            if (failure.status() != Status.NO_DEVICE) {
                throw failure;
            }
        }
        return !empty();
    }

    /** Becomes the default context, and says whether there is one. */
    public boolean create() {
        return become(Exports::cvOclContextGetDefault);
    }

    /** Becomes the context of the first device of a type, such as {@code Device.TYPE_GPU}, if there is one. */
    public boolean create(int type) {
        return become(() -> Exports.cvOclContextCreateOfType(type));
    }

    /** Makes its device the calling thread's default. */
    public void bind() {
        Exports.cvOclContextBind(this);
    }

    /** Whether it holds no context. */
    public boolean empty() {
        return Exports.cvOclContextEmpty(this);
    }

    /** Its {@code cl_context}, or null. */
    public Pointer ptr() {
        return foreign(Exports.cvOclContextPtr(this));
    }

    /** How many devices it has: 1, or 0 if it is empty. */
    public long ndevices() {
        return Exports.cvOclContextNdevices(this);
    }

    /** Its device for index 0; an empty device for any other. Closing it does nothing. */
    public Device device(long index) {
        return new Device(Exports.cvOclContextDevice(this, index)).borrowed();
    }

    /** A program that is built once for this context. If that fails it is empty, and {@code errmsg} has the log. */
    public Program getProg(ProgramSource source, BytePointer options, BytePointer errmsg) {
        return new Program(() -> Exports.cvOclContextGetProg(this, source, Program.text(options)), errmsg);
    }

    /** The same. A String cannot receive the log; using the empty program throws it. */
    public Program getProg(ProgramSource source, String options, String errmsg) {
        return new Program(() -> Exports.cvOclContextGetProg(this, source, Program.text(options)), null);
    }

    /** Forgets a program. It and its kernels stay valid. */
    public void unloadProg(Program program) {
        Exports.cvOclProgramUnload(program);
    }

    @Override
    protected Owned newEmpty() {
        return Exports.cvOclContextNew();
    }
}
