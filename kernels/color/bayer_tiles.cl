// The results of bayer.cl, with each sample loaded once for many pixels.
//
// A work-item computes the pixels of 16 bytes of the source, in each of two interior rows. The results pass through
// local memory, so that neighbouring items store neighbouring bytes.
//
// @name demosaic
// @macro D: pixel. The type of the result: grey, or 3 or 4 channels.
// @shared ROWS TILE_BYTES TILE_ROWS

#define ROWS 2
#define TILE_BYTES 512
#define TILE_ROWS (8 * ROWS)
#define PIXELS (16 / BYTES(D))
#define PIXEL_BYTES (D_CN * BYTES(D))
#define OWN(name) name

// Each defines make_pixels for some depths and methods. It computes the pixels from (x, y), column 0 included.
#include "color/bayer_unpacked.cl"
#include "color/bayer_packed.cl"

#include "layout/staged.cl"

// A group is 32 work-items across and 8 down.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    SHARED uint4 staged[ROWS * GROUP_SIZE * D_CN];
    OPEN(src);
    OPEN(dst);
    const int last_x = src.cols - 2, last_y = src.rows - 2, left = tile_place(grid).x * 32 * PIXELS;
    const Place mine = {
        left + PIXELS * (local_id() & 31), 1 + TILE_ROWS * tile_place(grid).y + ROWS * (local_id() >> 5)};
    const bool is_inside = mine.x <= last_x && mine.y <= last_y;
    if (is_inside) {
        uint made[ROWS][4 * D_CN];
        make_pixels(made, src, mine.x, mine.y);
        UNROLL for (int k = 0; k < ROWS * D_CN; k++) {
            const int j = k / D_CN, part = k % D_CN;
            STORE_VECTOR(LOCAL, staged + (j * GROUP_SIZE + local_id()) * D_CN + part, made[j] + 4 * part, 16);
        }
    }
    sync_group();

    const int bytes = min(last_x + 1 - left, 32 * PIXELS) * PIXEL_BYTES;
    UNROLL for (int j = 0; j < ROWS; j++) {
        const int y = mine.y + j;
        if (y > last_y) continue;
        LOCAL const uint4* made = staged + (j * GROUP_SIZE + (local_id() & ~31)) * D_CN;
        // The first and the last row are copies of the rows next to them, or for Malvar 0.
        NO_UNROLL for (int row = y - (y == 1); row <= y + (y == last_y); row++) {
            GLOBAL u8* to = pixel_at(dst, left, row, PIXEL_BYTES);
            if (METHOD != METHOD_MALVAR || row == y) {
                store_staged(to, made, bytes, TILE_BYTES * D_CN);
            } else {
                NO_UNROLL for (int at = local_id() & 31; at < bytes; at += 32) to[at] = 0;
            }
        }
    }

    // So is the last column.
    if (!is_inside || mine.x + PIXELS <= last_x) return;
    NO_UNROLL for (int y = mine.y; y <= min(mine.y + ROWS - 1, last_y); y++) {
        LOCAL const D* made = (LOCAL const D*)(staged + ((y - mine.y) * GROUP_SIZE + local_id()) * D_CN);
        NO_UNROLL for (int row = y - (y == 1); row <= y + (y == last_y); row++) {
            GLOBAL D* to = (GLOBAL D*)pixel_at(dst, last_x + 1, row, PIXEL_BYTES);
            UNROLL for (int c = 0; c < D_CN; c++) to[c] = METHOD == METHOD_MALVAR ? 0 : made[(last_x - mine.x) * D_CN + c];
        }
    }
}
