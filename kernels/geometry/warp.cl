// Samples the source where a matrix maps the output pixel to.

#include "geometry/mapped.cl"
#include "geometry/projection.cl"

FN void APPLY(int x, int y, Source src, const S0* outside, NUMBER const f32 m[9], D* dst) {
    f32 u, v;
    OWN(project)(x, y, m, false, &u, &v);
    OWN(sample_mapped)(src, u, v, outside, dst);
}
