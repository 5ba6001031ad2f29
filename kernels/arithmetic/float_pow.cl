// pow.cl for 32F, in half the instructions of the built-in pow. It is about as accurate, and leaves rare cases to it.
//
// @name pow
// @macro IS_ROOT: flag. The power is 0.5.
// @heavy

// The base 2 logarithm of a normal, positive number. `rest` gets what the result's 24 bits leave out.
FN f32 OWN(long_log2)(f32 v, f32* rest) {
    // v is (1 + f) * 2^exponent, where 1 + f is within a factor of the root of 2 from 1.
    const int exponent_bits = (f32_bits(v) - 0x3f3504f3) & 0xff800000;
    const f32 f = bits_f32(f32_bits(v) - exponent_bits) - 1, exponent = (f32)exponent_bits * (1.0f / 8388608);
    // log2(1 + f) is 2 / ln(2) * (s + s^3 / 3 + s^5 / 5 ...), for s = f / (2 + f).
    const f32 over = rough_reciprocal(2 + f), s = f * over, s_rest = fma(-s, f, fma(-2.0f, s, f)) * over;
    const f32 scale = 2.88539004f, scale_rest = 3.85192607e-08f, square = s * s;
    const f32 series = square * fma(fma(fma(square, scale / 9, scale / 7), square, scale / 5), square, scale / 3);
    const f32 first = fma(s, scale, exponent), first_rest = fma(s, scale, exponent - first);
    const f32 others = fma(s, series, fma(s_rest, fma(3.0f, series, scale), fma(s, scale_rest, first_rest)));
    const f32 sum = first + others;
    *rest = others - (sum - first);
    return sum;
}

FN f32 OWN(raised)(f32 base, f32 power) {
    f32 rest;
    const f32 logarithm = OWN(long_log2)(base, &rest), rough = logarithm * power;
    if (!(base >= 1.17549435e-38f && base < INFINITY && fabs(rough) < 125)) return base == 0 && power > 0 ? 0 : pow(base, power);
    // Adding 1.5 * 2^23 rounds to a whole number, which is then the float's lowest bits.
    const f32 rounded = rough + 12582912.0f, fraction = fma(rest, power, fma(logarithm, power, 12582912.0f - rounded));
    // A polynomial that is within 3e-9 of 2^fraction.
    const f32 terms[7] = {0.00015353362f, 0.0013398875f, 0.00961843692f,
                          0.0555033237f, 0.240226477f, 0.693147182f, 1};
    f32 result = terms[0];
    UNROLL for (int k = 1; k < 7; k++) result = fma(result, fraction, terms[k]);
    return bits_f32(f32_bits(result) + (f32_bits(rounded) << 23));
}

FN f32 APPLY(f32 v, NUMBER f32 power, NUMBER f32 sign) {
    const f32 magnitude = IS_ROOT ? sqrt(fabs(v)) : OWN(raised)(fabs(v), power);
    return v < 0 ? sign * magnitude : magnitude;
}
