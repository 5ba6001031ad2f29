// The weighted sums of an antialiased resize. Those of 8U are in fixed point, and are rounded as Pillow's are.
//
// A table for `length` output pixels has a row of that length with the first tap of each, and then one for each weight.
//
// @uses S0 D OWN
// @shared WEIGHT_BITS

#define WEIGHT_BITS 22

#if IS_U8(S0)
#define SUM s32
FN SUM OWN(weighed)(SUM sum, S0 tap, s32 weight) { return sum + tap * weight; }
FN D OWN(rounded)(SUM sum) { return CAST(D, s32, (sum + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS); }
#else
#define SUM REAL(S0)
// Windows are padded with weights of 0, under which a NaN must not count.
FN SUM OWN(weighed)(SUM sum, S0 tap, s32 weight) {
    return IS_FLOAT(S0) && weight == 0 ? sum : fma(AS_REAL(S0, tap), (SUM)bits_f32(weight), sum);
}
FN D OWN(rounded)(SUM sum) { return CAST(D, SUM, sum); }
#endif
