# frozen_string_literal: true

module OpenCV
  module Std
    # What a Device's queries give. It is a Ruby String, as in ropencv from 0.0.37 on, that also has the methods of
    # the earlier versions' class.
    class String < ::String
      # @api private
      def self.returned(text) = new(text.b)

      # @api private
      def self.checked(text)
        text.is_a?(::String) ? text : raise(TypeError, "expected kind of #{self}, was #{text.class}")
      end

      # A copy of the text, or of its first `length` bytes.
      def initialize(text = '', length = text.bytesize)
        super(text.byteslice(0, length))
      end

      alias c_str to_s
      alias empty empty?
      alias compare <=>

      # Exchanges the two texts.
      def swap(other)
        mine = to_s
        replace(other)
        other.replace(mine)
        nil
      end
    end
  end
end
