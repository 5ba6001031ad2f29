// What both directions of Lab and Luv share. The white is D65.
//
// @macro LUV: flag. The space is Luv, and not Lab.
// @macro LINEAR: flag. The colours are linear light, and not sRGB.
// @uses OWN D

#include "color/library.cl"

#define WHITE_X 0.950456f
#define WHITE_Z 1.088754f
// 13 times the white's chromaticity.
#define WHITE_U (52 * WHITE_X / (WHITE_X + 15 + 3 * WHITE_Z))
#define WHITE_V (117 / (WHITE_X + 15 + 3 * WHITE_Z))
// Below this fraction of white, a linear function replaces the cube root.
#define KNEE 0.008856f

// 8U holds channel c as (value + offset) * 255 / range.
FN f32 OWN(offset)(int c) { return c == 0 ? 0 : !LUV ? 128 : c == 1 ? 134 : 140; }
FN f32 OWN(range)(int c) { return c == 0 ? 100 : !LUV ? 255 : c == 1 ? 354 : 262; }

// An 8U result needs only a few digits.
FN f32 OWN(power)(f32 base, f32 exponent) { return IS_FLOAT(D) ? gamma_power(base, exponent) : rough_power(base, exponent); }

FN f32 OWN(times_row)(const f32* matrix, int row, const f32* v) {
    return fma(matrix[3 * row], v[0], fma(matrix[3 * row + 1], v[1], matrix[3 * row + 2] * v[2]));
}
