// The bilateral filter. A group computes 32 by 32 pixels, and a work-item a column of 4, which share most taps.
//
// `falloff` gives a tap the weight 2^(space * its squared distance - (color * its difference)^2).
//
// @name bilateral_filter
// @macro T: pixel. The type of both images.
// @macro R: depth. The float type that it computes in.
// @macro BORDER: BorderType. What lies outside the source.
// @macro REACH: count. The width of the halo that a group holds in local memory. With 0, taps read the image.
// @macro UNROLLED: flag. The radius is REACH.
// @shared SIDE

#include "geometry/border.cl"
#include "smoothing/packed.cl"

#define SIDE 32
#define COLUMN 4
#define TILE_SIDE (SIDE + 2 * REACH)

typedef R Real;
typedef struct { R color, space; } Falloff;

// A pixel is stored as PLANES cells: one packed word for 8U, and otherwise one float for each channel.
#if IS_U8(T)
typedef uint Cell;
#define PLANES 1
FN void load_cells(Image src, int x, int y, Cell* pixel) { pixel[0] = packed_pixel(src, x, y, T_CN, T_CN); }
FN Real channel(const Cell* pixel, int c) { return unpack_real_u8(pixel, c); }
// The differences are summed into the mantissa of the float 2^23, and the fma subtracts that 2^23 again exactly.
FN Real scaled_difference(const Cell* a, const Cell* b, Real scale) {
    return fma(bits_f32(distance_bytes(a[0], b[0], 0x4b000000)), scale, -8388608.0f * scale);
}
#else
typedef Real Cell;
#define PLANES T_CN
FN void load_cells(Image src, int x, int y, Cell* pixel) {
    UNROLL for (int c = 0; c < T_CN; c++) pixel[c] = ROW(T, src, y)[(u64)x * T_CN + c];
}
FN Real channel(const Cell* pixel, int c) { return pixel[c]; }
FN Real scaled_difference(const Cell* a, const Cell* b, Real scale) {
    Real sum = fabs(a[0] - b[0]);
    UNROLL for (int c = 1; c < T_CN; c++) sum += fabs(a[c] - b[c]);
    return sum * scale;
}
#endif

#if BYTES(R) == 8
#define EXP2 exp2
#else
#define EXP2 native_exp2
#endif
#if UNROLLED
#define EACH_TAP UNROLL
#else
#define EACH_TAP NO_UNROLL
#endif

FN void load_bordered(Image src, int x, int y, Cell* pixel) {
    x = border_index(x, src.cols, BORDER), y = border_index(y, src.rows, BORDER);
    UNROLL for (int p = 0; p < PLANES; p++) pixel[p] = 0;
    if (BORDER != BORDER_CONSTANT || (x | y) >= 0) load_cells(src, x, y, pixel);
}

// Loads the pixel at offset (dx, dy) from `at`. `near` points to `at` in local memory.
FN void load_tap(Image src, Place at, LOCAL const Cell* near, int dx, int dy, Cell* pixel) {
#if REACH
    UNROLL for (int p = 0; p < PLANES; p++) pixel[p] = near[(p * TILE_SIDE + dy) * TILE_SIDE + dx];
#else
    load_bordered(src, at.x + dx, at.y + dy, pixel);
#endif
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int radius, Falloff falloff) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED Cell tile[PLANES * TILE_SIDE * TILE_SIDE];
    const Place group = tile_place(grid), inside = {local_id() % SIDE, local_id() / SIDE * COLUMN};
    const Place at = {group.x * SIDE + inside.x, group.y * SIDE + inside.y};
    if (UNROLLED) radius = REACH;
#if REACH
    const uint side = SIDE + 2 * radius;
    for (uint i = local_id(); i < side * side; i += GROUP_SIZE) {
        const int x = i % side, y = i / side;
        Cell pixel[PLANES];
        load_bordered(src, group.x * SIDE - radius + x, group.y * SIDE - radius + y, pixel);
        UNROLL for (int p = 0; p < PLANES; p++) tile[(p * TILE_SIDE + y) * TILE_SIDE + x] = pixel[p];
    }
    sync_group();
#endif
    if (at.x >= dst.cols || at.y >= dst.rows) return;
    LOCAL const Cell* near = tile + (REACH ? (inside.y + radius) * TILE_SIDE + inside.x + radius : 0);

    Cell centre[COLUMN][PLANES];
    Real sum[COLUMN][T_CN], total[COLUMN];
    UNROLL for (int i = 0; i < COLUMN; i++) {
        load_tap(src, at, near, 0, i, centre[i]);
        total[i] = 0;
        UNROLL for (int c = 0; c < T_CN; c++) sum[i][c] = 0;
    }
    EACH_TAP for (int dx = -radius; dx <= radius; dx++) {
        EACH_TAP for (int dy = -radius; dy <= radius; dy++) {
            if (dx * dx + dy * dy > radius * radius) continue;
            const Real spatial = falloff.space * (dx * dx + dy * dy);
            UNROLL for (int i = 0; i < COLUMN; i++) {
                Cell tap[PLANES];
                load_tap(src, at, near, dx, dy + i, tap);
                const Real apart = scaled_difference(tap, centre[i], falloff.color);
                const Real weight = EXP2(fma(-apart, apart, spatial));
                // If the tap or the centre is NaN or infinite, the weight is NaN or 0, and the tap is skipped.
                if (IS_FLOAT(T) && !(weight > 0)) continue;
                total[i] += weight;
                UNROLL for (int c = 0; c < T_CN; c++) sum[i][c] = fma(channel(tap, c), weight, sum[i][c]);
            }
        }
    }
    T made[COLUMN][T_CN];
    UNROLL for (int i = 0; i < COLUMN; i++) {
        UNROLL for (int c = 0; c < T_CN; c++) {
            made[i][c] = CAST(T, R, IS_FLOAT(T) && total[i] == 0 ? channel(centre[i], c) : sum[i][c] / total[i]);
        }
    }
    UNROLL for (int i = 0; i < COLUMN; i++) {
        if (at.y + i >= dst.rows) continue;
        UNROLL for (int c = 0; c < T_CN; c++) ROW(T, dst, at.y + i)[(u64)at.x * T_CN + c] = made[i][c];
    }
}
