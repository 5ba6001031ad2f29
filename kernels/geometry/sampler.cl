// Samples the source of a gather between and beyond its pixels.
//
// @macro FILTER: choice. How pixels are weighted.
// @macro BORDER: BorderType. What a tap outside the source reads.
// @uses S0 S0_CN OWN TAP TAPS

#include "geometry/border.cl"

#define FILTER_NEAREST 0
#define FILTER_LINEAR 1
// Keys' cubic with a = -0.5, as in OpenCV CUDA, and with a = -0.75, as in CPU OpenCV.
#define FILTER_KEYS_HALF 2
#define FILTER_KEYS_THREE_QUARTERS 3
#define FILTER_LANCZOS4 4
// The cubic through four pixels, as in NPP.
#define FILTER_LAGRANGE 5
// Linear with four weights that are whole 32768ths, which makes sums of bytes exact, in floats and in integers alike.
#define FILTER_FIXED_LINEAR 6
#define IS_LINEAR (FILTER == FILTER_LINEAR || FILTER == FILTER_FIXED_LINEAR)
#define WINDOW (FILTER == FILTER_NEAREST ? 1 : IS_LINEAR ? 2 : FILTER == FILTER_LANCZOS4 ? 8 : 4)

// A CPU samples many pixels at once if their code has no loops. Reflecting and wrapping borders divide, which it cannot.
#define IS_STRAIGHT (ON_CPU && IS_LINEAR && (BORDER == BORDER_CONSTANT || BORDER == BORDER_REPLICATE))
#if IS_STRAIGHT
#define OVER_WINDOW UNROLL
#else
#define OVER_WINDOW NO_UNROLL
#endif

// The pixel at any place. `outside` is the value of a Constant border, and is not read for other borders.
FN void OWN(bordered)(Source src, int x, int y, const S0* outside, S0* pixel) {
    x = border_index(x, src.cols, BORDER);
    y = border_index(y, src.rows, BORDER);
    if (ON_CPU && BORDER == BORDER_CONSTANT) {
        TAP(src, max(x, 0), max(y, 0), pixel);
        UNROLL for (int c = 0; c < S0_CN; c++) {
            const S0 read = pixel[c], other = outside[c];
            pixel[c] = (x | y) >= 0 ? read : other;
        }
    } else if (BORDER != BORDER_CONSTANT || (x | y) >= 0) {
        TAP(src, x, y, pixel);
    } else {
        UNROLL for (int c = 0; c < S0_CN; c++) pixel[c] = outside[c];
    }
}

#if FILTER != FILTER_NEAREST
// The weights of the window around a place that lies `t`, from 0 to 1, past a pixel.
FN void OWN(weights)(f32 t, f32* w) {
    const f32 u = 1.0f - t;
#if IS_LINEAR
    w[0] = u, w[1] = t;
#elif FILTER == FILTER_LAGRANGE
    const f32 inner = fma(t, u, 2.0f) * 0.5f, outer = t * u * (-1.0f / 6);
    w[0] = outer * (1.0f + u), w[1] = inner * u, w[2] = inner * t, w[3] = outer * (1.0f + t);
#elif FILTER == FILTER_LANCZOS4
    // The factor sin(pi d) has the same magnitude at every tap, so dividing by the sum cancels all but its sign.
    f32 sum = 0.0f;
    UNROLL for (int k = 0; k < 8; k++) {
        const f32 d = t + (3 - k);
        w[k] = t < 1e-7f ? k == 3 : u < 1e-7f ? k == 4 : (k & 1 ? 1.0f : -1.0f) * sinpi(d * 0.25f) / (d * d);
        sum += w[k];
    }
    UNROLL for (int k = 0; k < 8; k++) w[k] /= sum;
#else
    const f32 a = FILTER == FILTER_KEYS_HALF ? -0.5f : -0.75f, outer = a * t * u;
    w[0] = outer * u, w[3] = outer * t;
    w[1] = fma(fma(a + 2, t, -(a + 3)), t * t, 1.0f);
    w[2] = fma(fma(a + 2, u, -(a + 3)), u * u, 1.0f);
#endif
}

