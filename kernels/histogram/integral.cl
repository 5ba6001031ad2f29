// What the two launches of an integral image share. The image is cut into bands of BAND rows, and consecutive bands are
// grouped into at most SEGMENTS segments. The first launch sums each column above each band; the second computes the
// prefix sums along the rows of each band.
//
// @macro S: pixel. The type of the source.
// @shared BAND SEGMENTS STRIP PIXELS

#include "reduction/fold.cl"

#define BAND 8
#define SEGMENTS 32
// The work-items across a group of the first launch.
#define STRIP (GROUP_SIZE / SEGMENTS)
#define PIXELS 4
#define PIXEL_BYTES (BYTES(S) * S_CN)
#define ELEMENTS (PIXELS * S_CN)
#define ROW_BYTES (PIXELS * PIXEL_BYTES)
#define ROW_WORDS (ROW_BYTES / 4)

// The running sums of the columns that one work-item handles.
DEFINE_TOTALS(Columns, columns, ELEMENTS)

// Loads an item's pixels of `count` rows from `top`. Rows below `last` repeat it, and columns past the image are
// undefined. Neither affects a sum that is stored.
FN void load_rows(uint* words, Image src, int item, int top, int last, const int count) {
    const int x = min(item, (src.cols - 1) / PIXELS) * PIXELS, inside = min(src.cols - x, PIXELS) * PIXEL_BYTES;
    const int width = VECTOR_BYTES(ROW_BYTES);
    GLOBAL const u8* start = pixel_at(src, x, 0, PIXEL_BYTES);
    if (ALIGNED || ((uint)(size_t)src.data | (uint)src.step) % width == 0) {
        UNROLL for (int k = 0; k < count; k++) {
            GLOBAL const u8* from = start + (uint)min(top + k, last) * src.step;
            UNROLL for (int at = 0; at < ROW_BYTES; at += width) {
                load_vector(words + k * ROW_WORDS + at / 4, from + (at == 0 || at < inside ? at : 0), width);
            }
        }
        return;
    }
    UNROLL for (int k = 0; k < count; k++) {
        GLOBAL const u8* from = start + (uint)min(top + k, last) * src.step;
        const int skew = BYTES(S) < 4 ? (uint)(size_t)from & 3 : 0;
        uint held[ROW_WORDS + 1];
        UNROLL for (int i = 0; i <= ROW_WORDS; i++) {
            held[i] = i == 0 || 4 * i < inside + skew ? ((GLOBAL const uint*)(from - skew))[i] : 0;
        }
        UNROLL for (int i = 0; i < ROW_WORDS; i++) {
            words[k * ROW_WORDS + i] = BYTES(S) < 4 ? funnel(held[i], held[i + 1], 8 * skew) : held[i];
        }
    }
}

FN void add_row(Columns* columns, const uint* words) {
    UNROLL for (int k = 0; k < ELEMENTS; k++) {
#if IS_U8(S) && TOTAL == TOTAL_WRAPPING && TERM == TERM_VALUE && PTX_ARCH
        columns->each[k] = dot_bytes(words[k / 4], 1u << 8 * (k % 4), columns->each[k]);
#else
        columns->each[k] = combine(columns->each[k], total_of(element_at(words, k), TERM));
#endif
    }
}

// Lets a Columns be loaded and stored 16 bytes at a time.
typedef union { Columns columns; uint4 quads[sizeof(Columns) / 16]; } Stored;
#define QUADS ((int)sizeof(Columns) / 16)

FN Columns load_columns(Image sums, int y, int item) {
    Stored stored;
    UNROLL for (int k = 0; k < QUADS; k++) stored.quads[k] = ROW(uint4, sums, y)[(u64)item * QUADS + k];
    return stored.columns;
}

FN void store_columns(Image sums, int y, int item, Columns columns) {
    Stored stored;
    stored.columns = columns;
    UNROLL for (int k = 0; k < QUADS; k++) ROW(uint4, sums, y)[(u64)item * QUADS + k] = stored.quads[k];
}
