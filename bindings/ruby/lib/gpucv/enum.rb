# frozen_string_literal: true

module GpuCV
  # A module of named numbers. A method takes one as the constant, or as its name in a lower-case symbol. Flags are
  # added with `|`, or by giving an array.
  module Enum
    # @return [Hash{Symbol => Integer}]
    def to_h
      @to_h ||= constants.to_h { |name| [name.downcase, const_get(name)] }.freeze
    end

    # @return [Symbol, Integer] a name for the number, or else the number
    def name_of(number)
      to_h.key(number) || number
    end
  end
end
