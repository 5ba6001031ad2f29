// The weighted sum over a window of any size. `weights` has the window's rows, each in pieces of TAPS weights, and each
// piece is padded to whole vectors.
//
// A group computes one channel of a tile. For each part of the window, it loads the elements that the part covers into
// local memory. Each work-item then adds them to a run of sums along a row.
//
// @name filter
// @macro TAPS: count. The columns of a part of the window: at most MOST_TAPS.
// @macro SKIPS_ZEROS: flag. Whether elements under a weight of 0 must be left out, because they may not be finite.
// @shared MOST_TAPS TILE_ROWS TILE_RUNS

#include "filter/column.cl"

#define MOST_TAPS 21
#define TILE_ROWS 64
#define TILE_RUNS 4
#define TILE_COLS (TILE_RUNS * RUN)
#define SPAN (TILE_COLS + TAPS - 1)
#define VECTORS(elements) (((elements) * BYTES(W) + 15) / 16)
// Neighbouring work-items read different lines, which an odd number of vectors puts in different banks.
#define PITCH (VECTORS(SPAN) | 1)
// The lines of local memory, and the rows of a part of the window.
#define LINES (TILE_ROWS + (BYTES(W) == 4 ? 2 : 1) * RUN)
#define PART_ROWS (LINES - TILE_ROWS + 1)

// Adds one row of a part of the window to the sums.
FN void add_row(W* sums, LOCAL const uint4* from, GLOBAL const u8* weights) {
    uint values[4 * VECTORS(RUN + TAPS - 1)], factors[4 * VECTORS(TAPS)];
    UNROLL for (int k = 0; k < VECTORS(TAPS); k++) load_vector(factors + 4 * k, weights + 16 * k, 16);
    UNROLL for (int k = 0; k < VECTORS(RUN + TAPS - 1); k++) {
        const uint4 v = from[k];
        values[4 * k] = v.x, values[4 * k + 1] = v.y, values[4 * k + 2] = v.z, values[4 * k + 3] = v.w;
    }
    UNROLL for (int k = 0; k < TAPS; k++) {
        const W weight = UNPACK(W, factors, k);
        if (SKIPS_ZEROS && weight == 0) continue;
        UNROLL for (int i = 0; i < RUN; i++) sums[i] = fma(UNPACK(W, values, i + k), weight, sums[i]);
    }
}

KERNEL_FITTING(4) entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Window window, Cycle cycle,
                        Outside outside, W scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    SHARED uint4 memory[LINES * PITCH];
    LOCAL W* lines = (LOCAL W*)memory;
    const int pitch = PITCH * 16 / BYTES(W);
    const Place tile = tile_place(grid);
    const uint id = local_id(), c = (uint)tile.x % S_CN;
    const int left = (uint)tile.x / S_CN * TILE_COLS, top = tile.y * TILE_ROWS;
    LOCAL uint4* own = memory + id % TILE_ROWS * PITCH + id / TILE_ROWS * VECTORS(RUN);

    W sums[RUN] = {0};
    NO_UNROLL for (int j = 0; j < window.height; j += PART_ROWS) {
        const int rows = min(PART_ROWS, window.height - j);
        NO_UNROLL for (int part = 0; part * TAPS < window.width; part++) {
            NO_UNROLL for (uint task = id; task / SPAN * RUN < TILE_ROWS + rows - 1; task += GROUP_SIZE) {
                const int x = task % SPAN, y = task / SPAN * RUN;
                const Column column = column_at(src, left - window.left + part * TAPS + x, c, window, cycle, outside);
                W values[RUN];
                load_down(values, column, top - window.top + j + y);
                UNROLL for (int i = 0; i < RUN; i++) (lines + y * pitch + x)[i * pitch] = values[i];
            }
            sync_group();
            GLOBAL const u8* factors = pixel_at(weights, part, j, 16 * VECTORS(TAPS));
            NO_UNROLL for (int k = 0; k < rows; k++, factors += weights.step) add_row(sums, own + k * PITCH, factors);
            sync_group();
        }
    }

    // The sums go through local memory, so that neighbouring work-items store neighbouring pixels.
    UNROLL for (int k = 0; k < VECTORS(RUN); k++) {
        uint words[4];
        UNROLL for (int i = 0; i < 16 / BYTES(W); i++) PACK(W, words, i, sums[k * 16 / BYTES(W) + i]);
        uint4 v;
        v.x = words[0], v.y = words[1], v.z = words[2], v.w = words[3];
        own[k] = v;
    }
    sync_group();
    const int x = id % TILE_COLS, y = id / TILE_COLS * RUN;
    if (x >= src.cols - left) return;
    GLOBAL u8* to = pixel_at(dst, left + x, top + y, S_CN * BYTES(D)) + c * BYTES(D);
    UNROLL for (int i = 0; i < RUN; i++, to += dst.step) {
        if (i < src.rows - top - y) *(GLOBAL D*)to = finish((lines + y * pitch + x)[i * pitch], scale);
    }
}
