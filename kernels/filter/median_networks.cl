// Sorting networks for the medians of small windows. Include it after packs.cl.
//
// @uses S WIDTH WORD_BYTES

// Turns a float's bits into a signed integer in the same order, or back. NaNs go to the ends.
FN Word reordered(Word bits) {
    return IS_FLOAT(S) ? bits ^ (Word)((SignedWord)bits >> (8 * WORD_BYTES - 1)) >> 1 : bits;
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
DEFINE_MERGE(5, 5, merge_3_3, merge_2_2)
DEFINE_MERGE(10, 10, merge_5_5, merge_5_5)

// Sorts the WIDTH packs of `v`, which it overwrites.
FN void sort_packs(Pack* sorted, Pack* v) {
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

// The median of three sorted rows of three. It is that of the greatest of their least, the median of their medians,
// and the least of their greatest.
FN Pack median_of_rows(const Pack* a, const Pack* b, const Pack* c) {
    Pack middles[3] = {a[1], b[1], c[1]};
    sort_three(middles);
    Pack three[3] = {greater(greater(a[0], b[0]), c[0]), middles[1], lesser(lesser(a[2], b[2]), c[2])};
    sort_three(three);
    return three[1];
}

// A window's median, from one sorted row and the middle WIDTH + 1 of all its other rows, which are sorted together.
// Take WIDTH + 1 from the starts of the two lists in any way: the greatest of those is no less than the median.
FN Pack median_with_row(const Pack* middle, const Pack* row) {
    Pack median = middle[WIDTH];
    UNROLL for (int k = 0; k < WIDTH; k++) median = lesser(median, greater(middle[WIDTH - 1 - k], row[k]));
    return median;
}
