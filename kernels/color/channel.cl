FN void APPLY(const S0* src, D* dst) { *dst = src[CHANNEL]; }
