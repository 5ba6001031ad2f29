// The extreme over a small centred window that is symmetric about both axes, and has no gap in any row.
//
// With UNDONE, the results replace the tile and the opposite extreme is taken of them. That is only valid away from the
// tile's edges, so the groups' tiles then overlap.
//
// @name morphology
// @macro REACHES: count. Hex digit k, of 8, is how far the rows k from the middle one reach to each side.
// @macro FAR_REACHES: count. The next 8 digits.
// @macro UNDONE: optional. It is an opening or a closing. `beyond` holds the second border's element over and over.

#include "prelude/early.cl"
#include "filter/extreme.cl"
#include "filter/rank_strips.cl"

// The bytes and rows at each edge of the tile that are left to other groups.
#define OVERLAP_BYTES (UNDONE ? MARGIN_BYTES : 0)
#define OVERLAP_ROWS (UNDONE ? HEIGHT / 2 : 0)

FN int reach_of_row(int row) {
    const int apart = row < HEIGHT / 2 ? HEIGHT / 2 - row : row - HEIGHT / 2;
    return (apart < 8 ? (uint)REACHES : (uint)FAR_REACHES) >> (apart % 8 * 4) & 15;
}

FN void filter_strip(Word* made, LOCAL const Word* from, const bool greatest) {
    // The results so far. Each row of the tile goes into all those whose windows hold it.
    Pack packs[STRIP_ROWS][PACKS];
    UNROLL for (int y = 0; y < STRIP_ROWS + HEIGHT - 1; y++) {
        LOCAL const Word* middle = from + y * PITCH_WORDS;
        UNROLL for (int p = 0; p < PACKS; p++) {
            Pack within[WIDTH / 2 + 1];
            within[0] = pack_at(middle, 0, p);
            UNROLL for (int k = 1; k <= WIDTH / 2; k++) {
                const Pack left = pack_at(middle, -k * PIXEL_BYTES, p), right = pack_at(middle, k * PIXEL_BYTES, p);
                within[k] = either_extreme(either_extreme(within[k - 1], left, greatest), right, greatest);
            }
            UNROLL for (int row = 0; row < HEIGHT; row++) {
                if (y < row || y - row >= STRIP_ROWS) continue;
                const Pack along = within[reach_of_row(row)];
                packs[y - row][p] = row ? either_extreme(packs[y - row][p], along, greatest) : along;
            }
        }
        if (y >= HEIGHT - 1) made[y - (HEIGHT - 1)] = word_of(packs[y - (HEIGHT - 1)]);
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst),
#if UNDONE
             u64 beyond,
#endif
             Surround surround) {
    begin_kernel_reading(src, PIXEL_BYTES, false);
    OPEN(src);
    OPEN(dst);
    SHARED uint4 tile[TILE_WORDS * WORD_BYTES / 16];
    const Place place = tile_place(grid), strip = strip_place();
    const s64 left = (s64)place.x * (STRIPS_BYTES - 2 * OVERLAP_BYTES) - OVERLAP_BYTES, at = left + strip.x;
    const int group_top = place.y * (STRIPS_ROWS - 2 * OVERLAP_ROWS) - OVERLAP_ROWS, top = group_top + strip.y;
    const int bytes = at < 0 ? 0 : bytes_inside(src, CHANNELS, at);
    load_strips(tile, src, left, group_top, surround);

    LOCAL Word* from = first_window(tile, strip);
    Word made[STRIP_ROWS];
#if UNDONE
    filter_strip(made, from, GREATEST);
    if (bytes < WORD_BYTES || top < 0 || top > src.rows - STRIP_ROWS) {
        UNROLL for (int k = 0; k < STRIP_ROWS; k++) {
            made[k] = (uint)(top + k) < (uint)src.rows ? first_bytes(made[k], bytes, beyond) : beyond;
        }
    }
    sync_group();
    UNROLL for (int k = 0; k < STRIP_ROWS; k++) from[(k + HEIGHT / 2) * PITCH_WORDS] = made[k];
    sync_group();
    if (bytes == 0 || strip.x < OVERLAP_BYTES || strip.x >= STRIPS_BYTES - OVERLAP_BYTES) return;
    filter_strip(made, from, !GREATEST);
    const int first = OVERLAP_ROWS - strip.y, end = min(STRIPS_ROWS - OVERLAP_ROWS - strip.y, src.rows - top);
    GLOBAL u8* to = dst.data + top * (s64)dst.step + at;
    UNROLL for (int k = 0; k < STRIP_ROWS; k++) {
        if ((k >= OVERLAP_ROWS || k >= first) && k < end) store_word(rows_below(to, k, dst.step), made[k], bytes);
    }
#else
    if (bytes == 0 || top >= src.rows) return;
    filter_strip(made, from, GREATEST);
    store_down(dst, at, top, made, bytes, STRIP_ROWS);
#endif
}