#if FILTER == FILTER_FIXED_LINEAR
// tx, ty and their product, each rounded to 32768ths by adding 256. The four weights that follow from them are never
// negative, and add up to 1.
FN void OWN(fixed_fractions)(f32 tx, f32 ty, f32* biased) {
    biased[0] = tx + 256.0f, biased[1] = ty + 256.0f;
    biased[2] = fma(biased[0] - 256.0f, ty, 256.0f);
}
#endif

// Prepares `wx` and `wy` for row j of the window. Only the fixed weights differ from row to row.
FN void OWN(start_row)(int j, f32 tx, f32 ty, f32* wx, f32* wy) {
#if FILTER == FILTER_FIXED_LINEAR
    f32 biased[3];
    OWN(fixed_fractions)(tx, ty, biased);
    wx[1] = j ? biased[2] - 256.0f : biased[0] - biased[2];
    wx[0] = (j ? biased[1] - 256.0f : 257.0f - biased[1]) - wx[1];
    wy[0] = wy[1] = 1;
#endif
}

FN void OWN(rotate)(f32* w) {
    const f32 first = w[0];
    UNROLL for (int k = 1; k < WINDOW; k++) w[k - 1] = w[k];
    w[WINDOW - 1] = first;
}

// The filtered value at (x + tx, y + ty), before rounding. Inside the image or not, the arithmetic is the same.
FN void OWN(filtered)(Source src, int x, int y, f32 tx, f32 ty, const S0* outside, REAL(S0)* sum) {
    typedef REAL(S0) Real;
    f32 wx[WINDOW], wy[WINDOW];
    OWN(weights)(tx, wx);
    OWN(weights)(ty, wy);
    x -= WINDOW / 2 - 1, y -= WINDOW / 2 - 1;
    UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = 0;
    if (!IS_STRAIGHT && WINDOW <= 4 && (x | y) >= 0 && x <= src.cols - WINDOW && y <= src.rows - WINDOW) {
        UNROLL for (int j = 0; j < WINDOW; j++) {
            Real taps[WINDOW * S0_CN];
            OWN(start_row)(j, tx, ty, wx, wy);
            TAPS(src, x, y + j, WINDOW, taps);
            UNROLL for (int c = 0; c < S0_CN; c++) {
                Real row = 0;
                UNROLL for (int k = 0; k < WINDOW; k++) row = fma(taps[k * S0_CN + c], (Real)wx[k], row);
                sum[c] = fma(row, (Real)wy[j], sum[c]);
            }
        }
        return;
    }
    // Rotating the weights, instead of indexing them, keeps them in registers.
    OVER_WINDOW for (int j = 0; j < WINDOW; j++) {
        Real row[S0_CN] = {0};
        OWN(start_row)(j, tx, ty, wx, wy);
        OVER_WINDOW for (int k = 0; k < WINDOW; k++) {
            S0 pixel[S0_CN];
            OWN(bordered)(src, x + k, y + j, outside, pixel);
            UNROLL for (int c = 0; c < S0_CN; c++) row[c] = fma(AS_REAL(S0, pixel[c]), (Real)wx[0], row[c]);
            OWN(rotate)(wx);
        }
        UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = fma(row[c], (Real)wy[0], sum[c]);
        OWN(rotate)(wy);
    }
}
#endif

// The pixel at (x, y), where pixel centres are whole numbers. Both must be within 1.5e9 of 0. Nearest truncates.
FN void OWN(sample_near)(Source src, f32 x, f32 y, const S0* outside, S0* pixel) {
#if FILTER == FILTER_NEAREST
    OWN(bordered)(src, (int)x, (int)y, outside, pixel);
#else
    const f32 left = floor(x), top = floor(y);
    REAL(S0) sum[S0_CN];
    OWN(filtered)(src, (int)left, (int)top, x - left, y - top, outside, sum);
    UNROLL for (int c = 0; c < S0_CN; c++) pixel[c] = CAST(S0, REAL(S0), sum[c]);
#endif
}

// Like sample_near, for any coordinates. NaN counts as far outside the image.
FN void OWN(sample)(Source src, f32 x, f32 y, const S0* outside, S0* pixel) {
    const f32 far = 1.5e9f;
    OWN(sample_near)(src, fmin(fmax(x, -far), far), fmin(fmax(y, -far), far), outside, pixel);
}
