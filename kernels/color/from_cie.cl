// Undoes to_cie.cl. `matrix` converts from XYZ. Colours are clipped to the gamut.
//
// @name from cie
// @heavy

#include "color/cie.cl"

FN f32 OWN(encoded)(f32 v) {
    if (LINEAR) return v;
    return v <= 0.0031308f ? 12.92f * v : fma(OWN(power)(v, 1 / 2.4f), 1.055f, -0.055f);
}

FN f32 OWN(cube)(f32 v) { return v > 7.787f * KNEE + 16.0f / 116 ? v * v * v : (v - 16.0f / 116) * (1 / 7.787f); }

FN void APPLY(const S0* src, NUMBER const f32 matrix[9], D* dst) {
    f32 given[3], xyz[3];
    UNROLL for (int c = 0; c < 3; c++) {
        given[c] = IS_FLOAT(S0) ? src[c] : fma(LEVEL(S0, src[c]), OWN(range)(c) / 255, -OWN(offset)(c));
    }
    const f32 lightness = given[0], root_y = (lightness + 16) * (1.0f / 116);
    xyz[1] = OWN(cube)(root_y);
#if LUV
    // The chromaticity times 13 L, so that black needs no division. The clamp keeps impossible colours finite.
    const f32 u = fma(lightness, WHITE_U, given[1]), v = fma(lightness, WHITE_V, given[2]);
    const f32 share = 0.25f * clamp(1 / v, -1.0f, 1.0f);
    xyz[0] = 9 * u * share * xyz[1];
    xyz[2] = fma(fma(lightness, 156.0f, -3 * u), share, -5.0f) * xyz[1];
#else
    xyz[0] = WHITE_X * OWN(cube)(fma(given[1], 1.0f / 500, root_y));
    xyz[2] = WHITE_Z * OWN(cube)(fma(given[2], -1.0f / 200, root_y));
#endif
    UNROLL for (int c = 0; c < 3; c++) {
        const f32 light = OWN(times_row)(matrix, c, xyz);
        dst[c] = CAST(D, f32, OWN(encoded)(clamp(light, 0.0f, 1.0f)) * FULL_SCALE(D));
    }
    MAKE_OPAQUE(dst);
}
