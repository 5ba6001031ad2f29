# frozen_string_literal: true

module OpenCV
  # The functions under Device's methods. A program may call them with the Device as first argument.
  module Rbind
    # Gives up the device in a DeviceStruct, or in the one at a pointer. A second time it does nothing.
    def self.delete_cv_ocl_device(device)
      device = device.__obj_ptr__ if device.is_a?(Cv::Ocl::Device)
      struct = device.is_a?(FFI::Pointer) ? Cv::Ocl::DeviceStruct.new(device) : device
      return if struct.null?

      GpuCV::Native.cv_ocl_device_release(struct[:obj_ptr].address)
      struct[:obj_ptr] = nil
    end
  end

  module Cv
    module Ocl
      # ropencv's wrapper of a native object. Here `obj_ptr` is a handle of gpucv's C interface.
      class DeviceStruct < FFI::Struct
        layout :version, :uchar, :size, :size_t, :type_id, :pointer, :obj_ptr, :pointer, :bowner, :bool
      end

      # An OpenCL device. An empty one's values are all 0, false or empty text.
      class Device
        extend FFI::DataConverter
        native_type FFI::Type::POINTER

        class << self
          # @return [Device] one with no native object, whose queries raise. That is not an empty one.
          def null = new(DeviceStruct.new)

          # @api private
          def rbind_struct = DeviceStruct

          # @api private
          def to_native(device, _context) = of_kind(device).__obj_ptr__

          # @api private
          def from_native(pointer, _context) = new(pointer)

          alias rbind_to_native to_native
          alias rbind_from_native from_native

          # The Device for a new handle.
          # @api private
          def adopt(handle, _borrowed = nil)
            struct = DeviceStruct.new
            fields = { version: 1, size: struct.size, obj_ptr: FFI::Pointer.new(handle), bowner: true }
            fields.each { |name, value| struct[name] = value }
            new(struct.pointer)
          end

          # @api private
          def checked(device) = of_kind(device).tap(&:__validate_pointer__)

          # @api private
          def finalizer(handle) = ->(_object_id) { GpuCV::Native.cv_ocl_device_release(handle) }

          private

          def of_kind(device)
            device.is_a?(self) ? device : raise(TypeError, "expected kind of #{self}, was #{device.class}")
          end
        end

        # With no argument, an empty device: not the default one. With a pointer to a DeviceStruct, its device, which
        # is given up when this has been collected. With a DeviceStruct, its device, and no more ownership.
        def initialize(*arguments)
          @struct =
            case arguments
            in [] then Rbind.cv_ocl_device_device.__obj_ptr__
            in [DeviceStruct => struct] then struct
            in [FFI::Pointer => pointer] then owning(DeviceStruct.new(pointer))
            in [DeviceStruct | FFI::Pointer, *]
              raise ArgumentError, "too many arguments for creating #{Device} from Pointer"
            else raise ArgumentError, "no constructor for #{Device}(#{arguments.inspect})"
            end
        end

        # @return [Array<Integer>] the largest work-group along each dimension
        def max_work_item_sizes = GpuCV::Native.cv_ocl_device_max_work_item_sizes(self, max_work_item_dims)
        alias maxWorkItemSizes max_work_item_sizes

        # @return [String] the same for every Device
        def to_s = '#<cv::ocl::Device >'

        # @return [Integer] its handle in gpucv's C interface
        def handle
          __validate_pointer__
          @struct[:obj_ptr].address
        end

        # @api private
        def __obj_ptr__ = @struct

        # @api private
        def __owner__? = !@struct.null? && @struct[:bowner]

        # @api private
        def __validate_pointer__
          raise 'NullPointer' if @struct.null? || @struct[:obj_ptr].null?
        end

        private

        # The finalizer is the struct's, so that every Device over that struct keeps the handle alive.
        def owning(struct)
          ObjectSpace.define_finalizer(struct, Device.finalizer(struct[:obj_ptr].address)) unless struct.null?
          struct
        end
      end
    end
  end
end
