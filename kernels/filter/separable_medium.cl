// separable.cl for windows of up to 31 by 31, with every loop unrolled and the weights among the kernel's parameters.
//
// The group sums down the columns that the tile's windows cover, into local memory, where each channel has a plane.
// Each work-item then sums a run along a row of one plane.
//
// @name separable_filter
// @macro ACROSS: count. The window's columns, or up to SLACK more.
// @macro DOWN: count. Its rows, or up to SLACK more.
// @macro ROWS: count. The rows of a tile.
// @macro RUNS: count. The runs across a tile.
// @shared ROW_RUN MOST_TAPS SLACK

#include "prelude/early.cl"
#include "filter/column.cl"

#define MOST_TAPS 31
#define SLACK 3
// The pixels of a run along a row.
#define ROW_RUN 28
#define TILE_COLS (RUNS * ROW_RUN)
// The work-items that take the same run in different rows.
#define LANES (ROWS > 16 ? 32 : 16)
// A plane and a line, in vectors. An odd pitch puts the lines of neighbouring work-items in different banks.
#define PLANE ((TILE_COLS + ACROSS + 2) / 4)
#define PITCH (PLANE * S_CN | 1)

typedef struct { W across[ACROSS], down[DOWN], scale; } Weights;

// Makes `count` neighbouring sums of `taps` values.
FN void convolve(W* sums, const int count, const W* values, const W* weights, int taps, const int most_taps) {
    UNROLL for (int i = 0; i < count; i++) {
        sums[i] = 0;
        UNROLL for (int k = 0; k < most_taps - SLACK; k++) sums[i] = fma(values[i + k], weights[k], sums[i]);
    }
    UNROLL for (int k = most_taps - SLACK; k < most_taps; k++) {
        if (k >= taps) return;
        UNROLL for (int i = 0; i < count; i++) sums[i] = fma(values[i + k], weights[k], sums[i]);
    }
}

KERNEL_FITTING(BYTES(S) < 4 ? 4 : 3)
entry(Grid grid, INPUT(src), OUTPUT(dst), Weights weights, Window window, Cycle cycle, Outside outside) {
    begin_kernel_reading(src, S_CN * BYTES(S), false);
    OPEN(src);
    OPEN(dst);
    SHARED uint4 lines[ROWS * PITCH];
    const Place tile = tile_place(grid);
    const int left = tile.x * TILE_COLS, top = tile.y * ROWS, width = min(TILE_COLS, src.cols - left);
    const uint id = local_id();

    NO_UNROLL for (uint e = id; e < (width + window.width - 1) * S_CN; e += GROUP_SIZE) {
        const Column column = column_at(src, left - window.left + (int)(e / S_CN), e % S_CN, window, cycle, outside);
        W values[ROWS + DOWN - 1], sums[ROWS];
        load_rows(values, column, top - window.top, ROWS + DOWN - 1);
        convolve(sums, ROWS, values, weights.down, window.height, DOWN);
        LOCAL W* to = (LOCAL W*)(lines + e % S_CN * PLANE) + e / S_CN;
        UNROLL for (int i = 0; i < ROWS; i++) to[i * 4 * PITCH] = sums[i];
        if (S_CN == 1) break;
    }
    sync_group();

    const uint c = id / LANES % S_CN, x = id / LANES / S_CN * ROW_RUN;
    const bool has_work = id % LANES < ROWS && x < width;
    LOCAL uint4* line = lines + id % LANES * PITCH;
    W sums[ROW_RUN];
    if (has_work) {
        W values[ROW_RUN + ACROSS + 1];
        UNROLL for (int k = 0; k < ROW_RUN + ACROSS - 1; k += 4) {
            const uint4 v = (line + c * PLANE + x / 4)[k / 4];
            values[k] = bits_f32(v.x), values[k + 1] = bits_f32(v.y);
            values[k + 2] = bits_f32(v.z), values[k + 3] = bits_f32(v.w);
        }
        convolve(sums, ROW_RUN, values, weights.across, window.width, ACROSS);
    }
    sync_group();

    // The results replace their line, so that neighbouring work-items can store neighbouring words.
    LOCAL D* to = (LOCAL D*)line + x * S_CN + c;
    UNROLL for (int k = 0; has_work && k < ROW_RUN; k += 4) {
        uint words[4];
        UNROLL for (int i = 0; i < 4; i++) PACK(D, words, i, finish(sums[k + i], weights.scale));
        if (S_CN == 1) write_local((LOCAL u8*)(to + k), words, 4 * BYTES(D));
        UNROLL for (int i = 0; i < 4 && S_CN > 1; i++) to[(k + i) * S_CN] = UNPACK(D, words, i);
    }
    sync_group();
    NO_UNROLL for (int y = id / 32; y < min(ROWS, src.rows - top); y += GROUP_SIZE / 32) {
        GLOBAL u8* row = pixel_at(dst, left, top + y, S_CN * BYTES(D));
        LOCAL const uint* made = (LOCAL const uint*)(lines + y * PITCH);
        store_shifted(row, made, width * S_CN * BYTES(D), TILE_COLS * S_CN * BYTES(D), BYTES(D));
    }
}
