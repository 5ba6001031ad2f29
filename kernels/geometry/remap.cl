// Samples the source at a place that is in two maps of one channel, or in `first` alone if that has two.
//
// @macro FRACTIONS: flag. `second` adds thirty-seconds of a pixel: five bits across, and above them five bits down.

#include "geometry/mapped.cl"

FN void APPLY(int x, int y, Source src, const S0* outside, const S2* first, const S3* second, D* dst) {
    f32 u = first[0], v = S2_CN == 2 ? (f32)first[S2_CN - 1] : (f32)second[0];
#if FRACTIONS
    u += (second[0] & 31) * (1.0f / 32), v += (second[0] >> 5 & 31) * (1.0f / 32);
#endif
    OWN(sample_mapped)(src, u, v, outside, dst);
}
