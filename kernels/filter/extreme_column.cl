// The extreme over a column of at least STRIP_ROWS pixels, with a constant border.
//
// A work-item makes one word of each of STRIP_ROWS rows. Their windows share a middle part, which is read once. The
// rest of each is the end of the rows above that part, and the start of those below it.
//
// @name morphology
// @macro STRIP_ROWS: count. The rows that a work-item makes.

#include "filter/extreme.cl"

// How many loads of the middle part are in flight together.
#define BATCH 16

// The first `bytes` of the word at byte `at` of any row y.
FN Word word_in_row(Image src, s64 at, int y, int bytes, Word outside) {
    if ((uint)y >= (uint)src.rows) return outside;
    GLOBAL const u8* from = row_at(src, y) + at;
    if (ALIGNED || BYTES(S) > 2) return *(GLOBAL const Word*)from;
    const int skew = (uint)(size_t)from & 3;
    GLOBAL const uint* words = (GLOBAL const uint*)(from - skew);
    return funnel(words[0], skew + bytes > 4 ? words[1] : 0, 8 * skew);
}

// `outside` holds the border's element over and over.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int channels, int above, int height, u64 outside) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    const s64 at = (s64)item.x * WORD_BYTES;
    const int bytes = bytes_inside(src, channels, at);
    if (bytes == 0 || (s64)item.y * STRIP_ROWS >= src.rows) return;
    const int top = item.y * STRIP_ROWS, start = top - above;

    Pack running[PACKS], made[STRIP_ROWS][PACKS];
    UNROLL for (int p = 0; p < PACKS; p++) running[p] = no_extreme();
    // One row of the border is as good as many.
    const int first = clamp(start + STRIP_ROWS - 1, -1, src.rows), last = clamp(start + height - 1, -1, src.rows);
    NO_UNROLL for (int y = first; y <= last; y += BATCH) {
        Word words[BATCH];
        UNROLL for (int k = 0; k < BATCH; k++) words[k] = word_in_row(src, at, min(y + k, last), bytes, outside);
        UNROLL for (int k = 0; k < BATCH * PACKS; k++) {
            running[k % PACKS] = extreme(running[k % PACKS], pack_of(words[k / PACKS], k % PACKS));
        }
    }
    Word upper[STRIP_ROWS - 1], lower[STRIP_ROWS - 1];
    UNROLL for (int k = 0; k < STRIP_ROWS - 1; k++) {
        upper[k] = word_in_row(src, at, start + k, bytes, outside);
        lower[k] = word_in_row(src, at, start + height + k, bytes, outside);
    }
    UNROLL for (int p = 0; p < PACKS; p++) {
        made[STRIP_ROWS - 1][p] = running[p];
        UNROLL for (int k = STRIP_ROWS - 2; k >= 0; k--) made[k][p] = extreme(made[k + 1][p], pack_of(upper[k], p));
        UNROLL for (int k = 1; k < STRIP_ROWS; k++) {
            running[p] = extreme(running[p], pack_of(lower[k - 1], p));
            made[k][p] = extreme(made[k][p], running[p]);
        }
    }
    UNROLL for (int k = 0; k < STRIP_ROWS; k++) {
        if (k < src.rows - top) store_word(row_at(dst, top + k) + at, word_of(made[k]), bytes);
    }
}
