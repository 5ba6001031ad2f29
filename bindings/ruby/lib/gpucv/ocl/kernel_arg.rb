# frozen_string_literal: true

module OpenCV
  module Cv
    module Ocl
      # One argument of a kernel, which sets one parameter or several. It is read when {Kernel#set} is called.
      class KernelArg
        LOCAL = Kernel::ARG_LOCAL
        READ_ONLY = Kernel::ARG_READ_ONLY
        WRITE_ONLY = Kernel::ARG_WRITE_ONLY
        READ_WRITE = Kernel::ARG_READ_WRITE
        CONSTANT = Kernel::ARG_CONSTANT
        PTR_ONLY = Kernel::ARG_PTR_ONLY
        NO_SIZE = Kernel::ARG_NO_SIZE

        # @return [Integer]
        attr_accessor :flags
        # @return [UMat, nil]
        attr_accessor :m
        # @return [String, nil] the bytes of a constant
        attr_accessor :obj
        # @return [Integer] how many bytes a constant or local memory has
        attr_accessor :sz
        # @return [Integer] the columns are passed as `cols * wscale / iwscale`
        attr_accessor :wscale, :iwscale

        class << self
          # A matrix that the kernel reads: its buffer, step, offset, rows and columns.
          def read_only(matrix, **scales) = new(READ_ONLY, matrix, **scales)
          # A matrix that the kernel writes, passed as by {read_only}.
          def write_only(matrix, **scales) = new(WRITE_ONLY, matrix, **scales)
          # A matrix that the kernel reads and writes, passed as by {read_only}.
          def read_write(matrix, **scales) = new(READ_WRITE, matrix, **scales)

          # As {read_only}, without the rows and columns.
          def read_only_no_size(matrix, **scales) = new(READ_ONLY | NO_SIZE, matrix, **scales)
          # As {write_only}, without the rows and columns.
          def write_only_no_size(matrix, **scales) = new(WRITE_ONLY | NO_SIZE, matrix, **scales)
          # As {read_write}, without the rows and columns.
          def read_write_no_size(matrix, **scales) = new(READ_WRITE | NO_SIZE, matrix, **scales)

          # Only the buffer of a matrix that the kernel reads. For a view that is the whole parent's.
          def ptr_read_only(matrix) = new(READ_ONLY | PTR_ONLY, matrix)
          # Only the buffer of a matrix that the kernel writes.
          def ptr_write_only(matrix) = new(WRITE_ONLY | PTR_ONLY, matrix)
          # Only the buffer of a matrix that the kernel reads and writes.
          def ptr_read_write(matrix) = new(READ_WRITE | PTR_ONLY, matrix)

          # This many bytes, for a `__local` pointer.
          def local(bytes) = new(LOCAL, nil, sz: bytes)

          # The bytes of a String or an image, for a scalar, vector or struct parameter of exactly that size.
          def constant(value)
            bytes = value.is_a?(GpuCV::Image) ? value.to_bytes : value
            new(CONSTANT, nil, wscale: 0, iwscale: 0, obj: bytes, sz: bytes.bytesize)
          end
        end

        # With flags, the matrix may be nil only if they are exactly LOCAL or CONSTANT.
        def initialize(flags = nil, matrix = nil, wscale: 1, iwscale: 1, obj: nil, sz: 0)
          GpuCV::Native.cv_ocl_kernel_arg_check(flags, matrix) if flags
          @flags = flags || 0
          @m = matrix
          @wscale = wscale
          @iwscale = iwscale
          @obj = obj
          @sz = sz
        end
      end
    end
  end
end
