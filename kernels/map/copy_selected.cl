// Copies the pixels that a mask selects. Unlike select.cl, it reads only the images that a chunk needs, and leaves a
// chunk alone if none of it is selected.
//
// @name mask
// @macro PIXEL_BYTES: count. The size of a pixel, which has one byte in the mask.
// @macro PIXELS: count. The pixels of a chunk.

KERNEL entry(Grid grid, INPUT(mask), INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    SHARED uint4 exchange[EXCHANGE_VECTORS(PIXELS * PIXEL_BYTES)];
    OPEN(mask);
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    GLOBAL u8* row = row_at(dst, item.y);
    const Chunk chunk = aligned_chunk(item.x, row, dst.cols, PIXELS, PIXEL_BYTES);
    uint flags[CHUNK_WORDS(PIXELS, 1)] = {0}, selects_any = 0, selects_all = ~0u;
    if (item.y < dst.rows && chunk.end > 0) load_chunk(flags, row_at(mask, item.y), chunk, 1);
    UNROLL for (int k = 0; k < PIXELS / 4; k++) {
        // Each byte that is not 0 becomes 255.
        flags[k] = (((flags[k] | ((flags[k] & 0x7f7f7f7f) + 0x7f7f7f7f)) >> 7) & 0x01010101) * 255;
        selects_any |= flags[k], selects_all &= flags[k];
    }
    const bool exchanges = can_exchange(grid, chunk, selects_any);
    if (!selects_any) return;

    uint made[CHUNK_WORDS(PIXELS, PIXEL_BYTES)], old[CHUNK_WORDS(PIXELS, PIXEL_BYTES)];
    fetch_chunk(made, row_at(src, item.y), chunk, PIXEL_BYTES);
    if (~selects_all) fetch_chunk(old, row, chunk, PIXEL_BYTES);
    align_chunk(made, row_at(src, item.y), chunk, PIXEL_BYTES);
    if (~selects_all) {
        align_chunk(old, row, chunk, PIXEL_BYTES);
        UNROLL for (int k = 0; k < PIXELS * PIXEL_BYTES / 4; k++) {
            // The flags of the pixels that the word's four bytes belong to. They are all in one word of `flags`.
            uint picks = 0;
            UNROLL for (int b = 0; b < 4; b++) picks |= (4 * k + b) / PIXEL_BYTES % 4 << 4 * b;
            const uint chosen = pick_bytes(flags[k / PIXEL_BYTES], 0, picks);
            made[k] = (made[k] & chosen) | (old[k] & ~chosen);
        }
    }
    store_chunk_of_warp(row, made, chunk, PIXEL_BYTES, exchanges, exchange);
}
