# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module GpuCV
  class Image
    # `c = a + b`, saturated. Either may be a scalar.
    #
    # Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
    #
    # Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
    #
    # Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
    #
    # Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
    #
    # This is `a` of {GpuCV.add}.
    # @param b [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def add(b, mask: nil, depth_type: :default, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self, b) if c == :new
      GpuCV::Native.cudainvoke_add(self, b, c, mask, depth_type, stream)
      c
    end

    # `c = |a - b|`, saturated. Either may be a scalar.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `a` of {GpuCV.absdiff}.
    # @param b [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def absdiff(b, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self, b) if c == :new
      GpuCV::Native.cudainvoke_absdiff(self, b, c, stream)
      c
    end

    # `c = a - b`, saturated. Either may be a scalar.
    #
    # Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
    #
    # Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
    #
    # Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
    #
    # Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
    #
    # This is `a` of {GpuCV.subtract}.
    # @param b [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def subtract(b, mask: nil, depth_type: :default, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self, b) if c == :new
      GpuCV::Native.cudainvoke_subtract(self, b, c, mask, depth_type, stream)
      c
    end

    # `dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.
    #
    # Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
    #
    # This is `src1` of {GpuCV.add_weighted}.
    # @param alpha [Numeric]
    # @param src2 [GpuCV::Image]
    # @param beta [Numeric]
    # @param gamma [Numeric]
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def add_weighted(alpha, src2, beta, gamma, depth_type: :default, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_add_weighted(self, alpha, src2, beta, gamma, dst, depth_type, stream)
      dst
    end

    # `dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src1` of {GpuCV.scale_add}.
    # @param alpha [Numeric]
    # @param src2 [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def scale_add(alpha, src2, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_scale_add(self, alpha, src2, dst, stream)
      dst
    end

    # `c = scale * a * b`, saturated. Either may be a scalar.
    #
    # Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4 `a` also
    # takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
    #
    # Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
    #
    # Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
    #
    # This is `a` of {GpuCV.multiply}.
    # @param b [GpuCV::Image]
    # @param scale [Numeric]
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def multiply(b, scale: 1, depth_type: :default, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self, b) if c == :new
      GpuCV::Native.cudainvoke_multiply(self, b, c, scale, depth_type, stream)
      c
    end

    # `c = scale * a / b`, saturated, and 0 where `b` is 0. Either may be a scalar.
    #
    # Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4 `a`
    # also takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
    #
    # Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
    #
    # Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
    #
    # Unlike CPU OpenCV: A float divided by 0 is 0 too.
    #
    # This is `a` of {GpuCV.divide}.
    # @param b [GpuCV::Image]
    # @param scale [Numeric]
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def divide(b, scale: 1, depth_type: :default, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self, b) if c == :new
      GpuCV::Native.cudainvoke_divide(self, b, c, scale, depth_type, stream)
      c
    end

    # `dst = |src|`, saturated.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
    #
    # This is `src` of {GpuCV.abs}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def abs(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_abs(self, dst, stream)
      dst
    end

    # `dst = src * src`, saturated.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
    #
    # This is `src` of {GpuCV.sqr}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def sqr(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_sqr(self, dst, stream)
      dst
    end

    # The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Integer results are never truncated.
    #
    # This is `src` of {GpuCV.sqrt}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def sqrt(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_sqrt(self, dst, stream)
      dst
    end

    # e to the power of each element, saturated. Integers are rounded.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.exp}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def exp(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_exp(self, dst, stream)
      dst
    end

    # The natural logarithm of each element, saturated. Integers are rounded.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Integer results are never truncated.
    #
    # This is `src` of {GpuCV.log}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def log(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_log(self, dst, stream)
      dst
    end

    # `|src|` to a power, saturated, and negated where `src` is negative and the whole part of `power` is odd.
    #
    # It is computed in 32F unless `src` is 32S or 64F. Whole powers of 32S are exact. A power of 2 is the same as Sqr.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.
    #
    # Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
    #
    # This is `src` of {GpuCV.pow}.
    # @param power [Numeric]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def pow(power, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_pow(self, power, dst, stream)
      dst
    end

    # `dst = src1 & src2`, on the bits of each element. Either may be a scalar.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
    #
    # Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
    # values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
    #
    # This is `src1` of {GpuCV.bitwise_and}.
    # @param src2 [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def bitwise_and(src2, mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_bitwise_and(self, src2, dst, mask, stream)
      dst
    end

    # `dst = src1 | src2`, on the bits of each element. Either may be a scalar.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
    #
    # Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
    # values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
    #
    # This is `src1` of {GpuCV.bitwise_or}.
    # @param src2 [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def bitwise_or(src2, mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_bitwise_or(self, src2, dst, mask, stream)
      dst
    end

    # `dst = src1 ^ src2`, on the bits of each element. Either may be a scalar.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
    #
    # Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
    # values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
    #
    # This is `src1` of {GpuCV.bitwise_xor}.
    # @param src2 [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def bitwise_xor(src2, mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_bitwise_xor(self, src2, dst, mask, stream)
      dst
    end

    # Inverts every bit.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: A new `dst` is 0 outside the mask.
    #
    # This is `src` of {GpuCV.bitwise_not}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def bitwise_not(mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_bitwise_not(self, dst, mask, stream)
      dst
    end

    # Shifts each channel left, and loses the high bits. `scalar` has a count from 0 to 31 for each channel.
    #
    # Types: Every integer depth, 1 to 4 channels.
    #
    # This is `a` of {GpuCV.l_shift}.
    # @param scalar [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def l_shift(scalar, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self) if c == :new
      GpuCV::Native.cudainvoke_l_shift(self, scalar, c, stream)
      c
    end

    # Shifts each channel right, and keeps the sign. `scalar` has a count from 0 to 31 for each channel.
    #
    # Types: Every integer depth, 1 to 4 channels.
    #
    # This is `a` of {GpuCV.r_shift}.
    # @param scalar [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def r_shift(scalar, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self) if c == :new
      GpuCV::Native.cudainvoke_r_shift(self, scalar, c, stream)
      c
    end

    # `c` is 255 where `a` relates to `b` as `cmpop` says, and else 0: 8U, with their channels. Either may be a scalar.
    #
    # For a 32F image a scalar is rounded to 32F.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
    #
    # This is `a` of {GpuCV.compare}.
    # @param b [GpuCV::Image]
    # @param cmpop [Symbol, Array<Symbol>, Integer] of {GpuCV::CmpType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] c
    # @return [GpuCV::Image] c
    def compare(b, cmpop, stream: GpuCV::Stream.recording, into: :new)
      c = into
      c = GpuCV::Destination.like(self, b) if c == :new
      GpuCV::Native.cudainvoke_compare(self, b, c, cmpop, stream)
      c
    end

    # The smaller of each two elements; a NaN loses. Either source may be a scalar.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: A scalar works with several channels too.
    #
    # This is `src1` of {GpuCV.min}.
    # @param src2 [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def min(src2, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_min(self, src2, dst, stream)
      dst
    end

    # The larger of each two elements; a NaN loses. Either source may be a scalar.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: A scalar works with several channels too.
    #
    # This is `src1` of {GpuCV.max}.
    # @param src2 [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def max(src2, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_max(self, src2, dst, stream)
      dst
    end

    # `dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.
    #
    # Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.in_range}.
    # @param lowerb [Numeric, Array]
    # @param upperb [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def in_range(lowerb, upperb, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_in_range(self, lowerb, upperb, dst, stream)
      dst
    end

    # The length of each vector (x, y).
    #
    # Types: 16F, 32F and 64F, 1 to 4 channels.
    #
    # This is `x` of {GpuCV.magnitude}.
    # @param y [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] magnitude
    # @return [GpuCV::Image] magnitude
    def magnitude(y, stream: GpuCV::Stream.recording, into: :new)
      magnitude = into
      magnitude = GpuCV::Destination.like(self, y) if magnitude == :new
      GpuCV::Native.cudainvoke_magnitude(self, y, magnitude, stream)
      magnitude
    end

    # Magnitude of vectors whose x and y are the channels of one image.
    #
    # Types: 16FC2, 32FC2 and 64FC2.
    #
    # This is `xy` of {GpuCV.magnitude_interleaved}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] magnitude
    # @return [GpuCV::Image] magnitude
    def magnitude_interleaved(stream: GpuCV::Stream.recording, into: :new)
      magnitude = into
      magnitude = GpuCV::Destination.like(self) if magnitude == :new
      GpuCV::Native.cudainvoke_magnitude_interleaved(self, magnitude, stream)
      magnitude
    end

    # `magnitude = x * x + y * y`.
    #
    # Types: 16F, 32F and 64F, 1 to 4 channels.
    #
    # This is `x` of {GpuCV.magnitude_sqr}.
    # @param y [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] magnitude
    # @return [GpuCV::Image] magnitude
    def magnitude_sqr(y, stream: GpuCV::Stream.recording, into: :new)
      magnitude = into
      magnitude = GpuCV::Destination.like(self, y) if magnitude == :new
      GpuCV::Native.cudainvoke_magnitude_sqr(self, y, magnitude, stream)
      magnitude
    end

    # MagnitudeSqr of vectors whose x and y are the channels of one image.
    #
    # Types: 16FC2, 32FC2 and 64FC2.
    #
    # This is `xy` of {GpuCV.magnitude_sqr_interleaved}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] magnitude
    # @return [GpuCV::Image] magnitude
    def magnitude_sqr_interleaved(stream: GpuCV::Stream.recording, into: :new)
      magnitude = into
      magnitude = GpuCV::Destination.like(self) if magnitude == :new
      GpuCV::Native.cudainvoke_magnitude_sqr_interleaved(self, magnitude, stream)
      magnitude
    end

    # The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
    #
    # Types: 16F, 32F and 64F, 1 to 4 channels.
    #
    # Unlike CPU OpenCV: The angle has the full accuracy of its floats.
    #
    # This is `x` of {GpuCV.phase}.
    # @param y [GpuCV::Image]
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] angle
    # @return [GpuCV::Image] angle
    def phase(y, angle_in_degrees: false, stream: GpuCV::Stream.recording, into: :new)
      angle = into
      angle = GpuCV::Destination.like(self, y) if angle == :new
      GpuCV::Native.cudainvoke_phase(self, y, angle, angle_in_degrees, stream)
      angle
    end

    # Phase of vectors whose x and y are the channels of one image.
    #
    # Types: 16FC2, 32FC2 and 64FC2.
    #
    # This is `xy` of {GpuCV.phase_interleaved}.
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] angle
    # @return [GpuCV::Image] angle
    def phase_interleaved(angle_in_degrees: false, stream: GpuCV::Stream.recording, into: :new)
      angle = into
      angle = GpuCV::Destination.like(self) if angle == :new
      GpuCV::Native.cudainvoke_phase_interleaved(self, angle, angle_in_degrees, stream)
      angle
    end

    # What Magnitude and Phase give, in one pass.
    #
    # Types: 16F, 32F and 64F, 1 to 4 channels.
    #
    # Unlike CPU OpenCV: The angle has the full accuracy of its floats.
    #
    # This is `x` of {GpuCV.cart_to_polar}.
    # @param y [GpuCV::Image]
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [Array] magnitude, angle
    # @return [Array] magnitude, angle
    def cart_to_polar(y, angle_in_degrees: false, stream: GpuCV::Stream.recording, into: %i[new new])
      magnitude, angle = into
      magnitude = GpuCV::Destination.like(self, y) if magnitude == :new
      angle = GpuCV::Destination.like(self, y) if angle == :new
      GpuCV::Native.cudainvoke_cart_to_polar(self, y, magnitude, angle, angle_in_degrees, stream)
      [magnitude, angle]
    end

    # CartToPolar of vectors whose x and y are the channels of one image.
    #
    # Types: 16FC2, 32FC2 and 64FC2.
    #
    # This is `xy` of {GpuCV.cart_to_polar_from_interleaved}.
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [Array] magnitude, angle
    # @return [Array] magnitude, angle
    def cart_to_polar_from_interleaved(angle_in_degrees: false, stream: GpuCV::Stream.recording, into: %i[new new])
      magnitude, angle = into
      magnitude = GpuCV::Destination.like(self) if magnitude == :new
      angle = GpuCV::Destination.like(self) if angle == :new
      GpuCV::Native.cudainvoke_cart_to_polar_from_interleaved(self, magnitude, angle, angle_in_degrees, stream)
      [magnitude, angle]
    end

    # CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
    #
    # Types: 16FC2, 32FC2 and 64FC2.
    #
    # This is `xy` of {GpuCV.cart_to_polar_interleaved}.
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] magnitude_angle
    # @return [GpuCV::Image] magnitude_angle
    def cart_to_polar_interleaved(angle_in_degrees: false, stream: GpuCV::Stream.recording, into: :new)
      magnitude_angle = into
      magnitude_angle = GpuCV::Destination.like(self) if magnitude_angle == :new
      GpuCV::Native.cudainvoke_cart_to_polar_interleaved(self, magnitude_angle, angle_in_degrees, stream)
      magnitude_angle
    end

    # `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
    #
    # Types: 16F, 32F and 64F, 1 to 4 channels.
    #
    # This is `magnitude` of {GpuCV.polar_to_cart}.
    # @param angle [GpuCV::Image]
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [Array] x, y
    # @return [Array] x, y
    def polar_to_cart(angle, angle_in_degrees: false, stream: GpuCV::Stream.recording, into: %i[new new])
      x, y = into
      x = GpuCV::Destination.like(self, angle) if x == :new
      y = GpuCV::Destination.like(self, angle) if y == :new
      GpuCV::Native.cudainvoke_polar_to_cart(self, angle, x, y, angle_in_degrees, stream)
      [x, y]
    end

    # PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.
    #
    # Types: 16FC1, 32FC1 and 64FC1.
    #
    # This is `magnitude` of {GpuCV.polar_to_cart_to_interleaved}.
    # @param angle [GpuCV::Image]
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] xy
    # @return [GpuCV::Image] xy
    def polar_to_cart_to_interleaved(angle, angle_in_degrees: false, stream: GpuCV::Stream.recording, into: :new)
      xy = into
      xy = GpuCV::Destination.like(self, angle) if xy == :new
      GpuCV::Native.cudainvoke_polar_to_cart_to_interleaved(self, angle, xy, angle_in_degrees, stream)
      xy
    end

    # PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
    #
    # Types: 16FC2, 32FC2 and 64FC2.
    #
    # This is `magnitude_angle` of {GpuCV.polar_to_cart_interleaved}.
    # @param angle_in_degrees [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] xy
    # @return [GpuCV::Image] xy
    def polar_to_cart_interleaved(angle_in_degrees: false, stream: GpuCV::Stream.recording, into: :new)
      xy = into
      xy = GpuCV::Destination.like(self) if xy == :new
      GpuCV::Native.cudainvoke_polar_to_cart_interleaved(self, xy, angle_in_degrees, stream)
      xy
    end

    # Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
    #
    # With `:otsu` or `:triangle` added to the type, the threshold is chosen from the histogram, on the device. Only
    # then does the call wait, to give it, and so it cannot be recorded.
    #
    # Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
    #
    # Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
    #
    # This is `src` of {GpuCV.threshold}.
    # @param threshold [Numeric]
    # @param max_value [Numeric]
    # @param threshold_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ThresholdType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def threshold(threshold, max_value, threshold_type, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_threshold(self, dst, threshold, max_value, threshold_type, stream)
      dst
    end

    # Converts 32F to half floats, or half floats to 32F.
    #
    # As in OpenCV, the halves are given as a 16S image that has their bits, unless `dst` is already 16F. ConvertTo
    # converts between 16F and any depth.
    #
    # Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Also takes and gives 16F.
    #
    # This is `src` of {GpuCV.convert_fp16}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def convert_fp16(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_convert_fp16(self, dst, stream)
      dst
    end

    # Converts between colour spaces or channel orders.
    #
    # Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
    # channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format or
    # a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
    #
    # A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame is
    # two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
    #
    # Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555,
    # 4:2:0 and 4:2:2: 8U.
    #
    # Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
    # becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
    #
    # Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and 32F
    # colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
    #
    # This is `src` of {GpuCV.cvt_color}.
    # @param code [Symbol, Array<Symbol>, Integer] of {GpuCV::ColorConversion}
    # @param dcn [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def cvt_color(code, dcn: 0, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_cvt_color(self, dst, code, dcn, stream)
      dst
    end

    # Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if `dcn` is 4.
    #
    # The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
    #
    # Types: 8U and 16U, 1 channel, at least 3x3.
    #
    # Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
    #
    # Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of four
    # letters means the same everywhere. The CPU has no MHT.
    #
    # This is `src` of {GpuCV.demosaicing}.
    # @param code [Symbol, Array<Symbol>, Integer] of {GpuCV::DemosaicTypes}
    # @param dcn [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def demosaicing(code, dcn: -1, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_demosaicing(self, dst, code, dcn, stream)
      dst
    end

    # Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
    #
    # Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
    #
    # This is `src` of {GpuCV.gamma_correction}.
    # @param forward [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def gamma_correction(forward: true, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_gamma_correction(self, dst, forward, stream)
      dst
    end

    # Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
    #
    # Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
    #
    # Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not wrap
    # to 0.
    #
    # This is `img1` of {GpuCV.alpha_comp}.
    # @param img2 [GpuCV::Image]
    # @param alpha_op [Symbol, Array<Symbol>, Integer] of {GpuCV::AlphaCompTypes}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def alpha_comp(img2, alpha_op, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, img2) if dst == :new
      GpuCV::Native.cudainvoke_alpha_comp(self, img2, dst, alpha_op, stream)
      dst
    end

    # `result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.
    #
    # Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
    #
    # Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
    #
    # This is `img1` of {GpuCV.blend_linear}.
    # @param img2 [GpuCV::Image]
    # @param weights1 [GpuCV::Image]
    # @param weights2 [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] result
    # @return [GpuCV::Image] result
    def blend_linear(img2, weights1, weights2, stream: GpuCV::Stream.recording, into: :new)
      result = into
      result = GpuCV::Destination.like(self, img2) if result == :new
      GpuCV::Native.cudainvoke_blend_linear(self, img2, weights1, weights2, result, stream)
      result
    end

    # Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at `ndisp`, which is 1 to 65536.
    #
    # Types: Every depth, 1 channel.
    #
    # Unlike OpenCV CUDA: Disparities are clamped to 0 to `ndisp`, and NaN is 0.
    #
    # This is `src_disp` of {GpuCV.draw_color_disp}.
    # @param ndisp [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst_disp
    # @return [GpuCV::Image] dst_disp
    def draw_color_disp(ndisp, stream: GpuCV::Stream.recording, into: :new)
      dst_disp = into
      dst_disp = GpuCV::Destination.like(self) if dst_disp == :new
      GpuCV::Native.cudainvoke_draw_color_disp(self, dst_disp, ndisp, stream)
      dst_disp
    end

    # Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
    # pixels are, and a little by their nearness.
    #
    # A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks' elements
    # and r is the distance. So `h` is in the image's units: about the noise's deviation removes most of it, and 0
    # changes nothing. `search_window` is 1 to 127 and `block_size` 1 to 63; an even one means the next odd one. A
    # Constant border is 0. The call needs memory for one copy of the image with its border, at 16 bits if the block is
    # large.
    #
    # Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
    #
    # Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
    #
    # This is `src` of {GpuCV.non_local_means}.
    # @param h [Numeric]
    # @param search_window [Integer]
    # @param block_size [Integer]
    # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def non_local_means(
      h,
      search_window: 21,
      block_size: 7,
      border_mode: :default,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_non_local_means(self, dst, h, search_window, block_size, border_mode, stream)
      dst
    end

    # As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
    #
    # Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
    #
    # Unlike OpenCV CUDA: It takes 4 channels.
    #
    # Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some levels.
    #
    # This is `src` of {GpuCV.fast_nl_means_denoising}.
    # @param h [Numeric]
    # @param search_window [Integer]
    # @param block_size [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def fast_nl_means_denoising(h, search_window: 21, block_size: 7, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_fast_nl_means_denoising(self, dst, h, search_window, block_size, stream)
      dst
    end

    # FastNlMeansDenoising in Lab: of the lightness with `h_luminance`, and of the two other channels with
    # `photo_render`.
    #
    # 16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
    # three more images, and for 16U a fourth of 32F.
    #
    # Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
    #
    # Unlike OpenCV CUDA: It takes 16U and BGRA.
    #
    # Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module does.
    #
    # This is `src` of {GpuCV.fast_nl_means_denoising_colored}.
    # @param h_luminance [Numeric]
    # @param photo_render [Numeric]
    # @param search_window [Integer]
    # @param block_size [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def fast_nl_means_denoising_colored(
      h_luminance,
      photo_render,
      search_window: 21,
      block_size: 7,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_fast_nl_means_denoising_colored(
        self,
        dst,
        h_luminance,
        photo_render,
        search_window,
        block_size,
        stream
      )
      dst
    end

    # Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
    #
    # Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `:half_pixel` to `interpolation`
    # for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
    #
    # Add `:antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
    # PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.
    #
    # Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the CPU.
    #
    # Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no
    # side shrinks.
    #
    # This is `src` of {GpuCV.resize}.
    # @param dsize [GpuCV::Size, Array]
    # @param fx [Numeric]
    # @param fy [Numeric]
    # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def resize(dsize = [0, 0], fx: 0, fy: 0, interpolation: :linear, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_resize(self, dst, dsize, fx, fy, interpolation, stream)
      dst
    end

    # Makes an image of the maps' size, each pixel of which is the source sampled at (`xmap`, `ymap`).
    #
    # A place that is NaN counts as far outside. Add `:half_pixel` to `interpolation` to sample as CPU OpenCV does. With
    # the Transparent border, `dst` keeps its pixels where the place is outside the source; a new `dst` is 0 there.
    #
    # Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or `xmap` is 32FC2 or 16SC2 and `ymap` is null or
    # empty; or `xmap` is 16SC2 and `ymap` is CPU OpenCV's 16-bit table of fractions.
    #
    # Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two, Transparent,
    # modes past Cubic.
    #
    # Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5.
    #
    # This is `src` of {GpuCV.remap}.
    # @param xmap [GpuCV::Image]
    # @param ymap [GpuCV::Image]
    # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
    # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def remap(
      xmap,
      ymap,
      interpolation,
      border_mode: :constant,
      border_value: 0,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self, xmap) if dst == :new
      GpuCV::Native.cudainvoke_remap(self, dst, xmap, ymap, interpolation, border_mode, border_value, stream)
      dst
    end

    # Warps by the 2x3 matrix `m`, which maps the source to the output, or the other way if 16 is added to `flags`.
    #
    # An empty `d_size` means the source's size. `m` is read during the call, so one in a GpuMat is waited for; a
    # pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add
    # `:half_pixel` to `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.
    #
    # Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
    #
    # Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and modes
    # past Cubic.
    #
    # Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5.
    # Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and Cubic on
    # 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
    #
    # This is `src` of {GpuCV.warp_affine}.
    # @param m [GpuCV::Image]
    # @param d_size [GpuCV::Size, Array]
    # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
    # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def warp_affine(
      m,
      d_size = [0, 0],
      flags: :linear,
      border_mode: :constant,
      border_value: 0,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self, m) if dst == :new
      GpuCV::Native.cudainvoke_warp_affine(self, dst, m, d_size, flags, border_mode, border_value, stream)
      dst
    end

    # Warps by the 3x3 matrix `m`, with the conventions of WarpAffine.
    #
    # A pixel that has no place in the source's plane counts as far outside it. So do all, if `m` is singular.
    #
    # Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
    #
    # Unlike OpenCV CUDA: As for WarpAffine.
    #
    # Unlike CPU OpenCV: As for WarpAffine.
    #
    # This is `src` of {GpuCV.warp_perspective}.
    # @param m [GpuCV::Image]
    # @param d_size [GpuCV::Size, Array]
    # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
    # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def warp_perspective(
      m,
      d_size = [0, 0],
      flags: :linear,
      border_mode: :constant,
      border_value: 0,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self, m) if dst == :new
      GpuCV::Native.cudainvoke_warp_perspective(self, dst, m, d_size, flags, border_mode, border_value, stream)
      dst
    end

    # Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.
    #
    # The 2x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
    # WarpAffine.
    #
    # Types: `m` is 32FC1 or 64FC1, and finite.
    #
    # This is `m` of {GpuCV.build_warp_affine_maps}.
    # @param inverse [Boolean]
    # @param dsize [GpuCV::Size, Array]
    # @param stream [GpuCV::Stream]
    # @param into [Array] xmap, ymap
    # @return [Array] xmap, ymap
    def build_warp_affine_maps(dsize, inverse:, stream: GpuCV::Stream.recording, into: %i[new new])
      xmap, ymap = into
      xmap = GpuCV::Destination.like(self) if xmap == :new
      ymap = GpuCV::Destination.like(self) if ymap == :new
      GpuCV::Native.cudainvoke_build_warp_affine_maps(self, inverse, dsize, xmap, ymap, stream)
      [xmap, ymap]
    end

    # Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.
    #
    # The 3x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
    # WarpAffine.
    #
    # Types: `m` is 32FC1 or 64FC1, and finite.
    #
    # This is `m` of {GpuCV.build_warp_perspective_maps}.
    # @param inverse [Boolean]
    # @param dsize [GpuCV::Size, Array]
    # @param stream [GpuCV::Stream]
    # @param into [Array] xmap, ymap
    # @return [Array] xmap, ymap
    def build_warp_perspective_maps(dsize, inverse:, stream: GpuCV::Stream.recording, into: %i[new new])
      xmap, ymap = into
      xmap = GpuCV::Destination.like(self) if xmap == :new
      ymap = GpuCV::Destination.like(self) if ymap == :new
      GpuCV::Native.cudainvoke_build_warp_perspective_maps(self, inverse, dsize, xmap, ymap, stream)
      [xmap, ymap]
    end

    # Turns about pixel (0, 0) by `angle` degrees, counter-clockwise as displayed, and then shifts.
    #
    # Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is Lagrange's.
    # Quarter turns with whole shifts are exact. An empty `d_size` means the source's size.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
    #
    # This is `src` of {GpuCV.rotate}.
    # @param d_size [GpuCV::Size, Array]
    # @param angle [Numeric]
    # @param x_shift [Numeric]
    # @param y_shift [Numeric]
    # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def rotate(
      d_size = [0, 0],
      angle,
      x_shift: 0,
      y_shift: 0,
      interpolation: :linear,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_rotate(self, dst, d_size, angle, x_shift, y_shift, interpolation, stream)
      dst
    end

    # Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
    #
    # The border is Reflect101.
    #
    # Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
    #
    # Unlike CPU OpenCV: Ties round to even, not upward.
    #
    # This is `src` of {GpuCV.pyr_down}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def pyr_down(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_pyr_down(self, dst, stream)
      dst
    end

    # Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
    #
    # The border is Reflect101 before the image and Replicate after it.
    #
    # Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
    #
    # Unlike CPU OpenCV: Ties round to even, not upward.
    #
    # This is `src` of {GpuCV.pyr_up}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def pyr_up(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_pyr_up(self, dst, stream)
      dst
    end

    # Counts each of the 256 values: `hist` becomes one row of 32S, saturated.
    #
    # Types: 8UC1, of fewer than 2^32 pixels.
    #
    # Unlike CPU OpenCV: The CPU gives one column of 32F.
    #
    # This is `src` of {GpuCV.calc_hist}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] hist
    # @return [GpuCV::Image] hist
    def calc_hist(stream: GpuCV::Stream.recording, into: :new)
      hist = into
      hist = GpuCV::Destination.like(self) if hist == :new
      GpuCV::Native.cudainvoke_calc_hist(self, hist, stream)
      hist
    end

    # CalcHist of the pixels that `mask` selects. A null or empty one selects all.
    #
    # Types: 8UC1, of fewer than 2^32 pixels.
    #
    # This is `src` of {GpuCV.calc_hist_masked}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] hist
    # @return [GpuCV::Image] hist
    def calc_hist_masked(mask, stream: GpuCV::Stream.recording, into: :new)
      hist = into
      hist = GpuCV::Destination.like(self, mask) if hist == :new
      GpuCV::Native.cudainvoke_calc_hist_masked(self, mask, hist, stream)
      hist
    end

    # Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
    #
    # Types: 8UC1, of fewer than 2^32 pixels.
    #
    # Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
    #
    # This is `src` of {GpuCV.equalize_hist}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def equalize_hist(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_equalize_hist(self, dst, stream)
      dst
    end

    # Counts in up to 2^20 bins of one width, from `lower_level` on: `hist` becomes one row of 32S, saturated.
    #
    # A value v from `lower_level` up to, but not including, `upper_level` is in bin floor((v - `lower_level`) *
    # `hist_size` / (`upper_level` - `lower_level`)). Other values are not counted.
    #
    # Types: Every depth, one channel, fewer than 2^32 pixels.
    #
    # Unlike OpenCV CUDA: Takes every depth, and a negative `lower_level`. The bins are the CPU's, so their width need
    # not be whole.
    #
    # This is `src` of {GpuCV.hist_even}.
    # @param hist_size [Integer]
    # @param lower_level [Integer]
    # @param upper_level [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] hist
    # @return [GpuCV::Image] hist
    def hist_even(hist_size, lower_level, upper_level, stream: GpuCV::Stream.recording, into: :new)
      hist = into
      hist = GpuCV::Destination.like(self) if hist == :new
      GpuCV::Native.cudainvoke_hist_even(self, hist, hist_size, lower_level, upper_level, stream)
      hist
    end

    # HistEven of each channel. Every list has an entry for each channel.
    #
    # Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
    #
    # Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
    #
    # This is `src` of {GpuCV.hist_even_channels}.
    # @param hist_size [Array<Integer>]
    # @param lower_level [Array<Integer>]
    # @param upper_level [Array<Integer>]
    # @param stream [GpuCV::Stream]
    # @param into [Array<GpuCV::Image>, :new] hist
    # @return [Array<GpuCV::Image>] hist
    def hist_even_channels(hist_size, lower_level, upper_level, stream: GpuCV::Stream.recording, into: :new)
      hist = into
      hist = GpuCV::Destination.planes(self) if hist == :new
      GpuCV::Native.cudainvoke_hist_even_channels(self, hist, hist_size, lower_level, upper_level, stream)
      hist
    end

    # Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.
    #
    # The levels must not fall; if they do, the counts have no meaning.
    #
    # Types: Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same
    # depth.
    #
    # Unlike OpenCV CUDA: Takes every depth, and `levels` on the host.
    #
    # This is `src` of {GpuCV.hist_range}.
    # @param levels [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] hist
    # @return [GpuCV::Image] hist
    def hist_range(levels, stream: GpuCV::Stream.recording, into: :new)
      hist = into
      hist = GpuCV::Destination.like(self, levels) if hist == :new
      GpuCV::Native.cudainvoke_hist_range(self, hist, levels, stream)
      hist
    end

    # HistRange of each channel. Both lists have an entry for each channel.
    #
    # Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
    #
    # Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
    #
    # This is `src` of {GpuCV.hist_range_channels}.
    # @param levels [Array<GpuCV::Image>]
    # @param stream [GpuCV::Stream]
    # @param into [Array<GpuCV::Image>, :new] hist
    # @return [Array<GpuCV::Image>] hist
    def hist_range_channels(levels, stream: GpuCV::Stream.recording, into: :new)
      hist = into
      hist = GpuCV::Destination.planes(self) if hist == :new
      GpuCV::Native.cudainvoke_hist_range_channels(self, hist, levels, stream)
      hist
    end

    # Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.
    #
    # It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth
    # need not.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1.
    #
    # This is `src` of {GpuCV.integral}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] sum
    # @return [GpuCV::Image] sum
    def integral(stream: GpuCV::Stream.recording, into: :new)
      sum = into
      sum = GpuCV::Destination.like(self) if sum == :new
      GpuCV::Native.cudainvoke_integral(self, sum, stream)
      sum
    end

    # Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
    #
    # Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
    #
    # This is `src` of {GpuCV.integral_as}.
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] sum
    # @return [GpuCV::Image] sum
    def integral_as(depth_type, stream: GpuCV::Stream.recording, into: :new)
      sum = into
      sum = GpuCV::Destination.like(self) if sum == :new
      GpuCV::Native.cudainvoke_integral_as(self, sum, depth_type, stream)
      sum
    end

    # The Integral of the squares, in 64F.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1.
    #
    # This is `src` of {GpuCV.sqr_integral}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] sqsum
    # @return [GpuCV::Image] sqsum
    def sqr_integral(stream: GpuCV::Stream.recording, into: :new)
      sqsum = into
      sqsum = GpuCV::Destination.like(self) if sqsum == :new
      GpuCV::Native.cudainvoke_sqr_integral(self, sqsum, stream)
      sqsum
    end

    # SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
    #
    # Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
    #
    # This is `src` of {GpuCV.sqr_integral_as}.
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] sqsum
    # @return [GpuCV::Image] sqsum
    def sqr_integral_as(depth_type, stream: GpuCV::Stream.recording, into: :new)
      sqsum = into
      sqsum = GpuCV::Destination.like(self) if sqsum == :new
      GpuCV::Native.cudainvoke_sqr_integral_as(self, sqsum, depth_type, stream)
      sqsum
    end

    # Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike CPU OpenCV: The border of a view never comes from the image around it.
    #
    # This is `src` of {GpuCV.copy_make_border}.
    # @param top [Integer]
    # @param bottom [Integer]
    # @param left [Integer]
    # @param right [Integer]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param value [Numeric, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def copy_make_border(top, bottom, left, right, border_type, value: 0, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_copy_make_border(self, dst, top, bottom, left, right, border_type, value, stream)
      dst
    end

    # Mirrors an image. OpenCV's flip codes 0, 1 and -1 work too.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Works in place at any size.
    #
    # This is `src` of {GpuCV.flip}.
    # @param flip_type [Symbol, Array<Symbol>, Integer] of {GpuCV::FlipType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def flip(flip_type, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_flip(self, dst, flip_type, stream)
      dst
    end

    # Exchanges rows and columns.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.transpose}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def transpose(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_transpose(self, dst, stream)
      dst
    end

    # Copies each channel to an image of its own. `dst_array` has one for each channel.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.split}.
    # @param stream [GpuCV::Stream]
    # @param into [Array<GpuCV::Image>, :new] dst_array
    # @return [Array<GpuCV::Image>] dst_array
    def split(stream: GpuCV::Stream.recording, into: :new)
      dst_array = into
      dst_array = GpuCV::Destination.planes(self) if dst_array == :new
      GpuCV::Native.cudainvoke_split(self, dst_array, stream)
      dst_array
    end

    # A view of some rows and columns, which shares the image's pixels. With none of either it is empty.
    #
    # This is `gpu_mat` of {GpuCV.get_region}.
    # @param row_range [Range]
    # @param col_range [Range]
    # @return [GpuCV::Image]
    def get_region(row_range, col_range)
      GpuCV::Native.cudainvoke_get_region(self, row_range, col_range)
    end

    # A view of a rectangle, which shares the image's pixels. With no area it is empty.
    #
    # This is `mat` of {GpuCV.get_sub_rect}.
    # @param rect [GpuCV::Rect, Array]
    # @return [GpuCV::Image]
    def get_sub_rect(rect)
      GpuCV::Native.cudainvoke_get_sub_rect(self, rect)
    end

    # The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.sum}.
    # @param mask [GpuCV::Image]
    # @return [Array<Float>]
    def sum(mask: nil)
      GpuCV::Native.cudainvoke_sum(self, mask)
    end

    # Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.calc_sum}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def calc_sum(mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_calc_sum(self, dst, mask, stream)
      dst
    end

    # The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double
    # precision.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.abs_sum}.
    # @param mask [GpuCV::Image]
    # @return [Array<Float>]
    def abs_sum(mask: nil)
      GpuCV::Native.cudainvoke_abs_sum(self, mask)
    end

    # AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.calc_abs_sum}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def calc_abs_sum(mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_calc_abs_sum(self, dst, mask, stream)
      dst
    end

    # The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.sqr_sum}.
    # @param mask [GpuCV::Image]
    # @return [Array<Float>]
    def sqr_sum(mask: nil)
      GpuCV::Native.cudainvoke_sqr_sum(self, mask)
    end

    # SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.calc_sqr_sum}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def calc_sqr_sum(mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_calc_sqr_sum(self, dst, mask, stream)
      dst
    end

    # How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes several channels, and counts in all.
    #
    # This is `src` of {GpuCV.count_non_zero}.
    # @return [Integer]
    def count_non_zero
      GpuCV::Native.cudainvoke_count_non_zero(self)
    end

    # CountNonZero without waiting: `dst` becomes one 32S pixel.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # This is `src` of {GpuCV.count_non_zero_into}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def count_non_zero_into(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_count_non_zero_into(self, dst, stream)
      dst
    end

    # Each channel's mean, and its standard deviation with the pixel count as divisor.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    #
    # This is `mtx` of {GpuCV.mean_std_dev}.
    # @return [Array] mean, stddev
    def mean_std_dev
      GpuCV::Native.cudainvoke_mean_std_dev(self)
    end

    # MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    #
    # This is `src` of {GpuCV.mean_std_dev_masked}.
    # @param mask [GpuCV::Image]
    # @return [Array] mean, stddev
    def mean_std_dev_masked(mask)
      GpuCV::Native.cudainvoke_mean_std_dev_masked(self, mask)
    end

    # MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    #
    # This is `mtx` of {GpuCV.mean_std_dev_into}.
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def mean_std_dev_into(stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_mean_std_dev_into(self, dst, stream)
      dst
    end

    # The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    #
    # This is `src` of {GpuCV.mean_std_dev_masked_into}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def mean_std_dev_masked_into(mask, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_mean_std_dev_masked_into(self, dst, mask, stream)
      dst
    end

    # The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.
    #
    # `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to the
    # image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits 32S.
    #
    # Types: `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.
    #
    # Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave room
    # for `rect`.
    #
    # This is `src` of {GpuCV.rect_std_dev}.
    # @param sqr [GpuCV::Image]
    # @param rect [GpuCV::Rect, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def rect_std_dev(sqr, rect, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, sqr) if dst == :new
      GpuCV::Native.cudainvoke_rect_std_dev(self, sqr, dst, rect, stream)
      dst
    end

    # The smallest and the largest element of any channel, and the first pixel in row order that holds each.
    #
    # NaN is skipped. If nothing is left, `min_val` is the largest value of 32S or of the float depth, `max_val` is its
    # negative, and both places are (-1, 0).
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
    #
    # Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
    #
    # This is `gpu_mat` of {GpuCV.min_max_loc}.
    # @param mask [GpuCV::Image]
    # @return [Array] min_val, max_val, min_loc, max_loc
    def min_max_loc(mask: nil)
      GpuCV::Native.cudainvoke_min_max_loc(self, mask)
    end

    # MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
    #
    # `min_max_vals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.
    #
    # Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
    #
    # Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
    #
    # This is `src` of {GpuCV.find_min_max_loc}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [Array] min_max_vals, loc
    # @return [Array] min_max_vals, loc
    def find_min_max_loc(mask: nil, stream: GpuCV::Stream.recording, into: %i[new new])
      min_max_vals, loc = into
      min_max_vals = GpuCV::Destination.like(self, mask) if min_max_vals == :new
      loc = GpuCV::Destination.like(self, mask) if loc == :new
      GpuCV::Native.cudainvoke_find_min_max_loc(self, min_max_vals, loc, mask, stream)
      [min_max_vals, loc]
    end

    # The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the maximum.
    #
    # `dst` is 32S for an integer image, else of its depth.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes several channels.
    #
    # This is `src` of {GpuCV.find_min_max}.
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def find_min_max(mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_find_min_max(self, dst, mask, stream)
      dst
    end

    # The C, L1 or L2 norm of all channels together. C skips NaN.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
    #
    # This is `src` of {GpuCV.norm}.
    # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
    # @param mask [GpuCV::Image]
    # @return [Float]
    def norm(norm_type, mask: nil)
      GpuCV::Native.cudainvoke_norm(self, norm_type, mask)
    end

    # The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `:relative` divides it by that of `src2`.
    #
    # Types: Every depth, 1 to 4 channels. Both have one size and type.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1, and `:relative`. L1 does not overflow.
    #
    # This is `src1` of {GpuCV.norm_diff}.
    # @param src2 [GpuCV::Image]
    # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
    # @return [Float]
    def norm_diff(src2, norm_type: :l2)
      GpuCV::Native.cudainvoke_norm_diff(self, src2, norm_type)
    end

    # Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's depth.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
    #
    # This is `src` of {GpuCV.calc_norm}.
    # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def calc_norm(norm_type: :l2, mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_calc_norm(self, dst, norm_type, mask, stream)
      dst
    end

    # CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits
    # that.
    #
    # Types: Every depth, 1 to 4 channels. Both have one size and type.
    #
    # Unlike OpenCV CUDA: Takes more than 8UC1.
    #
    # This is `src1` of {GpuCV.calc_norm_diff}.
    # @param src2 [GpuCV::Image]
    # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def calc_norm_diff(src2, norm_type: :l2, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_calc_norm_diff(self, src2, dst, norm_type, stream)
      dst
    end

    # Scales an image so that its norm is `alpha`; or, with MinMax, so that it spans from `alpha` to `beta`.
    #
    # All channels are measured together, where `mask` selects. A norm or range of at most 2^-52 gives the scale 0. The
    # scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask `dst` keeps its pixels, or is 0 if it is
    # new.
    #
    # Types: Every depth, 1 to 4 channels.
    #
    # Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
    #
    # This is `src` of {GpuCV.normalize}.
    # @param alpha [Numeric]
    # @param beta [Numeric]
    # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def normalize(alpha, beta, norm_type, depth_type, mask: nil, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, mask) if dst == :new
      GpuCV::Native.cudainvoke_normalize(self, dst, alpha, beta, norm_type, depth_type, mask, stream)
      dst
    end

    # Makes one row or one column of an image, channel by channel, saturated to `d_type`. The extremes skip NaN.
    #
    # Types: Every depth, 1 to 4 channels. Any `d_type`. Default is the source's, which a sum of 8 or 16 bits refuses.
    #
    # Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever `d_type` is.
    #
    # This is `mtx` of {GpuCV.reduce}.
    # @param dim [Symbol, Array<Symbol>, Integer] of {GpuCV::ReduceDimension}
    # @param reduce_op [Symbol, Array<Symbol>, Integer] of {GpuCV::ReduceType}
    # @param d_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] vec
    # @return [GpuCV::Image] vec
    def reduce(dim, reduce_op, d_type: :default, stream: GpuCV::Stream.recording, into: :new)
      vec = into
      vec = GpuCV::Destination.like(self) if vec == :new
      GpuCV::Native.cudainvoke_reduce(self, vec, dim, reduce_op, d_type, stream)
      vec
    end

    # Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from
    # 1, in the row order of their first pixels.
    #
    # A `connectivity` of 4 connects pixels that share a side, and 8 also those that share a corner. 16U labels hold
    # 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the label 65535.
    # It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few pixels wide.
    #
    # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
    #
    # Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
    #
    # Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
    # blocks of 2x2 pixels, if `connectivity` is 8.
    #
    # This is `image` of {GpuCV.connected_components}.
    # @param connectivity [Integer]
    # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] labels
    # @return [GpuCV::Image] labels
    def connected_components(connectivity: 8, label_type: :cv32s, stream: GpuCV::Stream.recording, into: :new)
      labels = into
      labels = GpuCV::Destination.like(self) if labels == :new
      GpuCV::Native.cudainvoke_connected_components(self, labels, connectivity, label_type, stream)
      labels
    end

    # ConnectedComponents with the name of a method, which changes nothing.
    #
    # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
    #
    # This is `image` of {GpuCV.connected_components_by}.
    # @param connectivity [Integer]
    # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param ccl_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ConnectedComponentsAlgorithmsTypes}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] labels
    # @return [GpuCV::Image] labels
    def connected_components_by(connectivity, label_type, ccl_type, stream: GpuCV::Stream.recording, into: :new)
      labels = into
      labels = GpuCV::Destination.like(self) if labels == :new
      GpuCV::Native.cudainvoke_connected_components_by(self, labels, connectivity, label_type, ccl_type, stream)
      labels
    end

    # ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
    #
    # Row k of `stats` has five 32S for label k: the left, top, width and height of its box, and its area. Row k of
    # `centroids` has two 64F: its mean x and y. Row 0 is the background. If that has no pixels, its row is -1, 2^31 -
    # 1, 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the components.
    #
    # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
    #
    # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
    #
    # Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
    # blocks of 2x2 pixels, if `connectivity` is 8.
    #
    # This is `image` of {GpuCV.connected_components_with_stats}.
    # @param connectivity [Integer]
    # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param into [Array] labels, stats, centroids
    # @return [Array] its result, labels, stats, centroids
    def connected_components_with_stats(connectivity: 8, label_type: :cv32s, into: %i[new new new])
      labels, stats, centroids = into
      labels = GpuCV::Destination.like(self) if labels == :new
      stats = GpuCV::Destination.like(self) if stats == :new
      centroids = GpuCV::Destination.like(self) if centroids == :new
      found = GpuCV::Native.cudainvoke_connected_components_with_stats(
        self,
        labels,
        stats,
        centroids,
        connectivity,
        label_type
      )
      [found, labels, stats, centroids]
    end

    # ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows of
    # `stats` and of `centroids`; asking for their size waits for it.
    #
    # With a stream, these two get room for the most components that the image could have: together 12 bytes a pixel, or
    # 24 with a `connectivity` of 4, or in an image of one row or column. 16U labels then stop at 65535, but every
    # component has its rows.
    #
    # Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
    #
    # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
    #
    # This is `image` of {GpuCV.connected_components_with_stats_async}.
    # @param connectivity [Integer]
    # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [Array] labels, stats, centroids
    # @return [Array] labels, stats, centroids
    def connected_components_with_stats_async(
      connectivity: 8,
      label_type: :cv32s,
      stream: GpuCV::Stream.recording,
      into: %i[new new new]
    )
      labels, stats, centroids = into
      labels = GpuCV::Destination.like(self) if labels == :new
      stats = GpuCV::Destination.like(self) if stats == :new
      centroids = GpuCV::Destination.like(self) if centroids == :new
      GpuCV::Native.cudainvoke_connected_components_with_stats_async(
        self,
        labels,
        stats,
        centroids,
        connectivity,
        label_type,
        stream
      )
      [labels, stats, centroids]
    end

    # The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
    #
    # With `binary_image`, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded once, at any
    # size and on any device; floats in double precision.
    #
    # Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
    #
    # Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
    #
    # This is `src` of {GpuCV.spatial_moments}.
    # @param binary_image [Boolean]
    # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
    # @param moments_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] moments
    # @return [GpuCV::Image] moments
    def spatial_moments(
      binary_image: false,
      order: :third_order_moments,
      moments_type: :cv64f,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      moments = into
      moments = GpuCV::Destination.like(self) if moments == :new
      GpuCV::Native.cudainvoke_spatial_moments(self, moments, binary_image, order, moments_type, stream)
      moments
    end

    # The spatial, central and normalized moments, from what SpatialMoments wrote. Those above `order` are 0.
    #
    # Types: Up to 10 elements of `moments_type`, and at least as many as `order` has.
    #
    # Unlike OpenCV CUDA: Also takes `spatial_moments` on the device.
    #
    # This is `spatial_moments` of {GpuCV.convert_spatial_moments}.
    # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
    # @param moments_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @return [GpuCV::Moments]
    def convert_spatial_moments(order, moments_type)
      GpuCV::Native.cudainvoke_convert_spatial_moments(self, order, moments_type)
    end

    # SpatialMoments and then ConvertSpatialMoments.
    #
    # Types: Every depth, one channel, at most 2^34 pixels.
    #
    # Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
    #
    # This is `src` of {GpuCV.moments}.
    # @param binary_image [Boolean]
    # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
    # @param moments_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @return [GpuCV::Moments]
    def moments(binary_image: false, order: :third_order_moments, moments_type: :cv64f)
      GpuCV::Native.cudainvoke_moments(self, binary_image, order, moments_type)
    end

    # Each pixel's distance to the nearest pixel that is 0.
    #
    # L1 and C are exact with any `mask_size`, and L2 is exact with 0. With 3 or 5, L2 is the CPU's chamfer distance,
    # which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and 2.1969 for a knight's
    # move. An image without a 0 gives the largest float, or for the exact L2 its square root. It needs about 4.5 bytes
    # of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin one.
    #
    # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
    #
    # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
    #
    # Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP round
    # chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
    #
    # This is `src` of {GpuCV.distance_transform}.
    # @param distance_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DistType}
    # @param mask_size [Integer]
    # @param dst_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def distance_transform(distance_type, mask_size: 0, dst_type: :cv32f, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_distance_transform(self, dst, distance_type, mask_size, dst_type, stream)
      dst
    end

    # Compares each pixel with the rounded mean of the block around it, less `param1`. The image's edge pixels repeat.
    #
    # Binary gives `max_value` where the pixel is greater, and else 0; BinaryInv gives the opposite. `param1` is rounded
    # up for Binary and down for BinaryInv. `block_size` is odd, from 3 to 2047. It needs 1 byte of device memory a
    # pixel, or 4 for a Gaussian or a block over 255.
    #
    # Types: 8UC1.
    #
    # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
    #
    # Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the CPU
    # may round a mean that lies within 0.00002 of a half the other way in its last few columns.
    #
    # This is `src` of {GpuCV.adaptive_threshold}.
    # @param max_value [Numeric]
    # @param adaptive_type [Symbol, Array<Symbol>, Integer] of {GpuCV::AdaptiveThresholdType}
    # @param threshold_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ThresholdType}
    # @param block_size [Integer]
    # @param param1 [Numeric]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def adaptive_threshold(
      max_value,
      adaptive_type,
      threshold_type,
      block_size,
      param1,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_adaptive_threshold(
        self,
        dst,
        max_value,
        adaptive_type,
        threshold_type,
        block_size,
        param1,
        stream
      )
      dst
    end

    # Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
    #
    # The disc is `kernel_size` wide, at most 255; if that is 0 or less, its radius is 1.5 times `sigma_spatial`. A
    # sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute differences. A Constant border
    # is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its neighbours' means.
    #
    # Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
    #
    # Unlike OpenCV CUDA: It may be used in place.
    #
    # This is `src` of {GpuCV.bilateral_filter}.
    # @param kernel_size [Integer]
    # @param sigma_color [Numeric]
    # @param sigma_spatial [Numeric]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def bilateral_filter(
      kernel_size,
      sigma_color,
      sigma_spatial,
      border_type: :default,
      stream: GpuCV::Stream.recording,
      into: :new
    )
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_bilateral_filter(self, dst, kernel_size, sigma_color, sigma_spatial, border_type, stream)
      dst
    end

    # Gives each pixel the colour at which its mean shift ends.
    #
    # A step moves to the mean place and colour of the pixels within `sp`, at most 127, on both axes and within `sr` in
    # colour. `criteria` allows 1 to 100 steps, or 5 if it has no count; its epsilon is 1 if it has none.
    #
    # Types: 8U, 1 to 4 channels. A fourth is copied.
    #
    # Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
    #
    # This is `src` of {GpuCV.mean_shift_filtering}.
    # @param sp [Integer]
    # @param sr [Integer]
    # @param criteria [GpuCV::TermCriteria, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def mean_shift_filtering(sp, sr, criteria, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_mean_shift_filtering(self, dst, sp, sr, criteria, stream)
      dst
    end

    # As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.
    #
    # Types: 8U, 1 to 4 channels, with sides of at most 32768.
    #
    # This is `src` of {GpuCV.mean_shift_proc}.
    # @param sp [Integer]
    # @param sr [Integer]
    # @param criteria [GpuCV::TermCriteria, Array]
    # @param stream [GpuCV::Stream]
    # @param into [Array] dstr, dstsp
    # @return [Array] dstr, dstsp
    def mean_shift_proc(sp, sr, criteria, stream: GpuCV::Stream.recording, into: %i[new new])
      dstr, dstsp = into
      dstr = GpuCV::Destination.like(self) if dstr == :new
      dstsp = GpuCV::Destination.like(self) if dstsp == :new
      GpuCV::Native.cudainvoke_mean_shift_proc(self, dstr, dstsp, sp, sr, criteria, stream)
      [dstr, dstsp]
    end

    # Paints each region that mean shift finds with the mean of its colours.
    #
    # Neighbours join if the squared distances between their ends are below `sp` in place and `sr` in colour. Regions of
    # fewer than `min_size` pixels then join their nearest neighbours. The joining runs on the host, so this call cannot
    # be recorded in a pipeline.
    #
    # Types: 8U, 1 to 4 channels, with at most 2^27 pixels. A fourth channel becomes 255.
    #
    # Unlike OpenCV CUDA: Links that are equally near are taken in row order, where it leaves their order open.
    #
    # This is `src` of {GpuCV.mean_shift_segmentation}.
    # @param sp [Integer]
    # @param sr [Integer]
    # @param min_size [Integer]
    # @param criteria [GpuCV::TermCriteria, Array]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def mean_shift_segmentation(sp, sr, min_size, criteria, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_mean_shift_segmentation(self, dst, sp, sr, min_size, criteria, stream)
      dst
    end

    # The matrix `dst = alpha * src1 * src2 + beta * src3`, with each source transposed as `t_abc` says.
    #
    # `src3` may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate. cuBLAS does the
    # work where it is installed, in full precision, except for a small result with a long inner side.
    #
    # Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
    #
    # Unlike OpenCV CUDA: Takes a null `src3`, and transposes 64FC2.
    #
    # Unlike CPU OpenCV: 32F is summed in 32F.
    #
    # This is `src1` of {GpuCV.gemm}.
    # @param src2 [GpuCV::Image]
    # @param alpha [Numeric]
    # @param src3 [GpuCV::Image]
    # @param beta [Numeric]
    # @param t_abc [Symbol, Array<Symbol>, Integer] of {GpuCV::GemmType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def gemm(src2, alpha, src3, beta, t_abc: :default, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_gemm(self, src2, alpha, src3, beta, dst, t_abc, stream)
      dst
    end

    # The discrete Fourier transform of w by h points, which `dft_size` gives; 0 by 0 stands for the size of `src`.
    #
    # A complex `src` gives a complex `dst`. A real `src` is transformed forward, and gives columns 0 to w/2 of its
    # spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput. RealOutput, or a `dst` that already
    # holds one channel, transforms such a half spectrum back to real data; with Inverse the whole spectrum will do too.
    # With RealOutput and a real `src`, the spectrum on either side is packed into one channel, as CCS.
    #
    # Any length takes n log n time. cuFFT does the work where it is installed.
    #
    # Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
    #
    # Unlike OpenCV CUDA: An empty `dst` does not ask for real output. With Rows, Scale divides by w alone. `dft_size`
    # is checked against `src`. Takes 64F, a length of 1, ComplexOutput and CCS.
    #
    # Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
    #
    # This is `src` of {GpuCV.dft}.
    # @param dft_size [GpuCV::Size, Array]
    # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::DxtType}
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def dft(dft_size = [0, 0], flags: :forward, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self) if dst == :new
      GpuCV::Native.cudainvoke_dft(self, dst, dft_size, flags, stream)
      dst
    end

    # `dst = src1 * src2` for each complex number of two spectra, or `src1` times the conjugate of `src2`.
    #
    # Of `flags` only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
    #
    # Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
    #
    # Unlike OpenCV CUDA: Takes 64F and CCS.
    #
    # This is `src1` of {GpuCV.mul_spectrums}.
    # @param src2 [GpuCV::Image]
    # @param flags [Integer]
    # @param conj_b [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def mul_spectrums(src2, flags, conj_b: false, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_mul_spectrums(self, src2, dst, flags, conj_b, stream)
      dst
    end

    # The same as MulSpectrums, times `scale`.
    #
    # Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
    #
    # Unlike OpenCV CUDA: Takes 64F and CCS.
    #
    # This is `src1` of {GpuCV.mul_and_scale_spectrums}.
    # @param src2 [GpuCV::Image]
    # @param flags [Integer]
    # @param scale [Numeric]
    # @param conj_b [Boolean]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] dst
    # @return [GpuCV::Image] dst
    def mul_and_scale_spectrums(src2, flags, scale, conj_b: false, stream: GpuCV::Stream.recording, into: :new)
      dst = into
      dst = GpuCV::Destination.like(self, src2) if dst == :new
      GpuCV::Native.cudainvoke_mul_and_scale_spectrums(self, src2, dst, flags, scale, conj_b, stream)
      dst
    end

    # Turns disparities into points in space: `q` times (x, y, disparity, 1), divided by its last element.
    #
    # `xyzw` is 32F with `dst_cn` channels, 3 or 4; a fourth is 1. Disparities are taken as they are, so divide those of
    # semi-global matching by 16 first. A pipeline reads `q` again at each run, and needs it to be a Mat.
    #
    # Types: `disp` has any depth and 1 channel. `q` is 4x4, and 32FC1 or 64FC1.
    #
    # Unlike OpenCV CUDA: Takes more depths, and a `q` of 64F.
    #
    # Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
    #
    # This is `disp` of {GpuCV.reproject_image_to_3d}.
    # @param q [GpuCV::Image]
    # @param dst_cn [Integer]
    # @param stream [GpuCV::Stream]
    # @param into [GpuCV::Image, :new] xyzw
    # @return [GpuCV::Image] xyzw
    def reproject_image_to_3d(q, dst_cn: 4, stream: GpuCV::Stream.recording, into: :new)
      xyzw = into
      xyzw = GpuCV::Destination.like(self, q) if xyzw == :new
      GpuCV::Native.cudainvoke_reproject_image_to_3d(self, xyzw, q, dst_cn, stream)
      xyzw
    end

    # Holds the later work of your own `cudaStream_t` or `cl_command_queue` back until all work on an image is done.
    #
    # `stream` carries the order, and is best the one that used the image last. Without one, the host waits instead.
    #
    # This is `array` of {GpuCV.hand_over}.
    # @param stream [GpuCV::Stream]
    # @param consumer [FFI::Pointer]
    # @return [void]
    def hand_over(stream: GpuCV::Stream.recording, consumer: nil)
      GpuCV::Native.gpucv_hand_over(self, stream, consumer)
    end
  end

  class CudaDenseOpticalFlow
    # Writes to `flow`, as 32FC2, how far each pixel of `i0` has moved in `i1`: first to the right, then down.
    #
    # An algorithm that uses an initial flow reads it from `flow`, which must then have that size and type.
    #
    # Types: Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled to
    # between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
    # infinities count as the darkest value.
    #
    # Unlike OpenCV CUDA: The solvers are gpucv's own, so their results agree with its results only as two estimates of
    # one motion do.
    #
    # This is `dense_flow` of {GpuCV.calc_dense}.
    # @param i0 [GpuCV::Image]
    # @param i1 [GpuCV::Image]
    # @param flow [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] flow
    def calc(i0, i1, flow = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if flow == :new
      flow = GpuCV::Destination.like(i0, i1) if flow == :new
      GpuCV::Native.cudainvoke_calc_dense(self, i0, i1, flow, stream)
      flow
    end
  end

  class CudaSparseOpticalFlow
    # Writes to `next_pts` where each of `prev_pts` in `prev_img` lies in `next_img`.
    #
    # The outputs get the size of `prev_pts`, which may be empty. `status`, 8UC1, is 1 for a point that was found, and 0
    # for one that starts or ends outside the image or whose window is flat or a straight edge. `err`, 32FC1, is the
    # mean absolute difference of a found point's two windows, lightly blurred, and 0 for the others. An algorithm that
    # uses an initial flow starts from the points in `next_pts`.
    #
    # Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
    #
    # Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
    #
    # This is `sparse_flow` of {GpuCV.calc_sparse}.
    # @param prev_img [GpuCV::Image]
    # @param next_img [GpuCV::Image]
    # @param prev_pts [GpuCV::Image]
    # @param next_pts [GpuCV::Image, :new]
    # @param status [GpuCV::Image, :new]
    # @param err [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [Array] next_pts, status, err
    def calc(prev_img, next_img, prev_pts, next_pts = :new, status = :new, err: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if next_pts == :new || status == :new
      next_pts = GpuCV::Destination.like(prev_img, next_img) if next_pts == :new
      status = GpuCV::Destination.like(prev_img, next_img) if status == :new
      err = GpuCV::Destination.like(prev_img, next_img) if err == :new
      GpuCV::Native.cudainvoke_calc_sparse(self, prev_img, next_img, prev_pts, next_pts, status, err, stream)
      GpuCV::Destination.wanted(next_pts, status, err)
    end
  end
end
