// Packs a half spectrum in the CCS layout: a row holds its first real part, then alternating real and imaginary parts.
// A column that would get only real parts is itself the spectrum of real data, and is packed vertically the same way.
// `shape` is the transform's width, its height, and whether each row is a spectrum of its own.
//
// @name pack_spectrum

FN void APPLY(int x, int y, Source src, NUMBER const s32 shape[3], D* dst) {
    const bool is_downwards = (x == 0 || (x == shape[0] - 1 && x % 2)) && !shape[2];
    const int place = is_downwards ? y : x;
    S0 z[2];
    TAP(src, (x + 1) / 2, is_downwards ? (y + 1) / 2 : y, z);
    dst[0] = place == 0 || place % 2 ? z[0] : z[1];
}
