// Area resizing by any scale, with the bits of resize_area.cl.
//
// Each warp takes one output row, and sums the band of source rows under it into local memory, for up to BAND_ELEMENTS
// columns of elements. The group then adds up each box's columns.
//
// With PARTS, it only does the first step for boxes that are too few to fill the device. It cuts them into parts, and
// writes each part's weighted sum as a REAL(S0). resize_parts.cl adds those up.
//
// @name resize
// @macro LOAD_ROWS: count. How many source rows are loaded at once.
// @macro ROWS_EACH: count. For how many output rows a work-item adds up one column of boxes. It divides LINES.
// @macro PARTS: optional. The boxes are cut into parts.
// @shared BAND_ELEMENTS LINES PART_COLS PART_ROWS

#include "geometry/plain_source.cl"
#include "geometry/small_taps.cl"
#include "geometry/area_span.cl"

#define LINES 8
// A lane sums CHUNKS chunks of 4 elements, 32 chunks apart. The last lane's last chunk is dropped, to save memory.
#define CHUNKS 4
#define BAND_ELEMENTS 508
// The size of a part. The last of a box takes what is left, which may be one pixel more.
#define PART_COLS 32
#define PART_ROWS 16

// As many groups on a multiprocessor as leave registers for all the loads.
#define GROUPS (BYTES(S0) > 4 ? 2 : (ALIGNED ? 4 : 3) + (LOAD_ROWS * BYTES(S0) <= 4))

typedef REAL(S0) Real;
typedef struct __attribute__((aligned(16))) { Real sums[4]; } Sums;
typedef struct { Sums chunks[BAND_ELEMENTS / 4]; f32 total; } Band;
// How many parts a box has, across and down.
typedef struct { int across, down; } Parts;

// The span of column or row i of `dst`, where each box has `parts` parts of `side` pixels.
// An empty part has a `first` past its `last`.
FN Span part_span(int i, f32 scale, f32 rest, int length, uint parts, const int side) {
    Span box = span(i / parts, scale, rest, length);
    const int part = i % parts, first = min(box.first + part * side, box.last + 1);
    if (part > 0) box.first = first, box.first_weight = 1;
    if (part < parts - 1 && first + side <= box.last) box.last = first + side - 1, box.last_weight = 1;
    return box;
}

// Sums the rows of `down`, for the elements from `left`, a multiple of 4, up to `end`.
FN void sum_band(LOCAL Band* band, Image src, Span down, int left, int end) {
    const bool is_plain = ALIGNED && BYTES(S0) <= 4;
    const int own = left + 4 * (local_id() & 31);
    Sums sums[CHUNKS] = {0};
    NO_UNROLL for (int top = down.first; top <= down.last; top += LOAD_ROWS) {
        uint words[LOAD_ROWS][CHUNKS][CHUNK_WORDS(4, BYTES(S0))] = {0};
        UNROLL for (int j = 0; j < LOAD_ROWS; j++) {
            GLOBAL const u8* row = row_at(src, min(top + j, down.last));
            GLOBAL const u8* from = row + (u64)(uint)own * BYTES(S0);
            UNROLL for (int k = 0; k < CHUNKS; k++) {
                if (own + 128 * k >= end) continue;
                if (is_plain) load_vector(words[j][k], from + 128 * k * BYTES(S0), 4 * BYTES(S0));
                if (!is_plain) fetch_chunk(words[j][k], row, chunk_from(own + 128 * k, end, 4), BYTES(S0));
            }
        }
        UNROLL for (int j = 0; j < LOAD_ROWS; j++) {
            // A row past the box has a weight of 0, which is not enough to exclude an infinite float.
            const bool is_past = j > 0 && top + j > down.last;
            const Real factor = is_past ? 0 : share(down, top + j) * GAIN_ACROSS;
            GLOBAL const u8* row = row_at(src, min(top + j, down.last));
            UNROLL for (int k = 0; k < CHUNKS; k++) {
                if (!is_plain) align_chunk(words[j][k], row, chunk_from(own + 128 * k, end, 4), BYTES(S0));
                UNROLL for (int e = 0; e < 4; e++) {
                    if (IS_FLOAT(S0) && is_past) continue;
                    sums[k].sums[e] = fma(SMALL_TAP(words[j][k], e), factor, sums[k].sums[e]);
                }
            }
        }
    }
    UNROLL for (int k = 0; k < CHUNKS; k++) {
        const int chunk = 32 * k + (local_id() & 31);
        if (chunk < BAND_ELEMENTS / 4) band->chunks[chunk] = sums[k];
    }
    if (DIVIDES && (local_id() & 31) == 0) band->total = down.total;
}

// Adds one column of ROWS_EACH bands to their sums.
FN void add_column(Real* sums, LOCAL const Real* column, Real factor) {
    UNROLL for (int j = 0; j < ROWS_EACH; j++) {
        sums[j] = fma(column[j * (sizeof(Band) / sizeof(Real))], factor * GAIN_DOWN, sums[j]);
    }
}

// A tile is `tile_cols` by LINES pixels of `dst`, and reads at most `tile_elements` of each source row.
KERNEL_FITTING(GROUPS) entry(Grid grid, INPUT(src), OUTPUT(dst), Scale scale, int tile_cols, int tile_elements
#if PARTS
    , Parts parts
#endif
) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED Band bands[LINES];
#if !PARTS
    const Parts parts = {1, 1};
#endif
    const Place tile = tile_place(grid);
    const int x = tile.x * tile_cols, y = tile.y * LINES, cols = min(tile_cols, dst.cols - x), line = local_id() >> 5;
#if PARTS
    const Span first = part_span(x, scale.x, scale.x_rest, src.cols, parts.across, PART_COLS);
    const int left = min(first.first, first.last) * S0_CN & ~3;
#else
    const int left = span(x, scale.x, scale.x_rest, src.cols).first * S0_CN & ~3;
#endif
    const Span down = part_span(min(y + line, dst.rows - 1), scale.y, scale.y_rest, src.rows, parts.down, PART_ROWS);
    sum_band(bands + line, src, down, left, min(left + tile_elements, src.cols * S0_CN));
    sync_group();

    const uint lanes = GROUP_SIZE * ROWS_EACH / LINES, top = local_id() / lanes * ROWS_EACH;
    NO_UNROLL for (uint element = local_id() % lanes; element < cols * S0_CN; element += lanes) {
        const Span across = part_span(x + element / S0_CN, scale.x, scale.x_rest, src.cols, parts.across, PART_COLS);
        const int start = across.first * S0_CN + element % S0_CN - left;
        LOCAL const Real* column = (LOCAL const Real*)(bands + top) + start;
        Real sums[ROWS_EACH] = {0};
        const int width = across.last - across.first;
        if (!PARTS || width >= 0) add_column(sums, column, share(across, across.first));
        _Pragma("unroll 2") for (int k = 1; k < width; k++) add_column(sums, column + k * S0_CN, across.whole_share);
        if (width > 0) add_column(sums, column + width * S0_CN, share(across, across.last));
        GLOBAL u8* to = pixel_at(dst, x * S0_CN + element, y + top, PARTS ? sizeof(Real) : BYTES(S0));
        UNROLL for (int j = 0; j < ROWS_EACH; j++, to += dst.step) {
            if (y + top + j >= dst.rows) break;
            if (PARTS) *(GLOBAL Real*)to = sums[j];
            if (!PARTS) *(GLOBAL S0*)to = CAST(S0, REAL(S0), mean(sums[j], across.total, bands[top + j].total));
        }
    }
}
