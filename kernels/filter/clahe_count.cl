// A group adds a band of one tile's rows to the tile's histogram, which is a row of `counts`. Where a tile extends past
// the image, the image is mirrored.
//
// @name clahe count
// @macro T: depth. The depth of the image: 8U or 16U.

#include "geometry/border.cl"

typedef struct { int across, width, height, band_rows; } Tiles;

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
    // Consecutive equal values share one atomic add, so that a flat image does not cause contention on one bin.
    uint value = 0, repeats = 0;
    const int end = min((place.x + 1) * tiles.band_rows, tiles.height);
    for (int y = place.x * tiles.band_rows + local_id() / 32; y < end; y += GROUP_SIZE / 32) {
        GLOBAL const T* row = ROW(T, src, border_index(top + y, src.rows, BORDER_REFLECT101));
        for (int x = local_id() % 32; x < tiles.width; x += 32) {
            const uint next = row[border_index(left + x, src.cols, BORDER_REFLECT101)];
            if (next != value && repeats) atomic_add(bins + value, repeats), repeats = 0;
            value = next, repeats++;
        }
    }
    if (repeats) atomic_add(bins + value, repeats);
#if BYTES(T) == 1
    sync_group();
    if (bins[local_id()]) atomic_add(ROW(uint, counts, tile) + local_id(), bins[local_id()]);
#endif
}
