// The median of a 3x3 or 5x5 window, by sorting networks.
//
// A work-item goes down its strip and sorts the window's part of each row once, for all the windows that hold it.
//
// @name median

#define FLOATS_AS_INTEGERS 1
#include "filter/rank_words.cl"
#include "filter/rank_strips.cl"

// Turns a float's bits into a signed integer in the same order, or back. NaNs go to the ends.
FN Word reordered(Word bits) { return IS_FLOAT(S) ? bits ^ (Word)((SignedWord)bits >> (8 * WORD_BYTES - 1)) >> 1 : bits; }

FN void sort_two(Pack* v, const int low, const int high) {
    const Pack least = lesser(v[low], v[high]);
    v[high] = greater(v[low], v[high]);
    v[low] = least;
}

FN void sort_three(Pack* v) {
    const Pack least = lesser(lesser(v[0], v[1]), v[2]), greatest = greater(greater(v[0], v[1]), v[2]);
    v[1] ^= v[0] ^ v[2] ^ least ^ greatest;
    v[0] = least, v[2] = greatest;
}

// Sorts pack p of the WIDTH pixels about `middle`.
FN void sort_row(Pack* v, LOCAL const Word* middle, const int p) {
    UNROLL for (int k = 0; k < WIDTH; k++) v[k] = pack_at(middle, (k - WIDTH / 2) * PIXEL_BYTES, p);
    sort_three(v + WIDTH - 3);
#if WIDTH == 5
    sort_two(v, 0, 1), sort_two(v, 0, 3), sort_two(v, 0, 2), sort_two(v, 1, 4), sort_two(v, 1, 3), sort_two(v, 1, 2);
#endif
}

#if WIDTH == 3
// The sorted rows that the next windows begin with.
typedef struct { Pack rows[2][3]; } Held;

FN void hold_first_rows(Held* held, LOCAL const Word* from, const int p) {
    UNROLL for (int y = 0; y < 2; y++) sort_row(held->rows[y], from + y * PITCH_WORDS, p);
}

// It is the median of three: the greatest of the rows' least, the median of their medians, and the least of their
// greatest.
FN Pack median_of_rows(const Pack* a, const Pack* b, const Pack* c) {
    Pack middles[3] = {a[1], b[1], c[1]};
    sort_three(middles);
    Pack three[3] = {greater(greater(a[0], b[0]), c[0]), middles[1], lesser(lesser(a[2], b[2]), c[2])};
    sort_three(three);
    return three[1];
}

// Gives the medians of the two windows that end with the sorted rows `next` and `last`.
FN void advance(Held* held, const Pack* next, const Pack* last, Pack* upper, Pack* lower) {
    *upper = median_of_rows(held->rows[0], held->rows[1], next);
    *lower = median_of_rows(held->rows[1], next, last);
    UNROLL for (int k = 0; k < 3; k++) held->rows[0][k] = next[k], held->rows[1][k] = last[k];
}
#else
// Batcher's merge of two sorted lists of n, whose members lie `step` apart. The compiler drops what no result needs.
FN void merge_1(Pack* merged, const Pack* a, const Pack* b, const int step) {
    merged[0] = lesser(*a, *b), merged[1] = greater(*a, *b);
}
#define DEFINE_MERGE(n, merge_even, merge_odd)                                      \
    FN void merge_##n(Pack* merged, const Pack* a, const Pack* b, const int step) { \
        Pack even[n + 1], odd[n];                                                   \
        merge_even(even, a, b, 2 * step);                                           \
        merge_odd(odd, a + step, b + step, 2 * step);                               \
        merged[0] = even[0];                                                        \
        UNROLL for (int k = 1; k < n; k++) merge_1(merged + 2 * k - 1, odd + k - 1, even + k, 1); \
        merged[2 * n - 1] = n % 2 ? even[n] : odd[n - 1];                           \
    }
DEFINE_MERGE(2, merge_1, merge_1)
DEFINE_MERGE(3, merge_2, merge_1)
DEFINE_MERGE(5, merge_3, merge_2)
DEFINE_MERGE(10, merge_5, merge_5)

// Of the four rows that the next windows begin with: rows 0, 2 and 3 sorted, and rows 1 and 2 merged.
typedef struct { Pack top[5], third[5], fourth[5], pair[10]; } Held;

FN void hold_first_rows(Held* held, LOCAL const Word* from, const int p) {
    Pack second[5];
    sort_row(held->top, from, p);
    sort_row(second, from + PITCH_WORDS, p);
    sort_row(held->third, from + 2 * PITCH_WORDS, p);
    sort_row(held->fourth, from + 3 * PITCH_WORDS, p);
    merge_5(held->pair, second, held->third, 1);
}

// The 13th of a sorted 20 and a sorted 5. Take 13 from their starts in any way: the greatest of them is no less.
FN Pack median_with_row(const Pack* common, const Pack* row) {
    Pack median = common[12];
    UNROLL for (int k = 0; k < 5; k++) median = lesser(median, greater(common[11 - k], row[k]));
    return median;
}

// Gives the medians of the two windows that end with the sorted rows `next` and `last`. They share four rows.
FN void advance(Held* held, const Pack* next, const Pack* last, Pack* upper, Pack* lower) {
    Pack pair[10], common[20];
    merge_5(pair, held->fourth, next, 1);
    merge_10(common, held->pair, pair, 1);
    *upper = median_with_row(common, held->top);
    *lower = median_with_row(common, last);
    UNROLL for (int k = 0; k < 10; k++) held->pair[k] = pair[k];
    UNROLL for (int k = 0; k < 5; k++) held->top[k] = held->third[k], held->third[k] = next[k], held->fourth[k] = last[k];
}
#endif

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Surround surround) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint4 tile[TILE_WORDS * WORD_BYTES / 16];
    surround.border = BORDER_REPLICATE;
    const Place place = tile_place(grid), strip = strip_place();
    load_strips(tile, src, (s64)place.x * STRIPS_BYTES, place.y * STRIPS_ROWS, surround);
#if IS_FLOAT(S)
    LOCAL Word* words = (LOCAL Word*)tile;
    for (int k = local_id(); k < TILE_WORDS; k += GROUP_SIZE) words[k] = reordered(words[k]);
    sync_group();
#endif

    const s64 at = (s64)place.x * STRIPS_BYTES + strip.x;
    const int top = place.y * STRIPS_ROWS + strip.y, bytes = bytes_inside(src, CHANNELS, at);
    const int rows = bytes ? min(src.rows - top, STRIP_ROWS) : 0;
    Held held[PACKS];
    UNROLL for (int p = 0; p < PACKS; p++) hold_first_rows(held + p, first_window(tile, strip), p);
    NO_UNROLL for (int y = 0; y < rows; y += 2) {
        LOCAL const Word* from = first_window(tile, strip) + (y + HEIGHT - 1) * PITCH_WORDS;
        Pack upper[PACKS], lower[PACKS];
        UNROLL for (int p = 0; p < PACKS; p++) {
            Pack next[WIDTH], last[WIDTH];
            sort_row(next, from, p);
            sort_row(last, from + PITCH_WORDS, p);
            advance(held + p, next, last, upper + p, lower + p);
        }
        GLOBAL u8* to = rows_below(dst.data + at, top + y, dst.step);
        store_word(to, reordered(word_of(upper)), bytes);
        if (y + 1 < rows) store_word(to + dst.step, reordered(word_of(lower)), bytes);
    }
}
