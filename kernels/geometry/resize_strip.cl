// Linear and cubic resizing with the bits of resize.cl. A work-item goes down a strip of PIXELS columns, so that it
// weighs its columns once, and filters each source row once for all the output rows that need it.

#define PIXEL_BYTES (S0_CN * BYTES(S0))
#define ELEMENTS (PIXELS * S0_CN)

// As the bits of a subnormal float, a byte needs no conversion but is 2^149 times too small. The weights make up for
// it with powers of two, which round nothing.
#if PTX_ARCH && BYTES(S0) == 1 && IS_UNSIGNED
#define GAIN_ACROSS bits_f32((127 + 100) << 23)
#define GAIN_DOWN bits_f32((127 + 49) << 23)
#define SMALL_TAP(words, k) bits_f32(pick_bytes(words[(k) / 4], 0, 0x4440 + (k) % 4))
#else
#define GAIN_ACROSS 1.0f
#define GAIN_DOWN 1.0f
#define SMALL_TAP(words, k) UNPACK_REAL(S0, words, k)
#endif

typedef struct { f32 x, y, x_rest, y_rest; } Scale;
typedef struct { int left[PIXELS]; f32 weights[PIXELS][WINDOW]; } Columns;

FN void filter_row(Image src, int y, const Columns* columns, f32* filtered) {
    uint words[PIXELS][(WINDOW * PIXEL_BYTES + 3) / 4];
    if (columns->left[0] >= 0 && columns->left[PIXELS - 1] <= src.cols - WINDOW) {
        UNROLL for (int i = 0; i < PIXELS; i++) {
            load_span(words[i], pixel_at(src, columns->left[i], y, PIXEL_BYTES), WINDOW * PIXEL_BYTES, BYTES(S0));
        }
    } else {
        UNROLL for (int i = 0; i < PIXELS; i++) {
            UNROLL for (int k = 0; k < WINDOW; k++) {
                GLOBAL const u8* pixel = pixel_at(src, clamp(columns->left[i] + k, 0, src.cols - 1), y, PIXEL_BYTES);
                UNROLL for (int c = 0; c < S0_CN; c++) PACK(S0, words[i], k * S0_CN + c, ((GLOBAL const S0*)pixel)[c]);
            }
        }
    }
    UNROLL for (int e = 0; e < ELEMENTS; e++) {
        const int i = e / S0_CN, c = e % S0_CN;
        filtered[e] = 0;
        UNROLL for (int k = 0; k < WINDOW; k++) {
            filtered[e] = fma(SMALL_TAP(words[i], k * S0_CN + c), columns->weights[i][k], filtered[e]);
        }
    }
}

KERNEL entry(Grid grid, IMAGE(src), IMAGE(dst), Scale scale, int strip_rows) {
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    const Chunk chunk = aligned_chunk(item.x, dst.data, dst.cols, PIXELS, PIXEL_BYTES);
    if (chunk.end <= 0 || item.y > (dst.rows - 1) / strip_rows) return;

    Columns columns;
    UNROLL for (int i = 0; i < PIXELS; i++) {
        const f32 at = position(clamp(chunk.x + i, 0, dst.cols - 1), scale.x, scale.x_rest), left = floor(at);
        columns.left[i] = (int)left - (WINDOW / 2 - 1);
        weights(at - left, columns.weights[i]);
        UNROLL for (int k = 0; k < WINDOW; k++) columns.weights[i][k] *= GAIN_ACROSS;
    }

    f32 window[WINDOW][ELEMENTS] = {{0}};
    int next = -WINDOW;
    NO_UNROLL for (int y = item.y * strip_rows; y < min((item.y + 1) * strip_rows, dst.rows); y++) {
        const f32 at = position(y, scale.y, scale.y_rest), above = floor(at);
        const int top = (int)above - (WINDOW / 2 - 1);
        NO_UNROLL for (next = max(next, top); next < top + WINDOW; next++) {
            UNROLL for (int e = 0; e < (WINDOW - 1) * ELEMENTS; e++) {
                window[e / ELEMENTS][e % ELEMENTS] = window[e / ELEMENTS + 1][e % ELEMENTS];
            }
            filter_row(src, clamp(next, 0, src.rows - 1), &columns, window[WINDOW - 1]);
        }
        f32 down[WINDOW];
        weights(at - above, down);
        uint words[PIXELS * PIXEL_BYTES / 4];
        UNROLL for (int e = 0; e < ELEMENTS; e++) {
            f32 sum = 0;
            UNROLL for (int j = 0; j < WINDOW; j++) sum = fma(window[j][e], down[j] * GAIN_DOWN, sum);
            PACK(S0, words, e, CAST(S0, f32, sum));
        }
        store_chunk(row_at(dst, y), words, chunk, PIXEL_BYTES);
    }
}
