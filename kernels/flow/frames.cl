// The brightness of two frames, as the channels of one pixel. It is NaN where it is not finite.
//
// @name flow_frames

FN D OWN(brightness)(const S0* pixel) {
    D value = CAST(D, S0, pixel[0]);
#if S0_CN >= 3
    value = fma(CAST(D, S0, pixel[2]), (D)0.299f, fma(CAST(D, S0, pixel[1]), (D)0.587f, value * 0.114f));
#endif
    return isfinite(value) ? value : NAN;
}

FN void APPLY(const S0* first, const S1* second, D* both) {
    both[0] = OWN(brightness)(first);
    both[1] = OWN(brightness)(second);
}
