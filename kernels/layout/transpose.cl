// A group transposes a tile of SIDE by SIDE pixels through local memory. Rows are moved 16 bytes at a time.
//
// If an output row is not aligned, the tile's part of it starts up to 15 bytes early, so that partial vectors are
// stored only at the image's edges. Those bytes come from the HALO source rows above the tile.
//
// @macro SIDE: count. The side of a tile.
// @macro PIXEL: count. The bytes in a pixel.
// @macro ELEMENT: count. The bytes in an element.
// @macro UNALIGNED_HALO: count. The fewest pixels that hold 15 bytes.

#define HALO (ALIGNED ? 0 : UNALIGNED_HALO)
#define CHUNKS (SIDE * PIXEL / 16)
#define ROUNDS(rows) (((rows) * CHUNKS + GROUP_SIZE - 1) / GROUP_SIZE)
// The most bytes, up to a word, that never straddle two pixels.
#define GRAIN (ALIGNED ? PIXEL : ELEMENT)
#define UNIT (GRAIN % 4 == 0 ? 4 : GRAIN % 2 == 0 ? 2 : 1)
// Where a row starts, in words. The padding avoids bank conflicts between neighbouring rows, and rows 16 apart.
#define ROW_START(row) ((row) * (4 * CHUNKS + 1) + (row) / 16)

FN void load_tile(LOCAL uint* tile, Image src, int left, int top) {
    const int bytes = min(src.cols - left, SIDE) * PIXEL;
    uint words[ROUNDS(SIDE + HALO)][CHUNK_WORDS(16, 1)];
    UNROLL for (int pass = 0; pass < 2; pass++) {
        UNROLL for (int round = 0; round < ROUNDS(SIDE + HALO); round++) {
            const uint index = round * GROUP_SIZE + local_id(), row = index / CHUNKS, column = index % CHUNKS;
            const int y = top - HALO + (int)row;
            const Chunk chunk = chunk_from(16 * column, bytes, 16);
            if (row >= SIDE + HALO || (uint)y >= (uint)src.rows || chunk.end <= 0) continue;
            GLOBAL const u8* from = pixel_at(src, left, y, PIXEL);
            if (pass == 0) {
                fetch_chunk(words[round], from, chunk, 1);
                continue;
            }
            if (!ALIGNED) align_chunk(words[round], from, chunk, 1);
            UNROLL for (int k = 0; k < 4; k++) tile[ROW_START(row) + 4 * column + k] = words[round][k];
        }
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint tile[ROW_START(SIDE + HALO)];
    const Place place = tile_place(grid);
    const int left = place.x * SIDE, top = place.y * SIDE;
    load_tile(tile, src, left, top);
    sync_group();
    UNROLL for (int round = 0; round < ROUNDS(SIDE); round++) {
        const uint index = round * GROUP_SIZE + local_id(), column = index / CHUNKS;
        GLOBAL u8* to = pixel_at(dst, top, left + column, PIXEL);
        const int x = 16 * (index % CHUNKS) - (ALIGNED ? 0 : (uint)(size_t)to & 15);
        const Chunk chunk = {x, top == 0 ? max(-x, 0) : 0, min(min(dst.cols - top, SIDE) * PIXEL - x, 16), 16};
        if (column >= SIDE || left + (int)column >= dst.rows || chunk.end <= 0) continue;
        uint words[4];
        UNROLL for (int k = 0; k < 16 / UNIT; k++) {
            const uint at = x + HALO * PIXEL + k * UNIT;
            LOCAL const u8* from = (LOCAL const u8*)(tile + ROW_START(at / PIXEL)) + (column * PIXEL + at % PIXEL);
            if (UNIT == 1) pack_u8(words, k, *from);
            if (UNIT == 2) pack_u16(words, k, *(LOCAL const u16*)from);
            if (UNIT == 4) words[k] = *(LOCAL const uint*)from;
        }
        store_chunk(to, words, chunk, 1);
    }
}
