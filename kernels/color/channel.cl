// One channel of a pixel.
//
// @name luma
// @macro CHANNEL: count. Its index.

FN void APPLY(const S0* src, D* dst) { *dst = src[CHANNEL]; }
