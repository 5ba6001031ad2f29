FN void APPLY(int x, int y, Source src, const S0* outside, const f32* m, D* dst) {
    f32 u, v;
    OWN(project)(x, y, m, &u, &v);
    OWN(sample_mapped)(src, u, v, outside, dst);
}
