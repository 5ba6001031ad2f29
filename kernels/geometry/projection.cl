// Where an output pixel lies in the source. `m` is a matrix, row by row.
//
// @macro PERSPECTIVE: flag. The result is divided by the matrix's third row times (x, y, 1).
// @uses OWN

#include "geometry/shortcuts.cl"

// `is_tame` promises that the divisor is in the range of `reciprocal`.
FN void OWN(project)(f32 x, f32 y, const f32* m, const bool is_tame, f32* u, f32* v) {
    *u = fma(m[0], x, fma(m[1], y, m[2])), *v = fma(m[3], x, fma(m[4], y, m[5]));
#if PERSPECTIVE
    const f32 divisor = fma(m[6], x, fma(m[7], y, m[8])), scale = is_tame ? reciprocal(divisor) : 1.0f / divisor;
    *u *= scale, *v *= scale;
#endif
}
