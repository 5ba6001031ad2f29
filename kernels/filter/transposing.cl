// Sums down the columns, and writes the transposed image. Two launches make a separable window of any size.
//
// A tile is 32 elements wide, less a part of a pixel, and TILE_RUNS runs high.
//
// @name column_filter
// @macro WEIGHTED: optional. Without weights, all of them are 1 and the window is at least RUN high.
// @shared TILE_RUNS BLOCK_BYTES

#include "filter/column.cl"

#define TILE_RUNS 8
#define TILE_PIXELS (32 / S_CN)
// The results in a line of local memory. The padding puts the lines in different banks.
#define PITCH ((TILE_RUNS * RUN + (BYTES(D) < 4 ? 4 / BYTES(D) : 1)) * S_CN)
// The local memory that each of the 32 columns has for the sums of its blocks.
#define BLOCK_BYTES 960

// The sum of `count` elements from row y downwards, or of RUN if that is less.
FN W block_sum(Column column, int y, int count) {
    W values[RUN], sum = 0;
    load_down(values, column, y);
    UNROLL for (int i = 0; i < RUN; i++) {
        if (i < count) sum += values[i];
    }
    return sum;
}

// Plain sums of `count` elements, the first from row y, in a time that hardly depends on `count`.
// The whole group calls it.
//
// The column is cut into blocks of RUN rows, whose sums the group shares. A window is the end of one block, some whole
// blocks, and a rest. Nothing is subtracted, so a huge element or a NaN affects only the windows that hold it.
FN void sum_boxes(W* sums, Column column, int y, int count, bool has_work, LOCAL W* blocks) {
    const int run = local_id() / 32, whole = count / RUN - 1;
    LOCAL W* own = blocks + local_id();
    NO_UNROLL for (int k = 0; whole > 0 && run + k < whole + TILE_RUNS - 1; k += TILE_RUNS) {
        own[32 * k] = block_sum(column, y + (k + 1) * RUN, RUN);
    }
    sync_group();
    if (has_work) {
        W rest = block_sum(column, y + (whole + 1) * RUN, count % RUN), last[RUN];
        load_down(sums, column, y);
        load_down(last, column, y + count);
        for (int k = 0; k < whole; k++) rest += own[32 * k];
        UNROLL for (int i = RUN - 2; i >= 0; i--) sums[i] += sums[i + 1];
        UNROLL for (int i = 0; i < RUN; i++) sums[i] += rest, rest += last[i];
    }
    sync_group();
}

KERNEL_FITTING(WEIGHTED ? 3 : 4) entry(Grid grid, INPUT(src), OUTPUT(dst),
#if WEIGHTED
                        INPUT(weights),
#endif
                        Window window, Cycle cycle, Outside outside, W scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    // It holds the sums of the blocks, and then the results.
    SHARED W memory[32 * BLOCK_BYTES / BYTES(W)];
    const Place tile = tile_place(grid);
    const uint lane = local_id() % 32, run = (uint)local_id() / 32, x = lane / S_CN, c = lane % S_CN;
    const int left = tile.x * TILE_PIXELS, top = tile.y * TILE_RUNS * RUN, y = top + run * RUN;
    const Column column = column_at(src, min(left + (int)x, src.cols - 1), c, window, cycle, outside);

    W sums[RUN] = {0};
#if WEIGHTED
    OPEN(weights);
    if (y < src.rows) add_column(sums, column, y - window.top, ROW(W, weights, 0), window.height, false);
#else
    sum_boxes(sums, column, y - window.top, window.height, y < src.rows, memory);
#endif
    LOCAL D* lines = (LOCAL D*)memory;
    LOCAL D* own = lines + x * PITCH + run * RUN * S_CN + c;
    UNROLL for (int i = 0; i < RUN; i++) own[i * S_CN] = finish(sums[i], scale);
    sync_group();
    const int bytes = min(TILE_RUNS * RUN, src.rows - top) * S_CN * BYTES(D);
    NO_UNROLL for (int i = run; i < min(TILE_PIXELS, src.cols - left); i += TILE_RUNS) {
        GLOBAL u8* row = pixel_at(dst, top, left + i, S_CN * BYTES(D));
        store_shifted(row, (LOCAL const uint*)(lines + i * PITCH), bytes, TILE_RUNS * RUN * S_CN * BYTES(D), BYTES(D));
    }
}
