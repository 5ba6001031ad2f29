// How Reduce's kernels merge the totals of a group's items, and store a result.
//
// @macro S: pixel. The type of the source.
// @macro D: depth. The depth of the result.

#include "reduction/fold.cl"

// `down`: the lines are the columns. A total is divided by `divisor`, which is 1 unless it is a mean.
typedef struct { int down, divisor; } Finish;

// `scratch` has a row of GROUP_SIZE totals for each slot. Those that lie 2^lines_log2 apart are merged into the first.
FN void merge_turns(LOCAL Total* scratch, const int slots, int lines_log2) {
    NO_UNROLL for (int half_log2 = 7; half_log2 >= lines_log2; half_log2--) {
        sync_group();
        NO_UNROLL for (int i = local_id(); i < slots << half_log2; i += GROUP_SIZE) {
            const int at = (i >> half_log2) * GROUP_SIZE + (i & ((1 << half_log2) - 1));
            scratch[at] = combine(scratch[at], scratch[at + (1 << half_log2)]);
        }
    }
    sync_group();
}

FN void store_result(Image dst, Finish finish, int line, int channel, Total total) {
    Precise v = precise_total(total);
    if (finish.divisor > 1) v = precise_divide(v, precise_of_s32(finish.divisor));
    ROW(D, dst, finish.down ? 0 : line)[(finish.down ? (u64)line * S_CN : 0) + channel] = PRECISE_TO(D, v);
}
