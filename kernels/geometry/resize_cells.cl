// Area resizing by any scale, with the bits of resize_area.cl.
//
// A cell is the weighted sum of one run of one row of a box. A work-item computes a cell for each of LINES source rows
// and writes them to local memory. The cells of each output pixel's box are then added up. Large boxes may take several
// passes, and a tile is then one output row.
//
// @name resize
// @macro LOAD_PIXELS: count. How many pixels of a row are loaded at once.
// @macro LINES: count. For how many source rows a work-item makes a cell.
// @macro IS_LARGE: flag. The boxes are those for which resize_area.cl has a BOX_COLS of 0.
// @shared MAX_ROWS

#include "geometry/plain_source.cl"
#include "geometry/small_taps.cl"
#include "geometry/area_span.cl"

// The most output rows in a tile.
#define MAX_ROWS 64

// A tile's output columns (as log2) and rows, and how many cells it has for each row of a box (as log2).
typedef struct { int width_log2, rows, runs_log2; } Shape;

// Adds up to LOAD_PIXELS pixels, from column `from` and not past `last`, to the cell of each source row in `lines`.
FN void add_pixels(Image src, Span across, int from, int last, const int* lines, f32 cells[][S0_CN]) {
    const int left = min(from, src.cols - LOAD_PIXELS), bytes = S0_CN * BYTES(S0);
    uint words[LINES][(LOAD_PIXELS * S0_CN * BYTES(S0) + 3) / 4];
    UNROLL for (int j = 0; j < LINES; j++) {
        load_taps(words[j], pixel_at(src, left, lines[j], bytes), LOAD_PIXELS * bytes, BYTES(S0));
    }
    UNROLL for (int k = 0; k < LOAD_PIXELS; k++) {
        const f32 factor = left + k >= from && left + k <= last ? weight(across, left + k) * GAIN_ACROSS : 0;
        UNROLL for (int j = 0; j < LINES; j++) {
            UNROLL for (int c = 0; c < S0_CN; c++) {
                // A float just outside the box may be infinite or NaN, so a weight of 0 is not enough to exclude it.
                const f32 tap = IS_FLOAT(S0) && factor == 0 ? 0 : SMALL_TAP(words[j], k * S0_CN + c);
                cells[j][c] = fma(tap, factor, cells[j][c]);
            }
        }
    }
}

// Makes this work-item's cells for the source rows from `top` on, of which `bottom` is the last that is needed.
FN void make_cells(LOCAL f32* memory, Image src, Shape shape, Span across, int top, int bottom) {
    const int id = local_id(), line_log2 = shape.width_log2 + shape.runs_log2;
    int lines[LINES];
    UNROLL for (int j = 0; j < LINES; j++) lines[j] = min(top + ((id + j * GROUP_SIZE) >> line_log2), bottom);
    f32 cells[LINES][S0_CN] = {0};
#if IS_LARGE
    const int first = across.first + AREA_RUN * ((id & ((1 << line_log2) - 1)) >> shape.width_log2);
    const int last = min(first + AREA_RUN - 1, across.last);
    NO_UNROLL for (int from = first; from <= last; from += LOAD_PIXELS) {
        add_pixels(src, across, from, last, lines, cells);
    }
#else
    add_pixels(src, across, across.first, across.last, lines, cells);
#endif
    UNROLL for (int j = 0; j < LINES; j++) {
        UNROLL for (int c = 0; c < S0_CN; c++) memory[(c * LINES + j) * GROUP_SIZE + id] = cells[j][c];
    }
}

// Adds the cells of one row of a box to its sum.
FN void add_cells(LOCAL const f32* cell, Shape shape, Span across, f32 factor, f32* sum, f32* lost) {
#if IS_LARGE
    NO_UNROLL for (int from = across.first; from <= across.last; from += AREA_RUN, cell += 1 << shape.width_log2) {
        UNROLL for (int c = 0; c < S0_CN; c++) add_run(cell[c * LINES * GROUP_SIZE], factor, sum + c, lost + c);
    }
#else
    UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = fma(cell[c * LINES * GROUP_SIZE], factor, sum[c]);
#endif
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Scale scale, Shape shape) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED f32 memory[S0_CN * LINES * GROUP_SIZE];
    SHARED Span downs[MAX_ROWS];
    const Place tile = tile_place(grid);
    const int id = local_id(), column = id & ((1 << shape.width_log2) - 1), x = (tile.x << shape.width_log2) + column;
    const int y = tile.y * shape.rows, height = min(shape.rows, dst.rows - y);
    const int line_log2 = shape.width_log2 + shape.runs_log2, held_lines = LINES * GROUP_SIZE >> line_log2;

    f32 fraction, sum[S0_CN] = {0}, lost[S0_CN] = {0};
    const Span across = span(min(x, dst.cols - 1), scale.x, scale.x_rest, src.cols);
    const int bottom = min(edge(y + height, scale.y, scale.y_rest, &fraction), src.rows - 1);
    int top = min(edge(y, scale.y, scale.y_rest, &fraction), src.rows - 1);
    if (id < height) downs[id] = span(y + id, scale.y, scale.y_rest, src.rows);
    NO_UNROLL do {
        make_cells(memory, src, shape, across, top, bottom);
        sync_group();
        NO_UNROLL for (int row = id >> shape.width_log2; row < height; row += GROUP_SIZE >> shape.width_log2) {
            const Span down = downs[row];
            const int last = IS_LARGE ? min(down.last, top + held_lines - 1) : down.last;
            NO_UNROLL for (int j = max(down.first, top); j <= last; j++) {
                LOCAL const f32* cell = memory + ((j - top) << line_log2) + column;
                add_cells(cell, shape, across, weight(down, j) * GAIN_DOWN, sum, lost);
            }
            if (IS_LARGE && (last < down.last || last < top)) continue;
            GLOBAL S0* to = ROW(S0, dst, y + row) + x * S0_CN;
            UNROLL for (int c = 0; c < S0_CN; c++) {
                if (x < dst.cols) to[c] = CAST(S0, f32, sum[c] / (across.total * down.total));
                sum[c] = lost[c] = 0;
            }
        }
        if (IS_LARGE) sync_group();
    } while (IS_LARGE && (top += held_lines) <= bottom);
}
