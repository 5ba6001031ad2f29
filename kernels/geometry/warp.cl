// With IN_MEMORY the matrix is in an image, and not an argument.
#if IN_MEMORY
FN void APPLY(int x, int y, Source src, const S0* outside, GLOBAL const f32* matrix, D* dst) {
    f32 m[9];
    UNROLL for (int k = 0; k < 9; k++) m[k] = matrix[k];
#else
FN void APPLY(int x, int y, Source src, const S0* outside, const f32* m, D* dst) {
#endif
    f32 u, v;
    OWN(project)(x, y, m, &u, &v);
    OWN(sample_mapped)(src, u, v, outside, dst);
}
