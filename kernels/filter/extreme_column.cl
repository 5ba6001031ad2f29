// The extreme over a column of at least COLUMN_RUN pixels.
//
// A work-item makes one word in each of COLUMN_RUN rows. A group has a stack of such runs, no higher than the window,
// which together are one long run: each reads a part of the rows, and they share the extremes of their parts.
//
// @name morphology
// @macro BORDER: BorderType. What lies outside the source. If it is constant, all channels have the same element.
// @shared COLUMN_RUN

#include "filter/extreme_runs.cl"

#define COLUMN_RUN 16

// `outside` holds a constant border's element over and over.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int channels, int above, int height, int runs_log2, u64 outside) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED Word for_higher_runs[GROUP_SIZE], for_lower_runs[GROUP_SIZE];
    const Place tile = tile_place(grid);
    const int runs = 1 << runs_log2, across = GROUP_SIZE >> runs_log2;
    const int x = local_id() & (across - 1), run = local_id() >> (8 - runs_log2);
    const s64 at = ((s64)tile.x * across + x) * WORD_BYTES;
    const Column column = column_at(src, channels, at, BORDER, outside);
    const int group_top = tile.y * runs * COLUMN_RUN, top = group_top + run * COLUMN_RUN;

    Word before[COLUMN_RUN], after[COLUMN_RUN];
    load_down(before, column, top - above, COLUMN_RUN);
    load_down(after, column, top - above + height, COLUMN_RUN);
    // The rows that are in all the group's windows are divided among its runs.
    const int end = group_top - above + height, share = (height + runs - 1) / runs - COLUMN_RUN;
    const int first = group_top - above + runs * COLUMN_RUN + run * share;
    Pack middle[PACKS], higher[PACKS], lower[PACKS];
    UNROLL for (int p = 0; p < PACKS; p++) middle[p] = no_extreme();
    take_rows(middle, column, first, min(first + share, end));
    UNROLL for (int p = 0; p < PACKS; p++) higher[p] = lower[p] = middle[p];
    UNROLL for (int k = 0; k < COLUMN_RUN; k++) take_word(higher, before[k]), take_word(lower, after[k]);
    for_higher_runs[local_id()] = word_of(higher);
    for_lower_runs[local_id()] = word_of(lower);
    sync_group();

    take_word(middle, before[COLUMN_RUN - 1]);
    for (int other = 0; other < run; other++) take_word(middle, for_lower_runs[other * across + x]);
    for (int other = run + 1; other < runs; other++) take_word(middle, for_higher_runs[other * across + x]);
    Word made[COLUMN_RUN];
    extremes_of_run(made, before, middle, after, COLUMN_RUN);
    if (column.bytes) store_down(dst, at, top, made, column.bytes, COLUMN_RUN);
}
