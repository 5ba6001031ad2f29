// The result of from_camera.cl for 4:2:0 frames. A work-item converts 16 pixels in each of two rows.
//
// @name from yuv
// @macro D_CN: count. The channels of the result.
// @macro BLUE: count. The index of its blue channel: 0 or 2.
// @macro V_FIRST: flag. V comes before U.
// @macro IN_PAIRS: flag. U and V alternate in one plane.
// @shared TILE_COLS TILE_ROWS

#define D u8
#define OWN(name) name
#include "color/from_yuv.cl"
#include "layout/staged.cl"

// A group is 32 work-items across and 8 down.
#define TILE_COLS 512
#define TILE_ROWS 16

FN void make_pixels(LOCAL uint4* staged, Image src, int height, int x, int y) {
    const Chunk chunk = chunk_from(x, src.cols, 16), halved = chunk_from(x / 2, src.cols / 2, 8);
    uint lumas[2][CHUNK_WORDS(16, 1)], chromas[2][CHUNK_WORDS(16, 1)];
    UNROLL for (int j = 0; j < 2; j++) fetch_chunk(lumas[j], row_at(src, y + j), chunk, 1);
    if (IN_PAIRS) load_chunk(chromas[0], row_at(src, height + y / 2), chunk, 1);
    UNROLL for (int plane = 0; plane < (IN_PAIRS ? 0 : 2); plane++) {
        const int row = (y + plane * height) / 2;
        load_chunk(chromas[plane], pixel_at(src, (row & 1) * (src.cols / 2), height + row / 2, 1), halved, 1);
    }
    UNROLL for (int j = 0; j < 2; j++) {
        align_chunk(lumas[j], row_at(src, y + j), chunk, 1);
        uint made[4 * D_CN];
        UNROLL for (int i = 0; i < 16; i++) {
            const int first = unpack_u8(chromas[0], IN_PAIRS ? i & ~1 : i / 2);
            const int second = IN_PAIRS ? unpack_u8(chromas[0], i | 1) : unpack_u8(chromas[1], i / 2);
            u8 pixel[D_CN];
            colour(unpack_u8(lumas[j], i), V_FIRST ? second : first, V_FIRST ? first : second, pixel);
            UNROLL for (int c = 0; c < D_CN; c++) pack_u8(made, i * D_CN + c, pixel[c]);
        }
        UNROLL for (int k = 0; k < D_CN; k++) {
            STORE_VECTOR(LOCAL, staged + j * GROUP_SIZE * D_CN + k, made + 4 * k, 16);
        }
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    SHARED uint4 staged[2 * GROUP_SIZE * D_CN];
    OPEN(src);
    OPEN(dst);
    const int left = tile_place(grid).x * TILE_COLS, x = left + 16 * (local_id() & 31);
    const int y = tile_place(grid).y * TILE_ROWS + 2 * (local_id() >> 5);
    if (x < dst.cols && y < dst.rows) make_pixels(staged + local_id() * D_CN, src, dst.rows, x, y);
    sync_group();
    if (y >= dst.rows) return;
    UNROLL for (int j = 0; j < 2; j++) {
        LOCAL const uint4* made = staged + (j * GROUP_SIZE + (local_id() & ~31)) * D_CN;
        store_staged(pixel_at(dst, left, y + j, D_CN), made, min(dst.cols - left, TILE_COLS) * D_CN, TILE_COLS * D_CN);
    }
}
