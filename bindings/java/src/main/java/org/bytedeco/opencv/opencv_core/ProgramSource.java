package org.bytedeco.opencv.opencv_core;

import java.nio.ByteBuffer;
import org.bytedeco.javacpp.BytePointer;
import org.gpucv.internal.Exports;
import org.gpucv.internal.HandlePointer;
import org.gpucv.internal.Owned;

/** OpenCL C, or a driver's binary. */
public final class ProgramSource extends HandlePointer {
    private ProgramSource(Owned owned) {
        super(Exports::cvOclProgramSourceRelease);
        allocateEmpty(1);
        bind(owned);
    }

    /** An empty source. */
    public ProgramSource() {
        this((Owned) null);
    }

    /** A copy of OpenCL C, which must not be empty. */
    public ProgramSource(String code) {
        this(Exports.cvOclProgramSourceNew(code));
    }

    /** The same. */
    public ProgramSource(BytePointer code) {
        this(referenced(code, 0).getString());
    }

    /** The same. gpucv knows a program by its code, so the other three are not used. */
    public ProgramSource(String module, String name, String code, String codeHash) {
        this(code);
    }

    /** A copy of what {@link Program#getBinary} gave. Drivers trust binaries: a damaged one can crash them. */
    public static ProgramSource fromBinary(byte[] binary, String options) {
        return new ProgramSource(Exports.cvOclProgramSourceFromBinary(ByteBuffer.wrap(binary), Program.text(options)));
    }

    /** Whether it holds nothing. */
    public boolean empty() {
        return !isBound();
    }

    /** Its text, which is empty for a binary. */
    public BytePointer source() {
        return new BytePointer(Exports.cvOclProgramSourceSource(this));
    }
}
