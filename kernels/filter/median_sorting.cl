// Sorting networks for the medians of small windows, and the tile that they read.
//
// A work-item goes down its strip and sorts the window's part of each row once, for all the windows that hold it.

#define FLOATS_AS_INTEGERS 1
#include "filter/rank_words.cl"
#include "filter/rank_strips.cl"

// Turns a float's bits into a signed integer in the same order, or back. NaNs go to the ends.
FN Word reordered(Word bits) {
    return IS_FLOAT(S) ? bits ^ (Word)((SignedWord)bits >> (8 * WORD_BYTES - 1)) >> 1 : bits;
}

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

// Puts two Packs in order. If both results will be used, the greater comes from their sum, which spares a comparison.
FN void order(Pack* low, Pack* high, Pack a, Pack b, const bool uses_both) {
    *low = lesser(a, b);
    *high = uses_both && BYTES(S) <= 4 ? add_on_multiplier(a, b) - *low : greater(a, b);
}

FN void sort_two(Pack* v, const int low, const int high) { order(v + low, v + high, v[low], v[high], true); }

FN void sort_three(Pack* v) {
    const Pack least = lesser(lesser(v[0], v[1]), v[2]), greatest = greater(greater(v[0], v[1]), v[2]);
    v[1] ^= v[0] ^ v[2] ^ least ^ greatest;
    v[0] = least, v[2] = greatest;
}

// merge_m_n is Batcher's merge of a sorted list of m with one of n. The members of both lie `step` apart.
// Unless the caller `uses_all` or most of the results, the compiler drops the comparisons that none needs.
#define MERGE_PARAMETERS Pack *merged, const Pack *a, const Pack *b, const int step, const bool uses_all
FN void merge_0_1(MERGE_PARAMETERS) { merged[0] = *b; }
FN void merge_1_1(MERGE_PARAMETERS) { order(merged, merged + 1, *a, *b, uses_all); }
#define DEFINE_MERGE(m, n, merge_even, merge_odd)                                                     \
    FN void merge_##m##_##n(MERGE_PARAMETERS) {                                                       \
        Pack even[(m + 1) / 2 + (n + 1) / 2], odd[m / 2 + n / 2];                                     \
        merge_even(even, a, b, 2 * step, uses_all);                                                   \
        merge_odd(odd, a + step, b + step, 2 * step, uses_all);                                       \
        merged[0] = even[0];                                                                          \
        merged[m + n - 1] = m % 2 ? even[(m + 1) / 2 + (n + 1) / 2 - 1] : odd[m / 2 + n / 2 - 1];     \
        UNROLL for (int k = 1; 2 * k < m + n; k++) {                                                  \
            order(merged + 2 * k - 1, merged + 2 * k, odd[k - 1], even[k], uses_all);                 \
        }                                                                                             \
    }
DEFINE_MERGE(1, 2, merge_1_1, merge_0_1)
DEFINE_MERGE(2, 2, merge_1_1, merge_1_1)
DEFINE_MERGE(2, 3, merge_1_2, merge_1_1)
DEFINE_MERGE(3, 3, merge_2_2, merge_1_1)
DEFINE_MERGE(3, 4, merge_2_2, merge_1_2)

// Sorts pack p of the WIDTH pixels about `middle`.
FN void sort_row(Pack* sorted, LOCAL const Word* middle, const int p) {
    Pack v[WIDTH];
    UNROLL for (int k = 0; k < WIDTH; k++) v[k] = pack_at(middle, (k - WIDTH / 2) * PIXEL_BYTES, p);
#if WIDTH == 3
    sort_three(v);
    UNROLL for (int k = 0; k < 3; k++) sorted[k] = v[k];
#elif WIDTH == 5
    sort_two(v, 0, 1), sort_three(v + 2);
    merge_2_3(sorted, v, v + 2, 1, true);
#else
    Pack four[4];
    sort_three(v), sort_two(v, 3, 4), sort_two(v, 5, 6);
    merge_2_2(four, v + 3, v + 5, 1, true);
    merge_3_4(sorted, v, four, 1, true);
#endif
}

// A window's median, from one sorted row and the middle WIDTH + 1 of all its other rows, which are sorted together.
// Take WIDTH + 1 from the starts of the two lists in any way: the greatest of those is no less than the median.
FN Pack median_with_row(const Pack* middle, const Pack* row) {
    Pack median = middle[WIDTH];
    UNROLL for (int k = 0; k < WIDTH; k++) median = lesser(median, greater(middle[WIDTH - 1 - k], row[k]));
    return median;
}
