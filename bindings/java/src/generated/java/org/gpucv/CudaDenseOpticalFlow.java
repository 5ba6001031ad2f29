// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** An algorithm that finds the motion of every pixel. Threads and streams may share it. */
public class CudaDenseOpticalFlow extends Resource {
    CudaDenseOpticalFlow(Owned owned) {
        super(owned, Exports::gpucvCudaDenseOpticalFlowRelease);
    }
}
