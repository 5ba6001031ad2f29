// Bilinear demosaicing of 8U, with the results of bayer.cl.
//
// A work-item computes 16 pixels in each of two interior rows, with two 16-bit values packed in each word. The results
// pass through local memory, so that neighbouring items store neighbouring bytes.
//
// @name demosaic
// @macro CHANNELS: count. The channels of the result: 1 for grey, 3 or 4.
// @shared ROWS TILE_COLS TILE_ROWS

#include "color/mosaic.cl"
#include "layout/staged.cl"

#define ROWS 2
#define TILE_COLS 512
#define TILE_ROWS (8 * ROWS)

// For each four pixels of a row, packed two to a word: `even` holds pixels 0 and 2, and `odd` 1 and 3. `before` holds
// the left neighbours of `even` (-1 and 1), and `after` the right neighbours of `odd` (2 and 4).
typedef struct { uint even[4], odd[4], before[4], after[4]; } Lanes;

FN void spread_row(Lanes* lanes, const uint* words, uint left, uint right) {
    UNROLL for (int k = 0; k < 4; k++) {
        lanes->even[k] = words[k] & 0x00ff00ff;
        lanes->odd[k] = pick_bytes(words[k], 0, 0x4341);
    }
    UNROLL for (int k = 0; k < 4; k++) {
        lanes->before[k] = funnel(k > 0 ? lanes->odd[(k + 3) % 4] : left << 16, lanes->odd[k], 16);
        lanes->after[k] = funnel(lanes->even[k], k < 3 ? lanes->even[(k + 1) % 4] : right, 16);
    }
}

FN uint own(const Lanes* row, int k, const bool odd) { return odd ? row->odd[k] : row->even[k]; }
FN uint beside(const Lanes* row, int k, const bool odd) {
    return odd ? row->even[k] + row->after[k] : row->before[k] + row->odd[k];
}

// Packs four pixels' bytes in order, from the two 16-bit values at the red or blue sites and the two at the green ones.
FN uint merged(uint at_sites, uint at_greens, const bool odd_sites) {
    return pick_bytes(at_sites, at_greens, odd_sites ? 0x2604 : 0x6240);
}

// Four pixels as they lie in memory, from four bytes of each colour.
FN void interleave(uint* words, uint blue, uint green, uint red) {
    const uint low = pick_bytes(blue, green, 0x5140), high = pick_bytes(blue, green, 0x7362);
#if CHANNELS == 3
    words[0] = pick_bytes(low, red, 0x2410);
    words[1] = pick_bytes(pick_bytes(low, red, 0x0053), high, 0x5410);
    words[2] = pick_bytes(high, red, 0x7326);
#else
    UNROLL for (int i = 0; i < 4; i++) {
        const uint pixel = pick_bytes(i < 2 ? low : high, red, (i % 2 ? 0x0432 : 0x0410) + 0x100 * i);
        if (CHANNELS == 4) words[i] = pixel | 0xff000000;
        else pack_u8(words, i, luma(unpack_u8(&pixel, 0), unpack_u8(&pixel, 1), unpack_u8(&pixel, 2)));
    }
#endif
}

// Computes 16 pixels of the middle row of three.
FN void make_row(uint* words, const Lanes* rows, const bool red_row, bool starts_row) {
    const Lanes *up = rows, *row = rows + 1, *down = rows + 2;
    const bool odd = red_row == RED_X;
    UNROLL for (int k = 0; k < 4; k++) {
        const uint around = (beside(row, k, odd) + own(up, k, odd) + own(down, k, odd) + 0x20002) >> 2;
        const uint diagonal = (beside(up, k, odd) + beside(down, k, odd) + 0x20002) >> 2;
        const uint in_row = (beside(row, k, !odd) + 0x10001) >> 1;
        const uint in_column = (own(up, k, !odd) + own(down, k, !odd) + 0x10001) >> 1;
        uint colours[3] = {
            merged(own(row, k, odd), in_row, odd), merged(around, own(row, k, !odd), odd),
            merged(diagonal, in_column, odd),
        };
        if (k == 0 && starts_row) {
            UNROLL for (int c = 0; c < 3; c++) colours[c] = pick_bytes(colours[c], 0, 0x3211);
        }
        interleave(words + k * CHANNELS, colours[red_row ? 2 : 0], colours[1], colours[red_row ? 0 : 2]);
    }
}

