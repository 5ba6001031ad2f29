# frozen_string_literal: true

module GpuCV
  # A call that failed. The message names the method and the argument, what was expected and what came.
  class Error < RuntimeError
    # @return [Symbol] the kind of failure: one of {Status}, such as `:bad_argument`
    attr_reader :status

    def initialize(message = nil, status = :internal)
      super(message)
      @status = status
    end
  end
end
