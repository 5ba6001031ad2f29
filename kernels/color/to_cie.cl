// Colours to Lab or Luv. `matrix` converts to XYZ.
//
// @name to cie
// @heavy

#include "color/cie.cl"

FN f32 OWN(light)(f32 v) {
    if (LINEAR) return v;
    return v <= 0.04045f ? v * (1 / 12.92f) : OWN(power)(fma(v, 1 / 1.055f, 0.055f / 1.055f), 2.4f);
}

FN f32 OWN(root)(f32 v) {
    if (v <= KNEE) return fma(v, 7.787f, 16.0f / 116);
    return IS_FLOAT(D) ? cbrt(v) : rough_power(v, 1.0f / 3);
}

FN void APPLY(const S0* src, NUMBER const f32 matrix[9], D* dst) {
    f32 light[3], made[3];
    UNROLL for (int c = 0; c < 3; c++) light[c] = OWN(light)(LEVEL(S0, src[c]) * (1.0f / FULL_SCALE(S0)));
    const f32 x = OWN(times_row)(matrix, 0, light), y = OWN(times_row)(matrix, 1, light);
    const f32 z = OWN(times_row)(matrix, 2, light), root_y = OWN(root)(y);
    made[0] = y > KNEE ? fma(root_y, 116.0f, -16.0f) : 903.3f * y;
#if LUV
    const f32 share = 1 / fmax(fma(y, 15.0f, fma(z, 3.0f, x)), 1.1920929e-7f);
    made[1] = made[0] * fma(52 * x, share, -WHITE_U);
    made[2] = made[0] * fma(117 * y, share, -WHITE_V);
#else
    made[1] = 500 * (OWN(root)(x * (1 / WHITE_X)) - root_y);
    made[2] = 200 * (root_y - OWN(root)(z * (1 / WHITE_Z)));
#endif
    UNROLL for (int c = 0; c < 3; c++) {
        dst[c] = CAST(D, f32, IS_FLOAT(D) ? made[c] : (made[c] + OWN(offset)(c)) * (255 / OWN(range)(c)));
    }
    MAKE_OPAQUE(dst);
}