FN void make_pixels(LOCAL uint4* staged, Image src, int x, int y) {
    const Chunk chunk = chunk_from(x, src.cols, 16);
    uint words[ROWS + 2][CHUNK_WORDS(16, 1)], left[ROWS + 2], right[ROWS + 2];
    UNROLL for (int j = 0; j < ROWS + 2; j++) {
        GLOBAL const u8* row = row_at(src, min(y - 1 + j, src.rows - 1));
        fetch_chunk(words[j], row, chunk, 1);
        left[j] = row[max(x - 1, 0)], right[j] = row[min(x + 16, src.cols - 1)];
    }
    Lanes rows[ROWS + 2];
    UNROLL for (int j = 0; j < ROWS + 2; j++) {
        align_chunk(words[j], row_at(src, min(y - 1 + j, src.rows - 1)), chunk, 1);
        spread_row(rows + j, words[j], left[j], right[j]);
    }
    UNROLL for (int j = 0; j < ROWS; j++) {
        uint made[4 * CHANNELS];
        make_row(made, rows + j, (j + 1) % 2 == RED_Y, x == 0);
        UNROLL for (int k = 0; k < CHANNELS; k++) {
            uint4 v;
            v.x = made[4 * k], v.y = made[4 * k + 1], v.z = made[4 * k + 2], v.w = made[4 * k + 3];
            staged[j * GROUP_SIZE * CHANNELS + k] = v;
        }
    }
}

// A group is 32 work-items across and 8 down.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    SHARED uint4 staged[ROWS * GROUP_SIZE * CHANNELS];
    OPEN(src);
    OPEN(dst);
    const int last_x = src.cols - 2, last_y = src.rows - 2, left = tile_place(grid).x * TILE_COLS;
    const Place mine = {left + 16 * (local_id() & 31), 1 + TILE_ROWS * tile_place(grid).y + ROWS * (local_id() >> 5)};
    const bool is_inside = mine.x <= last_x && mine.y <= last_y;
    if (is_inside) make_pixels(staged + local_id() * CHANNELS, src, mine.x, mine.y);
    sync_group();

    const int bytes = min(last_x + 1 - left, TILE_COLS) * CHANNELS;
    UNROLL for (int j = 0; j < ROWS; j++) {
        const int y = mine.y + j;
        if (y > last_y) continue;
        LOCAL const uint4* made = staged + (j * GROUP_SIZE + (local_id() & ~31)) * CHANNELS;
        // The first and the last row are copies of the rows next to them.
        NO_UNROLL for (int row = y - (y == 1); row <= y + (y == last_y); row++) {
            store_staged(pixel_at(dst, left, row, CHANNELS), made, bytes, TILE_COLS * CHANNELS);
        }
    }

    // The last column is a copy of the column before it.
    if (!is_inside || mine.x + 16 <= last_x) return;
    NO_UNROLL for (int y = mine.y; y <= min(mine.y + ROWS - 1, last_y); y++) {
        LOCAL const u8* made = (LOCAL const u8*)(staged + ((y - mine.y) * GROUP_SIZE + local_id()) * CHANNELS);
        NO_UNROLL for (int row = y - (y == 1); row <= y + (y == last_y); row++) {
            GLOBAL u8* to = pixel_at(dst, last_x + 1, row, CHANNELS);
            UNROLL for (int c = 0; c < CHANNELS; c++) to[c] = made[(last_x - mine.x) * CHANNELS + c];
        }
    }
}
