// What the two launches of an integral image share. The image is cut into bands of BAND rows, and consecutive bands are
// grouped into at most SEGMENTS segments. The first launch sums each column above each band; the second computes the
// prefix sums along the rows of each band.
//
// @macro S: pixel. The type of the source.
// @shared BAND SEGMENTS STRIP PIXELS

#include "reduction/fold.cl"

#define BAND 8
#define SEGMENTS 32
// The work-items across a group of the first launch.
#define STRIP (GROUP_SIZE / SEGMENTS)
#define PIXELS 4
#define PIXEL_BYTES (BYTES(S) * S_CN)
#define ELEMENTS (PIXELS * S_CN)
#define ROW_WORDS CHUNK_WORDS(PIXELS, PIXEL_BYTES)

// The running sums of the columns that one work-item handles.
DEFINE_TOTALS(Columns, columns, ELEMENTS)

// Rows below the image repeat the last row, and columns past it are undefined. Neither affects a sum that is stored.
FN GLOBAL const u8* source_row(Image src, int y) { return row_at(src, min(y, src.rows - 1)); }

FN Chunk source_chunk(Image src, int item) {
    Chunk chunk = chunk_from(min(item * PIXELS, src.cols), src.cols, PIXELS);
    chunk.first = 0;
    return chunk;
}

FN void add_row(Columns* columns, const uint* words) {
    UNROLL for (int k = 0; k < ELEMENTS; k++) {
        columns->each[k] = combine(columns->each[k], total_of(element_at(words, k), TERM));
    }
}

// Lets a Columns be loaded and stored 16 bytes at a time.
typedef union { Columns columns; uint4 quads[sizeof(Columns) / 16]; } Stored;
#define QUADS ((int)sizeof(Columns) / 16)

FN Columns load_columns(Image sums, int y, int item) {
    Stored stored;
    UNROLL for (int k = 0; k < QUADS; k++) stored.quads[k] = ROW(uint4, sums, y)[(u64)item * QUADS + k];
    return stored.columns;
}

FN void store_columns(Image sums, int y, int item, Columns columns) {
    Stored stored;
    stored.columns = columns;
    UNROLL for (int k = 0; k < QUADS; k++) ROW(uint4, sums, y)[(u64)item * QUADS + k] = stored.quads[k];
}
