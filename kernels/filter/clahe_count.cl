// A group adds a band of one tile's rows to the tile's histogram, which is a row of `counts`. Where a tile extends past
// the image, the image is mirrored.
//
// @name clahe count
// @macro T: depth. The depth of the image: 8U or 16U.

#include "geometry/border.cl"

#define PIXELS (16 / BYTES(T))
#if BYTES(T) == 1
#define BINS LOCAL uint*
#else
#define BINS GLOBAL uint*
#endif

typedef struct { int across, width, height, band_rows; } Tiles;

// Counts the first `count` pixels. Equal ones share one atomic add, so that a flat image causes little contention.
FN void count_chunk(BINS bins, const uint* words, int count) {
    const uint first = UNPACK(T, words, 0), flat = first * (BYTES(T) == 1 ? 0x01010101 : 0x00010001);
    if (((words[0] ^ flat) | (words[1] ^ flat) | (words[2] ^ flat) | (words[3] ^ flat)) == 0) {
        atomic_add(bins + first, (uint)count);
    } else if (count == PIXELS) {
        UNROLL for (int k = 0; k < PIXELS; k++) atomic_add(bins + UNPACK(T, words, k), 1u);
    } else {
        UNROLL for (int k = 0; k < PIXELS - 1; k++) {
            if (k < count) atomic_add(bins + UNPACK(T, words, k), 1u);
        }
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(counts), Tiles tiles) {
    begin_kernel();
    OPEN(src);
    OPEN(counts);
    const Place place = tile_place(grid);
    const int tile = place.y, left = tile % tiles.across * tiles.width, top = tile / tiles.across * tiles.height;
#if BYTES(T) == 1
    SHARED uint bins[256];
    bins[local_id()] = 0;
    sync_group();
#else
    GLOBAL uint* bins = ROW(uint, counts, tile);
#endif
    const int first_row = top + place.x * tiles.band_rows, rows = min(tiles.band_rows, top + tiles.height - first_row);
    const int inside = clamp(src.cols - left, 0, tiles.width);
    const uint chunks = (inside + PIXELS - 1) / PIXELS, mirrored = tiles.width - inside;
    for (uint i = local_id(); i < chunks * rows; i += GROUP_SIZE) {
        const Chunk chunk = chunk_from(left + i % chunks * PIXELS, left + inside, PIXELS);
        uint words[CHUNK_WORDS(PIXELS, BYTES(T))];
        const int y = border_index(first_row + i / chunks, src.rows, BORDER_REFLECT101);
        load_chunk(words, row_at(src, y), chunk, BYTES(T));
        count_chunk(bins, words, chunk.end);
    }
    NO_UNROLL for (uint i = local_id(); i < mirrored * rows; i += GROUP_SIZE) {
        GLOBAL const T* row = ROW(T, src, border_index(first_row + i / mirrored, src.rows, BORDER_REFLECT101));
        atomic_add(bins + row[border_index(left + inside + i % mirrored, src.cols, BORDER_REFLECT101)], 1u);
    }
#if BYTES(T) == 1
    sync_group();
    if (bins[local_id()]) atomic_add(ROW(uint, counts, tile) + local_id(), bins[local_id()]);
#endif
}
