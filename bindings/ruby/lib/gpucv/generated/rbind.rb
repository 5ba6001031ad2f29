# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module OpenCV
  module Rbind
    def self.cv_ocl_device_doublefp_config(device)
      GpuCV::Native.cv_ocl_device_doublefp_config(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_endian_little(device)
      GpuCV::Native.cv_ocl_device_endian_little(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_halffp_config(device)
      GpuCV::Native.cv_ocl_device_halffp_config(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_char(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_char(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_double(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_double(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_float(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_float(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_half(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_half(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_int(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_int(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_long(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_long(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_native_vector_width_short(device)
      GpuCV::Native.cv_ocl_device_native_vector_width_short(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_char(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_char(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_double(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_double(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_float(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_float(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_half(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_half(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_int(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_int(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_long(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_long(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_preferred_vector_width_short(device)
      GpuCV::Native.cv_ocl_device_preferred_vector_width_short(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_singlefp_config(device)
      GpuCV::Native.cv_ocl_device_singlefp_config(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_hasfp64(device)
      GpuCV::Native.cv_ocl_device_hasfp64(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_hasfp16(device)
      GpuCV::Native.cv_ocl_device_hasfp16(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_compiler_available(device)
      GpuCV::Native.cv_ocl_device_compiler_available(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_execution_capabilities(device)
      GpuCV::Native.cv_ocl_device_execution_capabilities(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_intel_subgroups_support(device)
      GpuCV::Native.cv_ocl_device_intel_subgroups_support(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_linker_available(device)
      GpuCV::Native.cv_ocl_device_linker_available(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_clock_frequency(device)
      GpuCV::Native.cv_ocl_device_max_clock_frequency(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_compute_units(device)
      GpuCV::Native.cv_ocl_device_max_compute_units(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_parameter_size(device)
      GpuCV::Native.cv_ocl_device_max_parameter_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_work_group_size(device)
      GpuCV::Native.cv_ocl_device_max_work_group_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_work_item_dims(device)
      GpuCV::Native.cv_ocl_device_max_work_item_dims(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_printf_buffer_size(device)
      GpuCV::Native.cv_ocl_device_printf_buffer_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_profiling_timer_resolution(device)
      GpuCV::Native.cv_ocl_device_profiling_timer_resolution(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_available(device)
      GpuCV::Native.cv_ocl_device_available(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_device_version_major(device)
      GpuCV::Native.cv_ocl_device_device_version_major(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_device_version_minor(device)
      GpuCV::Native.cv_ocl_device_device_version_minor(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_driver_version(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_driver_version(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_extensions(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_extensions(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_is_intel(device)
      GpuCV::Native.cv_ocl_device_is_intel(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_isamd(device)
      GpuCV::Native.cv_ocl_device_isamd(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_isn_vidia(device)
      GpuCV::Native.cv_ocl_device_isn_vidia(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_name(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_name(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_opencl_c_version(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_opencl_c_version(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_opencl_version(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_opencl_version(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_type(device)
      GpuCV::Native.cv_ocl_device_type(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_vendor_name(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_vendor_name(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_vendorid(device)
      GpuCV::Native.cv_ocl_device_vendorid(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_version(device)
      Std::String.returned(GpuCV::Native.cv_ocl_device_version(Cv::Ocl::Device.checked(device)))
    end

    def self.cv_ocl_device_empty(device)
      GpuCV::Native.cv_ocl_device_empty(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image2d_max_height(device)
      GpuCV::Native.cv_ocl_device_image2d_max_height(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image2d_max_width(device)
      GpuCV::Native.cv_ocl_device_image2d_max_width(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image3d_max_depth(device)
      GpuCV::Native.cv_ocl_device_image3d_max_depth(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image3d_max_height(device)
      GpuCV::Native.cv_ocl_device_image3d_max_height(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image3d_max_width(device)
      GpuCV::Native.cv_ocl_device_image3d_max_width(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image_from_buffer_support(device)
      GpuCV::Native.cv_ocl_device_image_from_buffer_support(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image_max_array_size(device)
      GpuCV::Native.cv_ocl_device_image_max_array_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image_max_buffer_size(device)
      GpuCV::Native.cv_ocl_device_image_max_buffer_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image_support(device)
      GpuCV::Native.cv_ocl_device_image_support(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_read_image_args(device)
      GpuCV::Native.cv_ocl_device_max_read_image_args(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_samplers(device)
      GpuCV::Native.cv_ocl_device_max_samplers(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_write_image_args(device)
      GpuCV::Native.cv_ocl_device_max_write_image_args(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image_pitch_alignment(device)
      GpuCV::Native.cv_ocl_device_image_pitch_alignment(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_image_base_address_alignment(device)
      GpuCV::Native.cv_ocl_device_image_base_address_alignment(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_address_bits(device)
      GpuCV::Native.cv_ocl_device_address_bits(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_error_correction_support(device)
      GpuCV::Native.cv_ocl_device_error_correction_support(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_global_mem_cache_line_size(device)
      GpuCV::Native.cv_ocl_device_global_mem_cache_line_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_global_mem_cache_size(device)
      GpuCV::Native.cv_ocl_device_global_mem_cache_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_global_mem_cache_type(device)
      GpuCV::Native.cv_ocl_device_global_mem_cache_type(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_global_mem_size(device)
      GpuCV::Native.cv_ocl_device_global_mem_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_host_unified_memory(device)
      GpuCV::Native.cv_ocl_device_host_unified_memory(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_local_mem_size(device)
      GpuCV::Native.cv_ocl_device_local_mem_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_local_mem_type(device)
      GpuCV::Native.cv_ocl_device_local_mem_type(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_constant_args(device)
      GpuCV::Native.cv_ocl_device_max_constant_args(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_constant_buffer_size(device)
      GpuCV::Native.cv_ocl_device_max_constant_buffer_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_max_mem_alloc_size(device)
      GpuCV::Native.cv_ocl_device_max_mem_alloc_size(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_mem_base_addr_align(device)
      GpuCV::Native.cv_ocl_device_mem_base_addr_align(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_device
      GpuCV::Native.cv_ocl_device_device
    end

    def self.cv_ocl_device_get_default
      GpuCV::Native.cv_ocl_device_get_default
    end

    def self.cv_ocl_device_from_handle(id)
      GpuCV::Native.cv_ocl_device_from_handle(id)
    end

    def self.cv_ocl_device_copy(device)
      GpuCV::Native.cv_ocl_device_copy(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_set(device, id)
      GpuCV::Native.cv_ocl_device_set(Cv::Ocl::Device.checked(device), id)
    end

    def self.cv_ocl_device_ptr(device)
      GpuCV::Native.cv_ocl_device_ptr(Cv::Ocl::Device.checked(device))
    end

    def self.cv_ocl_device_is_extension_supported(device, extension_name)
      GpuCV::Native.cv_ocl_device_is_extension_supported(
        Cv::Ocl::Device.checked(device),
        Std::String.checked(extension_name)
      )
    end

    def self.cv_ocl_have_opencl
      GpuCV::Native.cv_ocl_have_opencl
    end

    def self.cv_ocl_use_opencl
      GpuCV::Native.cv_ocl_use_opencl
    end

    def self.cv_ocl_set_use_opencl(flag)
      GpuCV::Native.cv_ocl_set_use_opencl(flag)
    end

    def self.cv_ocl_have_amd_blas
      GpuCV::Native.cv_ocl_have_amd_blas
    end

    def self.cv_ocl_have_amd_fft
      GpuCV::Native.cv_ocl_have_amd_fft
    end

    def self.cv_ocl_have_svm
      GpuCV::Native.cv_ocl_have_svm
    end

    def self.cv_ocl_finish
      GpuCV::Native.cv_ocl_finish
    end

    def self.cv_ocl_have_gpu_device
      GpuCV::Native.cv_ocl_have_gpu_device
    end

    def self.cv_ocl_device_from_id(id)
      GpuCV::Native.cv_ocl_device_from_id(id)
    end
  end

  module Cv
    module Ocl
      # Whether an OpenCL loader is there and has a platform.
      # @return [Boolean]
      def self.have_opencl
        Rbind.cv_ocl_have_opencl
      end
      singleton_class.alias_method :haveOpenCL, :have_opencl

      # Whether there is an available default device, and the calling thread has not switched OpenCL off.
      # @return [Boolean]
      def self.use_opencl
        Rbind.cv_ocl_use_opencl
      end
      singleton_class.alias_method :useOpenCL, :use_opencl

      # Sets what `cv_ocl_use_opencl` tells the calling thread. gpucv has no CPU code to switch to, so nothing else
      # changes.
      def self.set_use_opencl(flag)
        Rbind.cv_ocl_set_use_opencl(flag)
      end
      singleton_class.alias_method :setUseOpenCL, :set_use_opencl

      # False: gpucv does not use AMD's BLAS library.
      # @return [Boolean]
      def self.have_amd_blas
        Rbind.cv_ocl_have_amd_blas
      end
      singleton_class.alias_method :haveAmdBlas, :have_amd_blas

      # False: gpucv does not use AMD's FFT library.
      # @return [Boolean]
      def self.have_amd_fft
        Rbind.cv_ocl_have_amd_fft
      end
      singleton_class.alias_method :haveAmdFft, :have_amd_fft

      # False: gpucv does not use shared virtual memory.
      # @return [Boolean]
      def self.have_svm
        Rbind.cv_ocl_have_svm
      end
      singleton_class.alias_method :haveSVM, :have_svm

      # Waits for the work on the default queues. Without one it does nothing.
      def self.finish
        Rbind.cv_ocl_finish
      end

      # Whether a platform lists a GPU.
      # @return [Boolean]
      def self.have_gpu_device
        Rbind.cv_ocl_have_gpu_device
      end
      singleton_class.alias_method :haveGpuDevice, :have_gpu_device

      class Device
        # The platform's default device.
        TYPE_DEFAULT = 1
        # A CPU.
        TYPE_CPU = 2
        # A GPU.
        TYPE_GPU = 4
        # An accelerator.
        TYPE_ACCELERATOR = 8
        # A GPU with its own memory.
        TYPE_DGPU = 65540
        # A GPU that shares the host's memory.
        TYPE_IGPU = 131076
        # Any device.
        TYPE_ALL = 4294967295
        # It keeps denormal numbers.
        FP_DENORM = 1
        # It has infinities and NaNs.
        FP_INF_NAN = 2
        # It can round to nearest.
        FP_ROUND_TO_NEAREST = 4
        # It can round towards zero.
        FP_ROUND_TO_ZERO = 8
        # It can round towards either infinity.
        FP_ROUND_TO_INF = 16
        # It has a fused multiply and add.
        FP_FMA = 32
        # It computes in software.
        FP_SOFT_FLOAT = 64
        # It can round division and square roots correctly.
        FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 128
        # It runs OpenCL kernels.
        EXEC_KERNEL = 1
        # It runs host functions.
        EXEC_NATIVE_KERNEL = 2
        # Global memory has no cache.
        NO_CACHE = 0
        # Reads are cached.
        READ_ONLY_CACHE = 1
        # Reads and writes are cached.
        READ_WRITE_CACHE = 2
        # There is no local memory.
        NO_LOCAL_MEM = 0
        # Local memory is hardware of its own.
        LOCAL_IS_LOCAL = 1
        # Local memory is a part of global memory.
        LOCAL_IS_GLOBAL = 2
        # Another vendor.
        UNKNOWN_VENDOR = 0
        # AMD.
        VENDOR_AMD = 1
        # Intel.
        VENDOR_INTEL = 2
        # NVIDIA.
        VENDOR_NVIDIA = 3

        # The `FP_` bits for doubles, or 0 if it has none.
        # @return [Integer]
        def doublefp_config
          Rbind.cv_ocl_device_doublefp_config(self)
        end
        alias doubleFPConfig doublefp_config

        # Whether it is little-endian.
        # @return [Boolean]
        def endian_little
          Rbind.cv_ocl_device_endian_little(self)
        end
        alias endianLittle endian_little

        # The `FP_` bits for halves, or 0 if it has none.
        # @return [Integer]
        def halffp_config
          Rbind.cv_ocl_device_halffp_config(self)
        end
        alias halfFPConfig halffp_config

        # Its native number of `char` elements in a vector.
        # @return [Integer]
        def native_vector_width_char
          Rbind.cv_ocl_device_native_vector_width_char(self)
        end
        alias nativeVectorWidthChar native_vector_width_char

        # Its native number of `double` elements in a vector.
        # @return [Integer]
        def native_vector_width_double
          Rbind.cv_ocl_device_native_vector_width_double(self)
        end
        alias nativeVectorWidthDouble native_vector_width_double

        # Its native number of `float` elements in a vector.
        # @return [Integer]
        def native_vector_width_float
          Rbind.cv_ocl_device_native_vector_width_float(self)
        end
        alias nativeVectorWidthFloat native_vector_width_float

        # Its native number of `half` elements in a vector.
        # @return [Integer]
        def native_vector_width_half
          Rbind.cv_ocl_device_native_vector_width_half(self)
        end
        alias nativeVectorWidthHalf native_vector_width_half

        # Its native number of `int` elements in a vector.
        # @return [Integer]
        def native_vector_width_int
          Rbind.cv_ocl_device_native_vector_width_int(self)
        end
        alias nativeVectorWidthInt native_vector_width_int

        # Its native number of `long` elements in a vector.
        # @return [Integer]
        def native_vector_width_long
          Rbind.cv_ocl_device_native_vector_width_long(self)
        end
        alias nativeVectorWidthLong native_vector_width_long

        # Its native number of `short` elements in a vector.
        # @return [Integer]
        def native_vector_width_short
          Rbind.cv_ocl_device_native_vector_width_short(self)
        end
        alias nativeVectorWidthShort native_vector_width_short

        # Its preferred number of `char` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_char
          Rbind.cv_ocl_device_preferred_vector_width_char(self)
        end
        alias preferredVectorWidthChar preferred_vector_width_char

        # Its preferred number of `double` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_double
          Rbind.cv_ocl_device_preferred_vector_width_double(self)
        end
        alias preferredVectorWidthDouble preferred_vector_width_double

        # Its preferred number of `float` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_float
          Rbind.cv_ocl_device_preferred_vector_width_float(self)
        end
        alias preferredVectorWidthFloat preferred_vector_width_float

        # Its preferred number of `half` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_half
          Rbind.cv_ocl_device_preferred_vector_width_half(self)
        end
        alias preferredVectorWidthHalf preferred_vector_width_half

        # Its preferred number of `int` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_int
          Rbind.cv_ocl_device_preferred_vector_width_int(self)
        end
        alias preferredVectorWidthInt preferred_vector_width_int

        # Its preferred number of `long` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_long
          Rbind.cv_ocl_device_preferred_vector_width_long(self)
        end
        alias preferredVectorWidthLong preferred_vector_width_long

        # Its preferred number of `short` elements in a vector.
        # @return [Integer]
        def preferred_vector_width_short
          Rbind.cv_ocl_device_preferred_vector_width_short(self)
        end
        alias preferredVectorWidthShort preferred_vector_width_short

        # The `FP_` bits for floats.
        # @return [Integer]
        def singlefp_config
          Rbind.cv_ocl_device_singlefp_config(self)
        end
        alias singleFPConfig singlefp_config

        # Whether it has `cl_khr_fp64`.
        # @return [Boolean]
        def hasfp64
          Rbind.cv_ocl_device_hasfp64(self)
        end
        alias hasFP64 hasfp64

        # Whether it has `cl_khr_fp16`.
        # @return [Boolean]
        def hasfp16
          Rbind.cv_ocl_device_hasfp16(self)
        end
        alias hasFP16 hasfp16

        # Whether it can compile source.
        # @return [Boolean]
        def compiler_available
          Rbind.cv_ocl_device_compiler_available(self)
        end
        alias compilerAvailable compiler_available

        # Its `EXEC_` bits.
        # @return [Integer]
        def execution_capabilities
          Rbind.cv_ocl_device_execution_capabilities(self)
        end
        alias executionCapabilities execution_capabilities

        # Whether it has `cl_intel_subgroups`.
        # @return [Boolean]
        def intel_subgroups_support
          Rbind.cv_ocl_device_intel_subgroups_support(self)
        end
        alias intelSubgroupsSupport intel_subgroups_support

        # Whether it can link programs.
        # @return [Boolean]
        def linker_available
          Rbind.cv_ocl_device_linker_available(self)
        end
        alias linkerAvailable linker_available

        # Its highest clock rate, in MHz.
        # @return [Integer]
        def max_clock_frequency
          Rbind.cv_ocl_device_max_clock_frequency(self)
        end
        alias maxClockFrequency max_clock_frequency

        # Its multiprocessors, or cores.
        # @return [Integer]
        def max_compute_units
          Rbind.cv_ocl_device_max_compute_units(self)
        end
        alias maxComputeUnits max_compute_units

        # The most bytes of a kernel's parameters.
        # @return [Integer]
        def max_parameter_size
          Rbind.cv_ocl_device_max_parameter_size(self)
        end
        alias maxParameterSize max_parameter_size

        # The most items of a work-group, capped by `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
        # @return [Integer]
        def max_work_group_size
          Rbind.cv_ocl_device_max_work_group_size(self)
        end
        alias maxWorkGroupSize max_work_group_size

        # The most dimensions of a launch.
        # @return [Integer]
        def max_work_item_dims
          Rbind.cv_ocl_device_max_work_item_dims(self)
        end
        alias maxWorkItemDims max_work_item_dims

        # Bytes kept for a kernel's `printf`.
        # @return [Integer]
        def printf_buffer_size
          Rbind.cv_ocl_device_printf_buffer_size(self)
        end
        alias printfBufferSize printf_buffer_size

        # Nanoseconds in one tick of its timer.
        # @return [Integer]
        def profiling_timer_resolution
          Rbind.cv_ocl_device_profiling_timer_resolution(self)
        end
        alias profilingTimerResolution profiling_timer_resolution

        # Whether it can be used.
        # @return [Boolean]
        def available
          Rbind.cv_ocl_device_available(self)
        end

        # The major number of its OpenCL version.
        # @return [Integer]
        def device_version_major
          Rbind.cv_ocl_device_device_version_major(self)
        end
        alias deviceVersionMajor device_version_major

        # The minor number of its OpenCL version.
        # @return [Integer]
        def device_version_minor
          Rbind.cv_ocl_device_device_version_minor(self)
        end
        alias deviceVersionMinor device_version_minor

        # The driver's version.
        # @return [String]
        def driver_version
          Rbind.cv_ocl_device_driver_version(self)
        end
        alias driverVersion driver_version

        # Its extensions, separated by spaces.
        # @return [String]
        def extensions
          Rbind.cv_ocl_device_extensions(self)
        end

        # Whether its vendor is `VENDOR_INTEL`.
        # @return [Boolean]
        def is_intel
          Rbind.cv_ocl_device_is_intel(self)
        end
        alias isIntel is_intel

        # Whether its vendor is `VENDOR_AMD`.
        # @return [Boolean]
        def isamd
          Rbind.cv_ocl_device_isamd(self)
        end
        alias isAMD isamd

        # Whether its vendor is `VENDOR_NVIDIA`.
        # @return [Boolean]
        def isn_vidia
          Rbind.cv_ocl_device_isn_vidia(self)
        end
        alias isNVidia isn_vidia

        # Its name.
        # @return [String]
        def name
          Rbind.cv_ocl_device_name(self)
        end

        # The version of OpenCL C that it compiles.
        # @return [String]
        def opencl_c_version
          Rbind.cv_ocl_device_opencl_c_version(self)
        end
        alias OpenCL_C_Version opencl_c_version

        # The same text as `cv_ocl_device_version`.
        # @return [String]
        def opencl_version
          Rbind.cv_ocl_device_opencl_version(self)
        end
        alias OpenCLVersion opencl_version

        # The driver's `TYPE_` bits, which never tell `TYPE_DGPU` from `TYPE_IGPU`.
        # @return [Integer]
        def type
          Rbind.cv_ocl_device_type(self)
        end

        # Its vendor's name.
        # @return [String]
        def vendor_name
          Rbind.cv_ocl_device_vendor_name(self)
        end
        alias vendorName vendor_name

        # One of the `VENDOR_` constants, not a PCI id.
        # @return [Integer]
        def vendorid
          Rbind.cv_ocl_device_vendorid(self)
        end
        alias vendorID vendorid

        # Its OpenCL version, as text.
        # @return [String]
        def version
          Rbind.cv_ocl_device_version(self)
        end

        # Whether it holds no device.
        # @return [Boolean]
        def empty
          Rbind.cv_ocl_device_empty(self)
        end

        # The most rows of a 2-D image object.
        # @return [Integer]
        def image2d_max_height
          Rbind.cv_ocl_device_image2d_max_height(self)
        end
        alias image2DMaxHeight image2d_max_height

        # The most columns of a 2-D image object.
        # @return [Integer]
        def image2d_max_width
          Rbind.cv_ocl_device_image2d_max_width(self)
        end
        alias image2DMaxWidth image2d_max_width

        # The most slices of a 3-D image object.
        # @return [Integer]
        def image3d_max_depth
          Rbind.cv_ocl_device_image3d_max_depth(self)
        end
        alias image3DMaxDepth image3d_max_depth

        # The most rows of a 3-D image object.
        # @return [Integer]
        def image3d_max_height
          Rbind.cv_ocl_device_image3d_max_height(self)
        end
        alias image3DMaxHeight image3d_max_height

        # The most columns of a 3-D image object.
        # @return [Integer]
        def image3d_max_width
          Rbind.cv_ocl_device_image3d_max_width(self)
        end
        alias image3DMaxWidth image3d_max_width

        # Whether it has `cl_khr_image2d_from_buffer`.
        # @return [Boolean]
        def image_from_buffer_support
          Rbind.cv_ocl_device_image_from_buffer_support(self)
        end
        alias imageFromBufferSupport image_from_buffer_support

        # The most images in an array of them.
        # @return [Integer]
        def image_max_array_size
          Rbind.cv_ocl_device_image_max_array_size(self)
        end
        alias imageMaxArraySize image_max_array_size

        # The most pixels of a 1-D image over a buffer.
        # @return [Integer]
        def image_max_buffer_size
          Rbind.cv_ocl_device_image_max_buffer_size(self)
        end
        alias imageMaxBufferSize image_max_buffer_size

        # Whether it has image objects.
        # @return [Boolean]
        def image_support
          Rbind.cv_ocl_device_image_support(self)
        end
        alias imageSupport image_support

        # The most images that a kernel reads.
        # @return [Integer]
        def max_read_image_args
          Rbind.cv_ocl_device_max_read_image_args(self)
        end
        alias maxReadImageArgs max_read_image_args

        # The most samplers of a kernel.
        # @return [Integer]
        def max_samplers
          Rbind.cv_ocl_device_max_samplers(self)
        end
        alias maxSamplers max_samplers

        # The most images that a kernel writes.
        # @return [Integer]
        def max_write_image_args
          Rbind.cv_ocl_device_max_write_image_args(self)
        end
        alias maxWriteImageArgs max_write_image_args

        # The multiple of pixels that the rows of an image over a buffer must be apart.
        # @return [Integer]
        def image_pitch_alignment
          Rbind.cv_ocl_device_image_pitch_alignment(self)
        end
        alias imagePitchAlignment image_pitch_alignment

        # The alignment of an image over a buffer, in pixels.
        # @return [Integer]
        def image_base_address_alignment
          Rbind.cv_ocl_device_image_base_address_alignment(self)
        end
        alias imageBaseAddressAlignment image_base_address_alignment

        # Bits in a device address.
        # @return [Integer]
        def address_bits
          Rbind.cv_ocl_device_address_bits(self)
        end
        alias addressBits address_bits

        # Whether its memory corrects errors.
        # @return [Boolean]
        def error_correction_support
          Rbind.cv_ocl_device_error_correction_support(self)
        end
        alias errorCorrectionSupport error_correction_support

        # Bytes in a cache line.
        # @return [Integer]
        def global_mem_cache_line_size
          Rbind.cv_ocl_device_global_mem_cache_line_size(self)
        end
        alias globalMemCacheLineSize global_mem_cache_line_size

        # Bytes of cache for global memory.
        # @return [Integer]
        def global_mem_cache_size
          Rbind.cv_ocl_device_global_mem_cache_size(self)
        end
        alias globalMemCacheSize global_mem_cache_size

        # `NO_CACHE`, `READ_ONLY_CACHE` or `READ_WRITE_CACHE`.
        # @return [Integer]
        def global_mem_cache_type
          Rbind.cv_ocl_device_global_mem_cache_type(self)
        end
        alias globalMemCacheType global_mem_cache_type

        # Bytes of global memory.
        # @return [Integer]
        def global_mem_size
          Rbind.cv_ocl_device_global_mem_size(self)
        end
        alias globalMemSize global_mem_size

        # Whether it shares the host's memory.
        # @return [Boolean]
        def host_unified_memory
          Rbind.cv_ocl_device_host_unified_memory(self)
        end
        alias hostUnifiedMemory host_unified_memory

        # Bytes of local memory.
        # @return [Integer]
        def local_mem_size
          Rbind.cv_ocl_device_local_mem_size(self)
        end
        alias localMemSize local_mem_size

        # `NO_LOCAL_MEM`, `LOCAL_IS_LOCAL` or `LOCAL_IS_GLOBAL`.
        # @return [Integer]
        def local_mem_type
          Rbind.cv_ocl_device_local_mem_type(self)
        end
        alias localMemType local_mem_type

        # The most `__constant` parameters of a kernel.
        # @return [Integer]
        def max_constant_args
          Rbind.cv_ocl_device_max_constant_args(self)
        end
        alias maxConstantArgs max_constant_args

        # The most bytes of a `__constant` buffer.
        # @return [Integer]
        def max_constant_buffer_size
          Rbind.cv_ocl_device_max_constant_buffer_size(self)
        end
        alias maxConstantBufferSize max_constant_buffer_size

        # The most bytes of one buffer.
        # @return [Integer]
        def max_mem_alloc_size
          Rbind.cv_ocl_device_max_mem_alloc_size(self)
        end
        alias maxMemAllocSize max_mem_alloc_size

        # The alignment of buffers, in bits.
        # @return [Integer]
        def mem_base_addr_align
          Rbind.cv_ocl_device_mem_base_addr_align(self)
        end
        alias memBaseAddrAlign mem_base_addr_align

        # The calling thread's default device; an empty one if there is none.
        # @return [OpenCV::Cv::Ocl::Device]
        def self.get_default
          Rbind.cv_ocl_device_get_default
        end
        singleton_class.alias_method :getDefault, :get_default

        # The device whose `cl_device_id` is `id`. A platform must list it, so it cannot be a sub-device.
        # @return [OpenCV::Cv::Ocl::Device]
        def self.from_handle(id)
          Rbind.cv_ocl_device_from_handle(id)
        end
        singleton_class.alias_method :fromHandle, :from_handle

        # Another handle to the same device. Binding either anew leaves the other as it is.
        # @return [OpenCV::Cv::Ocl::Device]
        def copy
          Rbind.cv_ocl_device_copy(self)
        end

        # Binds this handle to the device whose `cl_device_id` is `id`.
        def set(id)
          Rbind.cv_ocl_device_set(self, id)
        end

        # Its `cl_device_id`, or null.
        # @return [FFI::Pointer]
        def ptr
          Rbind.cv_ocl_device_ptr(self)
        end

        # Whether its list of extensions has exactly this word.
        # @return [Boolean]
        def is_extension_supported(extension_name)
          Rbind.cv_ocl_device_is_extension_supported(self, extension_name)
        end
        alias isExtensionSupported is_extension_supported

        # The device whose record has this `id`, for `cv_ocl_set_device` and the queries.
        # @return [OpenCV::Cv::Ocl::Device]
        def self.from_id(id)
          Rbind.cv_ocl_device_from_id(id)
        end
        singleton_class.alias_method :fromId, :from_id
      end
    end
  end
end
