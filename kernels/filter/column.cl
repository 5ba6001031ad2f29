// Weighted sums down a column. A work-item makes a run of sums, and loads each element once for all of them.
//
// Neighbouring work-items take neighbouring elements of a row, so nothing here depends on an image's alignment.
//
// @macro S: pixel. The type of the source.
// @shared RUN_BYTES

#include "prelude/reals.cl"
#include "geometry/border.cl"
#include "filter/fold.cl"
#include "filter/local.cl"

// The size of a work-item's sums. Each line of weights is padded to a multiple of it.
#define RUN_BYTES 64
#define RUN (RUN_BYTES / BYTES(W))

// The window's size and anchor, and the border rule at the ends of the rows.
typedef struct { int width, height, left, top, row_border; } Window;
// The rule at the ends of the columns. The rows repeat after `period`, unless that is 0. Within a period, a row past
// `turn` stands for `mirror` minus itself. `constant_mask` is all ones for a constant border, and otherwise 0.
typedef struct { uint period, turn, mirror, constant_mask; } Cycle;
// The pixel of a constant border.
typedef struct { S first, second, third, fourth; } Outside;
// One channel of one column. Where `is_outside`, all of it lies in a constant border.
typedef struct { Image image; Cycle cycle; uint is_outside; S outside; } Column;

// Channel c of column x, which may lie outside the image.
FN Column column_at(Image src, int x, int c, Window window, Cycle cycle, Outside outside) {
    if ((uint)x >= (uint)src.cols) x = border_index(x, src.cols, window.row_border);
    src.data += ((u64)(uint)max(x, 0) * S_CN + c) * BYTES(S);
    const S value = c == 0 ? outside.first : c == 1 ? outside.second : c == 2 ? outside.third : outside.fourth;
    const Column column = {src, cycle, x < 0, value};
    return column;
}

FN W to_work(WIDE(S) element) {
#if PTX_ARCH >= 86 && BYTES(S) < 4 && BYTES(W) == 4
    // These GPUs convert a whole word quickly, but the compiler would choose the slow conversion of a short one.
    float real;
    asm("cvt.rn.f32.s32 %0, %1;" : "=f"(real) : "r"(element));
    return real;
#else
    return TO_REAL(W, S, element);
#endif
}

// Loads `count` elements of which some lie in the border. It finds border_index's rows with one division in all.
FN void load_bordered_elements(WIDE(S)* values, Column column, int y, const int count) {
    const uint period = column.cycle.period;
    uint phase = y;
    if (period) {
        phase = (uint)(y < 0 ? ~y : y) % period;
        if (y < 0) phase = period - 1 - phase;
    }
    UNROLL for (int i = 0; i < count; i++) {
        const int row = phase > column.cycle.turn ? column.cycle.mirror - phase : phase;
        const int inside = clamp(row, 0, column.image.rows - 1);
        const uint is_constant = column.is_outside | ((row ^ inside) & column.cycle.constant_mask);
        values[i] = is_constant ? column.outside : *ROW(S, column.image, inside);
        if (++phase == period) phase = 0;
    }
}

// Loads `count` elements from row y downwards.
FN void load_elements(WIDE(S)* values, Column column, int y, const int count) {
    if (column.is_outside || y < 0 || y > column.image.rows - count) {
        load_bordered_elements(values, column, y, count);
        return;
    }
    GLOBAL const u8* at = row_at(column.image, y);
    UNROLL for (int i = 0; i < count; i++, at += column.image.step) values[i] = *(GLOBAL const S*)at;
}

// The same, converted to W. `count` is at most 64.
FN void load_rows(W* values, Column column, int y, const int count) {
    WIDE(S) elements[64];
    load_elements(elements, column, y, count);
    UNROLL for (int i = 0; i < count; i++) values[i] = to_work(elements[i]);
}

FN void load_down(W* values, Column column, int y) { load_rows(values, column, y, RUN); }

// Adds `count` taps, or RUN if that is less, to each sum. Tap k of sum i is values[i + k], of 2 * RUN values.
// With `skips_zeros`, a NaN or an infinity under a weight of 0 is left out.
FN void add_taps(W* sums, const W* values, GLOBAL const W* weights, int count, const bool skips_zeros) {
    const int per_vector = 16 / BYTES(W);
    uint words[4];
    UNROLL for (int k = 0; k < RUN; k++) {
        if (k >= count) return;
        if (k % per_vector == 0) load_vector(words, (GLOBAL const u8*)(weights + k), 16);
        const W weight = UNPACK(W, words, k % per_vector);
        if (skips_zeros && weight == 0) continue;
        UNROLL for (int i = 0; i < RUN; i++) sums[i] = fma(values[i + k], weight, sums[i]);
    }
}

// Adds `count` taps to each sum. The first sum's taps start at row y.
FN void add_column(W* sums, Column column, int y, GLOBAL const W* weights, int count, const bool skips_zeros) {
    W values[2 * RUN];
    load_down(values + RUN, column, y);
    NO_UNROLL for (int k = 0; k < count; k += RUN) {
        UNROLL for (int i = 0; i < RUN; i++) values[i] = values[RUN + i];
        if (k + 1 < count) load_down(values + RUN, column, y + k + RUN);
        add_taps(sums, values, weights + k, count - k, skips_zeros);
    }
}
