using System;
using GpuCV.Interop;

namespace Emgu.CV.Ocl;

// The members whose type in Emgu CV is not that of their export. Sizes that an int cannot hold are int.MaxValue.
public partial class Device
{
    /// <summary>An empty device, not the default one.</summary>
    public Device()
        : this(new NativeHandle(Api.OclDeviceDevice(), Api.OclDeviceRelease))
    {
    }

    /// <summary>What kind of device it is.</summary>
    public DeviceType Type => (DeviceType)Api.OclDeviceType(this);

    /// <summary>The most items in a work-group.</summary>
    public int MaxWorkGroupSize => Saturated(Api.OclDeviceMaxWorkGroupSize(this));

    /// <summary>Bytes of local memory for a work-group.</summary>
    public int LocalMemSize => Saturated(Api.OclDeviceLocalMemSize(this));

    /// <summary>Bytes in the largest buffer, or <see cref="int.MaxValue"/> if there are more.</summary>
    public int MaxMemAllocSize => Saturated(LongMaxMemAllocSize);

    /// <summary>Bytes in the largest buffer.</summary>
    public long LongMaxMemAllocSize => Api.OclDeviceMaxMemAllocSize(this);

    /// <summary>Bytes of global memory.</summary>
    public IntPtr GlobalMemSize => (IntPtr)Api.OclDeviceGlobalMemSize(this);

    /// <summary>The most columns in an image object.</summary>
    public int Image2DMaxWidth => Saturated(Api.OclDeviceImage2DMaxWidth(this));

    /// <summary>The most rows in an image object.</summary>
    public int Image2DMaxHeight => Saturated(Api.OclDeviceImage2DMaxHeight(this));

    /// <summary>What its 16-bit floats can do; 0 if it has none.</summary>
    public FpConfig HalfFPConfig => (FpConfig)Api.OclDeviceHalffpConfig(this);

    /// <summary>What its 32-bit floats can do.</summary>
    public FpConfig SingleFPConfig => (FpConfig)Api.OclDeviceSinglefpConfig(this);

    /// <summary>What its 64-bit floats can do; 0 if it has none.</summary>
    public FpConfig DoubleFPConfig => (FpConfig)Api.OclDeviceDoublefpConfig(this);

    /// <summary>Makes this object stand for the device with this <c>cl_device_id</c>.</summary>
    public void Set(IntPtr nativeDevicePointer) => Api.OclDeviceSet(this, nativeDevicePointer);

    /// <summary>Its name, version and type.</summary>
    public override string ToString() => $"{Name} {DeviceVersionMajor}.{DeviceVersionMinor} ({Type})";

    private static int Saturated(long size) => (int)Math.Min(size, int.MaxValue);
}

#pragma warning disable CS1591

/// <summary>The kinds of OpenCL device. A GPU is discrete or integrated.</summary>
public enum DeviceType
{
    Default = Device.TypeDefault,
    Cpu = Device.TypeCpu,
    Gpu = Device.TypeGpu,
    Accelerator = Device.TypeAccelerator,
    DGpu = Device.TypeDgpu,
    IGpu = Device.TypeIgpu,
    All = unchecked((int)Device.TypeAll),
}

/// <summary>What a device's floating-point type can do.</summary>
[Flags]
public enum FpConfig
{
    Denorm = Device.FpDenorm,
    InfNan = Device.FpInfNan,
    RoundToNearest = Device.FpRoundToNearest,
    RoundToZero = Device.FpRoundToZero,
    RoundToInf = Device.FpRoundToInf,
    Fma = Device.FpFma,
    SoftFloat = Device.FpSoftFloat,
    CorrectlyRoundedDivideSqrt = Device.FpCorrectlyRoundedDivideSqrt,
}
