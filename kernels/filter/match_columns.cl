// Running sums down the columns, over the template's height. A work-item takes one column of a band of rows.
//
// @name match columns

#include "filter/match_parts.cl"

#define ROWS_AT_ONCE (T_CN == 1 ? 8 : 4)
// The rows of the first window need no stores, so more of their loads fit in flight.
#define FIRST_ROWS_AT_ONCE (PTX_ARCH && T_CN * BYTES(T) <= 4 ? 3 * ROWS_AT_ONCE : ROWS_AT_ONCE)

FN void load_rows(T* pixels, Image image, int x, int top, const int count) {
    UNROLL for (int i = 0; i < count * T_CN; i++) {
        pixels[i] = ROW(T, image, min(top + i / T_CN, image.rows - 1))[(u64)x * T_CN + i % T_CN];
    }
}

FN void count_pixel(Part* parts, const T* pixel, const Part* shift, const bool enters) {
    UNROLL for (int c = 0; c < T_CN; c++) {
        const Part v = (Part)pixel[c] - shift[c];
        parts[0] += enters ? v * v : -(v * v);
        if (IS_CENTRED) parts[1 + c] += enters ? v : -v;
        if (!IS_U8(T) && enters) parts[RUNNING_PARTS] += v * v;
    }
}

KERNEL entry(Grid grid, INPUT(image), INPUT(templ), OUTPUT(columns), int band_rows) {
    begin_kernel();
    OPEN(image); OPEN(templ); OPEN(columns);
    const Place item = item_place(grid);
    const int top = item.y * band_rows, end = min(top + band_rows, image.rows - templ.rows + 1);
    if (item.x >= image.cols || top >= end) return;
    Part shift[T_CN], parts[2 + T_CN] = {0};
    UNROLL for (int c = 0; c < T_CN; c++) shift[c] = IS_SHIFTED ? ROW(T, templ, 0)[c] : 0;

    for (int y = 0; y < templ.rows - 1; y += FIRST_ROWS_AT_ONCE) {
        T pixels[FIRST_ROWS_AT_ONCE * T_CN];
        load_rows(pixels, image, item.x, top + y, FIRST_ROWS_AT_ONCE);
        UNROLL for (int k = 0; k < FIRST_ROWS_AT_ONCE; k++) {
            if (y + k < templ.rows - 1) count_pixel(parts, pixels + k * T_CN, shift, true);
        }
    }
    T entering[ROWS_AT_ONCE * T_CN], leaving[ROWS_AT_ONCE * T_CN];
    for (int y = top; y < end; y += ROWS_AT_ONCE) {
        load_rows(entering, image, item.x, y + templ.rows - 1, ROWS_AT_ONCE);
        load_rows(leaving, image, item.x, y, ROWS_AT_ONCE);
        UNROLL for (int k = 0; k < ROWS_AT_ONCE; k++) {
            if (y + k >= end) continue;
            count_pixel(parts, entering + k * T_CN, shift, true);
            UNROLL for (int p = 0; p < PARTS; p++) ROW(Part, columns, (y + k) * PARTS + p)[item.x] = parts[p];
            count_pixel(parts, leaving + k * T_CN, shift, false);
        }
    }
}
