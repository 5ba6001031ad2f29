// Row b of `bands` gets the column sums from the top of band b's segment to the top of band b. Row s of `segments` gets
// the column sums of everything above segment s. A group handles a strip of columns, and each row of its work-items
// handles one segment.
//
// @name integral down

#include "prelude/early.cl"
#include "histogram/integral.cl"

#define BANDS_AT_ONCE (PIXEL_BYTES == 1 ? 3 : 1)
#define ROWS_AT_ONCE (PIXEL_BYTES <= 4 ? BAND * BANDS_AT_ONCE : 1)

KERNEL entry(INPUT(src), OUTPUT(bands), OUTPUT(segments), int segment_bands) {
    begin_kernel_reading(src, PIXEL_BYTES, false);
    SHARED Total scratch[GROUP_SIZE];
    OPEN(src); OPEN(bands); OPEN(segments);
    const int id = local_id(), item = group_id() * STRIP + id % STRIP, segment = id / STRIP;
    const bool is_inside = item <= src.cols / PIXELS;
    const Chunk chunk = source_chunk(src, item);

    Columns columns = no_columns();
    const int end = is_inside ? min((segment + 1) * segment_bands, bands.rows) * BAND : 0;
    NO_UNROLL for (int y = segment * segment_bands * BAND; y < end; y += ROWS_AT_ONCE) {
        uint words[ROWS_AT_ONCE][ROW_WORDS];
        UNROLL for (int k = 0; k < ROWS_AT_ONCE; k++) fetch_chunk(words[k], source_row(src, y + k), chunk, PIXEL_BYTES);
        UNROLL for (int k = 0; k < ROWS_AT_ONCE; k++) {
            if (k % BAND == 0 && y + k >= end) break;
            if (k % BAND == 0 && y % BAND == 0) store_columns(bands, (y + k) / BAND, item, columns);
            align_chunk(words[k], source_row(src, y + k), chunk, PIXEL_BYTES);
            add_row(&columns, words[k]);
        }
    }

    NO_UNROLL for (int k = 0; k < ELEMENTS; k++) {
        scratch[id] = columns.each[0];
        sync_group();
        Total above = no_total();
        for (int earlier = id % STRIP; earlier < id; earlier += STRIP) above = combine(above, scratch[earlier]);
        UNROLL for (int e = 1; e < ELEMENTS; e++) columns.each[e - 1] = columns.each[e];
        columns.each[ELEMENTS - 1] = above;
        sync_group();
    }
    if (is_inside && segment < segments.rows) store_columns(segments, segment, item, columns);
}
