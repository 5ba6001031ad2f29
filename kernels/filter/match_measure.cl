// One group sums the template's squares and each of its channels.
//
// @name measure template

#include "prelude/group.cl"
#include "filter/match_sums.cl"

#define ROWS_AT_ONCE 8

FN Measured add(Measured a, Measured b) { return a + b; }
DEFINE_GROUP_REDUCE(group_sum, Measured, add)

KERNEL entry(INPUT(templ), OUTPUT(measured)) {
    begin_kernel();
    OPEN(templ); OPEN(measured);
    SHARED Measured scratch[REDUCE_SCRATCH];
    Measured sums[1 + T_CN] = {0};
    for (int top = local_id() / 64 * ROWS_AT_ONCE; top < templ.rows; top += GROUP_SIZE / 64 * ROWS_AT_ONCE) {
        for (int x = local_id() % 64; x < templ.cols; x += 64) {
            UNROLL for (int i = 0; i < ROWS_AT_ONCE * T_CN; i++) {
                const int y = top + i / T_CN, c = i % T_CN;
                const Measured shift = IS_SHIFTED ? ROW(T, templ, 0)[c] : 0;
                const Measured element = ROW(T, templ, min(y, templ.rows - 1))[x * T_CN + c];
                const Measured v = y < templ.rows ? element - shift : 0;
                sums[0] += v * v, sums[1 + c] += v;
            }
        }
    }
    UNROLL for (int k = 0; k <= T_CN; k++) {
        const Measured sum = group_sum(sums[k], scratch);
        if (local_id() == 0) ROW(Measured, measured, 0)[k] = sum;
    }
}
