// Scales brightness so that its range is between half of `white` and `white`, as the solvers' weights assume.
//
// `measured` holds `white` divided by the frames' range (0 if they are flat), and then their lowest value. `usual` is
// the gain that maps the white of the frames' depth to `white`. It is used unchanged if it gives such a range.
//
// @name flow_contrast
// @macro UNDO: flag. It scales a difference of brightness back instead.

FN D APPLY(S0 v, GLOBAL const S1* measured, NUMBER S1 usual) {
    const S1 gain = measured[0] > 0 ? clamp(usual, measured[0] / 2, measured[0]) : usual;
    if (UNDO) return v / gain;
    // The result is clamped and NaN becomes 0, so that no solver overflows or reads NaN.
    const S1 scaled = (v - measured[1]) * gain;
    return scaled == scaled ? clamp(scaled, (S1)-1e8f, (S1)1e8f) : 0;
}
