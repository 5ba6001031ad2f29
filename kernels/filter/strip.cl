// A small, centred filter of WIDTH by HEIGHT in one launch, with the arithmetic of taps.cl.
//
// A work-item goes down a strip RUN elements wide, and keeps the partial vertical results in registers. The ends of the
// rows need the border rule, so the first groups compute them separately, with one element for each work-item.
//
// @name separable_filter
// @macro S: pixel. The type of the source.
// @macro WIDTH: count. The window's columns.
// @macro HEIGHT: count. The window's rows.
// @macro FORM: choice. How the weights are given.
// @macro ACROSS: count. The length of `across`.
// @macro RUN: count. The elements across a strip.
// @macro MARGIN: count. The elements of a row before its first strip: REACH, rounded up to a multiple of RUN.
// @macro ENDS: count. The most elements of a row that no strip covers.

#include "geometry/border.cl"
#include "filter/fold.cl"

// `across` has the weights along a row, and `down` those down a column.
#define FORM_SEPARABLE 0
// `across` has all the weights, row by row.
#define FORM_MATRIX 1
// The same, and elements under a weight of 0 are left out.
#define FORM_MATRIX_WITH_GAPS 2

// How many elements a window extends to each side.
#define REACH (WIDTH / 2 * S_CN)
// UNIT is how many bytes are loaded at once. LEAD is how many are loaded to the left of the strip.
#define UNIT (ALIGNED ? VECTOR_BYTES(RUN * BYTES(S)) : BYTES(S))
#define LEAD ((REACH * BYTES(S) + UNIT - 1) / UNIT * UNIT)
#define SPAN_BYTES (LEAD + (RUN + REACH) * BYTES(S))

// `outside` is the value of a constant border, and `outside_row` the horizontal filter's result for a row of it.
typedef struct { W across[ACROSS], down[HEIGHT], scale, outside, outside_row; } Weights;
typedef struct { int row_border, column_border, strips_across, strip_rows, end_groups; } Plan;

FN bool is_tap(W weight) { return FORM != FORM_MATRIX_WITH_GAPS || weight != 0; }

FN void load_row(uint* words, GLOBAL const u8* from) {
#if UNIT >= 4
    UNROLL for (int at = 0; at < SPAN_BYTES; at += UNIT) load_vector(words + at / 4, from + at, UNIT);
#else
    load_span(words, from, SPAN_BYTES, UNIT);
#endif
}

