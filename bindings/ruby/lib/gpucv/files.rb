# frozen_string_literal: true

module GpuCV
  # Reading and writing PNG, JPEG, TIFF, WebP, BMP and PNM files.
  class Image
    # Reads a file, in BGR order and turned by its EXIF orientation.
    # @param path [String, Pathname]
    # @param mode [Symbol, Array<Symbol>, Integer] of {ImreadModes}
    def self.load(path, mode: :color)
      filled { |image| Native.gpucv_imread(path, mode, image) }
    end

    # The same for a file that is in a String.
    def self.decode(bytes, mode: :color)
      filled { |image| Native.gpucv_imdecode(bytes, mode, image) }
    end

    # Writes a file in the format of its extension.
    # @param options [Hash{Symbol => Integer}] of {ImwriteFlags}, such as `jpeg_quality: 80`
    # @return [self]
    def save(path, **options)
      Native.gpucv_imwrite(path, self, numbered(options))
      self
    end

    # @param extension [String] such as ".png"
    # @return [String] the bytes of such a file
    def encode(extension, **options)
      Mat.open do |bytes|
        Native.gpucv_imencode(extension, self, numbered(options), bytes)
        bytes.to_bytes
      end
    end

    private

    def numbered(options)
      options.flat_map do |name, value|
        flag = ImwriteFlags.to_h.fetch(name) { raise ArgumentError, "expected a name in #{ImwriteFlags}, got #{name}" }
        [flag, value]
      end
    end
  end
end
