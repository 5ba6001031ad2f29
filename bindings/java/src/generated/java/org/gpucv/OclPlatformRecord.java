// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * OpenCV 2.4's <code>PlatformInfo</code>. Its texts stay valid for the life of the process.
 *
 * @param id Its index among the platforms.
 * @param platformProfile <code>FULL_PROFILE</code> or <code>EMBEDDED_PROFILE</code>.
 * @param platformVersion Its OpenCL version, as text.
 * @param platformName Its name.
 * @param platformVendor Its vendor's name.
 * @param platformExtensions Its extensions, separated by spaces.
 * @param platformVersionMajor The major number of its OpenCL version.
 * @param platformVersionMinor The minor number of its OpenCL version.
 * @param deviceCount How many devices it has.
 */
public record OclPlatformRecord(int id, long platformProfile, long platformVersion, long platformName,
        long platformVendor, long platformExtensions, int platformVersionMajor, int platformVersionMinor,
        int deviceCount) {
}
