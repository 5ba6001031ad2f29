// 255 where every channel lies within its bounds, else 0.

FN void APPLY(const S0* src, NUMBER const S1* low, NUMBER const S2* high, D* dst) {
    bool inside = true;
    UNROLL for (int c = 0; c < S0_CN; c++) inside &= (src[c] >= low[c]) & (src[c] <= high[c]);
    dst[0] = inside ? 255 : 0;
}
