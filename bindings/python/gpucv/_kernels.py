"""What the classes of `gpucv.ocl` have beside their plain exports."""

from . import _native


class DeviceExtras(_native.Handle):
    def maxWorkItemSizes(self) -> tuple[int, ...]:
        """The largest work-group along each dimension."""
        return tuple(_native.cv_ocl_device_max_work_item_sizes(self, _native.cv_ocl_device_max_work_item_dims(self)))


class KernelExtras(_native.Handle):
    def compileWorkGroupSize(self) -> tuple[int, ...]:
        """The work-group size that its source demands: three zeros if it demands none."""
        return tuple(_native.cv_ocl_kernel_compile_work_group_size(self, 3))


class ProgramExtras(_native.Handle):
    def getBinary(self) -> bytes:
        """The driver's binary."""
        length, _ = _native.cv_ocl_program_get_binary(self, 0)
        return bytes(_native.cv_ocl_program_get_binary(self, length)[1])
