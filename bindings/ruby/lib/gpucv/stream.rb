# frozen_string_literal: true

module GpuCV
  # An ordered line of work on one device. An operation that is given one returns at once.
  class Stream
    # Records the calls that the block makes on this stream, instead of running them. If the block raises, the stream
    # is as it was before.
    #
    # @param inputs [Image, Array<Image>] the images that each run replaces
    # @yieldparam stream [Stream] this stream
    # @yieldreturn [Image, Array<Image>] the outputs
    # @return [Pipeline] what makes the outputs of the inputs, as those calls would
    def record(*inputs)
      begin_recording
      begin
        end_recording(inputs.flatten, yield(self))
      ensure
        cancel_recording
      end
    end
  end
end
