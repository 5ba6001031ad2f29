// Maps each pixel by the curves of the four nearest tiles, and interpolates bilinearly between the tiles' centres.
//
// @name clahe blend
// @macro T: depth. The depth of the image: 8U or 16U.
// @shared PIXELS

#define PIXELS 4

typedef struct { int before, after; f32 share; } Between;

FN Between between(int i, f32 tiles_per_pixel, int tiles) {
    const f32 place = (f32)i * tiles_per_pixel - 0.5f, whole = floor(place);
    const Between found = {clamp((int)whole, 0, tiles - 1), min((int)whole + 1, tiles - 1), place - whole};
    return found;
}

FN f32 blend(f32 before, f32 after, f32 share) { return before * (1.0f - share) + after * share; }

FN f32 along_row(Image curves, int first_tile, Between x, T v) {
    return blend(ROW(T, curves, first_tile + x.before)[v], ROW(T, curves, first_tile + x.after)[v], x.share);
}

KERNEL entry(Grid grid, INPUT(src), INPUT(curves), OUTPUT(dst), int across, int down, f32 per_column, f32 per_row) {
    begin_kernel();
    OPEN(src);
    OPEN(curves);
    OPEN(dst);
    const Place item = item_place(grid);
    const Chunk chunk = chunk_from(PIXELS * item.x, src.cols, PIXELS);
    if (chunk.end <= 0 || item.y >= src.rows) return;
    uint words[CHUNK_WORDS(PIXELS, BYTES(T))], made[PIXELS * BYTES(T) / 4];
    load_chunk(words, row_at(src, item.y), chunk, BYTES(T));
    const Between y = between(item.y, per_row, down);
    UNROLL for (int k = 0; k < PIXELS; k++) {
        const Between x = between(chunk.x + k, per_column, across);
        const T v = UNPACK(T, words, k);
        const f32 upper = along_row(curves, y.before * across, x, v), lower = along_row(curves, y.after * across, x, v);
        PACK(T, made, k, CAST(T, f32, blend(upper, lower, y.share)));
    }
    store_chunk(row_at(dst, item.y), made, chunk, BYTES(T));
}
