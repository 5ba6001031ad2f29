// What Gemm's kernels share. A long inner side is cut into parts, whose results lie one below the other in `dst`.
//
// @macro T: pixel. The type of all four matrices: one channel for real numbers, and two for complex ones.

#define ELEMENT_BYTES (T_CN * BYTES(T))

typedef struct { T part[T_CN]; } Element;
// Each part takes `part_terms` of the terms. Its result has `rows` rows, which are `tiles_down` rows of the grid.
typedef struct { int terms, part_terms, rows, tiles_down, a_transposed, b_transposed, c_transposed, has_c; } Shape;
typedef struct { T alpha, beta; } Weights;

FN void add_product(T* sum, const T* a, const T* b) {
    sum[0] = fma(a[0], b[0], sum[0]);
#if T_CN == 2
    sum[0] = fma(-a[1], b[1], sum[0]);
    sum[1] = fma(a[1], b[0], fma(a[0], b[1], sum[1]));
#endif
}

// Stores alpha * sum, and in the first part adds beta * c.
FN void store_sum(Image dst, Image c, Shape shape, Weights weights, int part, int x, int y, const T* sum) {
    if (x >= dst.cols || y >= shape.rows) return;
    GLOBAL const u8* added = pixel_at(c, shape.c_transposed ? y : x, shape.c_transposed ? x : y, ELEMENT_BYTES);
    UNROLL for (int p = 0; p < T_CN; p++) {
        const T addend = shape.has_c && part == 0 ? weights.beta * ((GLOBAL const T*)added)[p] : 0;
        ((GLOBAL T*)pixel_at(dst, x, part * shape.rows + y, ELEMENT_BYTES))[p] = fma(weights.alpha, sum[p], addend);
    }
}
