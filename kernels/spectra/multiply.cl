// The scaled product of two complex numbers. `sign` is -1 to conjugate b.
//
// @name mul_spectrums

FN void APPLY(const S0* a, const S1* b, NUMBER S2 sign, NUMBER S3 scale, D* result) {
    const D imaginary = sign * b[1];
    result[0] = scale * fma(a[0], b[0], -(a[1] * imaginary));
    result[1] = scale * fma(a[0], imaginary, a[1] * b[0]);
}
