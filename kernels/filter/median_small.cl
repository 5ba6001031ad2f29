// The median of a 3x3 or 5x5 window, by sorting networks.
//
// @name median

#include "prelude/early.cl"
#include "filter/median_sorting.cl"

#if WIDTH == 3
// The sorted rows that the next windows begin with.
typedef struct { Pack rows[2][3]; } Held;

FN void hold_first_rows(Held* held, LOCAL const Word* from, const int p) {
    UNROLL for (int y = 0; y < 2; y++) sort_row(held->rows[y], from + y * PITCH_WORDS, p);
}

// Gives the medians of the two windows that end with the sorted rows `next` and `last`.
FN void advance(Held* held, const Pack* next, const Pack* last, Pack* upper, Pack* lower) {
    *upper = median_of_rows(held->rows[0], held->rows[1], next);
    *lower = median_of_rows(held->rows[1], next, last);
    UNROLL for (int k = 0; k < 3; k++) held->rows[0][k] = next[k], held->rows[1][k] = last[k];
}
#else
// Of the four rows that the next windows begin with: rows 0, 2 and 3 sorted, and rows 1 and 2 merged.
typedef struct { Pack top[5], third[5], fourth[5], pair[10]; } Held;

FN void hold_first_rows(Held* held, LOCAL const Word* from, const int p) {
    Pack second[5];
    sort_row(held->top, from, p);
    sort_row(second, from + PITCH_WORDS, p);
    sort_row(held->third, from + 2 * PITCH_WORDS, p);
    sort_row(held->fourth, from + 3 * PITCH_WORDS, p);
    merge_5_5(held->pair, second, held->third, 1, true);
}

// Gives the medians of the two windows that end with the sorted rows `next` and `last`. They share four rows.
FN void advance(Held* held, const Pack* next, const Pack* last, Pack* upper, Pack* lower) {
    Pack pair[10], common[20];
    merge_5_5(pair, held->fourth, next, 1, true);
    merge_10_10(common, held->pair, pair, 1, false);
    *upper = median_with_row(common + 7, held->top);
    *lower = median_with_row(common + 7, last);
    UNROLL for (int k = 0; k < 10; k++) held->pair[k] = pair[k];
    UNROLL for (int k = 0; k < 5; k++) {
        held->top[k] = held->third[k], held->third[k] = next[k], held->fourth[k] = last[k];
    }
}
#endif

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel_reading(src, PIXEL_BYTES, false);
    OPEN(src);
    OPEN(dst);
    SHARED uint4 tile[TILE_WORDS * WORD_BYTES / 16];
    const Strip strip = load_for_sorting(tile, grid, src, dst);

    Held held[PACKS];
    UNROLL for (int p = 0; p < PACKS; p++) hold_first_rows(held + p, strip.from, p);
    NO_UNROLL for (int y = 0; y < strip.rows; y += 2) {
        LOCAL const Word* from = strip.from + (y + HEIGHT - 1) * PITCH_WORDS;
        Pack upper[PACKS], lower[PACKS];
        UNROLL for (int p = 0; p < PACKS; p++) {
            Pack next[WIDTH], last[WIDTH];
            sort_row(next, from, p);
            sort_row(last, from + PITCH_WORDS, p);
            advance(held + p, next, last, upper + p, lower + p);
        }
        GLOBAL u8* to = rows_below(strip.to, y, dst.step);
        store_word(to, reordered(word_of(upper)), strip.bytes);
        if (y + 1 < strip.rows) store_word(to + dst.step, reordered(word_of(lower)), strip.bytes);
    }
}
