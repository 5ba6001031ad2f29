// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** Tells when gpucv has finished with device memory that you wrapped, without waiting for it. */
public class Loan extends Resource {
    Loan(Owned owned) {
        super(owned, Exports::gpucvLoanRelease);
    }

    /** Starts to watch the memory of an image that you wrapped. */
    public Loan(InputArray array) {
        this(Exports.gpucvLoanNew(array));
    }

    /**
     * Whether no array, pipeline or object holds the memory, and all work on it is done. You may then free it.
     *
     * <p><code>stream</code> is best the one that used the memory last. If it is over your own handle, that must
     * outlive the loan.
     */
    public boolean isOver(Stream stream) {
        return Exports.gpucvLoanIsOver(this, stream);
    }

    /**
     * Whether no array, pipeline or object holds the memory, and all work on it is done. You may then free it.
     *
     * <p><code>stream</code> is best the one that used the memory last. If it is over your own handle, that must
     * outlive the loan.
     *
     * <p>With <code>stream = null</code>.
     */
    public boolean isOver() {
        return Exports.gpucvLoanIsOver(this, null);
    }
}
