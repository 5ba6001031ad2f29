// The extreme over a small centred window that is symmetric about both axes, and has no gap in any row.
//
// @name morphology
// @macro REACHES: count. Hex digit k is how far the rows that lie k from the middle one reach to each side.

#include "filter/extreme.cl"
#include "filter/rank_strips.cl"

FN int reach_of_row(int row) { return REACHES >> (4 * (row < HEIGHT / 2 ? HEIGHT / 2 - row : row - HEIGHT / 2)) & 15; }

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Surround surround) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint4 tile[TILE_WORDS * WORD_BYTES / 16];
    const Strip strip = load_strips((LOCAL u8*)tile, grid, src, dst, surround);
    if (strip.rows <= 0) return;

    // The results so far. Each row of the tile goes into all those whose windows hold it.
    Pack made[STRIP_ROWS][PACKS];
    UNROLL for (int y = 0; y < STRIP_ROWS + HEIGHT - 1; y++) {
        LOCAL const Word* middle = (LOCAL const Word*)tile + strip.from + y * PITCH_WORDS;
        UNROLL for (int p = 0; p < PACKS; p++) {
            Pack within[WIDTH / 2 + 1];
            within[0] = pack_at(middle, 0, p);
            UNROLL for (int k = 1; k <= WIDTH / 2; k++) {
                const Pack left = pack_at(middle, -k * PIXEL_BYTES, p), right = pack_at(middle, k * PIXEL_BYTES, p);
                within[k] = extreme(extreme(within[k - 1], left), right);
            }
            UNROLL for (int row = 0; row < HEIGHT; row++) {
                if (y < row || y - row >= STRIP_ROWS) continue;
                const Pack along = within[reach_of_row(row)];
                made[y - row][p] = row ? extreme(made[y - row][p], along) : along;
            }
        }
        const int done = y - (HEIGHT - 1);
        if (done >= 0 && done < strip.rows) store_word(strip.to + done * dst.step, word_of(made[done]), strip.bytes);
    }
}
