// `scale` is source pixels per output pixel: x, y, and then what rounding to f32 took from each.
FN void APPLY(int x, int y, Source src, const f32* scale, D* dst) {
#if HALF_PIXEL
    const f32 cx = x + 0.5f, cy = y + 0.5f;
    OWN(sample)(src, fma(cx, scale[0], fma(cx, scale[2], -0.5f)), fma(cy, scale[1], fma(cy, scale[3], -0.5f)), 0, dst);
#else
    OWN(sample)(src, x * scale[0], y * scale[1], 0, dst);
#endif
}
