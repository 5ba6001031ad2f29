// The tile from which the medians of small windows are sorted.
//
// A work-item goes down its strip and sorts the window's part of each row once, for all the windows that hold it.

#define FLOATS_AS_INTEGERS 1
#include "filter/rank_words.cl"
#include "filter/rank_strips.cl"
#include "filter/median_networks.cl"

// A work-item's results: `bytes` of each of `rows` rows, from `to` downwards. `from` is its first window in the tile.
typedef struct { LOCAL const Word* from; GLOBAL u8* to; int rows, bytes; } Strip;

// Loads the group's tile, with its edge pixels repeated and its floats reordered.
FN Strip load_for_sorting(LOCAL uint4* tile, Grid grid, Image src, Image dst) {
    const Place place = tile_place(grid), own = strip_place();
    const s64 left = (s64)place.x * STRIPS_BYTES;
    const Surround surround = {0, 0, 0, 0, CHANNELS, BORDER_REPLICATE};
    load_strips(tile, src, left, place.y * STRIPS_ROWS, surround);
#if IS_FLOAT(S)
    LOCAL Word* words = (LOCAL Word*)tile;
    for (int k = local_id(); k < TILE_WORDS; k += GROUP_SIZE) words[k] = reordered(words[k]);
    sync_group();
#endif
    const int top = place.y * STRIPS_ROWS + own.y, bytes = bytes_inside(src, CHANNELS, left + own.x);
    const int rows = bytes ? min(src.rows - top, STRIP_ROWS) : 0;
    const Strip strip = {first_window(tile, own), row_at(dst, top) + left + own.x, rows, bytes};
    return strip;
}

// Sorts pack p of the WIDTH pixels about `middle`.
FN void sort_row(Pack* sorted, LOCAL const Word* middle, const int p) {
    Pack v[WIDTH];
    UNROLL for (int k = 0; k < WIDTH; k++) v[k] = pack_at(middle, (k - WIDTH / 2) * PIXEL_BYTES, p);
    sort_packs(sorted, v);
}
