// Samples the source at a place that a matrix or a map chose, which may be anywhere, or NaN.
//
// Unless EDGE is EDGE_SOFT, a pixel that is not drawn gets `outside`, and BORDER applies only to drawn pixels' taps.
//
// @macro EDGE: choice. What happens at the edge of the source.
// @macro SNAP: choice. How a place is rounded before it is sampled.

#include "geometry/sampler.cl"

// Taps outside the image go through the border rule.
#define EDGE_SOFT 0
// A place is drawn if it lies between the centres of the outermost pixels.
#define EDGE_HARD 1
// Like EDGE_HARD, but a place up to half a pixel before the first row or column is moved onto it.
#define EDGE_HARD_WITH_MARGIN 2
// A place is drawn if, rounded down, it is a pixel of the image. `outside` is what the output held before.
#define EDGE_TRANSPARENT 3

#define SNAP_NONE 0
#define SNAP_HALF_UP 1
#define SNAP_TO_EVEN 2
#define SNAP_THIRTY_SECONDS 3

FN f32 OWN(snapped)(f32 v) {
    if (SNAP == SNAP_HALF_UP) return floor(v + 0.5f);
    if (SNAP == SNAP_TO_EVEN) return rint(v);
    return SNAP == SNAP_THIRTY_SECONDS ? rint(v * 32.0f) * (1.0f / 32) : v;
}

// Whether the source contributes to coordinate `v` on one axis.
// For NaN this is true only with EDGE_SOFT and a border that is not constant.
FN bool OWN(reaches)(f32 v, int length) {
    if (EDGE == EDGE_TRANSPARENT) return (v >= 0.0f) & (v < (f32)length);
    if (EDGE != EDGE_SOFT) return (v >= (EDGE == EDGE_HARD ? 0.0f : -0.5f)) & (v <= (f32)(length - 1));
    const int reach = (WINDOW + 1) / 2;
    return BORDER != BORDER_CONSTANT || (v > (f32)-reach) & (v < (f32)(length - 1 + reach));
}

FN bool OWN(is_drawn)(Source src, f32 x, f32 y) {
    if (EDGE == EDGE_SOFT || EDGE == EDGE_TRANSPARENT) x = OWN(snapped)(x), y = OWN(snapped)(y);
    return OWN(reaches)(x, src.cols) & OWN(reaches)(y, src.rows);
}

// Where a drawn place is sampled, on one axis.
FN f32 OWN(sampled_at)(f32 v) { return OWN(snapped)(EDGE == EDGE_HARD_WITH_MARGIN ? fmax(v, 0.0f) : v); }

FN void OWN(sample_mapped)(Source src, f32 x, f32 y, const S0* outside, S0* pixel) {
    if (!OWN(is_drawn)(src, x, y)) {
        UNROLL for (int c = 0; c < S0_CN; c++) pixel[c] = outside[c];
        return;
    }
    x = OWN(sampled_at)(x), y = OWN(sampled_at)(y);
    if (EDGE != EDGE_SOFT || BORDER == BORDER_CONSTANT) {
        OWN(sample_near)(src, x, y, outside, pixel);
    } else {
        OWN(sample)(src, x, y, outside, pixel);
    }
}
