// The weighted sum over a window of any size. Each row of `weights` is one column of the window.
//
// @name filter
// @macro SKIPS_ZEROS: flag. Whether elements under a weight of 0 must be left out, because they may not be finite.
// @macro FIT: count. Groups.

#include "filter/column.cl"

KERNEL_FITTING(FIT) entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Window window, Cycle cycle, Outside outside, W scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    const Place item = item_place(grid);
    const int x = (uint)item.x / S_CN, c = (uint)item.x % S_CN, top = item.y * RUN;
    if (x >= src.cols || top >= src.rows) return;

    W sums[RUN] = {0};
    NO_UNROLL for (int k = 0; k < window.width; k++) {
        const Column column = column_at(src, x - window.left + k, c, window, cycle, outside);
        add_column(sums, column, top - window.top, ROW(W, weights, k), window.height, SKIPS_ZEROS);
    }
    GLOBAL u8* to = pixel_at(dst, item.x, top, BYTES(D));
    UNROLL for (int i = 0; i < RUN; i++, to += dst.step) {
        if (i < src.rows - top) *(GLOBAL D*)to = finish(sums[i], scale);
    }
}
