// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** A point in a stream's work. */
public class Event extends Resource {
    Event(Owned owned) {
        super(owned, Exports::gpucvEventRelease);
    }

    /** Waits until the event is reached. */
    public void waitForCompletion() {
        Exports.gpucvEventWaitForCompletion(this);
    }

    /** Waits for both events, and gives the device's time from <code>start</code> to <code>event</code>. */
    public double millisecondsSince(Event start) {
        return Exports.gpucvEventMillisecondsSince(this, start);
    }
}
