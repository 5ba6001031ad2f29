# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module GpuCV
  # `c = a + b`, saturated. Either may be a scalar.
  #
  # Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
  #
  # Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
  #
  # Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
  #
  # Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
  # @param a [GpuCV::Image]
  # @param b [GpuCV::Image]
  # @param c [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.add(a, b, c = :new, mask: nil, depth_type: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a, b) if c == :new
    GpuCV::Native.cudainvoke_add(a, b, c, mask, depth_type, stream)
    c
  end

  # `c = |a - b|`, saturated. Either may be a scalar.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param a [GpuCV::Image]
  # @param b [GpuCV::Image]
  # @param c [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.absdiff(a, b, c = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a, b) if c == :new
    GpuCV::Native.cudainvoke_absdiff(a, b, c, stream)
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
  # @param a [GpuCV::Image]
  # @param b [GpuCV::Image]
  # @param c [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.subtract(a, b, c = :new, mask: nil, depth_type: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a, b) if c == :new
    GpuCV::Native.cudainvoke_subtract(a, b, c, mask, depth_type, stream)
    c
  end

  # `dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.
  #
  # Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
  # @param src1 [GpuCV::Image]
  # @param alpha [Numeric]
  # @param src2 [GpuCV::Image]
  # @param beta [Numeric]
  # @param gamma [Numeric]
  # @param dst [GpuCV::Image, :new]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.add_weighted(src1, alpha, src2, beta, gamma, dst = :new, depth_type: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_add_weighted(src1, alpha, src2, beta, gamma, dst, depth_type, stream)
    dst
  end

  # `dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src1 [GpuCV::Image]
  # @param alpha [Numeric]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.scale_add(src1, alpha, src2, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_scale_add(src1, alpha, src2, dst, stream)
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
  # @param a [GpuCV::Image]
  # @param b [GpuCV::Image]
  # @param c [GpuCV::Image, :new]
  # @param scale [Numeric]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.multiply(a, b, c = :new, scale: 1, depth_type: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a, b) if c == :new
    GpuCV::Native.cudainvoke_multiply(a, b, c, scale, depth_type, stream)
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
  # @param a [GpuCV::Image]
  # @param b [GpuCV::Image]
  # @param c [GpuCV::Image, :new]
  # @param scale [Numeric]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.divide(a, b, c = :new, scale: 1, depth_type: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a, b) if c == :new
    GpuCV::Native.cudainvoke_divide(a, b, c, scale, depth_type, stream)
    c
  end

  # `dst = |src|`, saturated.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.abs(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_abs(src, dst, stream)
    dst
  end

  # `dst = src * src`, saturated.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.sqr(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_sqr(src, dst, stream)
    dst
  end

  # The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Integer results are never truncated.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.sqrt(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_sqrt(src, dst, stream)
    dst
  end

  # e to the power of each element, saturated. Integers are rounded.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.exp(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_exp(src, dst, stream)
    dst
  end

  # The natural logarithm of each element, saturated. Integers are rounded.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Integer results are never truncated.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.log(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_log(src, dst, stream)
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
  # @param src [GpuCV::Image]
  # @param power [Numeric]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.pow(src, power, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_pow(src, power, dst, stream)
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
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.bitwise_and(src1, src2, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_bitwise_and(src1, src2, dst, mask, stream)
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
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.bitwise_or(src1, src2, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_bitwise_or(src1, src2, dst, mask, stream)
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
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.bitwise_xor(src1, src2, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_bitwise_xor(src1, src2, dst, mask, stream)
    dst
  end

  # Inverts every bit.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: A new `dst` is 0 outside the mask.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.bitwise_not(src, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_bitwise_not(src, dst, mask, stream)
    dst
  end

  # Shifts each channel left, and loses the high bits. `scalar` has a count from 0 to 31 for each channel.
  #
  # Types: Every integer depth, 1 to 4 channels.
  # @param a [GpuCV::Image]
  # @param scalar [Numeric, Array]
  # @param c [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.l_shift(a, scalar, c = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a) if c == :new
    GpuCV::Native.cudainvoke_l_shift(a, scalar, c, stream)
    c
  end

  # Shifts each channel right, and keeps the sign. `scalar` has a count from 0 to 31 for each channel.
  #
  # Types: Every integer depth, 1 to 4 channels.
  # @param a [GpuCV::Image]
  # @param scalar [Numeric, Array]
  # @param c [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.r_shift(a, scalar, c = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a) if c == :new
    GpuCV::Native.cudainvoke_r_shift(a, scalar, c, stream)
    c
  end

  # `c` is 255 where `a` relates to `b` as `cmpop` says, and else 0: 8U, with their channels. Either may be a scalar.
  #
  # For a 32F image a scalar is rounded to 32F.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
  # @param a [GpuCV::Image]
  # @param b [GpuCV::Image]
  # @param c [GpuCV::Image, :new]
  # @param cmpop [Symbol, Array<Symbol>, Integer] of {GpuCV::CmpType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] c
  def self.compare(a, b, c = :new, cmpop, stream: nil)
    stream ||= GpuCV::Stream.recording if c == :new
    c = GpuCV::Destination.like(a, b) if c == :new
    GpuCV::Native.cudainvoke_compare(a, b, c, cmpop, stream)
    c
  end

  # The smaller of each two elements; a NaN loses. Either source may be a scalar.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: A scalar works with several channels too.
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.min(src1, src2, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_min(src1, src2, dst, stream)
    dst
  end

  # The larger of each two elements; a NaN loses. Either source may be a scalar.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: A scalar works with several channels too.
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.max(src1, src2, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_max(src1, src2, dst, stream)
    dst
  end

  # `dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.
  #
  # Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param lowerb [Numeric, Array]
  # @param upperb [Numeric, Array]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.in_range(src, lowerb, upperb, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_in_range(src, lowerb, upperb, dst, stream)
    dst
  end

  # The length of each vector (x, y).
  #
  # Types: 16F, 32F and 64F, 1 to 4 channels.
  # @param x [GpuCV::Image]
  # @param y [GpuCV::Image]
  # @param magnitude [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] magnitude
  def self.magnitude(x, y, magnitude = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude == :new
    magnitude = GpuCV::Destination.like(x, y) if magnitude == :new
    GpuCV::Native.cudainvoke_magnitude(x, y, magnitude, stream)
    magnitude
  end

  # Magnitude of vectors whose x and y are the channels of one image.
  #
  # Types: 16FC2, 32FC2 and 64FC2.
  # @param xy [GpuCV::Image]
  # @param magnitude [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] magnitude
  def self.magnitude_interleaved(xy, magnitude = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude == :new
    magnitude = GpuCV::Destination.like(xy) if magnitude == :new
    GpuCV::Native.cudainvoke_magnitude_interleaved(xy, magnitude, stream)
    magnitude
  end

  # `magnitude = x * x + y * y`.
  #
  # Types: 16F, 32F and 64F, 1 to 4 channels.
  # @param x [GpuCV::Image]
  # @param y [GpuCV::Image]
  # @param magnitude [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] magnitude
  def self.magnitude_sqr(x, y, magnitude = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude == :new
    magnitude = GpuCV::Destination.like(x, y) if magnitude == :new
    GpuCV::Native.cudainvoke_magnitude_sqr(x, y, magnitude, stream)
    magnitude
  end

  # MagnitudeSqr of vectors whose x and y are the channels of one image.
  #
  # Types: 16FC2, 32FC2 and 64FC2.
  # @param xy [GpuCV::Image]
  # @param magnitude [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] magnitude
  def self.magnitude_sqr_interleaved(xy, magnitude = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude == :new
    magnitude = GpuCV::Destination.like(xy) if magnitude == :new
    GpuCV::Native.cudainvoke_magnitude_sqr_interleaved(xy, magnitude, stream)
    magnitude
  end

  # The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
  #
  # Types: 16F, 32F and 64F, 1 to 4 channels.
  #
  # Unlike CPU OpenCV: The angle has the full accuracy of its floats.
  # @param x [GpuCV::Image]
  # @param y [GpuCV::Image]
  # @param angle [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] angle
  def self.phase(x, y, angle = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if angle == :new
    angle = GpuCV::Destination.like(x, y) if angle == :new
    GpuCV::Native.cudainvoke_phase(x, y, angle, angle_in_degrees, stream)
    angle
  end

  # Phase of vectors whose x and y are the channels of one image.
  #
  # Types: 16FC2, 32FC2 and 64FC2.
  # @param xy [GpuCV::Image]
  # @param angle [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] angle
  def self.phase_interleaved(xy, angle = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if angle == :new
    angle = GpuCV::Destination.like(xy) if angle == :new
    GpuCV::Native.cudainvoke_phase_interleaved(xy, angle, angle_in_degrees, stream)
    angle
  end

  # What Magnitude and Phase give, in one pass.
  #
  # Types: 16F, 32F and 64F, 1 to 4 channels.
  #
  # Unlike CPU OpenCV: The angle has the full accuracy of its floats.
  # @param x [GpuCV::Image]
  # @param y [GpuCV::Image]
  # @param magnitude [GpuCV::Image, :new]
  # @param angle [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [Array] magnitude, angle
  def self.cart_to_polar(x, y, magnitude = :new, angle = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude == :new || angle == :new
    magnitude = GpuCV::Destination.like(x, y) if magnitude == :new
    angle = GpuCV::Destination.like(x, y) if angle == :new
    GpuCV::Native.cudainvoke_cart_to_polar(x, y, magnitude, angle, angle_in_degrees, stream)
    [magnitude, angle]
  end

  # CartToPolar of vectors whose x and y are the channels of one image.
  #
  # Types: 16FC2, 32FC2 and 64FC2.
  # @param xy [GpuCV::Image]
  # @param magnitude [GpuCV::Image, :new]
  # @param angle [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [Array] magnitude, angle
  def self.cart_to_polar_from_interleaved(xy, magnitude = :new, angle = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude == :new || angle == :new
    magnitude = GpuCV::Destination.like(xy) if magnitude == :new
    angle = GpuCV::Destination.like(xy) if angle == :new
    GpuCV::Native.cudainvoke_cart_to_polar_from_interleaved(xy, magnitude, angle, angle_in_degrees, stream)
    [magnitude, angle]
  end

  # CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
  #
  # Types: 16FC2, 32FC2 and 64FC2.
  # @param xy [GpuCV::Image]
  # @param magnitude_angle [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] magnitude_angle
  def self.cart_to_polar_interleaved(xy, magnitude_angle = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if magnitude_angle == :new
    magnitude_angle = GpuCV::Destination.like(xy) if magnitude_angle == :new
    GpuCV::Native.cudainvoke_cart_to_polar_interleaved(xy, magnitude_angle, angle_in_degrees, stream)
    magnitude_angle
  end

  # `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
  #
  # Types: 16F, 32F and 64F, 1 to 4 channels.
  # @param magnitude [GpuCV::Image]
  # @param angle [GpuCV::Image]
  # @param x [GpuCV::Image, :new]
  # @param y [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [Array] x, y
  def self.polar_to_cart(magnitude, angle, x = :new, y = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if x == :new || y == :new
    x = GpuCV::Destination.like(magnitude, angle) if x == :new
    y = GpuCV::Destination.like(magnitude, angle) if y == :new
    GpuCV::Native.cudainvoke_polar_to_cart(magnitude, angle, x, y, angle_in_degrees, stream)
    [x, y]
  end

  # PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.
  #
  # Types: 16FC1, 32FC1 and 64FC1.
  # @param magnitude [GpuCV::Image]
  # @param angle [GpuCV::Image]
  # @param xy [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] xy
  def self.polar_to_cart_to_interleaved(magnitude, angle, xy = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if xy == :new
    xy = GpuCV::Destination.like(magnitude, angle) if xy == :new
    GpuCV::Native.cudainvoke_polar_to_cart_to_interleaved(magnitude, angle, xy, angle_in_degrees, stream)
    xy
  end

  # PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
  #
  # Types: 16FC2, 32FC2 and 64FC2.
  # @param magnitude_angle [GpuCV::Image]
  # @param xy [GpuCV::Image, :new]
  # @param angle_in_degrees [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] xy
  def self.polar_to_cart_interleaved(magnitude_angle, xy = :new, angle_in_degrees: false, stream: nil)
    stream ||= GpuCV::Stream.recording if xy == :new
    xy = GpuCV::Destination.like(magnitude_angle) if xy == :new
    GpuCV::Native.cudainvoke_polar_to_cart_interleaved(magnitude_angle, xy, angle_in_degrees, stream)
    xy
  end

  # Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
  #
  # With `:otsu` or `:triangle` added to the type, the threshold is chosen from the histogram, on the device. Only then
  # does the call wait, to give it, and so it cannot be recorded.
  #
  # Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
  #
  # Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param threshold [Numeric]
  # @param max_value [Numeric]
  # @param threshold_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ThresholdType}
  # @param stream [GpuCV::Stream]
  # @return [Float] if no destination is new; or else dst
  def self.threshold(src, dst = :new, threshold, max_value, threshold_type, stream: nil)
    is_new = dst == :new
    stream ||= GpuCV::Stream.recording if is_new
    dst = GpuCV::Destination.like(src) if dst == :new
    found = GpuCV::Native.cudainvoke_threshold(src, dst, threshold, max_value, threshold_type, stream)
    is_new ? dst : found
  end

  # Converts 32F to half floats, or half floats to 32F.
  #
  # As in OpenCV, the halves are given as a 16S image that has their bits, unless `dst` is already 16F. ConvertTo
  # converts between 16F and any depth.
  #
  # Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Also takes and gives 16F.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.convert_fp16(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_convert_fp16(src, dst, stream)
    dst
  end

  # Converts between colour spaces or channel orders.
  #
  # Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
  # channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format or a
  # Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param code [Symbol, Array<Symbol>, Integer] of {GpuCV::ColorConversion}
  # @param dcn [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.cvt_color(src, dst = :new, code, dcn: 0, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_cvt_color(src, dst, code, dcn, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param code [Symbol, Array<Symbol>, Integer] of {GpuCV::DemosaicTypes}
  # @param dcn [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.demosaicing(src, dst = :new, code, dcn: -1, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_demosaicing(src, dst, code, dcn, stream)
    dst
  end

  # Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
  #
  # Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param forward [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.gamma_correction(src, dst = :new, forward: true, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_gamma_correction(src, dst, forward, stream)
    dst
  end

  # Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
  #
  # Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
  #
  # Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not wrap to
  # 0.
  # @param img1 [GpuCV::Image]
  # @param img2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param alpha_op [Symbol, Array<Symbol>, Integer] of {GpuCV::AlphaCompTypes}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.alpha_comp(img1, img2, dst = :new, alpha_op, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(img1, img2) if dst == :new
    GpuCV::Native.cudainvoke_alpha_comp(img1, img2, dst, alpha_op, stream)
    dst
  end

  # `result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.
  #
  # Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
  #
  # Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
  # @param img1 [GpuCV::Image]
  # @param img2 [GpuCV::Image]
  # @param weights1 [GpuCV::Image]
  # @param weights2 [GpuCV::Image]
  # @param result [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] result
  def self.blend_linear(img1, img2, weights1, weights2, result = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if result == :new
    result = GpuCV::Destination.like(img1, img2) if result == :new
    GpuCV::Native.cudainvoke_blend_linear(img1, img2, weights1, weights2, result, stream)
    result
  end

  # Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at `ndisp`, which is 1 to 65536.
  #
  # Types: Every depth, 1 channel.
  #
  # Unlike OpenCV CUDA: Disparities are clamped to 0 to `ndisp`, and NaN is 0.
  # @param src_disp [GpuCV::Image]
  # @param dst_disp [GpuCV::Image, :new]
  # @param ndisp [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst_disp
  def self.draw_color_disp(src_disp, dst_disp = :new, ndisp, stream: nil)
    stream ||= GpuCV::Stream.recording if dst_disp == :new
    dst_disp = GpuCV::Destination.like(src_disp) if dst_disp == :new
    GpuCV::Native.cudainvoke_draw_color_disp(src_disp, dst_disp, ndisp, stream)
    dst_disp
  end

  # Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
  # pixels are, and a little by their nearness.
  #
  # A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks' elements
  # and r is the distance. So `h` is in the image's units: about the noise's deviation removes most of it, and 0 changes
  # nothing. `search_window` is 1 to 127 and `block_size` 1 to 63; an even one means the next odd one. A Constant border
  # is 0. The call needs memory for one copy of the image with its border, at 16 bits if the block is large.
  #
  # Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
  #
  # Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param h [Numeric]
  # @param search_window [Integer]
  # @param block_size [Integer]
  # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.non_local_means(src, dst = :new, h, search_window: 21, block_size: 7, border_mode: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_non_local_means(src, dst, h, search_window, block_size, border_mode, stream)
    dst
  end

  # As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
  #
  # Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
  #
  # Unlike OpenCV CUDA: It takes 4 channels.
  #
  # Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some levels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param h [Numeric]
  # @param search_window [Integer]
  # @param block_size [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.fast_nl_means_denoising(src, dst = :new, h, search_window: 21, block_size: 7, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_fast_nl_means_denoising(src, dst, h, search_window, block_size, stream)
    dst
  end

  # FastNlMeansDenoising in Lab: of the lightness with `h_luminance`, and of the two other channels with `photo_render`.
  #
  # 16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for three
  # more images, and for 16U a fourth of 32F.
  #
  # Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
  #
  # Unlike OpenCV CUDA: It takes 16U and BGRA.
  #
  # Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module does.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param h_luminance [Numeric]
  # @param photo_render [Numeric]
  # @param search_window [Integer]
  # @param block_size [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.fast_nl_means_denoising_colored(
    src,
    dst = :new,
    h_luminance,
    photo_render,
    search_window: 21,
    block_size: 7,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_fast_nl_means_denoising_colored(
      src,
      dst,
      h_luminance,
      photo_render,
      search_window,
      block_size,
      stream
    )
    dst
  end

  # How many devices there are: CUDA cards, other OpenCL GPUs, and OpenCL CPUs if there is no GPU.
  # @return [Integer]
  def self.get_cuda_enabled_device_count
    GpuCV::Native.cudainvoke_get_cuda_enabled_device_count
  end

  # The index of the calling thread's device.
  # @return [Integer]
  def self.get_device
    GpuCV::Native.cudainvoke_get_device
  end

  # Chooses the device on which the calling thread makes new images and streams.
  # @param device_id [Integer]
  # @return [void]
  def self.set_device(device_id)
    GpuCV::Native.cudainvoke_set_device(device_id)
  end

  # The devices that were found, how each is driven, what is missing, and the cure.
  # @return [String]
  def self.get_cuda_devices_summary
    GpuCV::Native.cudainvoke_get_cuda_devices_summary
  end

  # Waits for the current device, and gives back the memory that is kept for reuse on it.
  #
  # Unlike OpenCV CUDA: Images and streams stay valid, and so does the context, which other libraries share.
  # @return [void]
  def self.reset_device
    GpuCV::Native.cudainvoke_reset_device
  end

  # Prints what is known of a device on standard output. A negative index means the current one.
  # @param device [Integer]
  # @return [void]
  def self.print_cuda_device_info(device)
    GpuCV::Native.cudainvoke_print_cuda_device_info(device)
  end

  # Prints one line about a device on standard output. A negative index means the current one.
  # @param device [Integer]
  # @return [void]
  def self.print_short_cuda_device_info(device)
    GpuCV::Native.cudainvoke_print_short_cuda_device_info(device)
  end

  # The sizes and abilities of a device. A negative index means the current one.
  # @param device_id [Integer]
  # @return [GpuCV::DeviceProperties]
  def self.device_properties(device_id: -1)
    GpuCV::Native.gpucv_device_properties(device_id)
  end

  # One of a device's numbers, chosen by a value of CUDA's `cudaDeviceAttr`. A negative index means the current device.
  #
  # On OpenCL, an attribute that has no counterpart there is 0.
  # @param attribute [Integer]
  # @param device_id [Integer]
  # @return [Integer]
  def self.device_attribute(attribute, device_id: -1)
    GpuCV::Native.gpucv_device_attribute(attribute, device_id)
  end

  # The name of a device. A negative index means the current one.
  # @param device_id [Integer]
  # @return [String]
  def self.device_name(device_id: -1)
    GpuCV::Native.gpucv_device_name(device_id)
  end

  # Makes an 8UC1 kernel for morphology, with sides of at most 4095: 1 inside the shape, and 0 outside.
  #
  # Only a Cross depends on `anchor`, in which -1 is the middle.
  # @param shape [Symbol, Array<Symbol>, Integer] of {GpuCV::ElementShape}
  # @param ksize [GpuCV::Size, Array]
  # @param anchor [GpuCV::Point, Array]
  # @param element [GpuCV::Image, :new]
  # @return [GpuCV::Image] element
  def self.get_structuring_element(shape, ksize, anchor, element = :new)
    element = GpuCV::Mat.new if element == :new
    GpuCV::Native.gpucv_get_structuring_element(shape, ksize, anchor, element)
    element
  end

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
  # @param dense_flow [GpuCV::CudaDenseOpticalFlow]
  # @param i0 [GpuCV::Image]
  # @param i1 [GpuCV::Image]
  # @param flow [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] flow
  def self.calc_dense(dense_flow, i0, i1, flow = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if flow == :new
    flow = GpuCV::Destination.like(i0, i1) if flow == :new
    GpuCV::Native.cudainvoke_calc_dense(dense_flow, i0, i1, flow, stream)
    flow
  end

  # Writes to `next_pts` where each of `prev_pts` in `prev_img` lies in `next_img`.
  #
  # The outputs get the size of `prev_pts`, which may be empty. `status`, 8UC1, is 1 for a point that was found, and 0
  # for one that starts or ends outside the image or whose window is flat or a straight edge. `err`, 32FC1, is the mean
  # absolute difference of a found point's two windows, lightly blurred, and 0 for the others. An algorithm that uses an
  # initial flow starts from the points in `next_pts`.
  #
  # Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
  #
  # Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
  # @param sparse_flow [GpuCV::CudaSparseOpticalFlow]
  # @param prev_img [GpuCV::Image]
  # @param next_img [GpuCV::Image]
  # @param prev_pts [GpuCV::Image]
  # @param next_pts [GpuCV::Image, :new]
  # @param status [GpuCV::Image, :new]
  # @param err [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [Array] next_pts, status, err
  def self.calc_sparse(sparse_flow, prev_img, next_img, prev_pts, next_pts = :new, status = :new, err: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if next_pts == :new || status == :new
    next_pts = GpuCV::Destination.like(prev_img, next_img) if next_pts == :new
    status = GpuCV::Destination.like(prev_img, next_img) if status == :new
    err = GpuCV::Destination.like(prev_img, next_img) if err == :new
    GpuCV::Native.cudainvoke_calc_sparse(sparse_flow, prev_img, next_img, prev_pts, next_pts, status, err, stream)
    GpuCV::Destination.wanted(next_pts, status, err)
  end

  # Converts a decoder's frame to BGR, or if `rgb` to RGB.
  #
  # `planes` is the luma and then the chroma planes, each with its own step, or one image that has the chroma below the
  # luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the width. Each chroma
  # sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is not tone-mapped.
  #
  # Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's depth.
  #
  # Unlike OpenCV CUDA: It has no such function.
  # @param planes [Array<GpuCV::Image>]
  # @param dst [GpuCV::Image, :new]
  # @param format [Symbol, Array<Symbol>, Integer] of {GpuCV::FrameFormat}
  # @param standard [Symbol, Array<Symbol>, Integer] of {GpuCV::YuvStandard}
  # @param full_range [Boolean]
  # @param rgb [Boolean]
  # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.convert_frame(
    planes,
    dst = :new,
    format,
    standard: :bt601,
    full_range: false,
    rgb: false,
    depth: :default,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(*planes) if dst == :new
    GpuCV::Native.cudainvoke_convert_frame(planes, dst, format, standard, full_range, rgb, depth, stream)
    dst
  end

  # Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one kernel.
  #
  # `dst` is the tensor of N frames of `size`, with C = 3 channels, or 1 for grey: N x C x H rows of one channel for
  # Nchw, and N x H rows of C channels for Nhwc. Each value is `(v - mean) / deviation`, where v is from 0 to 1. Those
  # two are in the tensor's order of channels, which is RGB, or BGR unless `rgb`. `padding` is the grey of a letterbox's
  # bars, from 0 to 255. It samples as CPU OpenCV's resize does, or with `:antialias` as Pillow does.
  #
  # Each frame is `planes` images in turn, as ConvertFrame takes them. `mappings` gets a 64F row for each frame: the
  # scale in x and y, and then the offset in x and y. A place in the tensor times the scale, plus the offset, is the
  # place in the frame. A Mat has them when the call returns.
  #
  # Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result is 32F
  # or 16F.
  #
  # Unlike OpenCV CUDA: It has no such function.
  # @param frames [Array<GpuCV::Image>]
  # @param dst [GpuCV::Image, :new]
  # @param size [GpuCV::Size, Array]
  # @param fit [Symbol, Array<Symbol>, Integer] of {GpuCV::FitMode}
  # @param layout [Symbol, Array<Symbol>, Integer] of {GpuCV::TensorLayout}
  # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param mean [Numeric, Array]
  # @param deviation [Numeric, Array]
  # @param rgb [Boolean]
  # @param padding [Numeric]
  # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param format [Symbol, Array<Symbol>, Integer] of {GpuCV::FrameFormat}
  # @param planes [Integer]
  # @param standard [Symbol, Array<Symbol>, Integer] of {GpuCV::YuvStandard}
  # @param full_range [Boolean]
  # @param mappings [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [Array] dst, mappings
  def self.preprocess(
    frames,
    dst = :new,
    size,
    fit: :stretch,
    layout: :nchw,
    depth: :cv32f,
    mean: 0,
    deviation: [1, 1, 1, 1],
    rgb: true,
    padding: 114,
    interpolation: :linear,
    format: :bgr,
    planes: 1,
    standard: :bt601,
    full_range: false,
    mappings: nil,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(*frames) if dst == :new
    mappings = GpuCV::Destination.like(*frames) if mappings == :new
    GpuCV::Native.cudainvoke_preprocess(
      frames,
      dst,
      size,
      fit,
      layout,
      depth,
      mean,
      deviation,
      rgb,
      padding,
      interpolation,
      format,
      planes,
      standard,
      full_range,
      mappings,
      stream
    )
    GpuCV::Destination.wanted(dst, mappings)
  end

  # Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
  #
  # Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `:half_pixel` to `interpolation` for
  # CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
  #
  # Add `:antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
  # PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.
  #
  # Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the CPU.
  #
  # Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no side
  # shrinks.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param dsize [GpuCV::Size, Array]
  # @param fx [Numeric]
  # @param fy [Numeric]
  # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.resize(src, dst = :new, dsize = [0, 0], fx: 0, fy: 0, interpolation: :linear, stream: nil)
    dst, dsize = :new, dst if dsize == [0, 0] && (dst.is_a?(Array) || dst.is_a?(GpuCV::Size))
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_resize(src, dst, dsize, fx, fy, interpolation, stream)
    dst
  end

  # Resizes to the size that `dst` already has, as Resize does.
  #
  # Types: Every depth, 1 to 4 channels. `dst` gets the source's type.
  #
  # Unlike OpenCV CUDA: Emgu CV declares this call but has no implementation of it.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image]
  # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.gpu_mat_resize(src, dst, interpolation, stream)
    GpuCV::Native.cudainvoke_gpu_mat_resize(src, dst, interpolation, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param xmap [GpuCV::Image]
  # @param ymap [GpuCV::Image]
  # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
  # @param border_value [Numeric, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.remap(src, dst = :new, xmap, ymap, interpolation, border_mode: :constant, border_value: 0, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, xmap) if dst == :new
    GpuCV::Native.cudainvoke_remap(src, dst, xmap, ymap, interpolation, border_mode, border_value, stream)
    dst
  end

  # Warps by the 2x3 matrix `m`, which maps the source to the output, or the other way if 16 is added to `flags`.
  #
  # An empty `d_size` means the source's size. `m` is read during the call, so one in a GpuMat is waited for; a pipeline
  # reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add `:half_pixel`
  # to `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.
  #
  # Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
  #
  # Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and modes
  # past Cubic.
  #
  # Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5.
  # Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and Cubic on
  # 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param m [GpuCV::Image]
  # @param d_size [GpuCV::Size, Array]
  # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
  # @param border_value [Numeric, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.warp_affine(src, dst = :new, m, d_size, flags: :linear, border_mode: :constant, border_value: 0, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, m) if dst == :new
    GpuCV::Native.cudainvoke_warp_affine(src, dst, m, d_size, flags, border_mode, border_value, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param m [GpuCV::Image]
  # @param d_size [GpuCV::Size, Array]
  # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
  # @param border_value [Numeric, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.warp_perspective(
    src,
    dst = :new,
    m,
    d_size,
    flags: :linear,
    border_mode: :constant,
    border_value: 0,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, m) if dst == :new
    GpuCV::Native.cudainvoke_warp_perspective(src, dst, m, d_size, flags, border_mode, border_value, stream)
    dst
  end

  # Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.
  #
  # The 2x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
  # WarpAffine.
  #
  # Types: `m` is 32FC1 or 64FC1, and finite.
  # @param m [GpuCV::Image]
  # @param inverse [Boolean]
  # @param dsize [GpuCV::Size, Array]
  # @param xmap [GpuCV::Image, :new]
  # @param ymap [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [Array] xmap, ymap
  def self.build_warp_affine_maps(m, dsize, xmap = :new, ymap = :new, inverse:, stream: nil)
    stream ||= GpuCV::Stream.recording if xmap == :new || ymap == :new
    xmap = GpuCV::Destination.like(m) if xmap == :new
    ymap = GpuCV::Destination.like(m) if ymap == :new
    GpuCV::Native.cudainvoke_build_warp_affine_maps(m, inverse, dsize, xmap, ymap, stream)
    [xmap, ymap]
  end

  # Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.
  #
  # The 3x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
  # WarpAffine.
  #
  # Types: `m` is 32FC1 or 64FC1, and finite.
  # @param m [GpuCV::Image]
  # @param inverse [Boolean]
  # @param dsize [GpuCV::Size, Array]
  # @param xmap [GpuCV::Image, :new]
  # @param ymap [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [Array] xmap, ymap
  def self.build_warp_perspective_maps(m, dsize, xmap = :new, ymap = :new, inverse:, stream: nil)
    stream ||= GpuCV::Stream.recording if xmap == :new || ymap == :new
    xmap = GpuCV::Destination.like(m) if xmap == :new
    ymap = GpuCV::Destination.like(m) if ymap == :new
    GpuCV::Native.cudainvoke_build_warp_perspective_maps(m, inverse, dsize, xmap, ymap, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param d_size [GpuCV::Size, Array]
  # @param angle [Numeric]
  # @param x_shift [Numeric]
  # @param y_shift [Numeric]
  # @param interpolation [Symbol, Array<Symbol>, Integer] of {GpuCV::Inter}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.rotate(src, dst = :new, d_size = [0, 0], angle, x_shift: 0, y_shift: 0, interpolation: :linear, stream: nil)
    dst, d_size = :new, dst if d_size == [0, 0] && (dst.is_a?(Array) || dst.is_a?(GpuCV::Size))
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_rotate(src, dst, d_size, angle, x_shift, y_shift, interpolation, stream)
    dst
  end

  # Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
  #
  # The border is Reflect101.
  #
  # Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
  #
  # Unlike CPU OpenCV: Ties round to even, not upward.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.pyr_down(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_pyr_down(src, dst, stream)
    dst
  end

  # Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
  #
  # The border is Reflect101 before the image and Replicate after it.
  #
  # Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
  #
  # Unlike CPU OpenCV: Ties round to even, not upward.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.pyr_up(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_pyr_up(src, dst, stream)
    dst
  end

  # Makes the 2x3 64F matrix that turns by `angle` degrees, counter-clockwise as displayed, and scales, about a centre.
  # @param center_x [Numeric]
  # @param center_y [Numeric]
  # @param angle [Numeric]
  # @param scale [Numeric]
  # @param map_matrix [GpuCV::Image, :new]
  # @return [GpuCV::Image] map_matrix
  def self.get_rotation_matrix_2d(center_x, center_y, angle, scale, map_matrix = :new)
    map_matrix = GpuCV::Mat.new if map_matrix == :new
    GpuCV::Native.gpucv_get_rotation_matrix_2d(center_x, center_y, angle, scale, map_matrix)
    map_matrix
  end

  # Makes the 2x3 64F matrix that takes the three points `src` to `dest`. Each list holds x and y in turn.
  #
  # Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
  # @param src [Array<Numeric>]
  # @param dest [Array<Numeric>]
  # @param map_matrix [GpuCV::Image, :new]
  # @return [GpuCV::Image] map_matrix
  def self.get_affine_transform(src, dest, map_matrix = :new)
    map_matrix = GpuCV::Mat.new if map_matrix == :new
    GpuCV::Native.gpucv_get_affine_transform(src, dest, map_matrix)
    map_matrix
  end

  # Makes the 3x3 64F matrix that takes the four points `src` to `dest`. Each list holds x and y in turn.
  #
  # Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
  # @param src [Array<Numeric>]
  # @param dest [Array<Numeric>]
  # @param map_matrix [GpuCV::Image, :new]
  # @return [GpuCV::Image] map_matrix
  def self.get_perspective_transform(src, dest, map_matrix = :new)
    map_matrix = GpuCV::Mat.new if map_matrix == :new
    GpuCV::Native.gpucv_get_perspective_transform(src, dest, map_matrix)
    map_matrix
  end

  # Counts each of the 256 values: `hist` becomes one row of 32S, saturated.
  #
  # Types: 8UC1, of fewer than 2^32 pixels.
  #
  # Unlike CPU OpenCV: The CPU gives one column of 32F.
  # @param src [GpuCV::Image]
  # @param hist [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] hist
  def self.calc_hist(src, hist = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if hist == :new
    hist = GpuCV::Destination.like(src) if hist == :new
    GpuCV::Native.cudainvoke_calc_hist(src, hist, stream)
    hist
  end

  # CalcHist of the pixels that `mask` selects. A null or empty one selects all.
  #
  # Types: 8UC1, of fewer than 2^32 pixels.
  # @param src [GpuCV::Image]
  # @param mask [GpuCV::Image]
  # @param hist [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] hist
  def self.calc_hist_masked(src, mask, hist = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if hist == :new
    hist = GpuCV::Destination.like(src, mask) if hist == :new
    GpuCV::Native.cudainvoke_calc_hist_masked(src, mask, hist, stream)
    hist
  end

  # Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
  #
  # Types: 8UC1, of fewer than 2^32 pixels.
  #
  # Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.equalize_hist(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_equalize_hist(src, dst, stream)
    dst
  end

  # Counts in up to 2^20 bins of one width, from `lower_level` on: `hist` becomes one row of 32S, saturated.
  #
  # A value v from `lower_level` up to, but not including, `upper_level` is in bin floor((v - `lower_level`) *
  # `hist_size` / (`upper_level` - `lower_level`)). Other values are not counted.
  #
  # Types: Every depth, one channel, fewer than 2^32 pixels.
  #
  # Unlike OpenCV CUDA: Takes every depth, and a negative `lower_level`. The bins are the CPU's, so their width need not
  # be whole.
  # @param src [GpuCV::Image]
  # @param hist [GpuCV::Image, :new]
  # @param hist_size [Integer]
  # @param lower_level [Integer]
  # @param upper_level [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] hist
  def self.hist_even(src, hist = :new, hist_size, lower_level, upper_level, stream: nil)
    stream ||= GpuCV::Stream.recording if hist == :new
    hist = GpuCV::Destination.like(src) if hist == :new
    GpuCV::Native.cudainvoke_hist_even(src, hist, hist_size, lower_level, upper_level, stream)
    hist
  end

  # HistEven of each channel. Every list has an entry for each channel.
  #
  # Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
  #
  # Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
  # @param src [GpuCV::Image]
  # @param hist [Array<GpuCV::Image>, :new]
  # @param hist_size [Array<Integer>]
  # @param lower_level [Array<Integer>]
  # @param upper_level [Array<Integer>]
  # @param stream [GpuCV::Stream]
  # @return [Array<GpuCV::Image>] hist
  def self.hist_even_channels(src, hist = :new, hist_size, lower_level, upper_level, stream: nil)
    stream ||= GpuCV::Stream.recording if hist == :new
    hist = GpuCV::Destination.planes(src) if hist == :new
    GpuCV::Native.cudainvoke_hist_even_channels(src, hist, hist_size, lower_level, upper_level, stream)
    hist
  end

  # Makes one row of 32S with the edges of the `n_levels` - 1 bins that HistEven has from `lower_level` to
  # `upper_level`.
  #
  # Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with them.
  # `n_levels` is 2 to 2^20 + 1.
  #
  # Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
  # @param levels [GpuCV::Image, :new]
  # @param n_levels [Integer]
  # @param lower_level [Integer]
  # @param upper_level [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] levels
  def self.even_levels(levels = :new, n_levels, lower_level, upper_level, stream: nil)
    stream ||= GpuCV::Stream.recording if levels == :new
    levels = GpuCV::GpuMat.new if levels == :new
    GpuCV::Native.cudainvoke_even_levels(levels, n_levels, lower_level, upper_level, stream)
    levels
  end

  # Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.
  #
  # The levels must not fall; if they do, the counts have no meaning.
  #
  # Types: Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same depth.
  #
  # Unlike OpenCV CUDA: Takes every depth, and `levels` on the host.
  # @param src [GpuCV::Image]
  # @param hist [GpuCV::Image, :new]
  # @param levels [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] hist
  def self.hist_range(src, hist = :new, levels, stream: nil)
    stream ||= GpuCV::Stream.recording if hist == :new
    hist = GpuCV::Destination.like(src, levels) if hist == :new
    GpuCV::Native.cudainvoke_hist_range(src, hist, levels, stream)
    hist
  end

  # HistRange of each channel. Both lists have an entry for each channel.
  #
  # Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
  #
  # Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
  # @param src [GpuCV::Image]
  # @param hist [Array<GpuCV::Image>, :new]
  # @param levels [Array<GpuCV::Image>]
  # @param stream [GpuCV::Stream]
  # @return [Array<GpuCV::Image>] hist
  def self.hist_range_channels(src, hist = :new, levels, stream: nil)
    stream ||= GpuCV::Stream.recording if hist == :new
    hist = GpuCV::Destination.planes(src) if hist == :new
    GpuCV::Native.cudainvoke_hist_range_channels(src, hist, levels, stream)
    hist
  end

  # Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.
  #
  # It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth need
  # not.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1.
  # @param src [GpuCV::Image]
  # @param sum [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] sum
  def self.integral(src, sum = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if sum == :new
    sum = GpuCV::Destination.like(src) if sum == :new
    GpuCV::Native.cudainvoke_integral(src, sum, stream)
    sum
  end

  # Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
  #
  # Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
  # @param src [GpuCV::Image]
  # @param sum [GpuCV::Image, :new]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] sum
  def self.integral_as(src, sum = :new, depth_type, stream: nil)
    stream ||= GpuCV::Stream.recording if sum == :new
    sum = GpuCV::Destination.like(src) if sum == :new
    GpuCV::Native.cudainvoke_integral_as(src, sum, depth_type, stream)
    sum
  end

  # The Integral of the squares, in 64F.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1.
  # @param src [GpuCV::Image]
  # @param sqsum [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] sqsum
  def self.sqr_integral(src, sqsum = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if sqsum == :new
    sqsum = GpuCV::Destination.like(src) if sqsum == :new
    GpuCV::Native.cudainvoke_sqr_integral(src, sqsum, stream)
    sqsum
  end

  # SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
  #
  # Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
  # @param src [GpuCV::Image]
  # @param sqsum [GpuCV::Image, :new]
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] sqsum
  def self.sqr_integral_as(src, sqsum = :new, depth_type, stream: nil)
    stream ||= GpuCV::Stream.recording if sqsum == :new
    sqsum = GpuCV::Destination.like(src) if sqsum == :new
    GpuCV::Native.cudainvoke_sqr_integral_as(src, sqsum, depth_type, stream)
    sqsum
  end

  # Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike CPU OpenCV: The border of a view never comes from the image around it.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param top [Integer]
  # @param bottom [Integer]
  # @param left [Integer]
  # @param right [Integer]
  # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
  # @param value [Numeric, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.copy_make_border(src, dst = :new, top, bottom, left, right, border_type, value: 0, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_copy_make_border(src, dst, top, bottom, left, right, border_type, value, stream)
    dst
  end

  # Mirrors an image. OpenCV's flip codes 0, 1 and -1 work too.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Works in place at any size.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param flip_type [Symbol, Array<Symbol>, Integer] of {GpuCV::FlipType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.flip(src, dst = :new, flip_type, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_flip(src, dst, flip_type, stream)
    dst
  end

  # Exchanges rows and columns.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.transpose(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_transpose(src, dst, stream)
    dst
  end

  # Copies each channel to an image of its own. `dst_array` has one for each channel.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst_array [Array<GpuCV::Image>, :new]
  # @param stream [GpuCV::Stream]
  # @return [Array<GpuCV::Image>] dst_array
  def self.split(src, dst_array = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst_array == :new
    dst_array = GpuCV::Destination.planes(src) if dst_array == :new
    GpuCV::Native.cudainvoke_split(src, dst_array, stream)
    dst_array
  end

  # Joins the channels of images of one size and depth, in order.
  #
  # Types: Every depth, with at most 4 channels in all.
  # @param src_arr [Array<GpuCV::Image>]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.merge(src_arr, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(*src_arr) if dst == :new
    GpuCV::Native.cudainvoke_merge(src_arr, dst, stream)
    dst
  end

  # Makes channel n what channel `dst_order[n]` was, in place. Entries past the image's channels are ignored.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst_order [Array<Integer>]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] src
  def self.swap_channels(src, dst_order, stream: nil)
    GpuCV::Native.cudainvoke_swap_channels(src, dst_order, stream)
    src
  end

  # A view of some rows and columns, which shares the image's pixels. With none of either it is empty.
  # @param gpu_mat [GpuCV::Image]
  # @param row_range [Range]
  # @param col_range [Range]
  # @return [GpuCV::Image]
  def self.get_region(gpu_mat, row_range, col_range)
    GpuCV::Native.cudainvoke_get_region(gpu_mat, row_range, col_range)
  end

  # A view of a rectangle, which shares the image's pixels. With no area it is empty.
  # @param mat [GpuCV::Image]
  # @param rect [GpuCV::Rect, Array]
  # @return [GpuCV::Image]
  def self.get_sub_rect(mat, rect)
    GpuCV::Native.cudainvoke_get_sub_rect(mat, rect)
  end

  # The library's version, such as "1.2.3".
  # @return [String]
  def self.version
    GpuCV::Native.gpucv_version
  end

  # What the library has done and holds, over all devices and threads.
  # @return [GpuCV::Statistics]
  def self.statistics
    GpuCV::Native.gpucv_statistics
  end

  # Gives the device memory that is kept for reuse back to the drivers.
  # @return [void]
  def self.trim_memory
    GpuCV::Native.gpucv_trim_memory
  end

  # Adds a folder in which to look for NVRTC, after the usual ones. Call it before the first use of a device.
  # @param folder [String]
  # @return [void]
  def self.add_nvrtc_folder(folder)
    GpuCV::Native.gpucv_add_nvrtc_folder(folder)
  end

  # The number that CUDA gives a device, or -1 if it runs through OpenCL. A negative index means the current device.
  # @param device_id [Integer]
  # @return [Integer]
  def self.device_ordinal(device_id: -1)
    GpuCV::Native.gpucv_device_ordinal(device_id)
  end

  # Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it.
  # @param device [Integer]
  # @return [void]
  def self.set_gl_device(device: 0)
    GpuCV::Native.cudainvoke_set_gl_device(device)
  end

  # The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param mask [GpuCV::Image]
  # @return [Array<Float>]
  def self.sum(src, mask: nil)
    GpuCV::Native.cudainvoke_sum(src, mask)
  end

  # Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.calc_sum(src, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_calc_sum(src, dst, mask, stream)
    dst
  end

  # The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double precision.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param mask [GpuCV::Image]
  # @return [Array<Float>]
  def self.abs_sum(src, mask: nil)
    GpuCV::Native.cudainvoke_abs_sum(src, mask)
  end

  # AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.calc_abs_sum(src, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_calc_abs_sum(src, dst, mask, stream)
    dst
  end

  # The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param mask [GpuCV::Image]
  # @return [Array<Float>]
  def self.sqr_sum(src, mask: nil)
    GpuCV::Native.cudainvoke_sqr_sum(src, mask)
  end

  # SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.calc_sqr_sum(src, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_calc_sqr_sum(src, dst, mask, stream)
    dst
  end

  # How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes several channels, and counts in all.
  # @param src [GpuCV::Image]
  # @return [Integer]
  def self.count_non_zero(src)
    GpuCV::Native.cudainvoke_count_non_zero(src)
  end

  # CountNonZero without waiting: `dst` becomes one 32S pixel.
  #
  # Types: Every depth, 1 to 4 channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.count_non_zero_into(src, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_count_non_zero_into(src, dst, stream)
    dst
  end

  # Each channel's mean, and its standard deviation with the pixel count as divisor.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
  # @param mtx [GpuCV::Image]
  # @return [Array] mean, stddev
  def self.mean_std_dev(mtx)
    GpuCV::Native.cudainvoke_mean_std_dev(mtx)
  end

  # MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
  # @param src [GpuCV::Image]
  # @param mask [GpuCV::Image]
  # @return [Array] mean, stddev
  def self.mean_std_dev_masked(src, mask)
    GpuCV::Native.cudainvoke_mean_std_dev_masked(src, mask)
  end

  # MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
  # @param mtx [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.mean_std_dev_into(mtx, dst = :new, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(mtx) if dst == :new
    GpuCV::Native.cudainvoke_mean_std_dev_into(mtx, dst, stream)
    dst
  end

  # The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.mean_std_dev_masked_into(src, dst = :new, mask, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_mean_std_dev_masked_into(src, dst, mask, stream)
    dst
  end

  # The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.
  #
  # `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to the
  # image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits 32S.
  #
  # Types: `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.
  #
  # Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave room for
  # `rect`.
  # @param src [GpuCV::Image]
  # @param sqr [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param rect [GpuCV::Rect, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.rect_std_dev(src, sqr, dst = :new, rect, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, sqr) if dst == :new
    GpuCV::Native.cudainvoke_rect_std_dev(src, sqr, dst, rect, stream)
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
  # @param gpu_mat [GpuCV::Image]
  # @param mask [GpuCV::Image]
  # @return [Array] min_val, max_val, min_loc, max_loc
  def self.min_max_loc(gpu_mat, mask: nil)
    GpuCV::Native.cudainvoke_min_max_loc(gpu_mat, mask)
  end

  # MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
  #
  # `min_max_vals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.
  #
  # Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
  #
  # Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
  # @param src [GpuCV::Image]
  # @param min_max_vals [GpuCV::Image, :new]
  # @param loc [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [Array] min_max_vals, loc
  def self.find_min_max_loc(src, min_max_vals = :new, loc = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if min_max_vals == :new || loc == :new
    min_max_vals = GpuCV::Destination.like(src, mask) if min_max_vals == :new
    loc = GpuCV::Destination.like(src, mask) if loc == :new
    GpuCV::Native.cudainvoke_find_min_max_loc(src, min_max_vals, loc, mask, stream)
    [min_max_vals, loc]
  end

  # The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the maximum.
  #
  # `dst` is 32S for an integer image, else of its depth.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes several channels.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.find_min_max(src, dst = :new, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_find_min_max(src, dst, mask, stream)
    dst
  end

  # The C, L1 or L2 norm of all channels together. C skips NaN.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
  # @param src [GpuCV::Image]
  # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
  # @param mask [GpuCV::Image]
  # @return [Float]
  def self.norm(src, norm_type, mask: nil)
    GpuCV::Native.cudainvoke_norm(src, norm_type, mask)
  end

  # The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `:relative` divides it by that of `src2`.
  #
  # Types: Every depth, 1 to 4 channels. Both have one size and type.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1, and `:relative`. L1 does not overflow.
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
  # @return [Float]
  def self.norm_diff(src1, src2, norm_type: :l2)
    GpuCV::Native.cudainvoke_norm_diff(src1, src2, norm_type)
  end

  # Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's depth.
  #
  # Types: Every depth, 1 to 4 channels.
  #
  # Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.calc_norm(src, dst = :new, norm_type: :l2, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_calc_norm(src, dst, norm_type, mask, stream)
    dst
  end

  # CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits that.
  #
  # Types: Every depth, 1 to 4 channels. Both have one size and type.
  #
  # Unlike OpenCV CUDA: Takes more than 8UC1.
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.calc_norm_diff(src1, src2, dst = :new, norm_type: :l2, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_calc_norm_diff(src1, src2, dst, norm_type, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param alpha [Numeric]
  # @param beta [Numeric]
  # @param norm_type [Symbol, Array<Symbol>, Integer] of {GpuCV::NormType}
  # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param mask [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.normalize(src, dst = :new, alpha, beta, norm_type, depth_type, mask: nil, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src, mask) if dst == :new
    GpuCV::Native.cudainvoke_normalize(src, dst, alpha, beta, norm_type, depth_type, mask, stream)
    dst
  end

  # Makes one row or one column of an image, channel by channel, saturated to `d_type`. The extremes skip NaN.
  #
  # Types: Every depth, 1 to 4 channels. Any `d_type`. Default is the source's, which a sum of 8 or 16 bits refuses.
  #
  # Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever `d_type` is.
  # @param mtx [GpuCV::Image]
  # @param vec [GpuCV::Image, :new]
  # @param dim [Symbol, Array<Symbol>, Integer] of {GpuCV::ReduceDimension}
  # @param reduce_op [Symbol, Array<Symbol>, Integer] of {GpuCV::ReduceType}
  # @param d_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] vec
  def self.reduce(mtx, vec = :new, dim, reduce_op, d_type: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if vec == :new
    vec = GpuCV::Destination.like(mtx) if vec == :new
    GpuCV::Native.cudainvoke_reduce(mtx, vec, dim, reduce_op, d_type, stream)
    vec
  end

  # Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from 1,
  # in the row order of their first pixels.
  #
  # A `connectivity` of 4 connects pixels that share a side, and 8 also those that share a corner. 16U labels hold 65535
  # components. With more, a call without a stream fails; a call with a stream gives the rest the label 65535. It needs
  # about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few pixels wide.
  #
  # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
  #
  # Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
  #
  # Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
  # blocks of 2x2 pixels, if `connectivity` is 8.
  # @param image [GpuCV::Image]
  # @param labels [GpuCV::Image, :new]
  # @param connectivity [Integer]
  # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] labels
  def self.connected_components(image, labels = :new, connectivity: 8, label_type: :cv32s, stream: nil)
    stream ||= GpuCV::Stream.recording if labels == :new
    labels = GpuCV::Destination.like(image) if labels == :new
    GpuCV::Native.cudainvoke_connected_components(image, labels, connectivity, label_type, stream)
    labels
  end

  # ConnectedComponents with the name of a method, which changes nothing.
  #
  # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
  # @param image [GpuCV::Image]
  # @param labels [GpuCV::Image, :new]
  # @param connectivity [Integer]
  # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param ccl_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ConnectedComponentsAlgorithmsTypes}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] labels
  def self.connected_components_by(image, labels = :new, connectivity, label_type, ccl_type, stream: nil)
    stream ||= GpuCV::Stream.recording if labels == :new
    labels = GpuCV::Destination.like(image) if labels == :new
    GpuCV::Native.cudainvoke_connected_components_by(image, labels, connectivity, label_type, ccl_type, stream)
    labels
  end

  # ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
  #
  # Row k of `stats` has five 32S for label k: the left, top, width and height of its box, and its area. Row k of
  # `centroids` has two 64F: its mean x and y. Row 0 is the background. If that has no pixels, its row is -1, 2^31 - 1,
  # 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the components.
  #
  # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
  #
  # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
  #
  # Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
  # blocks of 2x2 pixels, if `connectivity` is 8.
  # @param image [GpuCV::Image]
  # @param labels [GpuCV::Image, :new]
  # @param stats [GpuCV::Image, :new]
  # @param centroids [GpuCV::Image, :new]
  # @param connectivity [Integer]
  # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @return [Integer] if no destination is new; or else an array of that and labels, stats, centroids
  def self.connected_components_with_stats(
    image,
    labels = :new,
    stats = :new,
    centroids = :new,
    connectivity: 8,
    label_type: :cv32s
  )
    is_new = labels == :new || stats == :new || centroids == :new
    labels = GpuCV::Destination.like(image) if labels == :new
    stats = GpuCV::Destination.like(image) if stats == :new
    centroids = GpuCV::Destination.like(image) if centroids == :new
    found = GpuCV::Native.cudainvoke_connected_components_with_stats(
      image,
      labels,
      stats,
      centroids,
      connectivity,
      label_type
    )
    is_new ? [found, labels, stats, centroids] : found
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
  # @param image [GpuCV::Image]
  # @param labels [GpuCV::Image, :new]
  # @param stats [GpuCV::Image, :new]
  # @param centroids [GpuCV::Image, :new]
  # @param connectivity [Integer]
  # @param label_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [Array] labels, stats, centroids
  def self.connected_components_with_stats_async(
    image,
    labels = :new,
    stats = :new,
    centroids = :new,
    connectivity: 8,
    label_type: :cv32s,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if labels == :new || stats == :new || centroids == :new
    labels = GpuCV::Destination.like(image) if labels == :new
    stats = GpuCV::Destination.like(image) if stats == :new
    centroids = GpuCV::Destination.like(image) if centroids == :new
    GpuCV::Native.cudainvoke_connected_components_with_stats_async(
      image,
      labels,
      stats,
      centroids,
      connectivity,
      label_type,
      stream
    )
    [labels, stats, centroids]
  end

  # How many spatial moments there are up to an order: 3, 6 or 10.
  # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
  # @return [Integer]
  def self.num_moments(order)
    GpuCV::Native.cudainvoke_num_moments(order)
  end

  # The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
  #
  # With `binary_image`, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded once, at any size
  # and on any device; floats in double precision.
  #
  # Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
  #
  # Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
  # @param src [GpuCV::Image]
  # @param moments [GpuCV::Image, :new]
  # @param binary_image [Boolean]
  # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
  # @param moments_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] moments
  def self.spatial_moments(
    src,
    moments = :new,
    binary_image: false,
    order: :third_order_moments,
    moments_type: :cv64f,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if moments == :new
    moments = GpuCV::Destination.like(src) if moments == :new
    GpuCV::Native.cudainvoke_spatial_moments(src, moments, binary_image, order, moments_type, stream)
    moments
  end

  # The spatial, central and normalized moments, from what SpatialMoments wrote. Those above `order` are 0.
  #
  # Types: Up to 10 elements of `moments_type`, and at least as many as `order` has.
  #
  # Unlike OpenCV CUDA: Also takes `spatial_moments` on the device.
  # @param spatial_moments [GpuCV::Image]
  # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
  # @param moments_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @return [GpuCV::Moments]
  def self.convert_spatial_moments(spatial_moments, order, moments_type)
    GpuCV::Native.cudainvoke_convert_spatial_moments(spatial_moments, order, moments_type)
  end

  # SpatialMoments and then ConvertSpatialMoments.
  #
  # Types: Every depth, one channel, at most 2^34 pixels.
  #
  # Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
  # @param src [GpuCV::Image]
  # @param binary_image [Boolean]
  # @param order [Symbol, Array<Symbol>, Integer] of {GpuCV::MomentsOrder}
  # @param moments_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @return [GpuCV::Moments]
  def self.moments(src, binary_image: false, order: :third_order_moments, moments_type: :cv64f)
    GpuCV::Native.cudainvoke_moments(src, binary_image, order, moments_type)
  end

  # Each pixel's distance to the nearest pixel that is 0.
  #
  # L1 and C are exact with any `mask_size`, and L2 is exact with 0. With 3 or 5, L2 is the CPU's chamfer distance,
  # which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and 2.1969 for a knight's
  # move. An image without a 0 gives the largest float, or for the exact L2 its square root. It needs about 4.5 bytes of
  # device memory a pixel; about 10 in an image wider than 8192, and more in a very thin one.
  #
  # Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
  #
  # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
  #
  # Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP round
  # chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param distance_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DistType}
  # @param mask_size [Integer]
  # @param dst_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.distance_transform(src, dst = :new, distance_type, mask_size: 0, dst_type: :cv32f, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_distance_transform(src, dst, distance_type, mask_size, dst_type, stream)
    dst
  end

  # Compares each pixel with the rounded mean of the block around it, less `param1`. The image's edge pixels repeat.
  #
  # Binary gives `max_value` where the pixel is greater, and else 0; BinaryInv gives the opposite. `param1` is rounded
  # up for Binary and down for BinaryInv. `block_size` is odd, from 3 to 2047. It needs 1 byte of device memory a pixel,
  # or 4 for a Gaussian or a block over 255.
  #
  # Types: 8UC1.
  #
  # Unlike OpenCV CUDA: OpenCV CUDA lacks it.
  #
  # Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the CPU may
  # round a mean that lies within 0.00002 of a half the other way in its last few columns.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param max_value [Numeric]
  # @param adaptive_type [Symbol, Array<Symbol>, Integer] of {GpuCV::AdaptiveThresholdType}
  # @param threshold_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ThresholdType}
  # @param block_size [Integer]
  # @param param1 [Numeric]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.adaptive_threshold(
    src,
    dst = :new,
    max_value,
    adaptive_type,
    threshold_type,
    block_size,
    param1,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_adaptive_threshold(
      src,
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
  # The disc is `kernel_size` wide, at most 255; if that is 0 or less, its radius is 1.5 times `sigma_spatial`. A sigma
  # of 0 or less means 1. Colours differ by the sum of their channels' absolute differences. A Constant border is 0. A
  # pixel that holds NaN or an infinity stays as it is, and has no part in its neighbours' means.
  #
  # Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
  #
  # Unlike OpenCV CUDA: It may be used in place.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param kernel_size [Integer]
  # @param sigma_color [Numeric]
  # @param sigma_spatial [Numeric]
  # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.bilateral_filter(
    src,
    dst = :new,
    kernel_size,
    sigma_color,
    sigma_spatial,
    border_type: :default,
    stream: nil
  )
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_bilateral_filter(src, dst, kernel_size, sigma_color, sigma_spatial, border_type, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param sp [Integer]
  # @param sr [Integer]
  # @param criteria [GpuCV::TermCriteria, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.mean_shift_filtering(src, dst = :new, sp, sr, criteria, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_mean_shift_filtering(src, dst, sp, sr, criteria, stream)
    dst
  end

  # As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.
  #
  # Types: 8U, 1 to 4 channels, with sides of at most 32768.
  # @param src [GpuCV::Image]
  # @param dstr [GpuCV::Image, :new]
  # @param dstsp [GpuCV::Image, :new]
  # @param sp [Integer]
  # @param sr [Integer]
  # @param criteria [GpuCV::TermCriteria, Array]
  # @param stream [GpuCV::Stream]
  # @return [Array] dstr, dstsp
  def self.mean_shift_proc(src, dstr = :new, dstsp = :new, sp, sr, criteria, stream: nil)
    stream ||= GpuCV::Stream.recording if dstr == :new || dstsp == :new
    dstr = GpuCV::Destination.like(src) if dstr == :new
    dstsp = GpuCV::Destination.like(src) if dstsp == :new
    GpuCV::Native.cudainvoke_mean_shift_proc(src, dstr, dstsp, sp, sr, criteria, stream)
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
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param sp [Integer]
  # @param sr [Integer]
  # @param min_size [Integer]
  # @param criteria [GpuCV::TermCriteria, Array]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.mean_shift_segmentation(src, dst = :new, sp, sr, min_size, criteria, stream)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_mean_shift_segmentation(src, dst, sp, sr, min_size, criteria, stream)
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
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param alpha [Numeric]
  # @param src3 [GpuCV::Image]
  # @param beta [Numeric]
  # @param dst [GpuCV::Image, :new]
  # @param t_abc [Symbol, Array<Symbol>, Integer] of {GpuCV::GemmType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.gemm(src1, src2, alpha, src3, beta, dst = :new, t_abc: :default, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_gemm(src1, src2, alpha, src3, beta, dst, t_abc, stream)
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
  # Unlike OpenCV CUDA: An empty `dst` does not ask for real output. With Rows, Scale divides by w alone. `dft_size` is
  # checked against `src`. Takes 64F, a length of 1, ComplexOutput and CCS.
  #
  # Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
  # @param src [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param dft_size [GpuCV::Size, Array]
  # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::DxtType}
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.dft(src, dst = :new, dft_size = [0, 0], flags: :forward, stream: nil)
    dst, dft_size = :new, dst if dft_size == [0, 0] && (dst.is_a?(Array) || dst.is_a?(GpuCV::Size))
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src) if dst == :new
    GpuCV::Native.cudainvoke_dft(src, dst, dft_size, flags, stream)
    dst
  end

  # `dst = src1 * src2` for each complex number of two spectra, or `src1` times the conjugate of `src2`.
  #
  # Of `flags` only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
  #
  # Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
  #
  # Unlike OpenCV CUDA: Takes 64F and CCS.
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param flags [Integer]
  # @param conj_b [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.mul_spectrums(src1, src2, dst = :new, flags, conj_b: false, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_mul_spectrums(src1, src2, dst, flags, conj_b, stream)
    dst
  end

  # The same as MulSpectrums, times `scale`.
  #
  # Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
  #
  # Unlike OpenCV CUDA: Takes 64F and CCS.
  # @param src1 [GpuCV::Image]
  # @param src2 [GpuCV::Image]
  # @param dst [GpuCV::Image, :new]
  # @param flags [Integer]
  # @param scale [Numeric]
  # @param conj_b [Boolean]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] dst
  def self.mul_and_scale_spectrums(src1, src2, dst = :new, flags, scale, conj_b: false, stream: nil)
    stream ||= GpuCV::Stream.recording if dst == :new
    dst = GpuCV::Destination.like(src1, src2) if dst == :new
    GpuCV::Native.cudainvoke_mul_and_scale_spectrums(src1, src2, dst, flags, scale, conj_b, stream)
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
  # @param disp [GpuCV::Image]
  # @param xyzw [GpuCV::Image, :new]
  # @param q [GpuCV::Image]
  # @param dst_cn [Integer]
  # @param stream [GpuCV::Stream]
  # @return [GpuCV::Image] xyzw
  def self.reproject_image_to_3d(disp, xyzw = :new, q, dst_cn: 4, stream: nil)
    stream ||= GpuCV::Stream.recording if xyzw == :new
    xyzw = GpuCV::Destination.like(disp, q) if xyzw == :new
    GpuCV::Native.cudainvoke_reproject_image_to_3d(disp, xyzw, q, dst_cn, stream)
    xyzw
  end

  # Holds the later work of your own `cudaStream_t` or `cl_command_queue` back until all work on an image is done.
  #
  # `stream` carries the order, and is best the one that used the image last. Without one, the host waits instead.
  # @param array [GpuCV::Image]
  # @param stream [GpuCV::Stream]
  # @param consumer [FFI::Pointer]
  # @return [void]
  def self.hand_over(array, stream: nil, consumer: nil)
    GpuCV::Native.gpucv_hand_over(array, stream, consumer)
  end
end
