// Thresholds one element. The type of `limit` can hold a threshold outside the range of the image's type.
//
// @macro MODE: ThresholdType. What the elements on each side of the threshold become.
// @enum MODE: ThresholdType
// @uses S0 S1 D OWN

FN D OWN(thresholded)(S0 v, S1 limit, D high) {
    const bool above = v > limit;
    const D zero = 0;
    switch (MODE) {
        case MODE_BINARY: return above ? high : zero;
        case MODE_BINARY_INV: return above ? zero : high;
#if IS_FLOAT(D)
        case MODE_TRUNC: return above ? CAST(D, S1, limit) : v;
#else
        case MODE_TRUNC: return min((s32)v, (s32)CAST(D, S1, limit));
#endif
        case MODE_TO_ZERO: return above ? v : zero;
        default: return above ? zero : v;
    }
}