FN void make_strip(Image src, Image dst, s64 first, int top, Weights weights, Plan plan) {
    const s64 start = first * BYTES(S) - LEAD;
    const int bottom = min(top + plan.strip_rows, src.rows);
    // columns[k] holds the partial vertical results into which k + 1 rows have been folded.
    W columns[HEIGHT][RUN];
    UNROLL for (int k = 0; k < HEIGHT * RUN; k++) columns[k / RUN][k % RUN] = NOTHING;
    uint words[SPAN_BYTES / 4 + 4];
    int row = border_index(top - HEIGHT / 2, src.rows, plan.column_border);
    load_row(words, row_at(src, max(row, 0)) + start);

    // y is the output row whose last source row is now in `words`.
    NO_UNROLL for (int y = top - (HEIGHT - 1); y < bottom; y++) {
        W line[RUN + 2 * REACH];
        UNROLL for (int e = 0; e < RUN + 2 * REACH; e++) line[e] = ELEMENT(words, LEAD / BYTES(S) - REACH + e);
        const bool is_outside = row < 0;
        row = y + 1 + HEIGHT / 2;
        if ((uint)row >= (uint)src.rows) row = border_index(row, src.rows, plan.column_border);
        load_row(words, row_at(src, max(row, 0)) + start);
        // Loading only one row ahead leaves too few loads in flight to keep memory busy, so a later row is prefetched.
        if (y + 2 < bottom) expect_load(row_at(src, min(row + 2, src.rows - 1)) + (start + LEAD));

#if FORM == FORM_SEPARABLE
        UNROLL for (int e = 0; e < RUN; e++) {
            W along = NOTHING;
            UNROLL for (int k = 0; k < WIDTH; k++) along = fold(along, line[e + k * S_CN], weights.across[k]);
            if (is_outside) along = weights.outside_row;
            UNROLL for (int k = HEIGHT - 1; k > 0; k--) columns[k][e] = fold(columns[k - 1][e], along, weights.down[k]);
            columns[0][e] = fold(NOTHING, along, weights.down[0]);
        }
#else
        if (is_outside) {
            UNROLL for (int e = 0; e < RUN + 2 * REACH; e++) line[e] = weights.outside;
        }
        UNROLL for (int j = HEIGHT - 1; j >= 0; j--) {
            // Near the strip's ends, some of the unfinished rows belong to other strips.
            if (WIDTH > 3 && (uint)(y + HEIGHT - 1 - j - top) >= (uint)plan.strip_rows) continue;
            UNROLL for (int e = 0; e < RUN; e++) columns[j][e] = j ? columns[max(j - 1, 0)][e] : NOTHING;
            UNROLL for (int k = 0; k < WIDTH; k++) {
                const W weight = weights.across[j * WIDTH + k];
                if (!is_tap(weight)) continue;
                UNROLL for (int e = 0; e < RUN; e++) columns[j][e] = fold(columns[j][e], line[e + k * S_CN], weight);
            }
        }
#endif
        if (y < top) continue;
        uint made[RUN * BYTES(D) / 4];
        UNROLL for (int e = 0; e < RUN; e++) PACK(D, made, e, finish(columns[HEIGHT - 1][e], weights.scale));
        const Chunk chunk = {0, 0, RUN, RUN};
        store_chunk(row_at(dst, y) + first * BYTES(D), made, chunk, BYTES(D));
    }
}

FN void make_element(Image src, Image dst, uint element, int y, Weights weights, Plan plan) {
    const int x = element / S_CN, c = element % S_CN;
    int columns[WIDTH];
    UNROLL for (int k = 0; k < WIDTH; k++) columns[k] = border_index(x - WIDTH / 2 + k, src.cols, plan.row_border);
    W folded = NOTHING;
    UNROLL for (int j = 0; j < HEIGHT; j++) {
        const int row = border_index(y - HEIGHT / 2 + j, src.rows, plan.column_border);
        GLOBAL const S* from = ROW(S, src, max(row, 0)) + c;
        W along = NOTHING;
        UNROLL for (int k = 0; k < WIDTH; k++) {
            const W value = CAST(W, S, from[(u64)(uint)max(columns[k], 0) * S_CN]);
#if FORM == FORM_SEPARABLE
            along = fold(along, columns[k] < 0 ? weights.outside : value, weights.across[k]);
#else
            const W weight = weights.across[j * WIDTH + k];
            if (is_tap(weight)) folded = fold(folded, min(row, columns[k]) < 0 ? weights.outside : value, weight);
#endif
        }
        if (FORM == FORM_SEPARABLE) folded = fold(folded, row < 0 ? weights.outside_row : along, weights.down[j]);
    }
    ROW(D, dst, y)[element] = finish(folded, weights.scale);
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Weights weights, Plan plan) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    if (group_id() >= (uint)plan.end_groups) {
        const Place item = item_in_tile(grid, tile_of_group(grid, group_id() - plan.end_groups));
        const int top = item.y * plan.strip_rows;
        if (item.x >= plan.strips_across || top >= src.rows) return;
        make_strip(src, dst, MARGIN + (s64)item.x * RUN, top, weights, plan);
        return;
    }
    const u64 index = (u64)group_id() * GROUP_SIZE + local_id(), y = index / ENDS, nth = index % ENDS;
    const u64 element = nth < MARGIN ? nth : nth + (u64)plan.strips_across * RUN;
    if (y < (u64)src.rows && element < (u64)src.cols * S_CN) make_element(src, dst, element, y, weights, plan);
}
