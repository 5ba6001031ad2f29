// From a matrix with 2 or 3 rows, computes the 3x3 32F matrix that maps a warp's output to its source.
// It takes the same steps as the host's `Matrix::inverse`, so that the results have the same bits.
//
// @name warp matrix
// @macro M: depth. The depth of the given matrix.
// @macro INVERTS: flag. The given matrix maps the source to the output.

#include "prelude/reals.cl"

KERNEL entry(INPUT(given), OUTPUT(made)) {
    begin_kernel();
    OPEN(given);
    OPEN(made);
    if (local_id() != 0) return;
    f64 m[9], cofactors[9], determinant = CAST(f64, s32, 0);
    for (int k = 0; k < 9; k++) {
        m[k] = k / 3 < given.rows ? CAST(f64, M, ROW(M, given, k / 3)[k % 3]) : CAST(f64, s32, k == 8);
    }
    NO_UNROLL for (int k = 0; k < 9; k++) {
        const int next_row = (k / 3 + 1) % 3 * 3, last_row = (k / 3 + 2) % 3 * 3;
        const int next = (k + 1) % 3, last = (k + 2) % 3;
        const f64 falling = f64_times(m[next_row + next], m[last_row + last]);
        cofactors[k] = f64_minus(falling, f64_times(m[next_row + last], m[last_row + next]));
        if (k >= 6) determinant = f64_plus(determinant, f64_times(m[k], cofactors[k]));
    }
    NO_UNROLL for (int k = 0; k < 9; k++) {
        const f64 quotient = f64_over(cofactors[k % 3 * 3 + k / 3], determinant);
        const f32 inverse = f64_is_zero(determinant) ? 0 : f32_from_f64(quotient);
        ROW(f32, made, 0)[k] = INVERTS ? inverse : f32_from_f64(m[k]);
    }
}
