// separable.cl from 8U to 8U for small whole weights, with dot products of packed integers.
//
// The group sums down the columns into local memory, as 16 bits and with a plane for each channel, and then along the
// rows. `weights` has 8 words for each four rows that a work-item reads, and below them 4 for each 8 taps along a row.
//
// @name separable_filter
// @macro CHANNELS: count. Those of the source.
// @macro FIXED: flag. The weights are in 256ths, and halves round up. Otherwise the sum is multiplied by `scale`.
// @shared SPAN TILE_ROWS DOWN_RUN ACROSS_RUN MAX_HEIGHT

#include "geometry/border.cl"
#include "filter/local.cl"

// The most elements across that a tile's windows cover.
#define SPAN 512
#define TILE_ROWS 16
// A work-item makes this many sums down each of four columns, and then this many along a row.
#define DOWN_RUN 8
#define ACROSS_RUN 16
#define MAX_HEIGHT 224

// A plane has room for LEAD pixels before the first window, and for reads past the last.
#define LEAD 8
#define PLANE ((SPAN / CHANNELS + 3 * LEAD + 7) / 8 * 8)
// Neighbouring work-items take different rows, which these pitches put in different banks.
#define SUMS_PITCH (PLANE * CHANNELS | 8)
#define MADE_PITCH (SPAN + 16)

// `outside` is the pixel of a constant border, a byte for each channel.
typedef struct { int width, height, left, top, row_border, column_border, tile_width; uint outside; } Window;

