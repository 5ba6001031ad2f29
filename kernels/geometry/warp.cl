// `m` maps the output to the source, row by row. It has a third row if PERSPECTIVE.
FN void APPLY(int x, int y, Source src, const S0* outside, const f32* m, D* dst) {
    const f32 column = x, row = y;
    f32 u = fma(m[0], column, fma(m[1], row, m[2])), v = fma(m[3], column, fma(m[4], row, m[5]));
#if PERSPECTIVE
    const f32 scale = 1.0f / fma(m[6], column, fma(m[7], row, m[8]));
    u *= scale, v *= scale;
#endif
    OWN(sample_mapped)(src, u, v, outside, dst);
}
