// A 3x3 matrix times the colour. For integer images the matrix is in fixed point, with 12 bits of fraction.
//
// @name color matrix

#include "color/library.cl"

FN void APPLY(const S0* src, NUMBER const S1* matrix, D* dst) {
    UNROLL for (int c = 0; c < 3; c++) {
        const S1 sum = matrix[3 * c] * src[0] + matrix[3 * c + 1] * src[1] + matrix[3 * c + 2] * src[2];
        dst[c] = CAST(D, S1, DESCALE(S0, sum, 12));
    }
    MAKE_OPAQUE(dst);
}
