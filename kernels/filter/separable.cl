// A separable window in one launch. `weights` has those along the rows, and below them those down the columns.
//
// A tile is RUN rows of `tile_width` pixels, a multiple of RUN. The group sums down the columns that the tile's windows
// cover, into local memory, and then along the rows of those sums.
//
// @name separable_filter
// @macro SPAN: count. The most elements across that a tile's windows cover. It is a multiple of 4.

#include "filter/column.cl"

// Neighbouring work-items read different rows, which this pitch puts in different banks.
#define PITCH (SPAN + (S_CN == 1 ? 1 : 2))
// How many runs of pixels the group makes at once in each row.
#define RUNS (GROUP_SIZE / RUN / S_CN)

// add_column for a row of local memory. It reads up to RUN pixels past the last tap.
FN void add_row(W* sums, LOCAL const W* from, GLOBAL const W* weights, int count) {
    W values[2 * RUN];
    UNROLL for (int i = 0; i < RUN; i++) values[RUN + i] = from[i * S_CN];
    NO_UNROLL for (int k = 0; k < count; k += RUN) {
        UNROLL for (int i = 0; i < RUN; i++) {
            values[i] = values[RUN + i];
            values[RUN + i] = (from + k * S_CN)[(RUN + i) * S_CN];
        }
        add_taps(sums, values, weights + k, count - k, false);
    }
}

KERNEL_FITTING(3) entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Window window, Cycle cycle,
                        Outside outside, W scale, int tile_width) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    SHARED W lines[RUN * PITCH + RUN * S_CN];
    const Place tile = tile_place(grid);
    const int left = tile.x * tile_width, top = tile.y * RUN, width = min(tile_width, src.cols - left);

    NO_UNROLL for (uint e = local_id(); e < (width + window.width - 1) * S_CN; e += GROUP_SIZE) {
        const Column column = column_at(src, left - window.left + (int)(e / S_CN), e % S_CN, window, cycle, outside);
        W sums[RUN] = {0};
        add_column(sums, column, top - window.top, ROW(W, weights, 1), window.height, false);
        UNROLL for (int i = 0; i < RUN; i++) (lines + e)[i * PITCH] = sums[i];
    }
    sync_group();

    // The results replace the start of their line, which later turns of this loop do not need.
    const uint id = local_id(), c = id / RUN % S_CN, run = id / RUN / S_CN;
    LOCAL W* line = lines + id % RUN * PITCH;
    NO_UNROLL for (int start = 0; start < width; start += RUNS * RUN) {
        const int x = start + run * RUN, first = x * S_CN + c;
        const bool has_work = run < RUNS && x < width;
        W sums[RUN] = {0};
        if (has_work) add_row(sums, line + first, ROW(W, weights, 0), window.width);
        sync_group();
        if (has_work) {
            UNROLL for (int i = 0; i < RUN; i++) ((LOCAL D*)line + first)[i * S_CN] = finish(sums[i], scale);
        }
        sync_group();
    }
    NO_UNROLL for (int i = id / 32; i < min(RUN, src.rows - top); i += GROUP_SIZE / 32) {
        GLOBAL u8* row = pixel_at(dst, left, top + i, S_CN * BYTES(D));
        store_shifted(row, (LOCAL const uint*)(lines + i * PITCH), width * S_CN * BYTES(D), SPAN * BYTES(D), BYTES(D));
    }
}
