// The first half of a box of bytes: plain sums down the columns, as 16 bits. `dst` has one channel and aligned rows,
// which are padded to whole runs.
//
// A work-item keeps running sums of RUN columns for BLOCK rows. Its first sums are mostly made of the sums of whole
// blocks of rows, which the group shares, so the time hardly depends on the window's height.
//
// @name column_sums
// @shared RUN TILE_ROWS MOST_HEIGHT

#include "prelude/early.cl"
#include "geometry/border.cl"

#define RUN 8
#define BLOCK 16
#define TILE_BLOCKS 8
#define TILE_ROWS 128
// 16 bits hold the sum of this many bytes.
#define MOST_HEIGHT 257

// The window's height and its rows above the anchor. `outside` has a constant border's byte for each channel.
typedef struct { int height, top, channels, column_border; uint outside; } Window;
// The work-item's columns, of which `count` are in the image, and their bytes in a constant border.
typedef struct { Image image; int count; uint outside[2]; } Columns;

// Adds a row to the sums, or with a `sign` of -1 subtracts it. A row of -1 lies in a constant border.
// Sums 0 and 1 add the row's two words whole, and may wrap around. Sums 2 and 3 add only their odd bytes, in 16 bits
// each. The difference is the sums of the even bytes.
FN void add_row(uint* sums, Columns columns, int row, const int sign) {
    uint words[3] = {columns.outside[0], columns.outside[1], 0};
    GLOBAL const u8* from = row_at(columns.image, max(row, 0));
#if ALIGNED
    if (row >= 0) load_vector(words, from, RUN);
#else
    const int skew = row >= 0 ? (uint)(size_t)from & 3 : 0;
    UNROLL for (int k = 0; k < 3; k++) {
        if (row >= 0 && 4 * k < columns.count + skew) words[k] = ((GLOBAL const uint*)(from - skew))[k];
    }
    UNROLL for (int k = 0; k < 2; k++) words[k] = funnel(words[k], words[k + 1], 8 * skew);
#endif
    UNROLL for (int k = 0; k < 2; k++) {
        sums[k] += sign * words[k];
        sums[2 + k] += sign * pick_bytes(words[k], 0, 0x4341);
    }
}

KERNEL_FITTING(4) entry(Grid grid, INPUT(src), OUTPUT(dst), Window window) {
    begin_kernel_reading(src, window.channels, false);
    OPEN(src);
    OPEN(dst);
    SHARED int rows[TILE_ROWS + MOST_HEIGHT];
    SHARED uint4 blocks[(TILE_BLOCKS + MOST_HEIGHT / BLOCK) * 32];
    const Place tile = tile_place(grid);
    const uint id = local_id(), run = id / 32;
    const int top = tile.y * TILE_ROWS, height = min(TILE_ROWS, src.rows - top), whole = (window.height - 1) / BLOCK;
    NO_UNROLL for (int i = id; i < TILE_ROWS + window.height; i += GROUP_SIZE) {
        rows[i] = border_index(top - window.top + i, src.rows, window.column_border);
    }
    const uint first = (tile.x * 32 + id % 32) * RUN;
    Columns columns = {src, (int)min((s64)src.cols * window.channels - first, (s64)RUN), {0, 0}};
    columns.image.data += first;
    if (window.outside) {
        UNROLL for (int e = 0; e < RUN; e++) {
            PACK(u8, columns.outside, e, window.outside >> (first + e) % window.channels * 8);
        }
    }
    sync_group();

    NO_UNROLL for (int k = run; columns.count > 0 && (k + 1 - whole) * BLOCK < height && whole > 0; k += TILE_BLOCKS) {
        uint sums[4] = {0};
        UNROLL for (int i = 0; i < BLOCK; i++) add_row(sums, columns, (rows + k * BLOCK)[i], 1);
        STORE_VECTOR(LOCAL, blocks + k * 32 + id % 32, sums, 16);
    }
    sync_group();
    const int rest = height - (int)run * BLOCK;
    if (columns.count <= 0 || rest <= 0) return;

    // The sums start as the first window without its last row.
    LOCAL const int* own = rows + run * BLOCK;
    uint sums[4] = {0};
    UNROLL for (int i = 0; i < BLOCK - 1; i++) {
        if (i < (window.height - 1) % BLOCK) add_row(sums, columns, (own + whole * BLOCK)[i], 1);
    }
    for (int k = 0; k < whole; k++) {
        const uint4 block = blocks[id + 32 * k];
        sums[0] += block.x, sums[1] += block.y, sums[2] += block.z, sums[3] += block.w;
    }
    GLOBAL u8* to = pixel_at(dst, first, top + run * BLOCK, 2);
    // A load cannot move ahead of a store, so each half of the rows is loaded before it is stored.
    UNROLL for (int half_way = 0; half_way < BLOCK; half_way += BLOCK / 2) {
        uint made[BLOCK / 2][4];
        UNROLL for (int i = 0; i < BLOCK / 2; i++) {
            add_row(sums, columns, (own + window.height - 1)[half_way + i], 1);
            UNROLL for (int k = 0; k < 2; k++) {
                const uint odd = sums[2 + k], even = sums[k] - (odd << 8);
                made[i][2 * k] = pick_bytes(even, odd, 0x5410);
                made[i][2 * k + 1] = pick_bytes(even, odd, 0x7632);
            }
            add_row(sums, columns, own[half_way + i], -1);
        }
        UNROLL for (int i = 0; i < BLOCK / 2; i++, to += dst.step) {
            if (half_way + i < rest) store_vector(to, made[i], 16);
        }
    }
}
