// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * OpenCV 2.4's <code>DeviceInfo</code>. Its texts stay valid for the life of the process.
 *
 * @param id Its index among the devices of all platforms.
 * @param deviceType The driver's type bits.
 * @param deviceProfile <code>FULL_PROFILE</code> or <code>EMBEDDED_PROFILE</code>.
 * @param deviceVersion Its OpenCL version, as text.
 * @param deviceName Its name.
 * @param deviceVendor Its vendor's name.
 * @param deviceVendorId The driver's id for the vendor, normally the PCI id.
 * @param deviceDriverVersion The driver's version.
 * @param deviceExtensions Its extensions, separated by spaces.
 * @param maxWorkGroupSize The most items of a work-group.
 * @param maxWorkItemSize0 The largest work-group along each dimension.
 * @param maxWorkItemSize1 The largest work-group along each dimension.
 * @param maxWorkItemSize2 The largest work-group along each dimension.
 * @param maxWorkItemSize3 The largest work-group along each dimension.
 * @param maxWorkItemSize4 The largest work-group along each dimension.
 * @param maxWorkItemSize5 The largest work-group along each dimension.
 * @param maxWorkItemSize6 The largest work-group along each dimension.
 * @param maxWorkItemSize7 The largest work-group along each dimension.
 * @param maxWorkItemSize8 The largest work-group along each dimension.
 * @param maxWorkItemSize9 The largest work-group along each dimension.
 * @param maxWorkItemSize10 The largest work-group along each dimension.
 * @param maxWorkItemSize11 The largest work-group along each dimension.
 * @param maxWorkItemSize12 The largest work-group along each dimension.
 * @param maxWorkItemSize13 The largest work-group along each dimension.
 * @param maxWorkItemSize14 The largest work-group along each dimension.
 * @param maxWorkItemSize15 The largest work-group along each dimension.
 * @param maxWorkItemSize16 The largest work-group along each dimension.
 * @param maxWorkItemSize17 The largest work-group along each dimension.
 * @param maxWorkItemSize18 The largest work-group along each dimension.
 * @param maxWorkItemSize19 The largest work-group along each dimension.
 * @param maxWorkItemSize20 The largest work-group along each dimension.
 * @param maxWorkItemSize21 The largest work-group along each dimension.
 * @param maxWorkItemSize22 The largest work-group along each dimension.
 * @param maxWorkItemSize23 The largest work-group along each dimension.
 * @param maxWorkItemSize24 The largest work-group along each dimension.
 * @param maxWorkItemSize25 The largest work-group along each dimension.
 * @param maxWorkItemSize26 The largest work-group along each dimension.
 * @param maxWorkItemSize27 The largest work-group along each dimension.
 * @param maxWorkItemSize28 The largest work-group along each dimension.
 * @param maxWorkItemSize29 The largest work-group along each dimension.
 * @param maxWorkItemSize30 The largest work-group along each dimension.
 * @param maxWorkItemSize31 The largest work-group along each dimension.
 * @param maxWorkItemDims How many dimensions there are.
 * @param maxComputeUnits Its multiprocessors, or cores.
 * @param localMemorySize Bytes of local memory.
 * @param maxMemAllocSize The most bytes of one buffer.
 * @param deviceVersionMajor The major number of its OpenCL version.
 * @param deviceVersionMinor The minor number of its OpenCL version.
 * @param haveDoubleSupport 1 if it has <code>cl_khr_fp64</code>, else 0.
 * @param isUnifiedMemory 1 if it shares the host's memory, else 0.
 * @param isIntelDevice 1 if its platform's vendor is Intel, else 0.
 * @param compilationExtraOptions Build options that define <code>DOUBLE_SUPPORT</code> and <code>INTEL_DEVICE</code>
 * where they hold.
 * @param platform The <code>id</code> of its platform.
 */
public record OclDeviceRecord(int id, int deviceType, long deviceProfile, long deviceVersion, long deviceName,
        long deviceVendor, int deviceVendorId, long deviceDriverVersion, long deviceExtensions, long maxWorkGroupSize,
        long maxWorkItemSize0, long maxWorkItemSize1, long maxWorkItemSize2, long maxWorkItemSize3,
        long maxWorkItemSize4, long maxWorkItemSize5, long maxWorkItemSize6, long maxWorkItemSize7,
        long maxWorkItemSize8, long maxWorkItemSize9, long maxWorkItemSize10, long maxWorkItemSize11,
        long maxWorkItemSize12, long maxWorkItemSize13, long maxWorkItemSize14, long maxWorkItemSize15,
        long maxWorkItemSize16, long maxWorkItemSize17, long maxWorkItemSize18, long maxWorkItemSize19,
        long maxWorkItemSize20, long maxWorkItemSize21, long maxWorkItemSize22, long maxWorkItemSize23,
        long maxWorkItemSize24, long maxWorkItemSize25, long maxWorkItemSize26, long maxWorkItemSize27,
        long maxWorkItemSize28, long maxWorkItemSize29, long maxWorkItemSize30, long maxWorkItemSize31,
        long maxWorkItemDims, int maxComputeUnits, long localMemorySize, long maxMemAllocSize, int deviceVersionMajor,
        int deviceVersionMinor, int haveDoubleSupport, int isUnifiedMemory, int isIntelDevice,
        long compilationExtraOptions, int platform) {
}
