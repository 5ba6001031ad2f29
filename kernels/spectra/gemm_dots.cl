// Gemm for a small result with a long inner side. A group makes a tile of SIDE by SIDE, and its items share the terms.
//
// @name gemm dots
// @shared SIDE

#include "prelude/group.cl"
#include "spectra/gemm_terms.cl"

#define SIDE 4

typedef struct { T each[SIDE * T_CN]; } Row;

FN Row add_rows(Row a, Row b) {
    UNROLL for (int i = 0; i < SIDE * T_CN; i++) a.each[i] += b.each[i];
    return a;
}
DEFINE_GROUP_REDUCE(sum_rows, Row, add_rows)

// One term of SIDE lines of a factor. Lines past the last are 0.
FN void load_term(Element* to, Image image, bool terms_adjoin, int first_line, int term) {
    UNROLL for (int i = 0; i < SIDE; i++) {
        const int line = first_line + i;
        const bool is_inside = line < (terms_adjoin ? image.rows : image.cols);
        GLOBAL const u8* from = pixel_at(image, terms_adjoin ? term : line, terms_adjoin ? line : term, ELEMENT_BYTES);
        UNROLL for (int p = 0; p < T_CN; p++) to[i].part[p] = is_inside ? ((GLOBAL const T*)from)[p] : 0;
    }
}

KERNEL entry(Grid grid, INPUT(a), INPUT(b), INPUT(c), OUTPUT(dst), Shape shape, Weights weights) {
    begin_kernel();
    OPEN(a); OPEN(b); OPEN(c); OPEN(dst);
    SHARED Row scratch[REDUCE_SCRATCH];
    const Place tile = tile_place(grid);
    const int part = tile.y / shape.tiles_down, left = tile.x * SIDE, top = tile.y % shape.tiles_down * SIDE;
    const uint start = part * shape.part_terms, end = min(start + shape.part_terms, (uint)shape.terms);
    Row sums[SIDE];
    UNROLL for (int i = 0; i < SIDE * SIDE * T_CN; i++) sums[i % SIDE].each[i / SIDE] = 0;
    for (uint term = start + local_id(); term < end; term += GROUP_SIZE) {
        Element down[SIDE], across[SIDE];
        load_term(down, a, !shape.a_transposed, top, term);
        load_term(across, b, shape.b_transposed, left, term);
        UNROLL for (int i = 0; i < SIDE * SIDE; i++) {
            add_product(sums[i / SIDE].each + i % SIDE * T_CN, down[i / SIDE].part, across[i % SIDE].part);
        }
    }
    NO_UNROLL for (int y = top; y < min(top + SIDE, shape.rows); y++) {
        const Row row = sum_rows(sums[0], scratch);
        UNROLL for (int i = 1; i < SIDE; i++) sums[i - 1] = sums[i];
        UNROLL for (int i = 0; i < SIDE; i++) {
            if (local_id() == 0) store_sum(dst, c, shape, weights, part, left + i, y, row.each + i * T_CN);
        }
    }
}
