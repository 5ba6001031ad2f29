// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What a call reports. Anything but <code>Ok</code> comes with a message from <code>gpucv_last_error</code>. */
public final class Status extends Enumeration {
    /** The call succeeded. */
    public static final Status OK = new Status("OK", 0);
    /** An argument has a value, size or type that the call does not accept. */
    public static final Status BAD_ARGUMENT = new Status("BAD_ARGUMENT", 1);
    /** A handle is null, released or of the wrong kind. */
    public static final Status BAD_HANDLE = new Status("BAD_HANDLE", 2);
    /** The device, or a stream that is recording, cannot do this. */
    public static final Status UNSUPPORTED = new Status("UNSUPPORTED", 3);
    /** There is no device to run on. */
    public static final Status NO_DEVICE = new Status("NO_DEVICE", 4);
    /** Device or host memory ran out, or <code>GPUCV_MEMORY_LIMIT</code> was reached. */
    public static final Status OUT_OF_MEMORY = new Status("OUT_OF_MEMORY", 5);
    /** A kernel did not compile. The message holds the build log. */
    public static final Status COMPILE = new Status("COMPILE", 6);
    /** The driver reported a failure. */
    public static final Status DRIVER = new Status("DRIVER", 7);
    /** An image file could not be read, decoded, encoded or written. */
    public static final Status FILE = new Status("FILE", 8);
    /** The process is exiting, or is a child forked after the first use of a device. */
    public static final Status UNAVAILABLE = new Status("UNAVAILABLE", 9);
    /** A defect in gpucv. */
    public static final Status INTERNAL = new Status("INTERNAL", 10);

    private static final Status[] ALL_NAMED = {OK, BAD_ARGUMENT, BAD_HANDLE, UNSUPPORTED, NO_DEVICE, OUT_OF_MEMORY,
            COMPILE, DRIVER, FILE, UNAVAILABLE, INTERNAL};
    private static final long serialVersionUID = 1;

    private Status(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static Status of(int value) {
        return named(ALL_NAMED, new Status(null, value));
    }

    /** This with a flag added. */
    public Status or(Status flag) {
        return of(value() | flag.value());
    }
}
