// The linear constraints on a pixel's flow (u, v), after the second frame is warped by an estimate of the flow.

#pragma once
#include "flow/common.cl"

typedef struct { Image slopes0, bends0, slopes1, bends1; } Derivatives;
// Opens the four images that derive.cl made, which a kernel takes under these names.
#define OPEN_DERIVATIVES(name)                                                                                      \
    const Derivatives name = {open_image(slopes0_memory, slopes0_layout), open_image(bends0_memory, bends0_layout), \
                              open_image(slopes1_memory, slopes1_layout), open_image(bends1_memory, bends1_layout)}

// The brightness is constant if  x u + y v + rest = 0.
// Its gradient is constant if  xx u + xy v + rest_x = 0  and  xy u + yy v + rest_y = 0.
typedef struct { float x, y, rest, xx, xy, yy, rest_x, rest_y; } Constraints;

// Derivatives near an edge depend on replicated pixels, so they get a lower weight, and 0 outside the image.
FN float trust(Coordinate at, int length) {
    const float room = fmin((float)at.whole + at.part, (float)(length - 1 - at.whole) - at.part);
    return clamp((room + 0.5f) * (1.0f / 3.0f), 0.0f, 1.0f);
}

FN Constraints constraints_at(Derivatives of, int x, int y, float2 flow) {
    const Coordinate to_x = coordinate(x, flow.x), to_y = coordinate(y, flow.y), from_x = {x, 0.0f}, from_y = {y, 0.0f};
    const int cols = of.slopes0.cols, rows = of.slopes0.rows;
    const float weight =
        fmin(fmin(trust(to_x, cols), trust(to_y, rows)), fmin(trust(from_x, cols), trust(from_y, rows)));
    Constraints c = {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f};
    if (weight == 0.0f) return c;

    float4 slopes = four(0.0f, 0.0f, 0.0f, 0.0f);
    float2 bends = two(0.0f, 0.0f);
    UNROLL for (int k = 0; k < 4; k++) {
        const float share = (k & 1 ? to_x.part : 1.0f - to_x.part) * (k & 2 ? to_y.part : 1.0f - to_y.part);
        const int tap_x = to_x.whole + (k & 1), tap_y = to_y.whole + (k >> 1);
        slopes = add_four(slopes, share, NEAREST(float4, of.slopes1, tap_x, tap_y));
        bends = add_two(bends, share, NEAREST(float2, of.bends1, tap_x, tap_y));
    }
    const float4 own = AT(float4, of.slopes0, x, y);
    const float2 own_bends = AT(float2, of.bends0, x, y);
    const float mean = 0.5f * weight;
    c.x = mean * (slopes.y + own.y), c.y = mean * (slopes.z + own.z), c.xy = mean * (slopes.w + own.w);
    c.xx = mean * (bends.x + own_bends.x), c.yy = mean * (bends.y + own_bends.y);
    c.rest = weight * (slopes.x - own.x) - fma(c.x, flow.x, c.y * flow.y);
    c.rest_x = weight * (slopes.y - own.y) - fma(c.xx, flow.x, c.xy * flow.y);
    c.rest_y = weight * (slopes.z - own.z) - fma(c.xy, flow.x, c.yy * flow.y);
    return c;
}
