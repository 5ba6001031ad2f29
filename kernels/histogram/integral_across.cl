// Writes one band of `dst`. An entry sums what lies strictly above and left of it, so the two images' pixels line up.
//
// @name integral across
// @macro D: depth. The depth of the result.

#include "prelude/group.cl"
#include "histogram/integral.cl"

// One scan serves several rows, where their sums are small.
#define ROWS_AT_ONCE (S_CN > 1 ? 1 : TOTAL == TOTAL_HUGE || (TOTAL == TOTAL_PRECISE && !HAS_DOUBLE) ? 2 : 4)
#define IS_GRAY (IS_U8(S) && S_CN == 1)
#define RESULT_BYTES (BYTES(D) * S_CN)
#define RESULT_WORDS (PIXELS * RESULT_BYTES / 4)
// Unless an item's results are one aligned vector, they go through local memory, so that neighbouring items store
// neighbouring elements. The widest do not fit there.
#define IS_STAGED (RESULT_BYTES <= 12 && !(ALIGNED && RESULT_BYTES == 4))
#define STAGES (S_CN == 1 ? 2 : 1)
// One element of padding for each 128 bytes spreads the items over the banks.
#define STAGED_AT(i) ((i) + (i) / (128 / BYTES(D)))
#define STAGE_LENGTH (IS_STAGED ? STAGED_AT(GROUP_SIZE * ELEMENTS) : 1)

DEFINE_TOTALS(Rows, rows, ROWS_AT_ONCE * S_CN)
DEFINE_GROUP_SCAN(scan_rows, Rows, merge_rows)

FN void add_pixels(Total* sums, const uint* words) {
#if IS_GRAY
    sums[0] += dot_bytes(words[0], TERM == TERM_SQUARE ? words[0] : 0x01010101, 0);
#else
    UNROLL for (int k = 0; k < ELEMENTS; k++) {
        sums[k % S_CN] = combine(sums[k % S_CN], total_of(element_at(words, k), TERM));
    }
#endif
}

FN void store_row(Image dst, int y, int item, Total* left, Columns columns) {
    uint words[CHUNK_WORDS(PIXELS, RESULT_BYTES)];
    UNROLL for (int k = 0; k < ELEMENTS; k++) {
        PACK(D, words, k, TOTAL_TO(D, left[k % S_CN]));
        left[k % S_CN] = combine(left[k % S_CN], columns.each[k]);
    }
    Chunk chunk = chunk_from(item * PIXELS, dst.cols, PIXELS);
    chunk.first = 0;
    GLOBAL u8* row = row_at(dst, y);
    if (chunk.end == PIXELS && chunk_skew(row, chunk, RESULT_BYTES) == 0) {
        store_chunk(row, words, chunk, RESULT_BYTES);
        return;
    }
    // With one column more than the image, rows without padding are seldom aligned; but they are whole words.
    UNROLL for (int k = 0; k < RESULT_WORDS; k++) {
        if (4 * k / RESULT_BYTES < chunk.end) ((GLOBAL uint*)pixel_at(dst, chunk.x, y, RESULT_BYTES))[k] = words[k];
    }
}

// The same by the whole group, whose items start at `first`.
FN void stage_row(LOCAL D* stage, Image dst, int y, int first, Total* left, Columns columns) {
    const uint id = local_id();
    UNROLL for (int k = 0; k < ELEMENTS; k++) {
        stage[STAGED_AT(id * ELEMENTS + k)] = TOTAL_TO(D, left[k % S_CN]);
        left[k % S_CN] = combine(left[k % S_CN], columns.each[k]);
    }
    sync_group();
    const int count = y < dst.rows ? min(dst.cols - first * PIXELS, GROUP_SIZE * PIXELS) * S_CN : 0;
    GLOBAL D* to = (GLOBAL D*)pixel_at(dst, first * PIXELS, y, RESULT_BYTES);
    UNROLL for (int k = 0; k < ELEMENTS; k++) {
        const uint i = k * GROUP_SIZE + id;
        if (i < count) to[i] = stage[STAGED_AT(i)];
    }
}

KERNEL_FITTING(S_CN == 1 && BYTES(S) <= 4 && ROWS_AT_ONCE == 4 ? 3 : 1)
entry(INPUT(src), INPUT(bands), INPUT(segments), int segment_bands, OUTPUT(dst)) {
    begin_kernel();
    SHARED Rows scratch[SCAN_SCRATCH];
    // For each row, the sum of everything left of the columns that the group is working on. Only item 0 uses it.
    SHARED Rows carried[BAND / ROWS_AT_ONCE];
    SHARED D stages[STAGES][STAGE_LENGTH];
    OPEN(src); OPEN(bands); OPEN(segments); OPEN(dst);
    const int id = local_id(), band = group_id(), segment = band / segment_bands, last_item = src.cols / PIXELS;

    NO_UNROLL for (int first = 0; first <= last_item; first += GROUP_SIZE) {
        const bool is_inside = first + id <= last_item;
        const int item = is_inside ? first + id : last_item;
        const Chunk chunk = source_chunk(src, item);
        Columns columns = merge_columns(load_columns(segments, segment, item), load_columns(bands, band, item));
        NO_UNROLL for (int part = 0; part < BAND / ROWS_AT_ONCE; part++) {
            const int y = band * BAND + part * ROWS_AT_ONCE;
            uint words[ROWS_AT_ONCE][ROW_WORDS];
            UNROLL for (int k = 0; k < ROWS_AT_ONCE; k++) {
                fetch_chunk(words[k], source_row(src, y + k), chunk, PIXEL_BYTES);
            }
            Rows start = no_rows(), all;
            if (id == 0 && first) start = carried[part];

            Rows own = start;
            Total above[S_CN];
            UNROLL for (int c = 0; c < S_CN; c++) above[c] = no_total();
            UNROLL for (int e = 0; e < ELEMENTS; e++) above[e % S_CN] = combine(above[e % S_CN], columns.each[e]);
            UNROLL for (int k = 0; k < ROWS_AT_ONCE; k++) {
                Total* sums = own.each + k * S_CN;
                UNROLL for (int c = 0; c < S_CN; c++) sums[c] = combine(sums[c], above[c]);
                align_chunk(words[k], source_row(src, y + k), chunk, PIXEL_BYTES);
                add_pixels(above, words[k]);
            }

            Rows left = scan_rows(own, no_rows(), &all, scratch);
            if (id == 0) left = start, carried[part] = all;
            UNROLL for (int k = 0; k < ROWS_AT_ONCE; k++) {
                Total* sums = left.each + k * S_CN;
                if (IS_STAGED) stage_row(stages[k % STAGES], dst, y + k, first, sums, columns);
                else if (is_inside && y + k < dst.rows) store_row(dst, y + k, item, sums, columns);
                add_row(&columns, words[k]);
            }
        }
    }
}
