// The same result as place.cl, for small pixels. A work-item writes 16 aligned bytes, ignoring pixel boundaries.
//
// @macro PIXEL: count. The bytes in a pixel, at most 8.

#include "layout/placement.cl"

// The most pixels that 16 bytes touch, and the words that hold them.
#define SPAN ((14 + 2 * PIXEL) / PIXEL)
#define SPAN_WORDS 8

typedef struct { uint words[2]; } Pixel;

// Loads SPAN output pixels, the first from source column `from_x`. If `from_y` is negative, all of them are `outside`.
FN void load_pixels(uint* words, Image src, int from_x, int from_y, Pixel outside) {
    if (MIRROR_X && from_y >= 0 && from_x >= SPAN - 1 && from_x < src.cols) {
        uint forwards[SPAN_WORDS];
        load_span(forwards, pixel_at(src, from_x - (SPAN - 1), from_y, PIXEL), SPAN * PIXEL, 1);
        UNROLL for (int k = 0; k < SPAN * PIXEL; k++) {
            pack_u8(words, k, unpack_u8(forwards, (SPAN - 1 - k / PIXEL) * PIXEL + k % PIXEL));
        }
        return;
    }
    UNROLL for (int i = 0; i < SPAN; i++) {
        const int x = border_index(from_x + (MIRROR_X ? -i : i), src.cols, BORDER);
        Pixel pixel = outside;
        if ((x | from_y) >= 0) load_span(pixel.words, pixel_at(src, x, from_y, PIXEL), PIXEL, 1);
        UNROLL for (int k = 0; k < PIXEL; k++) pack_u8(words, i * PIXEL + k, unpack_u8(pixel.words, k));
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Place origin, Pixel outside) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    GLOBAL u8* row = row_at(dst, item.y);
    const Chunk chunk = aligned_chunk(item.x, row, dst.cols * PIXEL, 16, 1);
    if (item.y >= dst.rows || chunk.end <= 0) return;
    const int from_y = border_index(origin.y + (MIRROR_Y ? -item.y : item.y), src.rows, BORDER);
    const Chunk straight = {chunk.x + origin.x * PIXEL, chunk.first, chunk.end, 16};
    uint words[SPAN_WORDS] = {0};
    if (!MIRROR_X && from_y >= 0 && straight.x + chunk.first >= 0 && straight.x + chunk.end <= src.cols * PIXEL) {
        load_chunk(words, row_at(src, from_y), straight, 1);
    } else {
        const int x = (int)((uint)(chunk.x + 16 * PIXEL) / PIXEL) - 16, early = chunk.x - x * PIXEL;
        load_pixels(words, src, origin.x + (MIRROR_X ? -x : x), from_y, outside);
        UNROLL for (int k = 0; k < 5; k++) words[k] = PIXEL > 4 && early >= 4 ? words[k + 1] : words[k];
        UNROLL for (int k = 0; k < 4; k++) words[k] = funnel(words[k], words[k + 1], 8 * (early & 3));
    }
    store_chunk(row, words, chunk, 1);
}
