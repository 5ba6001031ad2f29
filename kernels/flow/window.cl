// One iteration of a solver that works on windows. It solves the weighted sum of each window's equations, and then
// makes the pixel's equations for the next iteration. `squares` holds a Normal's first four numbers, `rests` its last.
// Include it after `pixel_equations` is defined.
//
// @uses LEAST_DAMPING
// @shared WIDTH HEIGHT MAX_RADIUS RUN

#include "flow/normal.cl"
#include "flow/warp.cl"

#define WIDTH 64
#define HEIGHT 8
#define MAX_RADIUS 63
#define SPAN (WIDTH + 2 * MAX_RADIUS)
// A work-item sums for this many rows at once. The vertical weights, `down`, have RUN - 1 zeros at each end.
#define RUN 4

KERNEL entry(Grid grid, INPUT(slopes0), INPUT(bends0), INPUT(slopes1), INPUT(bends1), INPUT(across), INPUT(down),
             INPUT(squares), INPUT(rests), OUTPUT(next_squares), OUTPUT(next_rests), OUTPUT(flow),
             int is_first, int is_last) {
    begin_kernel();
    OPEN_DERIVATIVES(derivatives);
    OPEN(across);
    OPEN(down);
    OPEN(squares);
    OPEN(rests);
    OPEN(next_squares);
    OPEN(next_rests);
    OPEN(flow);
    SHARED Normal columns[HEIGHT][SPAN];
    const Place tile = tile_place(grid);
    const int left = tile.x * WIDTH, top = tile.y * HEIGHT;
    const int span = WIDTH + across.cols - 1, height = down.cols - 2 * (RUN - 1);

    for (int job = local_id(); !is_first && job < 2 * span; job += GROUP_SIZE) {
        const int row = job < span ? 0 : RUN, column = job < span ? job : job - span;
        const int x = left + column - across.cols / 2, start = top + row - height / 2;
        const int end = (uint)x < (uint)flow.cols ? min(height + RUN - 1, flow.rows - start) : 0;
        Normal sums[RUN];
        UNROLL for (int r = 0; r < RUN; r++) sums[r] = no_equations();
        for (int k = max(-start, 0); k < end; k++) {
            const float4 most = AT(float4, squares, x, start + k);
            const Normal tap = {most.x, most.y, most.z, most.w, AT(float, rests, x, start + k)};
            GLOBAL const float* weights = ROW(float, down, 0) + k;
            UNROLL for (int r = 0; r < RUN; r++) sums[r] = add_normal(sums[r], weights[RUN - 1 - r], tap);
        }
        UNROLL for (int r = 0; r < RUN; r++) columns[row + r][column] = sums[r];
    }
    sync_group();

    const int column = local_id() % WIDTH, x = left + column;
    for (int row = local_id() / WIDTH; row < HEIGHT && is_inside(flow, x, top + row); row += GROUP_SIZE / WIDTH) {
        const int y = top + row;
        float2 moved = AT(float2, flow, x, y);
        if (!is_first) {
            Normal sum = no_equations();
            GLOBAL const float* weights = ROW(float, across, 0);
            for (int k = 0; k < across.cols; k++) sum = add_normal(sum, weights[k], columns[row][column + k]);
            AT(float2, flow, x, y) = moved = solved(sum, moved, LEAST_DAMPING);
        }
        if (!is_last) {
            const Normal own = pixel_equations(constraints_at(derivatives, x, y, moved));
            AT(float4, next_squares, x, y) = four(own.xx, own.xy, own.yy, own.x);
            AT(float, next_rests, x, y) = own.y;
        }
    }
}
