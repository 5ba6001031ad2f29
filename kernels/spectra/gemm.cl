// alpha * a * b + beta * c, for real or complex matrices. A group computes a tile of SIDE by SIDE from slices of a and
// b in local memory. It fetches the next slices while it multiplies the current ones.
//
// @macro SIDE: count. The side of a group's tile: 64 or 128.

#include "spectra/gemm_terms.cl"

#define SLICE 8
// How many rows, and how many columns, one work-item computes. They come in runs of 4 that start 64 apart.
#define SHARE (SIDE / 16)
#define OWN_INDEX(item, i) (4 * (item) + (i) % 4 + (i) / 4 * 64)
#define FETCHES (SIDE / 32)
// The padding avoids bank conflicts between a slice's rows.
#define PITCH (SIDE + 4)

// What one work-item fetches of a slice: one term from every 32nd line. A line is a row of a or a column of b, and a
// term is an index along the dimension that is summed.
typedef struct { GLOBAL const u8* from; u64 line_bytes, term_bytes; int line, term, lines_left; } Reader;

FN Reader reader_of(Image image, bool terms_adjoin, int first_line, int first_term) {
    Reader reader;
    reader.line = terms_adjoin ? local_id() / SLICE : local_id() % 32;
    reader.term = terms_adjoin ? local_id() % SLICE : local_id() / 32;
    reader.line_bytes = terms_adjoin ? image.step : ELEMENT_BYTES;
    reader.term_bytes = terms_adjoin ? ELEMENT_BYTES : image.step;
    reader.lines_left = (terms_adjoin ? image.rows : image.cols) - first_line - reader.line;
    reader.from = image.data + (first_line + reader.line) * reader.line_bytes;
    reader.from += (first_term + reader.term) * reader.term_bytes;
    return reader;
}

FN void fetch(Element* to, Reader* reader, int terms_left) {
    UNROLL for (int i = 0; i < FETCHES; i++) {
        const bool is_inside = reader->term < terms_left && 32 * i < reader->lines_left;
        GLOBAL const T* from = (GLOBAL const T*)(reader->from + 32 * i * reader->line_bytes);
        UNROLL for (int p = 0; p < T_CN; p++) to[i].part[p] = is_inside ? from[p] : 0;
    }
    reader->from += SLICE * reader->term_bytes;
}

FN void put(LOCAL Element* slice, const Element* fetched, const Reader* reader) {
    UNROLL for (int i = 0; i < FETCHES; i++) slice[reader->term * PITCH + reader->line + 32 * i] = fetched[i];
}

KERNEL_FITTING(ELEMENT_BYTES < 16 ? 2 : 1)
entry(Grid grid, INPUT(a), INPUT(b), INPUT(c), OUTPUT(dst), Shape shape, Weights weights) {
    begin_kernel();
    OPEN(a);
    OPEN(b);
    OPEN(c);
    OPEN(dst);
    SHARED Element slices[2][SLICE * PITCH] __attribute__((aligned(16)));
    const Place tile = tile_place(grid);
    const int part = tile.y / shape.tiles_down, top = tile.y % shape.tiles_down * SIDE;
    const int first_term = part * shape.part_terms, terms = min(shape.terms - first_term, shape.part_terms);
    const int item_x = local_id() % 16, item_y = local_id() / 16;
    Reader a_reader = reader_of(a, !shape.a_transposed, top, first_term);
    Reader b_reader = reader_of(b, shape.b_transposed, tile.x * SIDE, first_term);
    Element a_next[FETCHES], b_next[FETCHES];
    T sums[SHARE * SHARE * T_CN];
    UNROLL for (int i = 0; i < SHARE * SHARE * T_CN; i++) sums[i] = 0;
    fetch(a_next, &a_reader, terms);
    fetch(b_next, &b_reader, terms);
    for (int left = terms; left > 0; left -= SLICE) {
        put(slices[0], a_next, &a_reader);
        put(slices[1], b_next, &b_reader);
        sync_group();
        fetch(a_next, &a_reader, left - SLICE);
        fetch(b_next, &b_reader, left - SLICE);
        UNROLL for (int term = 0; term < SLICE; term++) {
            Element down[SHARE], across[SHARE];
            UNROLL for (int i = 0; i < SHARE; i++) {
                down[i] = slices[0][term * PITCH + OWN_INDEX(item_y, i)];
                across[i] = slices[1][term * PITCH + OWN_INDEX(item_x, i)];
            }
            UNROLL for (int i = 0; i < SHARE * SHARE; i++) {
                add_product(sums + i * T_CN, down[i / SHARE].part, across[i % SHARE].part);
            }
        }
        sync_group();
    }
    UNROLL for (int i = 0; i < SHARE * SHARE; i++) {
        const int x = tile.x * SIDE + OWN_INDEX(item_x, i % SHARE), y = top + OWN_INDEX(item_y, i / SHARE);
        store_sum(dst, c, shape, weights, part, x, y, sums + i * T_CN);
    }
}
