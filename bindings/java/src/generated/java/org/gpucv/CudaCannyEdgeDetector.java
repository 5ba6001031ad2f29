// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** Finds thin edges: ridges of the gradient that are strong, or joined to one that is. */
public class CudaCannyEdgeDetector extends Resource {
    CudaCannyEdgeDetector(Owned owned) {
        super(owned, Exports::gpucvCudaCannyEdgeDetectorRelease);
    }

    /**
     * A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a ridge.
     *
     * <p>The gradient is Sobel's, of <code>apertureSize</code> 3, 5 or 7. Its size is its length if
     * <code>L2gradient</code>, else |dx| + |dy|.
     */
    public CudaCannyEdgeDetector(double lowThreshold, double highThreshold, int apertureSize, boolean L2gradient) {
        this(Exports.gpucvCudaCannyEdgeDetectorNew(lowThreshold, highThreshold, apertureSize, L2gradient));
    }

    /**
     * A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a ridge.
     *
     * <p>The gradient is Sobel's, of <code>apertureSize</code> 3, 5 or 7. Its size is its length if
     * <code>L2gradient</code>, else |dx| + |dy|.
     *
     * <p>With <code>L2gradient = false</code>.
     */
    public CudaCannyEdgeDetector(double lowThreshold, double highThreshold, int apertureSize) {
        this(Exports.gpucvCudaCannyEdgeDetectorNew(lowThreshold, highThreshold, apertureSize, false));
    }

    /**
     * A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a ridge.
     *
     * <p>The gradient is Sobel's, of <code>apertureSize</code> 3, 5 or 7. Its size is its length if
     * <code>L2gradient</code>, else |dx| + |dy|.
     *
     * <p>With <code>apertureSize = 3</code>, <code>L2gradient = false</code>.
     */
    public CudaCannyEdgeDetector(double lowThreshold, double highThreshold) {
        this(Exports.gpucvCudaCannyEdgeDetectorNew(lowThreshold, highThreshold, 3, false));
    }

    /**
     * Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.
     *
     * <p>Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.
     *
     * <p>Unlike OpenCV CUDA: It never waits for the device.
     */
    public void detect(InputArray src, Image edges, Stream stream) {
        Exports.gpucvCudaCannyEdgeDetectorDetect(this, src, edges, stream);
    }

    /**
     * Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.
     *
     * <p>Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.
     *
     * <p>Unlike OpenCV CUDA: It never waits for the device.
     *
     * <p>With <code>stream = null</code>.
     */
    public void detect(InputArray src, Image edges) {
        Exports.gpucvCudaCannyEdgeDetectorDetect(this, src, edges, null);
    }
}
