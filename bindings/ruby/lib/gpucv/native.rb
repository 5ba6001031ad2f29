# frozen_string_literal: true

require_relative 'native/library'
require_relative 'native/entry'
require_relative 'native/kinds'
require_relative 'native/passing'
require_relative 'native/function'

module GpuCV
  # The C interface. Each export is a method of the same name that takes Ruby values, returns its results, and raises.
  # The generated table defines them with the private methods here.
  #
  # @api private
  module Native
    @reported = 0

    class << self
      # Tells the collector, which cannot see images, how much they have grown, so that it runs in time.
      def report_memory
        now = gpucv_statistics
        held = now.bytes_in_use + now.host_bytes
        grown = held - @reported
        @reported = held
        Interpreter.adjust_memory_usage(grown)
      end

      private

      def record(type, size, *fields)
        KINDS[type] = Record.new(type, size, fields)
      end

      def export(name, **parameters)
        function = Function.new(name, parameters, waits: false)
        define_singleton_method(name) { |*arguments| function.call(arguments) }
      end

      # Other threads run while it does.
      def waiting(name, **parameters)
        function = Function.new(name, parameters, waits: true)
        define_singleton_method(name) { |*arguments| function.call(arguments) }
      end

      # Finalizers call it, so it takes a bare handle and never raises.
      def release(name)
        function = Library.attach_function(name, [:uint64], :int32)
        define_singleton_method(name) { |handle| function.call(handle) }
      end

      def infallible(name)
        function = Library.attach_function(name, [], :string)
        define_singleton_method(name) { function.call.force_encoding(Encoding::UTF_8) }
      end
    end
  end
end
