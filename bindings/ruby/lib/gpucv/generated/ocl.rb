# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module OpenCV
  module Cv
    module Ocl
      # Makes a device the default for the whole process. UMats, kernels and queues stay on the devices that they have.
      # @param device [OpenCV::Cv::Ocl::Device]
      # @return [void]
      def self.set_device(device)
        GpuCV::Native.cv_ocl_set_device(device)
      end

      # The name of the constant for an OpenCL error code, such as `CL_INVALID_KERNEL_ARGS`.
      # @param error_code [Integer]
      # @return [String]
      def self.get_opencl_error_string(error_code)
        GpuCV::Native.cv_ocl_get_opencl_error_string(error_code)
      end

      # Makes the first device with exactly this name the default for the whole process.
      # @param device_name [String]
      # @return [void]
      def self.set_device_by_name(device_name)
        GpuCV::Native.cv_ocl_set_device_by_name(device_name)
      end

      # The platforms and their devices, a line for each; or why there is none, and the cure.
      # @return [String]
      def self.get_platforms_summary
        GpuCV::Native.cv_ocl_get_platforms_summary
      end

      # A pixel's type in OpenCL C, such as `float4`. Depths are 0 to 7, and channels 1, 2, 3, 4, 8 or 16.
      # @param depth [Integer]
      # @param channels [Integer]
      # @return [String]
      def self.type_to_str(depth, channels)
        GpuCV::Native.cv_ocl_type_to_str(depth, channels)
      end

      # An integer type with elements of the same size, for moving such a pixel.
      # @param depth [Integer]
      # @param channels [Integer]
      # @return [String]
      def self.memop_type_to_str(depth, channels)
        GpuCV::Native.cv_ocl_memop_type_to_str(depth, channels)
      end

      # The same, with small elements joined into larger ones.
      # @param depth [Integer]
      # @param channels [Integer]
      # @return [String]
      def self.vecop_type_to_str(depth, channels)
        GpuCV::Native.cv_ocl_vecop_type_to_str(depth, channels)
      end

      # The function that rounds and saturates a pixel to another depth; `noconvert` for equal depths.
      # @param sdepth [Integer]
      # @param ddepth [Integer]
      # @param channels [Integer]
      # @return [String]
      def self.convert_type_str(sdepth, ddepth, channels)
        GpuCV::Native.cv_ocl_convert_type_str(sdepth, ddepth, channels)
      end

      # `build_options`, then macros for a matrix's type: `name` followed by _T, _T1, _CN, _TSIZE, _T1SIZE and _DEPTH.
      # @param build_options [String]
      # @param name [String]
      # @param m [GpuCV::Image]
      # @return [String]
      def self.build_options_add_matrix_description(build_options, name, m)
        GpuCV::Native.cv_ocl_build_options_add_matrix_description(build_options, name, m)
      end

      # How many elements a kernel on the default device should load at once from each of the matrices.
      #
      # It is 1 if their types differ, unless `mixed_types` allows that.
      # @param matrices [Array<GpuCV::Image>]
      # @param mixed_types [Boolean]
      # @return [Integer]
      def self.predict_optimal_vector_width(matrices, mixed_types: false)
        GpuCV::Native.cv_ocl_predict_optimal_vector_width(matrices, mixed_types)
      end

      # How many platforms there are. As many as fit are written to `platforms`, so call first with no room.
      # @param platforms_count [Integer]
      # @return [Array] platforms, result
      def self.get_opencl_platforms(platforms_count)
        GpuCV::Native.cv_ocl_get_opencl_platforms(platforms_count)
      end

      # How many devices have a type, on the platform with the id `platform` or, for -1, on any.
      #
      # The type is DEFAULT, CPU, GPU, ACCELERATOR or ALL; any other finds none. As many as fit are written to
      # `devices`.
      # @param device_type [Integer]
      # @param platform [Integer]
      # @param devices_count [Integer]
      # @return [Array] devices, result
      def self.get_opencl_devices(device_type, platform, devices_count)
        GpuCV::Native.cv_ocl_get_opencl_devices(device_type, platform, devices_count)
      end

      # An OpenCL device's context, or an empty one.
      class Context < GpuCV::Resource
        released_by :cv_ocl_context_release

        # An empty context.
        def initialize
          handle = GpuCV::Native.cv_ocl_context_new
          own(handle)
        end

        # The context of the calling thread's default device; an empty one if there is none.
        # @return [OpenCV::Cv::Ocl::Context]
        def self.get_default
          GpuCV::Native.cv_ocl_context_get_default
        end

        # The context of the device that `selector` names, in the form of `OPENCV_OPENCL_DEVICE`.
        #
        # A context that is asked for before the default is first used becomes the default, unless that variable is set.
        # @param selector [String]
        # @return [OpenCV::Cv::Ocl::Context]
        def self.create(selector)
          GpuCV::Native.cv_ocl_context_create(selector)
        end

        # The context of the first device of a type, which is one of the `CV_OCL_DEVICE_TYPE_` constants.
        # @param device_type [Integer]
        # @return [OpenCV::Cv::Ocl::Context]
        def self.create_of_type(device_type)
          GpuCV::Native.cv_ocl_context_create_of_type(device_type)
        end

        # A device's context. Each device has one, which the built-in operations use too.
        # @param device [OpenCV::Cv::Ocl::Device]
        # @return [OpenCV::Cv::Ocl::Context]
        def self.from_device(device)
          GpuCV::Native.cv_ocl_context_from_device(device)
        end

        # The context whose `cl_context` is `handle`. It must be one that gpucv made.
        # @param handle [FFI::Pointer]
        # @return [OpenCV::Cv::Ocl::Context]
        def self.from_handle(handle)
          GpuCV::Native.cv_ocl_context_from_handle(handle)
        end

        # Whether it holds no context.
        # @return [Boolean]
        def empty
          GpuCV::Native.cv_ocl_context_empty(self)
        end

        # Its `cl_context`, or null.
        # @return [FFI::Pointer]
        def ptr
          GpuCV::Native.cv_ocl_context_ptr(self)
        end

        # How many devices it has: 1, or 0 if it is empty.
        # @return [Integer]
        def ndevices
          GpuCV::Native.cv_ocl_context_ndevices(self)
        end

        # Its device for index 0; an empty device for any other.
        # @param index [Integer]
        # @return [OpenCV::Cv::Ocl::Device]
        def device(index)
          GpuCV::Native.cv_ocl_context_device(self, index)
        end

        # Makes its device the calling thread's default.
        # @return [self]
        def bind
          GpuCV::Native.cv_ocl_context_bind(self)
          self
        end

        # The same for a context's device, or the default one if that is empty. The outcome is remembered.
        # @param source [OpenCV::Cv::Ocl::ProgramSource]
        # @param options [String]
        # @return [OpenCV::Cv::Ocl::Program]
        def get_prog(source, options)
          GpuCV::Native.cv_ocl_context_get_prog(self, source, options)
        end
      end

      # An image object, for an `image2d_t` parameter.
      class Image2D < GpuCV::Resource
        released_by :cv_ocl_image2d_release

        # An image object with a copy of a UMat of 1, 2 or 4 channels, or with `alias` its very pixels.
        #
        # With `norm`, kernels see its 8- or 16-bit integers as fractions.
        # @param src [GpuCV::Image]
        # @param norm [Boolean]
        # @param alias_ [Boolean]
        def initialize(src, norm: false, alias_: false)
          handle = GpuCV::Native.cv_ocl_image2d_new(src, norm, alias_)
          own(handle)
        end

        # Its `cl_mem`.
        # @return [FFI::Pointer]
        def ptr
          GpuCV::Native.cv_ocl_image2d_ptr(self)
        end

        # Whether the default device has image objects of this type.
        # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
        # @param channels [Integer]
        # @param norm [Boolean]
        # @return [Boolean]
        def self.is_format_supported(depth, channels, norm:)
          GpuCV::Native.cv_ocl_image2d_is_format_supported(depth, channels, norm)
        end

        # Whether an image object can share a UMat's pixels.
        # @param src [GpuCV::Image]
        # @return [Boolean]
        def self.can_create_alias(src)
          GpuCV::Native.cv_ocl_image2d_can_create_alias(src)
        end
      end

      # A kernel, and the values of its parameters.
      class Kernel < GpuCV::Resource
        released_by :cv_ocl_kernel_release

        # Local memory of `sz` bytes.
        ARG_LOCAL = 1
        # A matrix that the kernel reads.
        ARG_READ_ONLY = 2
        # A matrix that the kernel writes.
        ARG_WRITE_ONLY = 4
        # A matrix that the kernel reads and writes.
        ARG_READ_WRITE = 6
        # The `sz` bytes at `obj`, by value.
        ARG_CONSTANT = 8
        # Only the matrix's buffer is passed.
        ARG_PTR_ONLY = 16
        # The matrix's sizes are not passed.
        ARG_NO_SIZE = 256

        # Sets the parameters that a KernelArg with these fields expands to, and gives the next index.
        #
        # A matrix gives its whole buffer; then, unless PTR_ONLY, its step and offset in bytes; then, unless NO_SIZE,
        # its rows and `cols * wscale / iwscale`. One of three dimensions has its slice step before the step, and its
        # slices before the rows. Without a matrix, the `sz` bytes at `obj` are one value; a null `obj` reserves as much
        # local memory.
        # @param i [Integer]
        # @param flags [Integer]
        # @param m [GpuCV::Image]
        # @param wscale [Integer]
        # @param iwscale [Integer]
        # @param obj [FFI::Pointer]
        # @param sz [Integer]
        # @return [Integer]
        def set_arg(i, flags, m, wscale: 1, iwscale: 1, obj: nil, sz: 0)
          GpuCV::Native.cv_ocl_kernel_set_arg(self, i, flags, m, wscale, iwscale, obj, sz)
        end

        # Sets the parameters of a matrix that is READ_WRITE, five or seven, and gives the next index.
        # @param i [Integer]
        # @param m [GpuCV::Image]
        # @return [Integer]
        def set_umat(i, m)
          GpuCV::Native.cv_ocl_kernel_set_umat(self, i, m)
        end

        # Sets an `int` or a `uint` parameter, and gives the next index.
        # @param i [Integer]
        # @param value [Integer]
        # @return [Integer]
        def set_int(i, value)
          GpuCV::Native.cv_ocl_kernel_set_int(self, i, value)
        end

        # Sets a `float` parameter, and gives the next index.
        # @param i [Integer]
        # @param value [Numeric]
        # @return [Integer]
        def set_float(i, value)
          GpuCV::Native.cv_ocl_kernel_set_float(self, i, value)
        end

        # Sets a `double` parameter, and gives the next index.
        # @param i [Integer]
        # @param value [Numeric]
        # @return [Integer]
        def set_double(i, value)
          GpuCV::Native.cv_ocl_kernel_set_double(self, i, value)
        end

        # Sets a scalar, vector or struct parameter of exactly this many bytes, and gives the next index.
        # @param i [Integer]
        # @param value [String]
        # @return [Integer]
        def set_bytes(i, value)
          GpuCV::Native.cv_ocl_kernel_set_bytes(self, i, value)
        end

        # Sets an `image2d_t` parameter, and gives the next index.
        # @param i [Integer]
        # @param image [OpenCV::Cv::Ocl::Image2D]
        # @return [Integer]
        def set_image2d(i, image)
          GpuCV::Native.cv_ocl_kernel_set_image2d(self, i, image)
        end

        # Ends a list of arguments: fails, naming the first parameter left out, unless the kernel has `count`
        # parameters.
        # @param count [Integer]
        # @return [self]
        def end_args(count)
          GpuCV::Native.cv_ocl_kernel_end_args(self, count)
          self
        end

        # Its `cl_kernel`.
        # @return [FFI::Pointer]
        def ptr
          GpuCV::Native.cv_ocl_kernel_ptr(self)
        end

        # Launches it on a queue, or on its device's default queue. With `sync` it waits for that whole queue.
        #
        # There are 1 to 3 global sizes, and as many local ones or none. Each global size is rounded up to a multiple of
        # the local one. Without local sizes the multiples are 64; 256 and 8; or 8, 4 and 4; and a size of 1 stays 1. A
        # queue that is recording records the launch for its pipeline, with the parameters as they are, and does not
        # wait. A kernel that leaves its arguments can crash the process on a CPU device.
        # @param global [Array<Integer>]
        # @param local [Array<Integer>]
        # @param sync [Boolean]
        # @param queue [GpuCV::Stream]
        # @return [self]
        def run(global, local, sync:, queue: nil)
          GpuCV::Native.cv_ocl_kernel_run(self, global, local, sync, queue)
          self
        end

        # The same without rounding: OpenCV's `run_`.
        # @param global [Array<Integer>]
        # @param local [Array<Integer>]
        # @param sync [Boolean]
        # @param queue [GpuCV::Stream]
        # @return [self]
        def run_exact(global, local, sync:, queue: nil)
          GpuCV::Native.cv_ocl_kernel_run_exact(self, global, local, sync, queue)
          self
        end

        # Launches one work-item.
        # @param sync [Boolean]
        # @param queue [GpuCV::Stream]
        # @return [self]
        def run_task(sync:, queue: nil)
          GpuCV::Native.cv_ocl_kernel_run_task(self, sync, queue)
          self
        end

        # Waits for the queue, runs the kernel to its end without rounding, and gives the nanoseconds that it took.
        # @param global [Array<Integer>]
        # @param local [Array<Integer>]
        # @param queue [GpuCV::Stream]
        # @return [Integer]
        def run_profiling(global, local, queue: nil)
          GpuCV::Native.cv_ocl_kernel_run_profiling(self, global, local, queue)
        end

        # The most items that a work-group of it can have.
        # @return [Integer]
        def work_group_size
          GpuCV::Native.cv_ocl_kernel_work_group_size(self)
        end

        # The number that its work-group size had best be a multiple of.
        # @return [Integer]
        def prefered_work_group_size_multiple
          GpuCV::Native.cv_ocl_kernel_prefered_work_group_size_multiple(self)
        end

        # Bytes of local memory that it uses, with the arguments set so far.
        # @return [Integer]
        def local_mem_size
          GpuCV::Native.cv_ocl_kernel_local_mem_size(self)
        end

        # Writes the work-group size that its source demands to `sizes`, as far as they fit: three zeros if it demands
        # none.
        # @param sizes_count [Integer]
        # @return [Array<Integer>]
        def compile_work_group_size(sizes_count)
          GpuCV::Native.cv_ocl_kernel_compile_work_group_size(self, sizes_count)
        end
      end

      # An OpenCL platform, or an empty one.
      class PlatformInfo < GpuCV::Resource
        released_by :cv_ocl_platform_info_release

        # How many platforms there are; 0 without a loader or a driver.
        # @return [Integer]
        def self.count
          GpuCV::Native.cv_ocl_platform_info_count
        end

        # The platform with this index, in the loader's order.
        # @param index [Integer]
        # @return [OpenCV::Cv::Ocl::PlatformInfo]
        def self.at(index)
          GpuCV::Native.cv_ocl_platform_info_at(index)
        end

        # An empty platform.
        def initialize
          handle = GpuCV::Native.cv_ocl_platform_info_new
          own(handle)
        end

        # The platform whose `cl_platform_id` is `id`.
        # @param id [FFI::Pointer]
        # @return [OpenCV::Cv::Ocl::PlatformInfo]
        def self.from_handle(id)
          GpuCV::Native.cv_ocl_platform_info_from_handle(id)
        end

        # Another handle to the same platform.
        # @return [OpenCV::Cv::Ocl::PlatformInfo]
        def copy
          GpuCV::Native.cv_ocl_platform_info_copy(self)
        end

        # Whether it holds no platform.
        # @return [Boolean]
        def empty
          GpuCV::Native.cv_ocl_platform_info_empty(self)
        end

        # Its `cl_platform_id`, or null.
        # @return [FFI::Pointer]
        def ptr
          GpuCV::Native.cv_ocl_platform_info_ptr(self)
        end

        # Its name.
        # @return [String]
        def name
          GpuCV::Native.cv_ocl_platform_info_name(self)
        end

        # Its vendor's name.
        # @return [String]
        def vendor
          GpuCV::Native.cv_ocl_platform_info_vendor(self)
        end

        # Its OpenCL version, as text.
        # @return [String]
        def version
          GpuCV::Native.cv_ocl_platform_info_version(self)
        end

        # `FULL_PROFILE` or `EMBEDDED_PROFILE`.
        # @return [String]
        def profile
          GpuCV::Native.cv_ocl_platform_info_profile(self)
        end

        # Its extensions, separated by spaces.
        # @return [String]
        def extensions
          GpuCV::Native.cv_ocl_platform_info_extensions(self)
        end

        # The major number of its OpenCL version. An empty platform is an error.
        # @return [Integer]
        def version_major
          GpuCV::Native.cv_ocl_platform_info_version_major(self)
        end

        # The minor number of its OpenCL version. An empty platform is an error.
        # @return [Integer]
        def version_minor
          GpuCV::Native.cv_ocl_platform_info_version_minor(self)
        end

        # How many devices it has.
        # @return [Integer]
        def device_number
          GpuCV::Native.cv_ocl_platform_info_device_number(self)
        end

        # Its device with index `d`.
        # @param d [Integer]
        # @return [OpenCV::Cv::Ocl::Device]
        def get_device(d)
          GpuCV::Native.cv_ocl_platform_info_get_device(self, d)
        end
      end

      # OpenCL C, or a driver's binary.
      class ProgramSource < GpuCV::Resource
        released_by :cv_ocl_program_source_release

        # A copy of OpenCL C source, which must not be empty. It needs no device.
        # @param code [String]
        def initialize(code)
          handle = GpuCV::Native.cv_ocl_program_source_new(code)
          own(handle)
        end

        # A copy of a driver's binary, with options for its build. Drivers trust binaries: a damaged one can crash them.
        # @param binary [String]
        # @param options [String]
        # @return [OpenCV::Cv::Ocl::ProgramSource]
        def self.from_binary(binary, options)
          GpuCV::Native.cv_ocl_program_source_from_binary(binary, options)
        end

        # Its text; empty for a binary.
        # @return [String]
        def source
          GpuCV::Native.cv_ocl_program_source_source(self)
        end
      end

      # A program built for one device.
      class Program < GpuCV::Resource
        released_by :cv_ocl_program_release

        # Makes its context forget a program. Its handles and kernels stay valid.
        # @return [self]
        def unload
          GpuCV::Native.cv_ocl_program_unload(self)
          self
        end

        # Its `cl_program`.
        # @return [FFI::Pointer]
        def ptr
          GpuCV::Native.cv_ocl_program_ptr(self)
        end
      end

      # A new in-order queue in a context; in the default one if that is null or empty. It is released as a stream.
      class Queue < GpuCV::Stream
        # A new in-order queue in a context; in the default one if that is null or empty. It is released as a stream.
        #
        # The events of a `timed` queue have more exact times.
        # @param context [OpenCV::Cv::Ocl::Context]
        # @param timed [Boolean]
        def initialize(context: nil, timed: false)
          handle = GpuCV::Native.cv_ocl_queue_new(context, timed)
          own(handle)
        end

        # A new handle to the default device's default queue, which all threads share. It is released as a stream.
        # @return [GpuCV::Stream]
        def self.get_default
          GpuCV::Native.cv_ocl_queue_get_default
        end
      end

      # A new, uninitialised UMat on the default OpenCL device, without padding. It is released as an array.
      class UMat < GpuCV::Image
        # A new, uninitialised UMat on the default OpenCL device, without padding. It is released as an array.
        #
        # With 0 rows or columns it is empty, and needs no device until it gets pixels.
        # @param rows [Integer]
        # @param cols [Integer]
        # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
        # @param channels [Integer]
        def initialize(rows: 0, cols: 0, depth: :cv8u, channels: 1)
          handle = GpuCV::Native.cv_ocl_umat_new(rows, cols, depth, channels)
          own(handle)
        end

        # A UMat over your own `cl_mem` of the default context, which it retains. A `step` of 0 means no padding.
        # @param buffer [FFI::Pointer]
        # @param step [Integer]
        # @param rows [Integer]
        # @param cols [Integer]
        # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
        # @param channels [Integer]
        # @return [GpuCV::Image]
        def self.from_buffer(buffer, step, rows, cols, depth, channels)
          GpuCV::Native.cv_ocl_umat_from_buffer(buffer, step, rows, cols, depth, channels)
        end

        # Another handle to the same pixels and dimensions. Giving either new pixels leaves the other as it is.
        # @return [GpuCV::Image]
        def share
          GpuCV::Native.cv_ocl_umat_share(self)
        end

        # A view of one range of each dimension.
        # @param ranges [Array<Range>]
        # @return [GpuCV::Image]
        def ranges(ranges)
          GpuCV::Native.cv_ocl_umat_ranges(self, ranges)
        end

        # How many dimensions it has: 2 or more.
        # @return [Integer]
        def dims
          GpuCV::Native.cv_ocl_umat_dims(self)
        end

        # The size of dimension `i`, and the bytes from one of its indices to the next.
        # @param i [Integer]
        # @return [Array] size, step
        def axis(i)
          GpuCV::Native.cv_ocl_umat_axis(self, i)
        end

        # A copy of a UMat as a Mat.
        #
        # With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
        # @param write_back [Boolean]
        # @return [GpuCV::Image]
        def get_mat(write_back: false)
          GpuCV::Native.cv_ocl_umat_get_mat(self, write_back)
        end

        # A UMat as a GpuMat: the same pixels if they are on the current device, else a copy made through the host.
        #
        # With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
        # @param write_back [Boolean]
        # @return [GpuCV::Image]
        def get_gpu_mat(write_back: false)
          GpuCV::Native.cv_ocl_umat_get_gpu_mat(self, write_back)
        end
      end
    end
  end
end
