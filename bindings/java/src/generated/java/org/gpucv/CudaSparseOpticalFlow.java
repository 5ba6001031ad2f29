// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** An algorithm that follows chosen points. Threads and streams may share it. */
public class CudaSparseOpticalFlow extends Resource {
    CudaSparseOpticalFlow(Owned owned) {
        super(owned, Exports::gpucvCudaSparseOpticalFlowRelease);
    }
}
