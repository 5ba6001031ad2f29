# frozen_string_literal: true

module GpuCV
  module Native
    # An export that returns a status.
    class Function
      # Other threads may take the memory that a collection frees, so one may not be enough.
      COLLECTIONS = 4

      def initialize(name, parameters, waits:)
        @name = name
        @parameters = parameters.transform_values do |written|
          passing, token = written.is_a?(Array) ? written : [:value, written]
          PASSINGS.fetch(passing).new(Native.kind(token))
        end
        @plain_kinds = @parameters.values.map(&:plain_kind).then { |kinds| kinds if kinds.all? }
        @function = Library.attach_function(name, @parameters.values.flat_map(&:ffi_types), :int32, blocking: waits)
      end

      # @return nil, the one result, or an array of several
      def call(arguments)
        primitives = @plain_kinds && plain(arguments)
        primitives ? invoke(primitives) : call_with_memory(arguments)
      end

      private

      # Most calls take only handles, numbers and names, and this way costs them half as much. Nil for any other.
      def plain(arguments)
        index = -1
        primitives = @plain_kinds.map { |kind| kind.plain(arguments[index += 1]) }
        primitives if primitives.all?
      end

      def call_with_memory(arguments)
        call = Call.new(@name, arguments)
        invoke(@parameters.flat_map { |name, passing| passing.pass(call.at(name)) })
        call.results
      ensure
        call&.finish
      end

      def invoke(primitives, collections = COLLECTIONS)
        status = @function.call(*primitives)
        return if status == Status::OK

        is_final = status != Status::OUT_OF_MEMORY || collections.zero?
        raise failure(status) if is_final

        GC.start
        # Finalizers have run by now, unless another thread was in the middle of running them.
        Thread.pass
        invoke(primitives, collections - 1)
      end

      def failure(status)
        message = Native.gpucv_last_error.delete_prefix("#{@name}: ")
        Error.new("#{Entry.method_name || @name}: #{message}", Status.name_of(status))
      end
    end

    # One call of an export: its arguments, and what must live until it has returned.
    class Call
      def initialize(function, arguments)
        @function = function
        @arguments = arguments
        @kept = []
        @constants = []
        @results = []
      end

      # Moves on to a parameter.
      def at(parameter)
        @parameter = parameter
        self
      end

      def next_argument = @arguments.shift
      def keep(object) = @kept.push(object).last
      def expect_result(&read) = @results.push(read)

      # The handle of a constant image that lasts for this call.
      def constant(numbers)
        return @constants.push(Native.gpucv_number_array_new(numbers)).last if numbers.is_a?(Numeric)

        KINDS[:scalar].put(FFI::MemoryPointer.new(KINDS[:scalar].size), 0, numbers, self)
        @constants.push(Native.gpucv_scalar_array_new(numbers)).last
      end

      # The caller's memory under its arguments, which a new view may share.
      def borrowed = @kept.grep(Resource).flat_map(&:borrowed)

      def refuse(expected, value, error = TypeError)
        method = Entry.method_name || @function
        raise error, "#{method}: #{@parameter}: expected #{expected}, got #{value.inspect[0, 80]}"
      end

      def results = @results.size > 1 ? @results.map(&:call) : @results.first&.call
      def finish = @constants.each { |handle| Image.release(handle) }
    end
  end
end
