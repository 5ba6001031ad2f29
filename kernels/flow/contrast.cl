// Scales brightness to what the solvers' weights assume: a range of half of `white` to all of it.
//
// `measured` holds white over the frames' range, or 0 if they are flat, and then their lowest value. `usual` is the
// gain that takes the white of their depth to `white`, which is kept where it gives such a range.
//
// @name flow_contrast
// @macro UNDO: flag. It scales a difference of brightness back instead.

FN D APPLY(S0 v, GLOBAL const S1* measured, NUMBER S1 usual) {
    const S1 gain = measured[0] > 0 ? clamp(usual, measured[0] / 2, measured[0]) : usual;
    if (UNDO) return v / gain;
    // The result is bounded, so that no solver overflows or meets NaN.
    const S1 scaled = (v - measured[1]) * gain;
    return scaled == scaled ? clamp(scaled, (S1)-1e8f, (S1)1e8f) : 0;
}
