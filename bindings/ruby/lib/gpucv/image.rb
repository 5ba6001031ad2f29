# frozen_string_literal: true

# Images.
module GpuCV
  # Makes `dst` a view of the elements of `src` with `channels` channels and `rows` rows; 0 keeps either.
  # @param dst [Image, :new] of the class of `src`
  # @return [Image] dst
  def self.gpu_mat_reshape(src, dst = :new, channels, rows)
    return src.reshape(channels, rows: rows) if dst == :new

    Native.cudainvoke_gpu_mat_reshape(src, dst, channels, rows)
    dst.borrowed.replace(src.borrowed)
    dst
  end

  # An image, on a device or on the host. An operation that writes one gives it the size and type that it needs. Where
  # an operation takes a scalar in place of an image, give a number for all channels, or an array of one for each.
  class Image
    ELEMENT_BYTES = [1, 1, 2, 2, 4, 4, 8, 2].freeze
    DIRECTIVES = %w[C* c* S* s* l* f* d*].freeze
    private_constant :ELEMENT_BYTES, :DIRECTIVES

    class << self
      # A new image with a copy of these pixels.
      # @param bytes [String] rows without padding, in the machine's byte order
      def from_bytes(bytes, rows:, cols:, depth: :cv8u, channels: 1)
        filled { |image| image.create(rows, cols, depth, channels).write(bytes) }
      end

      # A new image with a copy of any other.
      def copy_of(source)
        filled { |image| source.copy_to(image) }
      end

      # The object of the right class for a new handle.
      # @api private
      def adopt(handle, borrowed = [])
        return super unless self == Image

        # The kind can be asked only of an object, so one stands in that does not own the handle.
        asked = allocate.tap { |image| image.define_singleton_method(:handle) { handle } }
        kinds = { ArrayKind::MAT => Mat, ArrayKind::GPU_MAT => GpuMat }
        kinds.fetch(asked.info.kind, OpenCV::Cv::UMat).adopt(handle, borrowed)
      end

      private

      def filled
        image = new
        yield image
        filled = image
      ensure
        image&.close unless filled
      end
    end

    # @return [Integer] its height in pixels
    def rows = info.rows

    # @return [Integer] its width in pixels
    def cols = info.cols

    # @return [Size]
    def size = info.then { |now| Size.new(now.cols, now.rows) }

    # @return [Symbol] the type of each channel, such as `:cv8u`
    def depth = DepthType.name_of(info.depth)

    # @return [Integer]
    def channels = info.channels

    # @return [Integer] bytes from one row to the next
    def step = info.step

    # @return [Boolean] whether it has no pixels
    def empty? = size.to_a.include?(0)

    # @return [String] its rows, without padding, in the machine's byte order
    def to_bytes
      now = info
      Native.gpucv_array_read(self, now.rows * now.cols * now.channels * ELEMENT_BYTES[now.depth])
    end

    # @return [Array<Numeric>] its elements, row by row and channel by channel
    def elements
      directive = DIRECTIVES[info.depth]
      # Ruby cannot unpack half floats.
      directive ? to_bytes.unpack(directive) : convert_fp16.elements
    end

    # @return [Image] a new image of the same class, with a copy of the pixels
    def dup = clone

    # @return [String]
    def inspect = closed? ? super : "#<#{self.class} #{cols}x#{rows} #{depth}c#{channels}>"
  end

  # An image in a device's memory. It belongs to the device that was current when it got its pixels.
  class GpuMat
    # Becomes a copy of `source`, which has been read when this returns, unless it is pinned.
    # @return [self]
    def upload(source, stream: nil) = source.copy_to(self, stream: stream)

    # @return [Mat] a copy in host memory, which has been written when this returns, unless it is pinned
    def download(dst = Mat.new, stream: nil) = copy_to(dst, stream: stream)
  end

  # An image in host memory. Operations take it wherever they take a GpuMat, and transfer it for the call.
  class Mat
    # An image over your own memory. It and its views keep the pointer alive, but you must not free it.
    # @param pixels [FFI::Pointer] if it knows its size, that is checked
    # @param step [Integer] bytes from one row to the next; 0 means no padding
    def self.wrap(pixels, rows:, cols:, depth: :cv8u, channels: 1, step: 0)
      image = Native.gpucv_mat_wrap(rows, cols, depth, channels, pixels, step)
      image.borrowed.push(pixels)
      needed = image.send(:span)
      return image unless pixels.is_a?(FFI::Pointer) && needed > pixels.size

      image.close
      raise ArgumentError, "pixels: expected #{needed} bytes, got #{pixels.size}"
    end

    private

    # Bytes from the first pixel to the end of the last.
    def span = empty? ? 0 : ((rows - 1) * step) + (cols * channels * ELEMENT_BYTES[info.depth])
  end
end
