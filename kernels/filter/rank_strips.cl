// The tile of a small centred window. Each work-item makes a strip of it: one word across, and STRIP_ROWS down.
//
// @macro CHANNELS: count. Those of the images.
// @macro WIDTH: count. The window's columns.
// @macro HEIGHT: count. The window's rows.
// @macro STRIPS_ROWS: count. The rows of a group's results.
// @macro STRIPS_BYTES: count. The bytes across them.
// @uses S WORD_BYTES

#include "filter/rank_tile.cl"

#define STRIPS_ACROSS (STRIPS_BYTES / WORD_BYTES)
#define STRIP_ROWS (STRIPS_ROWS * STRIPS_ACROSS / GROUP_SIZE)
#define PIXEL_BYTES (CHANNELS * BYTES(S))
#define REACH_BYTES (WIDTH / 2 * PIXEL_BYTES)
#define MARGIN_BYTES ((REACH_BYTES + 15) / 16 * 16)
#define PITCH_WORDS ((STRIPS_BYTES + 2 * MARGIN_BYTES) / WORD_BYTES)
#define TILE_WORDS (PITCH_WORDS * (STRIPS_ROWS + HEIGHT - 1))

// The byte and the row where a strip starts, counted from the start of the group's results.
FN Place strip_place() {
    const Place place = {local_id() % STRIPS_ACROSS * WORD_BYTES, local_id() / STRIPS_ACROSS * STRIP_ROWS};
    return place;
}

// The middle word in the top row of a strip's first window.
FN LOCAL Word* first_window(LOCAL uint4* tile, Place strip) {
    return (LOCAL Word*)tile + strip.y * PITCH_WORDS + (uint)(MARGIN_BYTES + strip.x) / WORD_BYTES;
}

// Loads the tile for the results that start at byte `left` of row `top`.
FN void load_strips(LOCAL uint4* tile, Image src, s64 left, int top, Surround surround) {
    const int rows = min(src.rows - STRIPS_ROWS, top) - top + STRIPS_ROWS;
    const int bytes = min(row_bytes_of(src, CHANNELS) - left, (s64)STRIPS_BYTES);
    const Area area = {left - MARGIN_BYTES, top - HEIGHT / 2, rows + HEIGHT - 1, PITCH_WORDS * WORD_BYTES,
                       MARGIN_BYTES - REACH_BYTES, MARGIN_BYTES + bytes + REACH_BYTES};
    surround.channels = CHANNELS;
    load_tile((LOCAL u8*)tile, src, area, surround);
}
