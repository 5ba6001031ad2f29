// Blurs a 32FC2 image along one axis and samples it linearly. `src` may be a caller's view, aligned to floats only.
//
// @name flow_resample

#include "flow/common.cl"

// `step` is the distance between samples, with 32 bits of fraction. A tap at distance k has the weight 2^(falloff k^2).
typedef struct { s64 step; int is_down, radius; float falloff, gain_x, gain_y, unused; } Axis;

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Axis axis) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place at = item_place(grid);
    if (!is_inside(dst, at.x, at.y)) return;
    const s64 position = (axis.is_down ? at.y : at.x) * axis.step + (axis.step - ((s64)1 << 32)) / 2;
    const int whole = (int)(position >> 32), last = (axis.is_down ? src.rows : src.cols) - 1;
    const float part = (float)((uint)position >> 8) * (1.0f / 16777216.0f);
    float2 sum = two(0.0f, 0.0f);
    float total = 0.0f, earlier = 0.0f;
    for (int k = -axis.radius; k <= axis.radius + 1; k++) {
        const float bell = k > axis.radius ? 0.0f : native_exp2(axis.falloff * (float)k * (float)k);
        const float weight = fma(part, earlier - bell, bell);
        const int index = clamp(whole + k, 0, last);
        GLOBAL const float* tap =
            (GLOBAL const float*)pixel_at(src, axis.is_down ? at.x : index, axis.is_down ? index : at.y, 8);
        sum = add_two(sum, weight, two(tap[0], tap[1]));
        total += weight;
        earlier = bell;
    }
    AT(float2, dst, at.x, at.y) = two(sum.x / total * axis.gain_x, sum.y / total * axis.gain_y);
}
