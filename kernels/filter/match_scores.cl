// Makes the scores from each window's products with the template and the sums down its columns.
//
// A group takes a stretch of one row. It sums the first window, and scans what each step to the right changes.
// Floats bring rounding errors from outside the window. Where those could show, the score is NaN, which has
// match_template.cl compute it from the window alone.
//
// @name match scores
// @shared RUN

#include "prelude/group.cl"
#include "filter/match_parts.cl"

// The neighbouring places that a work-item scores.
#define RUN 4
#define HAS_COLUMNS (METHOD != METHOD_CCORR)

// The correlation's tiles: the places that each covers, and how many make a row.
typedef struct { int step_x, step_y, across; } Tiles;

typedef struct { Total each[PARTS]; } Parts;

FN Parts add_parts(Parts a, Parts b) {
    UNROLL for (int p = 0; p < PARTS; p++) a.each[p] += b.each[p];
    return a;
}
DEFINE_GROUP_REDUCE(sum_parts, Parts, add_parts)
DEFINE_GROUP_SCAN(scan_parts, Parts, add_parts)

#if !IS_U8(T)
// A sum is trusted if it is at least this share of the terms that went through it. It then has 20 or 26 good bits.
#define LEAST_SHARE (BYTES(REAL(T)) == 4 ? 0x1p-32 : 0x1p-26)

// `norm` is that of the window's pair of tiles, and `passed` all the squares that its running sums have held.
// The tests subtract, so that an infinity on both sides fails them.
FN bool is_trusted(Sums window, Sums own, int area, Real norm, Real passed) {
    const Real plain = centred(window.paired, window, own, area);
    const Real energy = centred(window.squares, window, window, area);
    if (IS_NORMED && !(energy - LEAST_SHARE * passed >= 0)) return false;
    if (IS_DIFFERENCE) return plain - LEAST_SHARE * (passed + norm * sqrt(own.squares)) >= 0;
    // A transform spreads its errors over the whole tile, so each place gets little of them.
    const Real least = LEAST_SHARE * LEAST_SHARE * (norm * norm / 256 + (IS_CENTRED ? passed : 0));
    return (IS_NORMED ? energy - least : plain * plain - least * own.squares) >= 0;
}
#endif

KERNEL entry(Grid grid, INPUT(products), INPUT(norms), INPUT(columns), INPUT(measured), OUTPUT(result), Tiles tiles,
             int templ_cols, int area) {
    begin_kernel();
    OPEN(products); OPEN(norms); OPEN(columns); OPEN(measured); OPEN(result);
    const Place stretch = tile_place(grid);
    const int y = stretch.y, left = stretch.x * GROUP_SIZE * RUN, x = left + local_id() * RUN;
    Total paired[RUN];
    UNROLL for (int k = 0; k < RUN; k++) paired[k] = ROW(Total, products, y)[min(x + k, result.cols - 1)];

    const Parts nothing = {{0}};
    Parts sums = nothing;
    Part steps[RUN][PARTS] = {{0}};
#if HAS_COLUMNS
    SHARED Parts scratch[SCAN_SCRATCH];
    Parts first = nothing, change = nothing, all;
    UNROLL for (int k = 0; k < RUN; k++) {
        UNROLL for (int p = 0; p < PARTS; p++) {
            GLOBAL const Part* row = ROW(Part, columns, y * PARTS + p);
            if (x + k + 1 < result.cols) steps[k][p] = row[x + k + templ_cols] - (p < RUNNING_PARTS ? row[x + k] : 0);
            change.each[p] += steps[k][p];
        }
    }
    for (int i = local_id(); i < templ_cols; i += GROUP_SIZE) {
        UNROLL for (int p = 0; p < PARTS; p++) first.each[p] += ROW(Part, columns, y * PARTS + p)[left + i];
    }
    first = sum_parts(first, scratch);
    sums = scan_parts(local_id() ? change : add_parts(first, change), nothing, &all, scratch);
    if (local_id() == 0) sums = first;
#endif

    const Sums own = template_sums(measured);
    uint scores[RUN];
    UNROLL for (int k = 0; k < RUN; k++) {
        Sums window = {paired[k], sums.each[0], {0}};
        UNROLL for (int c = 0; c < SUMMED_CHANNELS; c++) window.channels[c] = sums.each[1 + c];
        if (IS_DIFFERENCE) window.paired = window.squares - 2 * paired[k] + own.squares;
        scores[k] = f32_bits((f32)score(window, own, area));
#if !IS_U8(T)
        const int tile = y / tiles.step_y * tiles.across + min(x + k, result.cols - 1) / tiles.step_x;
        const Real norm = ROW(Real, norms, 0)[tile / 2];
        if (!is_trusted(window, own, area, norm, sums.each[PARTS - 1])) scores[k] = f32_bits(NAN);
#endif
        UNROLL for (int p = 0; p < PARTS; p++) sums.each[p] += steps[k][p];
    }
    const Chunk chunk = chunk_from(x, result.cols, RUN);
    if (ALIGNED && is_whole(chunk)) {
        store_chunk(row_at(result, y), scores, chunk, 4);
        return;
    }
    UNROLL for (int k = 0; k < RUN; k++) {
        if (k < chunk.end) ROW(uint, result, y)[x + k] = scores[k];
    }
}
