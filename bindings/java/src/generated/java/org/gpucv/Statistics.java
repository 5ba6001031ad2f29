// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * What the library has done and holds, over all devices and threads.
 *
 * @param launches Kernels launched. A CUDA graph counts as one.
 * @param compilations Kernels compiled from source, not found in a cache.
 * @param allocations Allocations that the pool asked a driver for.
 * @param copies Copies to, from and within a device.
 * @param bytesInUse Device bytes that live images hold.
 * @param bytesPooled Device bytes that the pool keeps for reuse.
 * @param liveHandles Handles not yet released.
 * @param hostBytes Host bytes that live Mats own.
 */
public record Statistics(long launches, long compilations, long allocations, long copies, long bytesInUse,
        long bytesPooled, long liveHandles, long hostBytes) {
}
