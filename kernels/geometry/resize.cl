// `scale` is source pixels per output pixel: x, y, and then what rounding to f32 took from each.
FN void APPLY(int x, int y, Source src, const f32* scale, D* dst) {
    OWN(sample_near)(src, OWN(position)(x, scale[0], scale[2]), OWN(position)(y, scale[1], scale[3]), 0, dst);
}
