package org.bytedeco.opencv.opencv_core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.LongStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.gpucv.internal.Built;
import org.gpucv.internal.Exports;

/**
 * Your own OpenCL kernel, and the values of its parameters. If the build fails it is empty, and using it throws the
 * build log. An argument that does not fit its parameter throws at once, and leaves the kernel usable.
 *
 * <p>On a CPU device, a kernel that reads or writes outside its arguments can crash the JVM.
 */
public final class Kernel extends Built {
    /** An empty kernel. */
    public Kernel() {
        super(Exports::cvOclKernelRelease);
    }

    /** The kernel of this name in a program. */
    public Kernel(String name, Program program) {
        this();
        create(name, program);
    }

    /** The kernel of this name in a source, which is built once for the default device. */
    public Kernel(String name, ProgramSource source) {
        this(name, source, "", null);
    }

    /** The same with build options. If the build fails, {@code errmsg}, which may be null, has the log. */
    public Kernel(String name, ProgramSource source, String options, BytePointer errmsg) {
        this();
        create(name, source, options, errmsg);
    }

    /** As {@link #Kernel(String, Program)}. It says whether it succeeded. */
    public boolean create(String name, Program program) {
        return build(() -> Exports.cvOclKernelNew(name, program), null);
    }

    /** As {@link #Kernel(String, ProgramSource, String, BytePointer)}. It says whether it succeeded. */
    public boolean create(String name, ProgramSource source, String options, BytePointer errmsg) {
        return build(() -> Exports.cvOclKernelFromSource(name, source, Program.text(options)), errmsg);
    }

    /** Sets the parameters that {@code arg} expands to, from index {@code i} on, and gives the next index. */
    public int set(int i, KernelArg arg) {
        if (referenced(arg, 1).m() == null) {
            return set(i, arg.obj(), arg.sz());
        }
        return Exports.cvOclKernelSetArg(this, i, arg.flags(), arg.m(), arg.wscale(), arg.iwscale(), 0, 0);
    }

    /** As {@code set(i, KernelArg.ReadWrite(m))}. */
    public int set(int i, UMat m) {
        return Exports.cvOclKernelSetUmat(this, i, m);
    }

    /** Sets an {@code image2d_t} parameter, and gives the next index. */
    public int set(int i, Image2D image) {
        return Exports.cvOclKernelSetImage2d(this, i, image);
    }

    /** Sets a parameter to {@code size} bytes, or for a null {@code value} to as much local memory. */
    public int set(int i, Pointer value, long size) {
        if (isNull(value)) {
            return Exports.cvOclKernelSetArg(this, i, KernelArg.LOCAL, null, 1, 1, 0, size);
        }
        return set(i, bytesAt(value, size));
    }

    /** Sets a scalar, vector or struct parameter to the buffer's remaining bytes, and gives the next index. */
    public int set(int i, ByteBuffer value) {
        return Exports.cvOclKernelSetBytes(this, i, value);
    }

    /** Sets an {@code int} or a {@code uint} parameter, and gives the next index. */
    public int set(int i, int value) {
        return Exports.cvOclKernelSetInt(this, i, value);
    }

    /** Sets a {@code long} or a {@code ulong} parameter, and gives the next index. */
    public int set(int i, long value) {
        return set(i, ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(0, value));
    }

    /** Sets a {@code float} parameter, and gives the next index. */
    public int set(int i, float value) {
        return Exports.cvOclKernelSetFloat(this, i, value);
    }

    /** Sets a {@code double} parameter, and gives the next index. */
    public int set(int i, double value) {
        return Exports.cvOclKernelSetDouble(this, i, value);
    }

    /** Sets every parameter, from values of the types that {@code set} takes. */
    public Kernel args(Object... values) {
        int next = 0;
        for (Object value : values) {
            next = setAny(next, value);
        }
        Exports.cvOclKernelEndArgs(this, next);
        return this;
    }

