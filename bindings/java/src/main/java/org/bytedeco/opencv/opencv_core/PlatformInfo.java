package org.bytedeco.opencv.opencv_core;

import org.bytedeco.javacpp.Pointer;
import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;
import org.gpucv.internal.PlatformInfoMembers;

/** An OpenCL platform, or an array of them. {@code opencv_core.getPlatfomsInfo} lists those that there are. */
@SuppressWarnings({"unchecked", "this-escape"})
public class PlatformInfo extends PlatformInfoMembers {
    /** OpenCV's hidden part of a platform. Nothing returns one. */
    public static class Impl extends Pointer {
        /** A null pointer. */
        public Impl() {
        }

        /** A second pointer to the memory of {@code other}. */
        public Impl(Pointer other) {
            super(other);
        }
    }

    /** One empty element. */
    public PlatformInfo() {
        this(1);
    }

    /** An array of empty elements. */
    public PlatformInfo(long size) {
        allocateEmpty(size);
    }

    /** The platform whose {@code cl_platform_id} is stored at {@code id}. This is not a cast. */
    public PlatformInfo(Pointer id) {
        this(Exports.cvOclPlatformInfoFromHandle(bytesAt(referenced(id, 0), Long.BYTES).getLong()));
    }

    /** The platform at the position of {@code other}, which it outlives. */
    public PlatformInfo(PlatformInfo other) {
        this(Exports.cvOclPlatformInfoCopy(referenced(other, 0)));
    }

    private PlatformInfo(Owned owned) {
        this(1);
        bind(owned);
    }

    private PlatformInfo(PlatformInfo array, long i) {
        share(array);
        offsetAddress(i);
    }

    /** Makes the current element the platform at the position of {@code other}. */
    public PlatformInfo put(PlatformInfo other) {
        bind(Exports.cvOclPlatformInfoCopy(referenced(other, 0)));
        return this;
    }

    /** Makes {@code device} its device with index {@code d}, which must be below {@code deviceNumber}. */
    public void getDevice(Device device, int d) {
        referenced(device, 0).become(Exports.cvOclPlatformInfoGetDevice(this, d));
    }

    /** Its {@code cl_platform_id}, or null. */
    public Pointer ptr() {
        return foreign(Exports.cvOclPlatformInfoPtr(this));
    }

    @Override
    public PlatformInfo position(long position) {
        return super.position(position);
    }

    @Override
    public PlatformInfo getPointer(long i) {
        return new PlatformInfo(this, i);
    }

    @Override
    protected Owned newEmpty() {
        return Exports.cvOclPlatformInfoNew();
    }
}
