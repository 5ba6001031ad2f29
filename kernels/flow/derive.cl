// The derivatives of both frames, by separable filters. Each tap holds its weights for orders 0, 1 and 2.
// For each frame, `slopes` gets the value, d/dx, d/dy and d2/dxdy, and `bends` gets d2/dx2 and d2/dy2.
//
// @name flow_derive
// @shared WIDTH HEIGHT MAX_RADIUS

#include "flow/common.cl"

#define WIDTH 32
#define HEIGHT 8
#define MAX_RADIUS 15
#define SPAN (WIDTH + 2 * MAX_RADIUS)

KERNEL entry(Grid grid, INPUT(frames), INPUT(taps), OUTPUT(slopes0), OUTPUT(bends0), OUTPUT(slopes1), OUTPUT(bends1)) {
    begin_kernel();
    OPEN(frames);
    OPEN(taps);
    OPEN(slopes0);
    OPEN(bends0);
    OPEN(slopes1);
    OPEN(bends1);
    SHARED float2 columns[3][HEIGHT][SPAN];
    const Place tile = tile_place(grid);
    const int lane = local_id() % WIDTH, row = local_id() / WIDTH, x = tile.x * WIDTH + lane, y = tile.y * HEIGHT + row;
    const int count = taps.cols / 4, radius = count / 2;
    const float2 none = two(0.0f, 0.0f);

    for (int column = lane; column < WIDTH + 2 * radius; column += WIDTH) {
        float2 level = none, slope = none, bend = none;
        for (int k = 0; k < count; k++) {
            const float4 tap = AT(float4, taps, k, 0);
            const float2 v = NEAREST(float2, frames, tile.x * WIDTH + column - radius, y + k - radius);
            level = add_two(level, tap.x, v), slope = add_two(slope, tap.y, v), bend = add_two(bend, tap.z, v);
        }
        columns[0][row][column] = level, columns[1][row][column] = slope, columns[2][row][column] = bend;
    }
    sync_group();

    if (!is_inside(frames, x, y)) return;
    float2 value = none, dx = none, dy = none, dxy = none, dxx = none, dyy = none;
    for (int k = 0; k < count; k++) {
        const float4 tap = AT(float4, taps, k, 0);
        const float2 level = columns[0][row][lane + k], slope = columns[1][row][lane + k];
        value = add_two(value, tap.x, level), dx = add_two(dx, tap.y, level), dxx = add_two(dxx, tap.z, level);
        dy = add_two(dy, tap.x, slope), dxy = add_two(dxy, tap.y, slope);
        dyy = add_two(dyy, tap.x, columns[2][row][lane + k]);
    }
    AT(float4, slopes0, x, y) = four(value.x, dx.x, dy.x, dxy.x);
    AT(float4, slopes1, x, y) = four(value.y, dx.y, dy.y, dxy.y);
    AT(float2, bends0, x, y) = two(dxx.x, dyy.x);
    AT(float2, bends1, x, y) = two(dxx.y, dyy.y);
}
