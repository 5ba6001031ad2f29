// The tile of a small centred window. Each work-item makes a strip of it: one word across, and STRIP_ROWS down.
//
// @macro CHANNELS: count. Those of the images.
// @macro WIDTH: count. The window's columns.
// @macro HEIGHT: count. The window's rows.
// @uses S WORD_BYTES
// @shared STRIPS_BYTES STRIPS_ROWS

#include "filter/rank_tile.cl"

// The size of a group's tile of results.
#define STRIPS_BYTES 512
#define STRIPS_ROWS 32

#define STRIPS_ACROSS (STRIPS_BYTES / WORD_BYTES)
#define STRIP_ROWS (STRIPS_ROWS * STRIPS_ACROSS / GROUP_SIZE)
#define PIXEL_BYTES (CHANNELS * BYTES(S))
#define REACH_BYTES (WIDTH / 2 * PIXEL_BYTES)
#define MARGIN_BYTES ((REACH_BYTES + 15) / 16 * 16)
#define PITCH_WORDS ((STRIPS_BYTES + 2 * MARGIN_BYTES) / WORD_BYTES)
#define TILE_WORDS (PITCH_WORDS * (STRIPS_ROWS + HEIGHT - 1))

// `from` is the index in the tile of the middle word in the top row of the strip's first window.
// The strip's `rows` results have `bytes` each, and start at `to`. There are no rows if it is outside the image.
typedef struct { GLOBAL u8* to; int from, rows, bytes; } Strip;

// Loads the group's tile, and gives the work-item's strip.
FN Strip load_strips(LOCAL u8* tile, Grid grid, Image src, Image dst, Surround surround) {
    const Place place = tile_place(grid);
    const s64 left = (s64)place.x * STRIPS_BYTES;
    const int top = place.y * STRIPS_ROWS, rows = min(src.rows - top, STRIPS_ROWS);
    const int bytes = min(row_bytes_of(src, CHANNELS) - left, (s64)STRIPS_BYTES);
    const Area area = {left - MARGIN_BYTES, top - HEIGHT / 2, rows + HEIGHT - 1, PITCH_WORDS * WORD_BYTES,
                       MARGIN_BYTES - REACH_BYTES, MARGIN_BYTES + bytes + REACH_BYTES};
    surround.channels = CHANNELS;
    load_tile(tile, src, area, surround);

    const int x = local_id() % STRIPS_ACROSS * WORD_BYTES, y = local_id() / STRIPS_ACROSS * STRIP_ROWS;
    const Strip strip = {row_at(dst, top + y) + left + x, y * PITCH_WORDS + (MARGIN_BYTES + x) / WORD_BYTES,
                         x < bytes ? min(rows - y, STRIP_ROWS) : 0, min(bytes - x, WORD_BYTES)};
    return strip;
}
