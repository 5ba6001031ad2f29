// Samples a window of a frame as a cubic B-spline, whose blur is the same at any subpixel offset.
//
// All samples of a window have the same weights. So a group first filters a band of rows down the columns, into local
// memory, and then each sample takes four of those values.
//
// @shared BAND_VALUES RUN

#include "flow/common.cl"

// The room for a band, whose rows are 3 longer than the window's.
#define BAND_VALUES 512
// The rows that a work-item filters together. A band's height is a multiple of it.
#define RUN 3

// A window's first pixel along one axis, and the weights of the four pixels from the one before.
typedef struct { int whole; float values[4], slopes[4]; } Spline;

FN Spline spline_at(Coordinate at) {
    const float t = at.part, s = 1.0f - t, sixth = 1.0f / 6.0f;
    const Spline spline = {
        at.whole,
        {s * s * s * sixth, fma(t * t, fma(0.5f, t, -1.0f), 4.0f * sixth),
         fma(s * s, fma(0.5f, s, -1.0f), 4.0f * sixth), t * t * t * sixth},
        {-0.5f * s * s, t * fma(1.5f, t, -2.0f), s * fma(-1.5f, s, 2.0f), 0.5f * t * t},
    };
    return spline;
}

#define WEIGHED(weights, taps) \
    fma((weights)[3], (taps)[3], fma((weights)[2], (taps)[2], fma((weights)[1], (taps)[1], (weights)[0] * (taps)[0])))

// i / n for numbers below 2^10, given 2^20 / n + 1.
FN int quotient(int i, int reciprocal) { return i * reciprocal >> 20; }

// Filters `rows` rows of the window from row `top`. For the first frame, the slopes follow BAND_VALUES later.
FN void filter_down(LOCAL float* band, Image frames, const int frame, Spline x, Spline y, int top, int rows, int pitch,
                    int reciprocal) {
    const int run = quotient(local_id(), reciprocal), column = local_id() - run * pitch;
    if (run * RUN >= rows) return;
    const int from_x = clamp(x.whole + column - 1, 0, frames.cols - 1), from_y = y.whole + top + run * RUN - 1;
    float taps[RUN + 3];
    UNROLL for (int j = 0; j < RUN + 3; j++) {
        taps[j] = ((GLOBAL const float*)pixel_at(frames, from_x, clamp(from_y + j, 0, frames.rows - 1), 8))[frame];
    }
    UNROLL for (int j = 0; j < RUN; j++) {
        LOCAL float* to = band + (run * RUN + j) * pitch + column;
        to[0] = WEIGHED(y.values, taps + j);
        if (frame == 0) to[BAND_VALUES] = WEIGHED(y.slopes, taps + j);
    }
}
