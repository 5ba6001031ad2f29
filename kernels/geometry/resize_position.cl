// Where output pixel i is sampled. `rest` is the remainder of the exact scale after rounding it to the f32 `scale`.
//
// @macro HALF_PIXEL: flag. Pixel centres line up, as in CPU OpenCV, and not pixel corners.
// @uses OWN

FN f32 OWN(position)(int i, f32 scale, f32 rest) {
    return HALF_PIXEL ? fma(i + 0.5f, scale, fma(i + 0.5f, rest, -0.5f)) : i * scale;
}
