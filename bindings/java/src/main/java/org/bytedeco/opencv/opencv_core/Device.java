package org.bytedeco.opencv.opencv_core;

import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.gpucv.internal.DeviceMembers;
import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** An OpenCL device, or an array of them. An empty one's values are all 0, false or empty text. */
@SuppressWarnings({"unchecked", "this-escape"})
public class Device extends DeviceMembers {
    /** An empty device, not the default one. */
    public Device() {
        this(1);
    }

    /** An array of empty devices. */
    public Device(long size) {
        allocateEmpty(size);
    }

    /** The device at the position of {@code other}. */
    public Device(Device other) {
        this(Exports.cvOclDeviceCopy(referenced(other, 0)));
    }

    /** The device whose {@code cl_device_id} is the address of {@code id}. */
    public Device(Pointer id) {
        this(Exports.cvOclDeviceFromHandle(id == null ? 0 : id.address()));
    }

    Device(Owned owned) {
        this(1);
        bind(owned);
    }

    private Device(Device array, long i) {
        share(array);
        offsetAddress(i);
    }

    /** The calling thread's default device, which is empty if there is none. Closing it does nothing. */
    public static Device getDefault() {
        return new Device(Exports.cvOclDeviceGetDefault()).borrowed();
    }

    /** As {@link #Device(Pointer)}. */
    public static Device fromHandle(Pointer id) {
        return new Device(id);
    }

    /** For what C++ returns by reference. */
    Device borrowed() {
        disown();
        return this;
    }

    void become(Owned owned) {
        bind(owned);
    }

    /** Makes the current element the device at the position of {@code other}. */
    public Device put(Device other) {
        bind(Exports.cvOclDeviceCopy(referenced(other, 0)));
        return this;
    }

    /** Makes the current element the device whose {@code cl_device_id} is the address of {@code id}. */
    public void set(Pointer id) {
        Exports.cvOclDeviceSet(this, id == null ? 0 : id.address());
    }

    /** Its {@code cl_device_id}, or null. */
    public Pointer ptr() {
        return foreign(Exports.cvOclDevicePtr(this));
    }

    /** Whether its list of extensions has exactly this word. */
    public boolean isExtensionSupported(BytePointer extensionName) {
        return isExtensionSupported(referenced(extensionName, 0).getString());
    }

    /** Writes the largest work-group along each of its {@code maxWorkItemDims} dimensions. */
    public void maxWorkItemSizes(SizeTPointer sizes) {
        long[] values = new long[maxWorkItemDims()];
        Exports.cvOclDeviceMaxWorkItemSizes(this, values);
        for (int i = 0; i < values.length; i++) {
            sizes.put(i, values[i]);
        }
    }

    @Override
    public Device position(long position) {
        return super.position(position);
    }

    @Override
    public Device getPointer(long i) {
        return new Device(this, i);
    }

    @Override
    protected Owned newEmpty() {
        return Exports.cvOclDeviceDevice();
    }
}
