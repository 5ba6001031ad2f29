# frozen_string_literal: true

module OpenCV
  module Cv
    module Ocl
      # Your own OpenCL kernel, and the values of its parameters. An argument that does not fit its parameter raises
      # at once, and leaves the kernel usable.
      #
      # On a CPU device, a kernel that reads or writes outside its arguments can crash the process.
      class Kernel
        # The kernel of this name in a program, or in a source, which is built once for the default device.
        # @param code [String, ProgramSource, Program]
        # @param options [String] for the build of a source
        # @raise [GpuCV::Error] with the build log
        def self.new(name, code, options: '')
          return adopt(GpuCV::Native.cv_ocl_kernel_new(name, code)) if code.is_a?(Program)

          ProgramSource.of(code) { |source| GpuCV::Native.cv_ocl_kernel_from_source(name, source, options) }
        end

        # Sets parameters from an index on. An Integer is an `int`, a Float is a `float`, a String is its bytes, and a
        # UMat is {KernelArg.read_write}. {#set_double} sets a `double`.
        # @param value [KernelArg, UMat, Image2D, Integer, Float, String]
        # @return [Integer] the next index
        def set(index, value)
          case value
          when KernelArg then expand(index, value)
          when GpuCV::Image then set_umat(index, value)
          when Image2D then set_image2d(index, value)
          when Integer then set_int(index, value)
          when Float then set_float(index, value)
          else set_bytes(index, value)
          end
        end

        # Sets every parameter, from values that {#set} takes.
        # @return [self]
        def args(*values)
          end_args(values.reduce(0) { |index, value| set(index, value) })
        end

        private

        def expand(index, arg)
          return set_bytes(index, arg.obj.byteslice(0, arg.sz)) if arg.obj && !arg.m

          set_arg(index, arg.flags, arg.m, wscale: arg.wscale, iwscale: arg.iwscale, sz: arg.sz)
        end
      end
    end
  end
end
