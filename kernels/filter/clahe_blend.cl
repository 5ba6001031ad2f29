// Maps each pixel by the curves of the four nearest tiles, and interpolates bilinearly between the tiles' centres.
//
// @name clahe blend
// @macro T: depth. The depth of the image: 8U or 16U.
// @macro BY_CELLS: flag. `curves` holds the cells that clahe_corners.cl makes, and not a curve for each tile.
// @shared PIXELS ROWS

// A work-item makes PIXELS by ROWS pixels.
#define PIXELS 4
#define ROWS 4

// Between the centres of the tiles `cell - 1` and `cell`, with this share of the second.
typedef struct { int cell; f32 share; } Between;

FN Between between(int i, f32 tiles_per_pixel, int tiles) {
    const f32 place = (f32)i * tiles_per_pixel - 0.5f, whole = floor(place);
    const Between found = {clamp((int)whole + 1, 0, tiles), place - whole};
    return found;
}

FN f32 blend(f32 before, f32 after, f32 share) { return before * (1.0f - share) + after * share; }

// What the four curves make of `v`: the upper two, and then the lower.
FN void look_up(f32* corners, Image curves, int across, int down, int i, int j, uint v) {
#if BY_CELLS
    uint words[BYTES(T)];
    load_vector(words, pixel_at(curves, v, j * (across + 1) + i, 4 * BYTES(T)), 4 * BYTES(T));
    UNROLL for (int k = 0; k < 4; k++) corners[k] = UNPACK_REAL(T, words, k);
#else
    UNROLL for (int k = 0; k < 4; k++) {
        const int tile = clamp(j - 1 + k / 2, 0, down - 1) * across + clamp(i - 1 + k % 2, 0, across - 1);
        corners[k] = ROW(T, curves, tile)[v];
    }
#endif
}

KERNEL entry(Grid grid, INPUT(src), INPUT(curves), OUTPUT(dst), int across, int down, f32 per_column, f32 per_row) {
    begin_kernel();
    OPEN(src); OPEN(curves); OPEN(dst);
    const Place item = item_place(grid);
    const int top = item.y * ROWS;
    const Chunk chunk = chunk_from(PIXELS * item.x, src.cols, PIXELS);
    if (chunk.end <= 0 || top >= src.rows) return;
    const bool is_plain = ALIGNED && is_whole(chunk);
    uint words[ROWS][CHUNK_WORDS(PIXELS, BYTES(T))];
    GLOBAL const u8* rows[ROWS];
    UNROLL for (int r = 0; r < ROWS; r++) rows[r] = row_at(src, min(top + r, src.rows - 1));
    if (is_plain) {
        UNROLL for (int r = 0; r < ROWS; r++) {
            load_plain_chunk(words[r], rows[r], chunk, BYTES(T));
        }
    } else {
        UNROLL for (int r = 0; r < ROWS; r++) fetch_chunk(words[r], rows[r], chunk, BYTES(T));
        UNROLL for (int r = 0; r < ROWS; r++) align_chunk(words[r], rows[r], chunk, BYTES(T));
    }

    uint made[ROWS][PIXELS * BYTES(T) / 4];
    UNROLL for (int r = 0; r < ROWS; r++) {
        const Between y = between(top + r, per_row, down);
        UNROLL for (int k = 0; k < PIXELS; k++) {
            const Between x = between(chunk.x + k, per_column, across);
            f32 corners[4];
            look_up(corners, curves, across, down, x.cell, y.cell, UNPACK(T, words[r], k));
            const f32 upper = blend(corners[0], corners[1], x.share), lower = blend(corners[2], corners[3], x.share);
            // The blend is within the depth's range. Adding 2^23 rounds it, and leaves it in the low bits.
            PACK(T, made[r], k, (T)f32_bits(blend(upper, lower, y.share) + 8388608.0f));
        }
    }
    UNROLL for (int r = 0; r < ROWS; r++) {
        if (top + r < src.rows) store_chunk(row_at(dst, top + r), made[r], chunk, BYTES(T));
    }
}
