# frozen_string_literal: true

module OpenCV
  # OpenCV's namespace.
  module Cv
    # A matrix on an OpenCL device, without padding. Your kernels take it, and so do the built-in operations.
    UMat = Ocl::UMat

    # Platforms, devices, and your own kernels.
    module Ocl
      # @return [Array<PlatformInfo>] the platforms, in the loader's order; none without a loader or a driver
      def self.platforms = Array.new(PlatformInfo.count) { |index| PlatformInfo.at(index) }

      # @return [String] an option that defines `name` as `DIG(x)` for each element of a matrix
      def self.kernel_to_str(matrix, depth: :default, name: 'COEFF')
        GpuCV::Native.cv_ocl_kernel_to_str(matrix, depth, name)
      end

      # An OpenCL platform, or an empty one.
      class PlatformInfo
        # @return [Array<Device>]
        def devices = Array.new(device_number) { |index| get_device(index) }
      end

      # An in-order OpenCL queue. It is a stream, so the built-in operations take it too.
      class Queue
        alias finish wait_for_completion
      end

      # Matrices of more than two dimensions, and UMats of other images.
      class UMat
        # Any image as a UMat: the same pixels if they are on an OpenCL device, and else a copy. With `write_back`, a
        # copy's pixels return to the image when the copy and its views have been closed.
        def self.of(image, write_back: false) = GpuCV::Native.cv_ocl_umat_from_array(image, write_back)

        # An uninitialised matrix with one dimension for each size.
        def self.with_sizes(sizes, depth: :cv8u, channels: 1)
          filled { |matrix| GpuCV::Native.cv_ocl_umat_create(matrix, sizes, depth, channels) }
        end
      end

      # OpenCL C, or a driver's binary.
      class ProgramSource
        # Gives the block a ProgramSource for one, or for a String.
        # @api private
        def self.of(source, &block) = source.is_a?(::String) ? self.open(source, &block) : yield(source)
      end

      # A program built for one device.
      class Program
        # Builds a program for the default device, or loads it from the disk cache.
        # @param source [String, ProgramSource]
        # @raise [GpuCV::Error] with the build log
        def initialize(source, options: '')
          own(ProgramSource.of(source) { |code| GpuCV::Native.cv_ocl_program_new(code, options) })
        end

        # @return [String] the driver's binary
        def binary
          length = GpuCV::Native.cv_ocl_program_get_binary(self, 0).last
          GpuCV::Native.cv_ocl_program_get_binary(self, length).first
        end
      end
    end
  end
end
