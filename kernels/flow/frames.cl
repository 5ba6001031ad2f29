// The brightness of two frames, as the channels of one pixel. It is bounded, so that no solver overflows or meets NaN.
FN float OWN(brightness)(const S0* pixel, float gain) {
    float value = CAST(f32, S0, pixel[0]);
#if S0_CN >= 3
    value = fma(CAST(f32, S0, pixel[2]), 0.299f, fma(CAST(f32, S0, pixel[1]), 0.587f, value * 0.114f));
#endif
    return value == value ? fmin(fmax(value * gain, -1e8f), 1e8f) : 0.0f;
}

FN void APPLY(const S0* first, const S1* second, S2 gain, D* both) {
    both[0] = OWN(brightness)(first, gain);
    both[1] = OWN(brightness)(second, gain);
}
