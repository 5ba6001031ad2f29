// warp.cl with the matrix that matrix.cl left in memory.
//
// @name warp

#include "geometry/mapped.cl"
#include "geometry/projection.cl"

FN void APPLY(int x, int y, Source src, const S0* outside, GLOBAL const f32* matrix, D* dst) {
    f32 m[9];
    UNROLL for (int k = 0; k < 9; k++) m[k] = matrix[k];
    f32 u, v;
    OWN(project)(x, y, m, false, &u, &v);
    OWN(sample_mapped)(src, u, v, outside, dst);
}
