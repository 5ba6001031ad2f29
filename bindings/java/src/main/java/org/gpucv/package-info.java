/**
 * GPU image processing on CUDA and OpenCL.
 *
 * <p>{@link org.gpucv.CudaInvoke} has the operations, and {@link org.gpucv.CvInvoke} reads and writes files. Images are
 * {@link org.gpucv.GpuMat}s on a device and {@link org.gpucv.Mat}s on the host. A call that fails throws a
 * {@link org.gpucv.GpuCvException}.
 */
package org.gpucv;
