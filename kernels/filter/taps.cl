// Filters by any list of taps. A tap is four words: its x and y offsets from the anchor, then its weight as a W.
//
// @name filter

#include "filter/run.cl"
#include "filter/fold.cl"

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(taps), Reach reach, Edges edges, Outside outside, W scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(taps);
    const Place item = item_place(grid);
    const s64 first = (s64)item.x * RUN;
    if (first >= (s64)src.cols * edges.channels || item.y >= src.rows) return;

    W folded[RUN];
    UNROLL for (int e = 0; e < RUN; e++) folded[e] = 0;
    uint tap[4], words[RUN_WORDS(S)];
    if (is_interior(src, first, item.y, edges.channels, reach)) {
        for (int k = 0; k < taps.cols; k++) {
            load_vector(tap, taps.data + 16 * k, 16);
            load_run(words, src, first, (int)tap[0], item.y + (int)tap[1], edges.channels);
            UNROLL for (int e = 0; e < RUN; e++) folded[e] = fma(ELEMENT(words, e), UNPACK(W, tap + 2, 0), folded[e]);
        }
    } else {
        NO_UNROLL for (int k = 0; k < taps.cols; k++) {
            load_vector(tap, taps.data + 16 * k, 16);
            load_bordered_run(words, src, first, (int)tap[0], item.y + (int)tap[1], edges, outside);
            UNROLL for (int e = 0; e < RUN; e++) folded[e] = fma(ELEMENT(words, e), UNPACK(W, tap + 2, 0), folded[e]);
        }
    }
    uint made[RUN_WORDS(D)];
    UNROLL for (int e = 0; e < RUN; e++) PACK(D, made, e, finish(folded[e], scale));
    store_run(dst, made, first, item.y, edges.channels, BYTES(D));
}
