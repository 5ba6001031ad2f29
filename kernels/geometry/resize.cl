// Resizing by a filter.
// `scale` holds the source pixels per output pixel in x and y, then the remainder of each after rounding to f32.

#include "geometry/sampler.cl"
#include "geometry/resize_position.cl"

FN void APPLY(int x, int y, Source src, NUMBER const f32 scale[4], D* dst) {
    OWN(sample_near)(src, OWN(position)(x, scale[0], scale[2]), OWN(position)(y, scale[1], scale[3]), 0, dst);
}
