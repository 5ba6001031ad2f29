// The result of to_lab_bytes.cl, with the tables in local memory, where scattered reads are faster.
//
// @name to lab
// @macro CHANNELS: count. The channels of the source.
// @macro D_CN: count. The channels of the result.
// @shared PIXELS

#define D u8
#define OWN(name) name
#define LAB_TABLE LOCAL const u16*
#include "color/lab_bytes.cl"

#define PIXELS 16

typedef struct { s32 weights[9]; } Matrix;

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Matrix matrix, INPUT(lights), INPUT(roots)) {
    begin_kernel();
    SHARED uint4 near_lights[256 / 8], near_roots[LAB_WHITE / 8 + 1], exchange[EXCHANGE_VECTORS(PIXELS * D_CN)];
    OPEN(src);
    OPEN(dst);
    OPEN(lights);
    OPEN(roots);
    const Place item = item_place(grid);
    const Chunk chunk = aligned_chunk(item.x, row_at(dst, item.y), dst.cols, PIXELS, D_CN);
    const bool is_inside = item.y < dst.rows && chunk.end > 0, exchanges = can_exchange(grid, chunk, is_inside);
    uint colours[CHUNK_WORDS(PIXELS, CHANNELS)], made[PIXELS * D_CN / 4];
    if (is_inside) fetch_chunk(colours, row_at(src, item.y), chunk, CHANNELS);
    if (local_id() < 256 / 8) near_lights[local_id()] = ROW(uint4, lights, 0)[local_id()];
    if (local_id() <= LAB_WHITE / 8) near_roots[local_id()] = ROW(uint4, roots, 0)[local_id()];
    sync_group();
    if (!is_inside) return;

    align_chunk(colours, row_at(src, item.y), chunk, CHANNELS);
    UNROLL for (int i = 0; i < PIXELS; i++) {
        u8 colour[3], lab[D_CN];
        UNROLL for (int c = 0; c < 3; c++) colour[c] = unpack_u8(colours, i * CHANNELS + c);
        to_lab(colour, matrix.weights, (LAB_TABLE)near_lights, (LAB_TABLE)near_roots, lab);
        UNROLL for (int c = 0; c < D_CN; c++) pack_u8(made, i * D_CN + c, lab[c]);
    }
    store_chunk_of_warp(row_at(dst, item.y), made, chunk, D_CN, exchanges, exchange);
}
