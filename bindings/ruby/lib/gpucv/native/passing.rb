# frozen_string_literal: true

module GpuCV
  module Native
    # How a parameter crosses. `pass` takes what it needs from the call's Ruby arguments, and gives C's.
    class ByValue
      def initialize(kind)
        @kind = kind
      end

      def ffi_types = [@kind.ffi_type]
      def pass(call) = [@kind.lower(call.next_argument, call)]

      # Its kind, if one argument may become one primitive with no call to keep anything.
      def plain_kind = instance_of?(ByValue) && @kind.respond_to?(:plain) ? @kind : nil

      private

      def room(count) = FFI::MemoryPointer.new(@kind.size, [count, 1].max)
    end

    # A struct that is read through a pointer.
    class ByReference < ByValue
      def ffi_types = [:pointer]
      def pass(call) = [room(1).tap { |memory| @kind.put(memory, 0, call.next_argument, call) }]
    end

    # A result.
    class Out < ByReference
      def pass(call)
        memory = room(1)
        call.expect_result { @kind.get(memory, 0, call) }
        [memory]
      end
    end

    # A list and its length. Nil is an empty one, one element needs no array, and bytes are a String.
    class List < ByValue
      def ffi_types = %i[pointer size_t]

      def pass(call)
        list = call.next_argument
        return bytes(list, call) if @kind == KINDS[:u8]

        list = [list].compact unless list.is_a?(Array)
        memory = room(list.size)
        list.each_with_index { |element, index| @kind.put(memory, index * @kind.size, element, call) }
        [memory, list.size]
      end

      private

      # A frozen copy shares the bytes, and no other thread can move them during the call.
      def bytes(string, call)
        call.refuse('a String of bytes', string) unless string.is_a?(String)
        [string.dup.freeze, string.bytesize]
      end
    end

    # A list that the call fills. The Ruby argument is its length.
    class OutList < List
      def pass(call)
        count = KINDS[:usize].lower(call.next_argument, call)
        @kind == KINDS[:u8] ? string(count, call) : array(count, call)
      end

      private

      def string(count, call)
        bytes = "\0".b * count
        call.expect_result { bytes }
        [bytes, count]
      end

      def array(count, call)
        memory = room(count)
        call.expect_result { Array.new(count) { |index| @kind.get(memory, index * @kind.size, call) } }
        [memory, count]
      end
    end

    PASSINGS = { value: ByValue, reference: ByReference, out: Out, list: List, out_list: OutList }.freeze
  end
end