// `sum` plus the products of the two halves of `pair` with bytes 0 and 1 of `weights`, or if `is_high` 2 and 3.
FN uint dot_pair(uint pair, uint weights, const bool is_high, uint sum) {
#if PTX_ARCH >= 61
    if (is_high) asm("dp2a.hi.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(pair), "r"(weights));
    if (!is_high) asm("dp2a.lo.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(pair), "r"(weights));
    return sum;
#else
    if (is_high) weights >>= 16;
    return sum + (pair & 65535) * (weights & 255) + (pair >> 16) * (weights >> 8 & 255);
#endif
}

// Adds four rows of four elements to the sums. Word i of `weights` has the weights of those rows in sum i.
FN void add_rows(uint* sums, const uint* rows, GLOBAL const u8* weights) {
    uint packed[DOWN_RUN];
    UNROLL for (int i = 0; i < DOWN_RUN; i += 4) load_vector(packed + i, weights + 4 * i, 16);
    UNROLL for (int e = 0; e < 4; e++) {
        const uint picks = e < 2 ? 0x5140 : 0x7362;
        const uint upper = pick_bytes(rows[0], rows[1], picks), lower = pick_bytes(rows[2], rows[3], picks);
        const uint column = pick_bytes(upper, lower, e % 2 ? 0x7632 : 0x5410);
        UNROLL for (int i = 0; i < DOWN_RUN; i++) sums[4 * i + e] = dot_bytes(column, packed[i], sums[4 * i + e]);
    }
}

// Sums down the four columns from byte `start` of each row, all inside the image. `rows` lists the rows to read.
FN void sum_down(uint* sums, Image src, s64 start, LOCAL const uint4* rows, GLOBAL const u8* weights, int steps) {
    src.data += start;
    _Pragma("unroll 2") for (int step = 0; step < steps; step++) {
        uint row[4], words[4];
        read_local(row, (LOCAL const u8*)(rows + step), 16);
        UNROLL for (int k = 0; k < 4; k++) load_span(words + k, row_at(src, row[k]), 4, ALIGNED ? 4 : 1);
        add_rows(sums, words, weights + step * 4 * DOWN_RUN);
    }
}

// The same for any columns, which start `first` elements after column x. A row of -1 lies in a constant border.
FN void sum_down_bordered(uint* sums, Image src, int x, uint first, LOCAL const uint4* rows, GLOBAL const u8* weights,
                          int steps, Window window) {
    // A byte of `kept` is all ones if its column comes from the image.
    uint outside, kept;
    Image columns[4];
    UNROLL for (int e = 0; e < 4; e++) {
        const int column = border_index(x + (int)((first + e) / CHANNELS), src.cols, window.row_border);
        const uint c = (first + e) % CHANNELS;
        columns[e] = src;
        columns[e].data = pixel_at(src, max(column, 0), 0, CHANNELS) + c;
        PACK(u8, &outside, e, window.outside >> 8 * c);
        PACK(u8, &kept, e, column < 0 ? 0 : 255);
    }
    NO_UNROLL for (int step = 0; step < steps; step++) {
        int row[4];
        uint words[4];
        read_local((uint*)row, (LOCAL const u8*)(rows + step), 16);
        UNROLL for (int k = 0; k < 4; k++) {
            UNROLL for (int e = 0; e < 4; e++) PACK(u8, words + k, e, *row_at(columns[e], max(row[k], 0)));
            words[k] = row[k] < 0 ? outside : (words[k] & kept) | (outside & ~kept);
        }
        add_rows(sums, words, weights + step * 4 * DOWN_RUN);
    }
}

// Sums along a plane's row. An odd sum starts in the middle of a pair, so it has its own weights, moved along by one.
FN void sum_across(uint* sums, LOCAL const uint4* from, GLOBAL const u8* weights, int width) {
    NO_UNROLL for (int step = 0; step <= width / 8; step++) {
        uint pairs[ACROSS_RUN / 2 + 4], packed[4];
        load_vector(packed, weights + 16 * step, 16);
        UNROLL for (int k = 0; k <= ACROSS_RUN / 8; k++) {
            read_local(pairs + 4 * k, (LOCAL const u8*)(from + step + k), 16);
        }
        UNROLL for (int k = 0; k < 4; k++) {
            UNROLL for (int i = 0; i < ACROSS_RUN; i++) {
                sums[i] = dot_pair(pairs[i / 2 + k], packed[i % 2 * 2 + k / 2], k % 2, sums[i]);
            }
        }
    }
}

KERNEL_FITTING(4) entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Window window, float scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    SHARED uint4 rows[GROUP_SIZE / 4], planes[TILE_ROWS * SUMS_PITCH / 8], made[TILE_ROWS * MADE_PITCH / 16];
    const Place tile = tile_place(grid);
    const uint id = local_id();
    const int left = tile.x * window.tile_width, top = tile.y * TILE_ROWS;
    const int width = min(window.tile_width, src.cols - left);
    if (id < window.height + TILE_ROWS + 4) {
        const int row = border_index(top - window.top + (int)id, src.rows, window.column_border);
        ((LOCAL int*)rows)[id] = row;
        NO_UNROLL for (int x = 0; x < width; x += 128 / CHANNELS) {
            expect_load(pixel_at(src, left + x, max(row, 0), CHANNELS));
        }
    }
    sync_group();

    // The columns start up to three pixels early, on a whole word.
    const int early = -window.left & 3;
    const uint first = id % (SPAN / 4) * 4, run = id / (SPAN / 4);
    if (first < (early + width + window.width - 1) * CHANNELS) {
        uint sums[4 * DOWN_RUN] = {0};
        LOCAL const uint4* own = rows + run * DOWN_RUN / 4;
        const int x = left - window.left - early, steps = (window.height + DOWN_RUN + 2) / 4;
        const s64 start = (s64)x * CHANNELS + first;
        const bool has_constant_rows = (((LOCAL const int*)own)[0] | ((LOCAL const int*)own)[4 * steps - 1]) < 0;
        if (start >= 0 && start + 4 <= (s64)src.cols * CHANNELS && !has_constant_rows) {
            sum_down(sums, src, start, own, weights.data, steps);
        } else {
            sum_down_bordered(sums, src, x, first, own, weights.data, steps, window);
        }
        UNROLL for (int e = 0; e < 4; e++) {
            const uint place = (first + e) % CHANNELS * PLANE + (first + e) / CHANNELS + LEAD - early;
            LOCAL u16* to = (LOCAL u16*)planes + run * DOWN_RUN * SUMS_PITCH + place;
            UNROLL for (int i = 0; i < DOWN_RUN; i++) to[i * SUMS_PITCH] = sums[4 * i + e];
        }
    }
    sync_group();

    NO_UNROLL for (uint task = id / TILE_ROWS;; task += GROUP_SIZE / TILE_ROWS) {
        const uint y = id % TILE_ROWS, x = task / CHANNELS * ACROSS_RUN, c = task % CHANNELS;
        if (x >= width) break;
        uint sums[ACROSS_RUN];
        UNROLL for (int i = 0; i < ACROSS_RUN; i++) sums[i] = FIXED ? 32768 : 0;
        sum_across(sums, planes + (y * SUMS_PITCH + c * PLANE + LEAD + x) / 8, row_at(weights, 1), window.width);
        LOCAL u8* to = (LOCAL u8*)made + y * MADE_PITCH + x * CHANNELS + c;
        UNROLL for (int i = 0; i < ACROSS_RUN; i++) {
            to[i * CHANNELS] = FIXED ? sums[i] >> 16 : round_to_u8((float)sums[i] * scale);
        }
    }
    sync_group();

    const Chunk chunk = chunk_from(id % 32 * 16, width * CHANNELS, 16);
    NO_UNROLL for (int y = id / 32; chunk.end > 0 && y < min(TILE_ROWS, src.rows - top); y += GROUP_SIZE / 32) {
        uint words[4];
        read_local(words, (LOCAL const u8*)(made + y * (MADE_PITCH / 16) + id % 32), 16);
        store_chunk(pixel_at(dst, left, top + y, CHANNELS), words, chunk, 1);
    }
}
