package org.gpucv;

/** A call that failed. The message names the method and the argument, what was expected and what came. */
public final class GpuCvException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    /** A failure of this kind. */
    public GpuCvException(Status status, String message) {
        super(message);
        this.status = status.value();
    }

    /** The kind of failure. */
    public Status status() {
        return Status.of(status);
    }
}