    private int setAny(int i, Object value) {
        if (value instanceof KernelArg arg) {
            return set(i, arg);
        } else if (value instanceof UMat m) {
            return set(i, m);
        } else if (value instanceof Image2D image) {
            return set(i, image);
        } else if (value instanceof ByteBuffer bytes) {
            return set(i, bytes);
        } else if (value instanceof Integer number) {
            return set(i, number.intValue());
        } else if (value instanceof Long number) {
            return set(i, number.longValue());
        } else if (value instanceof Float number) {
            return set(i, number.floatValue());
        } else if (value instanceof Double number) {
            return set(i, number.doubleValue());
        }
        throw new IllegalArgumentException("parameter " + i + ": expected a value that set takes, got " + value);
    }

    /** As {@link #run(int, SizeTPointer, SizeTPointer, boolean, Queue)}, on the default queue. */
    public boolean run(int dims, SizeTPointer global, SizeTPointer local, boolean sync) {
        return run(dims, global, local, sync, null);
    }

    /**
     * Launches it, and with {@code sync} waits for the whole queue. Each global size is rounded up to a multiple of the
     * local one; if {@code local} is null, of 64; of 256 and 8; or of 8, 4 and 4. It gives true, or throws.
     */
    public boolean run(int dims, SizeTPointer global, SizeTPointer local, boolean sync, Queue queue) {
        Exports.cvOclKernelRun(this, sizes(dims, global), sizes(dims, local), sync, queue);
        return true;
    }

    /** The same without rounding. */
    public boolean run_(int dims, SizeTPointer global, SizeTPointer local, boolean sync, Queue queue) {
        Exports.cvOclKernelRunExact(this, sizes(dims, global), sizes(dims, local), sync, queue);
        return true;
    }

    /** Launches one work-item on the default queue. */
    public boolean runTask(boolean sync) {
        return runTask(sync, null);
    }

    /** Launches one work-item. */
    public boolean runTask(boolean sync, Queue queue) {
        Exports.cvOclKernelRunTask(this, sync, queue);
        return true;
    }

    /** Waits for the queue, which may be null, runs the kernel without rounding, and gives its nanoseconds. */
    public long runProfiling(int dims, SizeTPointer global, SizeTPointer local, Queue queue) {
        return Exports.cvOclKernelRunProfiling(this, sizes(dims, global), sizes(dims, local), queue);
    }

    private static long[] sizes(int dims, SizeTPointer sizes) {
        if (dims < 1 || dims > 3) {
            throw new IllegalArgumentException("dims: expected 1 to 3, got " + dims);
        }
        return isNull(sizes) ? null : LongStream.range(0, dims).map(sizes::get).toArray();
    }

    /** The most items that a work-group of it can have; 0 if it is empty. */
    public long workGroupSize() {
        return empty() ? 0 : Exports.cvOclKernelWorkGroupSize(this);
    }

    /** The number that its work-group size had best be a multiple of; 0 if it is empty. */
    public long preferedWorkGroupSizeMultiple() {
        return empty() ? 0 : Exports.cvOclKernelPreferedWorkGroupSizeMultiple(this);
    }

    /** Bytes of local memory that it uses, with the arguments set so far; 0 if it is empty. */
    public long localMemSize() {
        return empty() ? 0 : Exports.cvOclKernelLocalMemSize(this);
    }

    /** Writes the three work-group sizes that its source demands, or zeros. It gives false if it is empty. */
    public boolean compileWorkGroupSize(SizeTPointer sizes) {
        if (!empty()) {
            long[] demanded = new long[3];
            Exports.cvOclKernelCompileWorkGroupSize(this, demanded);
            sizes.put(0, demanded[0]).put(1, demanded[1]).put(2, demanded[2]);
        }
        return !empty();
    }

    /** Its {@code cl_kernel}, or null. */
    public Pointer ptr() {
        return empty() ? null : foreign(Exports.cvOclKernelPtr(this));
    }
}
