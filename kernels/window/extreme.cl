// The extreme of filter/extreme_small.cl, with its bits.
//
// @name morphology
// @macro GREATEST: flag. Whether it is the greatest.
// @macro REACHES: count. Hex digit k is how far the rows k from the middle one reach to each side.

#include "window/tile.cl"
#define FLOATS_AS_INTEGERS 0
#include "window/packs.cl"

#define EXTREME(a, b) (GREATEST ? greater(a, b) : lesser(a, b))

// Row j has the extremes whose windows have had j + 1 rows so far.
typedef struct { Pack packs[HEIGHT][RUN_WORDS][PACKS]; } Past;

FN void APPLY(Past* past, const uint* src, uint* made) {
    UNROLL for (int w = 0; w < RUN_WORDS; w++) {
        UNROLL for (int p = 0; p < PACKS; p++) {
            Pack within[WIDTH / 2 + 1];
            within[0] = OWN(pack_at)(src, w, 0, p);
            UNROLL for (int k = 1; k <= WIDTH / 2; k++) {
                const Pack wider = EXTREME(within[k - 1], OWN(pack_at)(src, w, -k, p));
                within[k] = EXTREME(wider, OWN(pack_at)(src, w, k, p));
            }
            UNROLL for (int j = HEIGHT - 1; j >= 0; j--) {
                const Pack along = within[REACHES >> 4 * (j < HEIGHT / 2 ? HEIGHT / 2 - j : j - HEIGHT / 2) & 15];
                past->packs[j][w][p] = j ? EXTREME(past->packs[j - 1][w][p], along) : along;
            }
        }
        made[w] = word_of(past->packs[HEIGHT - 1][w]);
    }
}
