// Samples the source at the coordinates in the maps: x in `first` and y in `second`, or both in a two-channel `first`.
//
// @macro FRACTIONS: flag. `second` holds fractions in 1/32 of a pixel: bits 0 to 4 for x, and bits 5 to 9 for y.

#include "geometry/mapped.cl"

FN void APPLY(int x, int y, Source src, const S0* outside, const S2* first, const S3* second, D* dst) {
    f32 u = first[0], v = S2_CN == 2 ? (f32)first[S2_CN - 1] : (f32)second[0];
#if FRACTIONS
    u += (second[0] & 31) * (1.0f / 32), v += (second[0] >> 5 & 31) * (1.0f / 32);
#endif
    OWN(sample_mapped)(src, u, v, outside, dst);
}
