// The median of a 7x7 window, by sorting networks. Elements are at most 4 bytes.
//
// A step makes four rows of results from rows 0 to 9. All four windows hold rows 3 to 6. The upper two add rows 1 and 2
// and one more, and the lower two add rows 7 and 8 and one more.
//
// @name median

#include "filter/median_sorting.cl"

DEFINE_MERGE(3, 5, merge_2_3, merge_1_2)
DEFINE_MERGE(4, 4, merge_2_2, merge_2_2)
DEFINE_MERGE(4, 6, merge_2_3, merge_2_3)
DEFINE_MERGE(7, 7, merge_4_4, merge_3_3)
DEFINE_MERGE(7, 11, merge_4_6, merge_3_5)
DEFINE_MERGE(14, 14, merge_7_7, merge_7_7)
DEFINE_MERGE(14, 22, merge_7_11, merge_7_11)

// Stores pack p of the result in row y of the strip. The bytes of the other pack are left alone.
FN void store_pack(Strip strip, Image dst, int y, Pack pack, int p) {
    if (y >= strip.rows) return;
    GLOBAL u8* to = rows_below(strip.to, y, dst.step);
#if PACKS == 1
    store_word(to, reordered(pack), strip.bytes);
#else
    if (1 - p < strip.bytes) to[1 - p] = pack >> 8;
    if (3 - p < strip.bytes) to[3 - p] = pack >> 24;
#endif
}

// Stores the medians of the windows from rows y and y + 1. Both hold `pair` and `four`, whose ends cannot be a median.
FN void finish_two(Strip strip, Image dst, int y, int p, const Pack* top, const Pack* pair, const Pack* four,
                   const Pack* bottom) {
    Pack six[36];
    merge_14_22(six, pair, four + 3, 1, false);
    store_pack(strip, dst, y, median_with_row(six + 14, top), p);
    store_pack(strip, dst, y + 1, median_with_row(six + 14, bottom), p);
}

KERNEL_FITTING(2) entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint4 tile[TILE_WORDS * WORD_BYTES / 16];
    const Strip strip = load_for_sorting(tile, grid, src, dst);

    // One pack at a time is all that fits in registers.
    NO_UNROLL for (int p = 0; p < PACKS; p++) {
        // The sorted rows, and rows 2 * k + 1 and 2 * k + 2 merged.
        Pack rows[10][7], pairs[4][14], four[28];
        UNROLL for (int k = 0; k < 6; k++) sort_row(rows[k], strip.from + k * PITCH_WORDS, p);
        UNROLL for (int k = 0; k < 2; k++) merge_7_7(pairs[k], rows[2 * k + 1], rows[2 * k + 2], 1, true);
        NO_UNROLL for (int y = 0; y < strip.rows; y += 4) {
            LOCAL const Word* from = strip.from + y * PITCH_WORDS;
            sort_row(rows[6], from + 6 * PITCH_WORDS, p);
            merge_7_7(pairs[2], rows[5], rows[6], 1, true);
            merge_14_14(four, pairs[1], pairs[2], 1, true);
            sort_row(rows[7], from + 7 * PITCH_WORDS, p);
            finish_two(strip, dst, y, p, rows[0], pairs[0], four, rows[7]);
            sort_row(rows[8], from + 8 * PITCH_WORDS, p);
            merge_7_7(pairs[3], rows[7], rows[8], 1, true);
            sort_row(rows[9], from + 9 * PITCH_WORDS, p);
            finish_two(strip, dst, y + 2, p, rows[2], pairs[3], four, rows[9]);
            UNROLL for (int k = 0; k < 6 * 7; k++) rows[k / 7][k % 7] = rows[k / 7 + 4][k % 7];
            UNROLL for (int k = 0; k < 2 * 14; k++) pairs[k / 14][k % 14] = pairs[k / 14 + 2][k % 14];
        }
    }
}
