// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv.internal;

import org.bytedeco.javacpp.BytePointer;
import org.gpucv.*;

/** The constants and plain methods of cv::ocl::PlatformInfo. */
public abstract class PlatformInfoMembers extends HandlePointer {

    protected PlatformInfoMembers() {
        super(Exports::cvOclPlatformInfoRelease);
    }

    /** Whether it holds no platform. */
    public boolean empty() {
        return Exports.cvOclPlatformInfoEmpty(this);
    }

    /** Its name. */
    public BytePointer name() {
        return new BytePointer(Exports.cvOclPlatformInfoName(this));
    }

    /** Its vendor's name. */
    public BytePointer vendor() {
        return new BytePointer(Exports.cvOclPlatformInfoVendor(this));
    }

    /** Its OpenCL version, as text. */
    public BytePointer version() {
        return new BytePointer(Exports.cvOclPlatformInfoVersion(this));
    }

    /** <code>FULL_PROFILE</code> or <code>EMBEDDED_PROFILE</code>. */
    public BytePointer profile() {
        return new BytePointer(Exports.cvOclPlatformInfoProfile(this));
    }

    /** Its extensions, separated by spaces. */
    public BytePointer extensions() {
        return new BytePointer(Exports.cvOclPlatformInfoExtensions(this));
    }

    /** The major number of its OpenCL version. An empty platform is an error. */
    public int versionMajor() {
        return Exports.cvOclPlatformInfoVersionMajor(this);
    }

    /** The minor number of its OpenCL version. An empty platform is an error. */
    public int versionMinor() {
        return Exports.cvOclPlatformInfoVersionMinor(this);
    }

    /** How many devices it has. */
    public int deviceNumber() {
        return Exports.cvOclPlatformInfoDeviceNumber(this);
    }
}
