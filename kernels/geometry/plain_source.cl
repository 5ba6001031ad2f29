// Defines what the sampler expects of a map, so that a handwritten kernel can use the sampler too.
//
// @macro S0: pixel. The type of the source and of the output.

#define OWN(name) name
#define TAP read_tap
#define TAPS read_taps
#define PIXEL_BYTES (S0_CN * BYTES(S0))
#define PIXEL_WORDS ((PIXEL_BYTES + 3) / 4)
typedef Image Source;
// The `scale` of resize.cl.
typedef struct { f32 x, y, x_rest, y_rest; } Scale;

FN void TAP(Source src, int x, int y, S0* pixel) {
    const int bytes = S0_CN * BYTES(S0);
    uint words[(S0_CN * BYTES(S0) + 3) / 4];
    load_span(words, pixel_at(src, x, y, bytes), bytes, BYTES(S0));
    UNROLL for (int c = 0; c < S0_CN; c++) pixel[c] = UNPACK(S0, words, c);
}

FN void TAPS(Source src, int x, int y, const int count, REAL(S0)* reals) {
    const int bytes = S0_CN * BYTES(S0);
    uint words[2 * S0_CN * BYTES(S0)];
    load_span(words, pixel_at(src, x, y, bytes), count * bytes, BYTES(S0));
    UNROLL for (int k = 0; k < count * S0_CN; k++) reals[k] = UNPACK_REAL(S0, words, k);
}
