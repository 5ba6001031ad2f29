// Blurs a 32FC2 image along one axis and samples it linearly. `src` may be a caller's view, aligned to floats only.
//
// A work-item makes a pixel in each of LINES lines, with the same weights. They lie far apart, so that neighbouring
// items still take neighbouring pixels.
//
// @name flow_resample
// @macro IS_DOWN: flag. The axis is that of the columns.
// @shared LINES

#include "flow/common.cl"

#define LINES 4

// `step` is the distance between samples, with 32 bits of fraction. A tap at distance k has the weight 2^(falloff k^2).
typedef struct { s64 step; int radius; float falloff, gain_x, gain_y; } Axis;

FN float2 load_two(GLOBAL const u8* from) {
    return ALIGNED ? *(GLOBAL const float2*)from : two(((GLOBAL const float*)from)[0], ((GLOBAL const float*)from)[1]);
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Axis axis) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place at = item_place(grid);
    const int along = IS_DOWN ? at.y : at.x, line = IS_DOWN ? at.x : at.y;
    const int lines = IS_DOWN ? dst.cols : dst.rows, apart = (lines - 1) / LINES + 1;
    if (line >= apart || along >= (IS_DOWN ? dst.rows : dst.cols)) return;
    const s64 position = along * axis.step + (axis.step - ((s64)1 << 32)) / 2;
    const int whole = (int)(position >> 32), last = (IS_DOWN ? src.rows : src.cols) - 1;
    const float part = (float)((uint)position >> 8) * (1.0f / 16777216.0f);
    float2 sums[LINES];
    GLOBAL const u8* starts[LINES];
    UNROLL for (int j = 0; j < LINES; j++) {
        const int own = min(line + j * apart, lines - 1);
        sums[j] = two(0.0f, 0.0f), starts[j] = pixel_at(src, IS_DOWN ? own : 0, IS_DOWN ? 0 : own, 8);
    }
    float total = 0.0f, earlier = 0.0f;
    for (int k = -axis.radius; k <= axis.radius + 1; k++) {
        const float bell = k > axis.radius ? 0.0f : native_exp2(axis.falloff * (float)k * (float)k);
        const float weight = fma(part, earlier - bell, bell);
        const u64 offset = (uint)clamp(whole + k, 0, last) * (IS_DOWN ? src.step : 8);
        UNROLL for (int j = 0; j < LINES; j++) sums[j] = add_two(sums[j], weight, load_two(starts[j] + offset));
        total += weight;
        earlier = bell;
    }
    UNROLL for (int j = 0; j < LINES; j++) {
        const int own = line + j * apart;
        const float2 made = two(sums[j].x / total * axis.gain_x, sums[j].y / total * axis.gain_y);
        if (own < lines) AT(float2, dst, IS_DOWN ? own : along, IS_DOWN ? along : own) = made;
    }
}
