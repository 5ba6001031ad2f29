// The result of to_camera.cl for FORMAT_PLANES, with the source read only once.
// A work-item converts PIXELS pixels in each of two rows.
//
// @name to yuv
// @macro CHANNELS: count. The channels of the source.
// @macro BLUE: count. The index of its blue channel: 0 or 2.
// @macro V_FIRST: flag. V comes before U.
// @shared PIXELS

#define D u8
#define D_CN 1
#define OWN(name) name
#include "color/to_yuv.cl"

#define PIXELS 16

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    const Chunk chunk = chunk_from(item.x * PIXELS, src.cols, PIXELS);
    if (2 * item.y >= src.rows || chunk.end <= 0) return;
    uint colours[2][CHUNK_WORDS(PIXELS, CHANNELS)], lumas[PIXELS / 4], chromas[2][PIXELS / 8];
    UNROLL for (int j = 0; j < 2; j++) fetch_chunk(colours[j], row_at(src, 2 * item.y + j), chunk, CHANNELS);
    UNROLL for (int j = 0; j < 2; j++) {
        align_chunk(colours[j], row_at(src, 2 * item.y + j), chunk, CHANNELS);
        UNROLL for (int i = 0; i < PIXELS; i++) {
            u8 pixel[3];
            UNROLL for (int c = 0; c < 3; c++) pixel[c] = unpack_u8(colours[j], i * CHANNELS + c);
            pack_u8(lumas, i, studio_luma(pixel));
            if (j > 0 || i % 2) continue;
            UNROLL for (int plane = 0; plane < 2; plane++) {
                pack_u8(chromas[plane], i / 2, 128 + descale_s32(chroma(pixel, plane != V_FIRST), 20));
            }
        }
        store_chunk(row_at(dst, 2 * item.y + j), lumas, chunk, 1);
    }
    const Chunk halved = chunk_from(chunk.x / 2, src.cols / 2, PIXELS / 2);
    UNROLL for (int plane = 0; plane < 2; plane++) {
        const int row = item.y + plane * (src.rows / 2);
        store_chunk(pixel_at(dst, (row & 1) * (src.cols / 2), src.rows + row / 2, 1), chromas[plane], halved, 1);
    }
}
