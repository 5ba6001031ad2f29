// A Linear warp or remap of 8U pixels. It gives the same bits as the gather, whose sampler it calls near the edges.
//
// A group makes 128 by 8 pixels. Neighbouring work-items take neighbouring pixels, so that a load touches few cache
// lines however the image is rotated, and the results pass through local memory to be stored 16 bytes at a time.
// Byte offsets in the source must fit 32 bits, and every width and height must be exact as a float.
//
// @macro MAPS: optional. It is a remap. Exactly one of these three is given.
// @macro MATRIX: optional. It is a warp.
// @macro MATRIX_IMAGE: optional. It is a warp by the matrix that matrix.cl made.
// @shared PER_ITEM TILE_COLS TILE_ROWS

#include "geometry/plain_source.cl"
#include "geometry/mapped.cl"
#include "geometry/small_taps.cl"
#include "geometry/projection.cl"

#define PER_ITEM 4
#define TILE_COLS (32 * PER_ITEM)
#define TILE_ROWS 8
// How many aligned words are needed to hold two pixels, wherever they start.
#define WORDS (S0_CN <= 2 ? 2 : 3)

typedef struct { f32 m[9]; } Matrix;
typedef struct { u8 channels[4]; } Outside;

// Whether all words that a sample at (u, v) loads are inside the image. The floats are compared as unsigned integers,
// which puts negative values and NaN above any limit.
FN bool is_interior(Source src, f32 u, f32 v) {
    const f32 cols = max(src.cols + 1 - (4 * WORDS + S0_CN - 1) / S0_CN, 0), rows = src.rows - 1;
    return (f32_bits(u) < f32_bits(cols)) & (f32_bits(v) < f32_bits(rows));
}

FN void sample_interior(Source src, f32 u, f32 v, u8* pixel) {
    const int x = (int)u, y = (int)v;
    const f32 tx = u - x, ty = v - y;
    const f32 wx[2] = {fma(tx, -GAIN_ACROSS, GAIN_ACROSS), tx * GAIN_ACROSS};
    const f32 wy[2] = {fma(ty, -GAIN_DOWN, GAIN_DOWN), ty * GAIN_DOWN};
    const uint skew = (uint)(size_t)src.data & 3, first = y * (uint)src.step + (x * S0_CN + skew);
    f32 sum[S0_CN] = {0};
    UNROLL for (int j = 0; j < 2; j++) {
        // With ALIGNED, both rows have the same skew.
        const uint below = j * (uint)src.step, at = ALIGNED ? first : first + below;
        GLOBAL const uint* from = (GLOBAL const uint*)(src.data - skew + (at & ~3u) + (ALIGNED ? below : 0));
        uint words[WORDS];
        UNROLL for (int k = 0; k < WORDS; k++) words[k] = from[k];
        UNROLL for (int k = 0; k < WORDS - 1; k++) words[k] = funnel(words[k], words[k + 1], 8 * at & 31);
        UNROLL for (int c = 0; c < S0_CN; c++) {
            sum[c] = fma(fma(SMALL_TAP(words, S0_CN + c), wx[1], SMALL_TAP(words, c) * wx[0]), wy[j], sum[c]);
        }
    }
    UNROLL for (int c = 0; c < S0_CN; c++) pixel[c] = u8_from_f32(sum[c]);
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Outside outside
#if MAPS
    , INPUT(xmap), INPUT(ymap)
#endif
#if MATRIX
    , Matrix matrix
#endif
#if MATRIX_IMAGE
    , INPUT(matrix_image)
#endif
) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint4 made[TILE_ROWS][TILE_COLS * S0_CN / 16 + 1];
    const Place tile = tile_place(grid);
    const int lane = local_id() & 31, line = local_id() >> 5, left = tile.x * TILE_COLS, y = tile.y * TILE_ROWS + line;
    const int cols = y < dst.rows ? min(dst.cols - left, TILE_COLS) : 0;
    // A row of results has the same address modulo 16 in local memory as in the image.
    GLOBAL u8* out = pixel_at(dst, left, y, S0_CN);
    const int skew = ALIGNED ? 0 : (uint)(size_t)out & 15;
    LOCAL u8* to = (LOCAL u8*)made[line] + skew + lane * S0_CN;

#if MATRIX_IMAGE
    OPEN(matrix_image);
    const Matrix matrix = *ROW(Matrix, matrix_image, 0);
#endif
    f32 u[PER_ITEM], v[PER_ITEM];
    bool are_interior = true;
    UNROLL for (int i = 0; i < PER_ITEM; i++) {
#if MAPS
        OPEN(xmap);
        OPEN(ymap);
        u[i] = v[i] = 0;
        if (lane + 32 * i < cols) {
            u[i] = (ROW(f32, xmap, y) + (left + lane))[32 * i], v[i] = (ROW(f32, ymap, y) + (left + lane))[32 * i];
        }
#else
        project((f32)(left + lane) + 32 * i, y, matrix.m, &u[i], &v[i]);
#endif
        u[i] = snapped(u[i]), v[i] = snapped(v[i]);
        are_interior &= is_interior(src, u[i], v[i]);
    }
    if (are_interior) {
        u8 pixels[PER_ITEM][S0_CN];
        UNROLL for (int i = 0; i < PER_ITEM; i++) sample_interior(src, u[i], v[i], pixels[i]);
        UNROLL for (int k = 0; k < PER_ITEM * S0_CN; k++) {
            to[k / S0_CN * 32 * S0_CN + k % S0_CN] = pixels[k / S0_CN][k % S0_CN];
        }
    } else {
        NO_UNROLL for (int x = lane; x < cols; x += 32, to += 32 * S0_CN) {
            u8 pixel[S0_CN];
            sample_mapped(src, u[0], v[0], outside.channels, pixel);
            UNROLL for (int c = 0; c < S0_CN; c++) to[c] = pixel[c];
            UNROLL for (int i = 1; i < PER_ITEM; i++) u[i - 1] = u[i], v[i - 1] = v[i];
        }
    }
    sync_group();

    // The whole vectors are stored first. Then lanes 0 to 15 store one byte each before them, and 16 to 31 after them.
    const int end = skew + cols * S0_CN, first = (skew + 15) / 16, last = max(end >> 4, first);
    if (first + lane < last) ((GLOBAL uint4*)(out - skew))[first + lane] = made[line][first + lane];
    if (ALIGNED && end % 16 == 0) return;
    const int at = lane < 16 ? 16 * first - 1 - lane : 16 * (last - 1) + lane;
    if (at >= skew && at < end) out[at - skew] = ((LOCAL u8*)made[line])[at];
}
