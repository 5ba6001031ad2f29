// What the solvers of optical flow share.

#pragma once

// The solvers' own images hold float2 or float4 pixels, which are aligned to their size.
#define AT(type, image, x, y) ROW(type, image, y)[x]
#define NEAREST(type, image, x, y) AT(type, image, clamp(x, 0, image.cols - 1), clamp(y, 0, image.rows - 1))

FN float2 two(float x, float y) {
    float2 v;
    v.x = x, v.y = y;
    return v;
}

FN float4 four(float x, float y, float z, float w) {
    float4 v;
    v.x = x, v.y = y, v.z = z, v.w = w;
    return v;
}

FN float2 add_two(float2 sum, float weight, float2 v) { return two(fma(weight, v.x, sum.x), fma(weight, v.y, sum.y)); }

FN float4 add_four(float4 sum, float weight, float4 v) {
    return four(fma(weight, v.x, sum.x), fma(weight, v.y, sum.y), fma(weight, v.z, sum.z), fma(weight, v.w, sum.w));
}

FN bool is_inside(Image image, int x, int y) { return (uint)x < (uint)image.cols && (uint)y < (uint)image.rows; }

// A coordinate as an integer and a fraction, so that large coordinates are as precise as small ones.
typedef struct { int whole; float part; } Coordinate;

// An offset that is huge or NaN gives a place far outside any image.
FN Coordinate coordinate(int start, float offset) {
    const float near = fmin(fmax(offset, -1e9f), 1e9f), whole = floor(near);
    const Coordinate at = {start + (int)whole, near - whole};
    return at;
}
