// make_pixels of bayer_tiles.cl for bilinear 8U, with two 16-bit values packed in each word.
//
// @uses ROWS

#include "color/mosaic.cl"

#if BYTES(D) == 1 && METHOD == METHOD_BILINEAR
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
#if D_CN == 3
    words[0] = pick_bytes(low, red, 0x2410);
    words[1] = pick_bytes(pick_bytes(low, red, 0x0053), high, 0x5410);
    words[2] = pick_bytes(high, red, 0x7326);
#else
    UNROLL for (int i = 0; i < 4; i++) {
        const uint pixel = pick_bytes(i < 2 ? low : high, red, (i % 2 ? 0x0432 : 0x0410) + 0x100 * i);
        if (D_CN == 4) words[i] = pixel | 0xff000000;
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
        interleave(words + k * D_CN, colours[red_row ? 2 : 0], colours[1], colours[red_row ? 0 : 2]);
    }
}

FN void make_pixels(uint made[ROWS][4 * D_CN], Image src, int x, int y) {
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
    UNROLL for (int j = 0; j < ROWS; j++) make_row(made[j], rows + j, (j + 1) % 2 == RED_Y, x == 0);
}
#endif
