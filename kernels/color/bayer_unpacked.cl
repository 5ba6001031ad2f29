// make_pixels of bayer_tiles.cl for any method and depth.
//
// @uses ROWS PIXELS

#include "color/mosaic.cl"

#if BYTES(D) > 1 || METHOD != METHOD_BILINEAR
// The samples of one row that a work-item needs: those above its pixels, and two more on each side.
typedef struct { uint words[CHUNK_WORDS(PIXELS, BYTES(D))]; int left[2], right[2]; } Samples;

FN int sample_at(const Samples* row, int i) {
    return i < 0 ? row->left[i + 2] : i < PIXELS ? UNPACK(D, row->words, i) : row->right[i - PIXELS];
}

// Replaces the samples from `end` on, which are past the image, by the row's last one.
FN void repeat_last(Samples* row, int end) {
    uint words[4];
    UNROLL for (int i = 0; i < PIXELS; i++) PACK(D, words, i, i < end ? sample_at(row, i) : row->right[0]);
    UNROLL for (int k = 0; k < 4; k++) row->words[k] = words[k];
}

FN void make_pixels(uint made[ROWS][4 * D_CN], Image src, int x, int y) {
    const Chunk chunk = chunk_from(x, src.cols, PIXELS);
    // Only Malvar uses the outer rows and columns. For other methods, the compiler drops their loads.
    Samples rows[ROWS + 4];
    UNROLL for (int j = 0; j < ROWS + 4; j++) {
        GLOBAL const D* row = ROW(const D, src, clamp(y - 2 + j, 0, src.rows - 1));
        fetch_chunk(rows[j].words, (GLOBAL const u8*)row, chunk, BYTES(D));
        UNROLL for (int k = 0; k < 2; k++) {
            rows[j].left[k] = row[max(x - 2 + k, 0)], rows[j].right[k] = row[min(x + PIXELS + k, src.cols - 1)];
        }
    }
    UNROLL for (int j = 0; j < ROWS + 4; j++) {
        align_chunk(rows[j].words, row_at(src, clamp(y - 2 + j, 0, src.rows - 1)), chunk, BYTES(D));
        if (METHOD == METHOD_MALVAR && !is_whole(chunk)) repeat_last(rows + j, chunk.end);
    }
    UNROLL for (int j = 0; j < ROWS; j++) {
        const Samples* own = rows + j + 2;
        D pixels[PIXELS][D_CN];
        UNROLL for (int i = 0; i < PIXELS; i++) {
            int across[5], down[5], corners = 0;
            UNROLL for (int k = -2; k <= 2; k++) across[k + 2] = sample_at(own, i + k), down[k + 2] = sample_at(own + k, i);
            UNROLL for (int k = 0; k < 4; k++) corners += sample_at(own + (k & 2 ? 1 : -1), i + (k & 1 ? 1 : -1));
            develop(across, down, corners, i % 2 == RED_X, (j + 1) % 2 == RED_Y, pixels[i]);
        }
        UNROLL for (int c = 0; c < D_CN; c++) {
            if (x == 0) pixels[0][c] = METHOD == METHOD_MALVAR ? 0 : pixels[1][c];
        }
        UNROLL for (int k = 0; k < PIXELS * D_CN; k++) PACK(D, made[j], k, pixels[k / D_CN][k % D_CN]);
    }
}
#endif
