# frozen_string_literal: true

module GpuCV
  # The types of the C interface.
  module Native
    # A type of the C interface. `lower` checks a Ruby value and makes the primitive, and `lift` goes back.
    # `plain`, where there is one, is a short way for the usual values: it gives nil for all others.
    class Kind
      attr_reader :ffi_type, :size

      def initialize(ffi_type)
        @ffi_type = ffi_type
        @size = FFI.type_size(ffi_type)
      end

      def lift(primitive, _call) = primitive
      def put(memory, offset, value, call) = memory.put(ffi_type, offset, lower(value, call))
      def get(memory, offset, call) = lift(memory.get(ffi_type, offset), call)
    end

    # An integer. FFI alone would wrap one that is too large, and cut a fraction.
    class Whole < Kind
      def initialize(ffi_type)
        super
        count = 1 << (8 * size)
        @range = ffi_type.start_with?('u') ? 0..count - 1 : -count / 2..(count / 2) - 1
      end

      def plain(value) = value.is_a?(Integer) && @range.cover?(value) ? value : nil

      def lower(value, call)
        call.refuse('an Integer', value) unless value.is_a?(Integer)
        @range.cover?(value) ? value : call.refuse("a number in #{@range}", value, RangeError)
      end
    end

    # A floating-point number.
    class Real < Kind
      def plain(value) = value.is_a?(Numeric) ? value.to_f : nil
      def lower(value, call) = plain(value) || call.refuse('a number', value)
    end

    # True or false.
    class Truth < Kind
      def plain(value) = value ? 1 : 0
      def lower(value, _call) = plain(value)
      def lift(primitive, _call) = primitive != 0
    end

    # UTF-8 text, or a path.
    class Text < Kind
      def lower(value, call)
        text = value.respond_to?(:to_path) ? value.to_path : value
        return if text.nil?

        call.refuse('a String', value) unless text.is_a?(String)
        call.refuse('text without a NUL', value, ArgumentError) if text.b.include?("\0")
        call.keep(FFI::MemoryPointer.from_string(text))
      end

      def lift(pointer, _call) = pointer.null? ? '' : pointer.read_string.force_encoding(Encoding::UTF_8)
    end

    # A driver's handle, or the caller's memory.
    class Address < Kind
      def lower(value, call)
        return FFI::Pointer.new(value) if value.is_a?(Integer)

        value.nil? || value.is_a?(FFI::Pointer) ? value : call.refuse('an FFI::Pointer or an Integer', value)
      end
    end

    # A value of an {Enum}.
    class Choice < Whole
      def initialize(enum)
        super(:int32)
        @enum = enum
      end

      def plain(value) = @enum.to_h[value] || super

      def lower(value, call)
        case value
        when Symbol then @enum.to_h.fetch(value) { call.refuse("a name in #{@enum}", value, ArgumentError) }
        when Array then value.reduce(0) { |flags, flag| flags | lower(flag, call) }
        else super
        end
      end

      def lift(number, _call) = @enum.name_of(number)
    end

    # The handle of an object of a class. Numbers stand for a constant image.
    class Handle < Kind
      def initialize(type)
        super(:uint64)
        @type = type
      end

      def plain(value) = value.is_a?(@type) ? value.handle : (0 if value.nil?)

      def lower(value, call)
        return 0 if value.nil?
        return call.keep(value).handle if value.is_a?(@type)

        is_constant = @type == Image && (value.is_a?(Numeric) || value.is_a?(Array))
        is_constant ? call.constant(value) : call.refuse("a #{@type}", value)
      end

      def lift(handle, call) = @type.adopt(handle, call.borrowed)
    end

    # A struct, or an array of its fields.
    class Record
      attr_reader :size

      # Each field is an offset, a type and, for an array, a length.
      def initialize(type, size, fields)
        @type = type
        @size = size
        @fields = fields.map { |offset, token, length| [offset, Native.kind(token, length)] }
      end

      def put(memory, offset, value, call)
        @fields.zip(fields_of(value, call)) { |(at, kind), field| kind.put(memory, offset + at, field, call) }
      end

      def get(memory, offset, call) = build(@fields.map { |at, kind| kind.get(memory, offset + at, call) })

      # One that goes by value is up to two integers, which 64-bit platforms pass in one register.
      def ffi_type = :uint64
      def lower(value, call) = FFI::MemoryPointer.new(:uint64).tap { |word| put(word, 0, value, call) }.read_uint64

      private

      def build(fields) = @type.new(*fields)

      def fields_of(value, call)
        fits = value.is_a?(@type) || (value.is_a?(Array) && value.size == @fields.size)
        fits ? value.to_a : call.refuse("a #{@type} or [#{@type.members.join(', ')}]", value)
      end
    end

    # A field that is an array.
    class Elements < Record
      def initialize(token, length)
        step = Native.kind(token).size
        super(Array, length * step, Array.new(length) { |index| [index * step, token] })
      end

      private

      def build(fields) = fields

      def fields_of(value, call)
        fits = value.is_a?(Array) && value.size <= @fields.size
        fits ? value.dup.fill(0, value.size...@fields.size) : call.refuse("up to #{@fields.size} numbers", value)
      end
    end

    # One number for each channel. A number alone is for all of them.
    class Channels < Elements
      private

      def fields_of(value, call) = value.is_a?(Numeric) ? [value] * @fields.size : super
    end

    # A Ruby range of indices, in which `nil..` means all.
    class Indices < Record
      ALL = [-(2**31), (2**31) - 1].freeze

      private

      def build(fields) = fields.first...fields.last

      def fields_of(value, call)
        return ALL if value == (nil..)

        call.refuse('a Range with an end, or nil.. for all', value) unless value.is_a?(Range) && value.end
        [value.begin || 0, value.exclude_end? ? value.end : value.end + 1]
      end
    end

    KINDS = { # rubocop:disable Style/MutableConstant -- the generated table adds the structs.
      i8: Whole.new(:int8), i16: Whole.new(:int16), i32: Whole.new(:int32), i64: Whole.new(:int64),
      u8: Whole.new(:uint8), u16: Whole.new(:uint16), u32: Whole.new(:uint32), u64: Whole.new(:uint64),
      usize: Whole.new(:uint64), f32: Real.new(:float), f64: Real.new(:double), bool: Truth.new(:int32),
      text: Text.new(:pointer), pointer: Address.new(:pointer)
    }

    # The kind that the generated table names with a symbol, an enum, a struct or a class; or an array of them.
    def self.kind(token, length = nil)
      return Elements.new(token, length) if length

      KINDS[token] ||= token.is_a?(Enum) ? Choice.new(token) : Handle.new(token)
    end

    KINDS[:scalar] = Channels.new(:f64, 4)
    KINDS[:range] = Indices.new(Range, 8, [[0, :i32], [4, :i32]])
  end
end
