// Rec. 601 luma. BLUE is the index of the blue channel.
FN void APPLY(const S0* src, D* dst) {
#if IS_FLOAT(S0)
    *dst = fma(src[2 - BLUE], 0.299f, fma(src[1], 0.587f, src[BLUE] * 0.114f));
#else
    *dst = (3735u * src[BLUE] + 19235u * src[1] + 9798u * src[2 - BLUE] + (1u << 14)) >> 15;
#endif
}
