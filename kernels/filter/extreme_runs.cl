// The extremes of a run of windows along a column or a row, in about three comparisons each.
//
// The windows of a run share a middle part. The rest of each is the end of the words before that part, and the start
// of those after it. This is van Herk's, and Gil and Werman's, method.

#include "geometry/border.cl"
#include "filter/extreme.cl"

#define LONGEST_RUN 16

// Makes `count` results. `middle` is the extreme of the shared part; `before` and `after` have count - 1 words each.
FN void extremes_of_run(Word* made, const Word* before, const Pack* middle, const Word* after, const int count) {
    Pack packs[LONGEST_RUN][PACKS];
    UNROLL for (int p = 0; p < PACKS; p++) {
        packs[count - 1][p] = middle[p];
        UNROLL for (int k = count - 2; k >= 0; k--) packs[k][p] = extreme(packs[k + 1][p], pack_of(before[k], p));
        Pack start = pack_of(after[0], p);
        UNROLL for (int k = 1; k < count; k++) {
            if (k > 1) start = extreme(start, pack_of(after[k - 1], p));
            packs[k][p] = extreme(packs[k][p], start);
        }
    }
    UNROLL for (int k = 0; k < count; k++) made[k] = word_of(packs[k]);
}

// One word of each row of an image. Only its first `bytes` are in the image. `outside` is a constant border.
typedef struct { GLOBAL const u8* first; uint step; int rows, bytes, border; Word outside; } Column;

// The column at byte `at` of the rows, which is a multiple of a word. It may lie outside the image.
FN Column column_at(Image src, int channels, s64 at, const int border, Word outside) {
    const int bytes = at < 0 ? 0 : bytes_inside(src, channels, at);
    const Column column = {src.data + at, (uint)src.step, bytes ? src.rows : 0, bytes, border, outside};
    return column;
}

FN Word word_inside(Column column, GLOBAL const u8* from) {
    if (ALIGNED || BYTES(S) > 2) return *(GLOBAL const Word*)from;
    const int skew = (uint)(size_t)from & 3;
    GLOBAL const uint* words = (GLOBAL const uint*)(from - skew);
    return funnel(words[0], skew + column.bytes > 4 ? words[1] : 0, 8 * skew);
}

FN Word word_at(Column column, int y) {
    if (column.border != BORDER_CONSTANT && column.rows) y = border_index(y, column.rows, column.border);
    GLOBAL const u8* from = rows_below(column.first, y, column.step);
    return (uint)y < (uint)column.rows ? word_inside(column, from) : column.outside;
}

// Loads `count` words, from any row y downwards.
FN void load_down(Word* words, Column column, int y, const int count) {
    if (y >= 0 && y <= column.rows - count) {
        GLOBAL const u8* from = rows_below(column.first, y, column.step);
        UNROLL for (int k = 0; k < count; k++, from += column.step) words[k] = word_inside(column, from);
    } else {
        UNROLL for (int k = 0; k < count; k++) words[k] = word_at(column, y + k);
    }
}

// Takes the rows from `first` up to `end` into `extremes`. It loads several at once, to wait for them only once.
FN void take_rows(Pack* extremes, Column column, int first, int end) {
    if (first >= end) return;
    int last = end - 1;
    // One row of a constant border is as good as many.
    if (column.border == BORDER_CONSTANT) first = clamp(first, -1, column.rows), last = clamp(last, -1, column.rows);
    NO_UNROLL for (int y = first; y <= last; y += 8) {
        Word words[8];
        UNROLL for (int k = 0; k < 8; k++) words[k] = word_at(column, min(y + k, last));
        UNROLL for (int k = 0; k < 8; k++) take_word(extremes, words[k]);
    }
}
