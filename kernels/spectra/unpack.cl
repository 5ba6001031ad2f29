// The half spectrum that pack.cl packed, with the same `shape`.
//
// @name unpack_spectrum

FN void APPLY(int x, int y, Source src, NUMBER const s32 shape[3], D* dst) {
    const bool is_downwards = (x == 0 || 2 * x == shape[0]) && !shape[2];
    const int frequency = is_downwards ? min(y, shape[1] - y) : x;
    const bool is_real = frequency == 0 || 2 * frequency == (is_downwards ? shape[1] : shape[0]);
    const int first = max(2 * frequency - 1, 0), column = max(2 * x - 1, 0);
    UNROLL for (int part = 0; part < 2; part++) {
        const int place = is_real ? first : first + part;
        TAP(src, is_downwards ? column : place, is_downwards ? place : y, dst + part);
    }
    dst[1] = is_real ? 0 : is_downwards && frequency != y ? -dst[1] : dst[1];
}
