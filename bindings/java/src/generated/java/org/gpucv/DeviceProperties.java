// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * The sizes and abilities of a device of the list.
 *
 * @param totalMemory Bytes of memory.
 * @param freeMemory Bytes that are free. OpenCL does not tell, so there it is the total less what gpucv holds.
 * @param id Its index in the list.
 * @param multiProcessorCount Multiprocessors, or cores.
 * @param computeMajor The major number of its CUDA compute capability; 0 on OpenCL.
 * @param computeMinor The minor number.
 * @param isCuda 1 if it runs through CUDA, 0 if through OpenCL.
 * @param hasDoubles 1 if it computes with doubles.
 */
public record DeviceProperties(long totalMemory, long freeMemory, int id, int multiProcessorCount, int computeMajor,
        int computeMinor, int isCuda, int hasDoubles) {
}
