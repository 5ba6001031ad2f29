package org.bytedeco.opencv.opencv_core;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.gpucv.internal.Built;
import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** A program built for one device. If the build fails it is empty, and using it throws the build log. */
public final class Program extends Built {
    /** An empty program. */
    public Program() {
        super(Exports::cvOclProgramRelease);
    }

    /** See {@link #create(ProgramSource, BytePointer, BytePointer)}. */
    public Program(ProgramSource source, BytePointer options, BytePointer errmsg) {
        this();
        create(source, options, errmsg);
    }

    /** See {@link #create(ProgramSource, String, String)}. */
    public Program(ProgramSource source, String options, String errmsg) {
        this();
        create(source, options, errmsg);
    }

    Program(Supplier<Owned> build, BytePointer errmsg) {
        this();
        build(build, errmsg);
    }

    /** Build options, of which there are none for null. */
    static String text(String options) {
        return options == null ? "" : options;
    }

    static String text(BytePointer options) {
        return isNull(options) ? "" : options.getString();
    }

    /** Builds it for the default device, or loads it from the disk cache. If that fails, {@code errmsg} has the log. */
    public boolean create(ProgramSource source, BytePointer options, BytePointer errmsg) {
        return build(() -> Exports.cvOclProgramNew(source, text(options)), errmsg);
    }

    /** The same. A String cannot receive the log. */
    public boolean create(ProgramSource source, String options, String errmsg) {
        return build(() -> Exports.cvOclProgramNew(source, text(options)), null);
    }

    /** Its {@code cl_program}, or null. */
    public Pointer ptr() {
        return empty() ? null : foreign(Exports.cvOclProgramPtr(this));
    }

    /** The driver's binary. */
    public byte[] getBinary() {
        byte[] binary = new byte[Math.toIntExact(Exports.cvOclProgramGetBinary(this, null))];
        Exports.cvOclProgramGetBinary(this, ByteBuffer.wrap(binary));
        return binary;
    }
}
