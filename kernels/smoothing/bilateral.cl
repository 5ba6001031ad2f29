// The bilateral filter. A group is 32 pixels wide, and a work-item computes a column of pixels, which share most taps.
//
// `falloff` gives a tap the weight 2^(space * its squared distance - (color * its difference)^2).
//
// @name bilateral_filter
// @macro T: pixel. The type of both images.
// @macro R: depth. The float type that it computes in.
// @macro BORDER: BorderType. What lies outside the source.
// @macro REACH: count. The width of the halo that a group holds in local memory. With 0, taps read the image.
// @macro UNROLLED: flag. The radius is REACH.
// @macro COLUMN: count. The pixels that a work-item computes: 4 or 8.
// @shared SIDE

#include "geometry/border.cl"
#include "smoothing/packed.cl"

#define SIDE 32
#define ROWS (GROUP_SIZE / SIDE * COLUMN)
#define TILE_SIDE (SIDE + 2 * REACH)
#define TILE_CELLS (TILE_SIDE * (ROWS + 2 * REACH))
#define TILE_LOADS ((ROWS + 2 * REACH - 1) / (GROUP_SIZE / TILE_SIDE) + 1)

typedef R Real;
typedef struct { R color, space; } Falloff;

// Whether a pixel can be loaded and stored as one word.
#define IS_WORD (IS_U8(T) && T_CN == 4 && ALIGNED)

// A pixel is stored as PLANES cells: one packed word for 8U colours, and otherwise one float for each channel.
#if IS_U8(T) && T_CN > 1
typedef uint Cell;
#define PLANES 1
FN void load_cells(Image src, int x, int y, Cell* pixel) {
    pixel[0] = IS_WORD ? ROW(uint, src, y)[(uint)x] : packed_pixel(src, x, y, T_CN, T_CN);
}
FN Real channel(const Cell* pixel, int c) { return unpack_real_u8(pixel, c); }
// The differences are summed into the mantissa of the float 2^23, and the fma subtracts that 2^23 again exactly.
FN Real scaled_difference(const Cell* a, const Cell* b, Real scale) {
    return fma(bits_f32(distance_bytes(a[0], b[0], 0x4b000000)), scale, -8388608.0f * scale);
}
#else
typedef Real Cell;
#define PLANES T_CN
FN void load_cells(Image src, int x, int y, Cell* pixel) {
#if IS_U8(T)
    const uint byte = ROW(T, src, y)[(uint)x];
    pixel[0] = unpack_real_u8(&byte, 0);
#else
    UNROLL for (int c = 0; c < T_CN; c++) pixel[c] = ROW(T, src, y)[(u64)x * T_CN + c];
#endif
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

FN void load_bordered(Image src, int x, int y, Cell* pixel) {
    x = border_index(x, src.cols, BORDER), y = border_index(y, src.rows, BORDER);
    UNROLL for (int p = 0; p < PLANES; p++) pixel[p] = 0;
    if (BORDER != BORDER_CONSTANT || (x | y) >= 0) load_cells(src, x, y, pixel);
}

// Loads the group's pixels, which start at `corner`, and those within `radius` of them. A work-item keeps to a column.
FN void load_tile(LOCAL Cell* tile, Image src, Place corner, int radius) {
    const int left = corner.x - radius, top = corner.y - radius, side = SIDE + 2 * radius, rows = ROWS + 2 * radius;
    const int rows_at_once = GROUP_SIZE / side, first_row = (uint)local_id() / side, x = local_id() - first_row * side;
    if (first_row >= rows_at_once) return;
    LOCAL Cell* to = tile + first_row * TILE_SIDE + x;
#if UNROLLED
    // Inside the image, a work-item can have all its loads in flight together.
    if (left >= 0 && top >= 0 && left <= src.cols - side && top <= src.rows - rows) {
        Cell pixels[TILE_LOADS][PLANES];
        Image from = src;
        from.data = rows_below(pixel_at(src, left + x, 0, T_CN * BYTES(T)), top + first_row, src.step);
        UNROLL for (int k = 0; k < TILE_LOADS; k++, from.data += rows_at_once * src.step) {
            if (k < TILE_LOADS - 1 || first_row + k * rows_at_once < rows) load_cells(from, 0, 0, pixels[k]);
        }
        UNROLL for (int k = 0; k < TILE_LOADS; k++, to += rows_at_once * TILE_SIDE) {
            if (k == TILE_LOADS - 1 && first_row + k * rows_at_once >= rows) continue;
            UNROLL for (int p = 0; p < PLANES; p++) to[p * TILE_CELLS] = pixels[k][p];
        }
        return;
    }
#endif
    NO_UNROLL for (int y = first_row; y < rows; y += rows_at_once, to += rows_at_once * TILE_SIDE) {
        Cell pixel[PLANES];
        load_bordered(src, left + x, top + y, pixel);
        UNROLL for (int p = 0; p < PLANES; p++) to[p * TILE_CELLS] = pixel[p];
    }
}

// A pixel in both its forms, so that it is converted once for all the windows that hold it.
typedef struct { Cell cells[PLANES]; Real channels[T_CN]; } Tap;

// Loads the pixel at offset (dx, dy) from `at`. `near` points to `at` in local memory.
FN Tap tap_at(Image src, Place at, LOCAL const Cell* near, int dx, int dy) {
    Tap tap;
#if REACH
    UNROLL for (int p = 0; p < PLANES; p++) tap.cells[p] = near[p * TILE_CELLS + dy * TILE_SIDE + dx];
#else
    load_bordered(src, at.x + dx, at.y + dy, tap.cells);
#endif
    UNROLL for (int c = 0; c < T_CN; c++) tap.channels[c] = channel(tap.cells, c);
    return tap;
}

// A result in the making: the weighted sums of its taps so far, and the total of their weights.
typedef struct { Tap centre; Real sums[T_CN], total; } Mean;

FN void add_tap(Mean* mean, Tap tap, Real spatial, Real color) {
    const Real apart = scaled_difference(tap.cells, mean->centre.cells, color);
    const Real weight = EXP2(fma(-apart, apart, spatial));
    // If the tap or the centre is NaN or infinite, the weight is NaN or 0, and the tap is skipped.
    if (IS_FLOAT(T) && !(weight > 0)) return;
    mean->total += weight;
    UNROLL for (int c = 0; c < T_CN; c++) mean->sums[c] = fma(tap.channels[c], weight, mean->sums[c]);
}

// Adds the taps dx to the side and up to `reach` above and below. Each step loads one tap, and reuses the others.
FN void add_column(Mean* means, Image src, Place at, LOCAL const Cell* near, int dx, int reach, Falloff falloff) {
    Tap taps[COLUMN];
    UNROLL for (int i = 0; i < COLUMN - 1; i++) taps[i] = tap_at(src, at, near, dx, i - reach);
    // Converting integers is as slow as the exponential, so the distance is counted in floats too.
    const Real across = dx * dx, last = reach;
    Real down = -last;
    NO_UNROLL for (int dy = -reach;; dy += COLUMN) {
        UNROLL for (int k = 0; k < COLUMN; k++) {
            taps[(k + COLUMN - 1) % COLUMN] = tap_at(src, at, near, dx, dy + k + COLUMN - 1);
            const Real spatial = falloff.space * fma(down, down, across);
            UNROLL for (int i = 0; i < COLUMN; i++) add_tap(means + i, taps[(k + i) % COLUMN], spatial, falloff.color);
            // The count of steps is odd.
            if (k % 2 == 0 && down == last) return;
            down += 1;
        }
    }
}

FN void store_mean(GLOBAL T* to, Mean mean) {
    T made[T_CN];
    UNROLL for (int c = 0; c < T_CN; c++) {
#if BYTES(T) <= 2
        // Like the exponential, this can move a result that lies next to a half.
        made[c] = CAST(T, R, mean.sums[c] * rough_reciprocal(mean.total));
#else
        made[c] = CAST(T, R, IS_FLOAT(T) && mean.total == 0 ? mean.centre.channels[c] : mean.sums[c] / mean.total);
#endif
    }
#if IS_WORD
    uint word;
    UNROLL for (int c = 0; c < T_CN; c++) pack_u8(&word, c, made[c]);
    *(GLOBAL uint*)to = word;
#else
    UNROLL for (int c = 0; c < T_CN; c++) to[c] = made[c];
#endif
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int radius, Falloff falloff) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED Cell tile[PLANES * TILE_CELLS];
    const Place group = tile_place(grid), inside = {local_id() % SIDE, local_id() / SIDE * COLUMN};
    const Place corner = {group.x * SIDE, group.y * ROWS}, at = {corner.x + inside.x, corner.y + inside.y};
    if (UNROLLED) radius = REACH;
#if REACH
    load_tile(tile, src, corner, radius);
    sync_group();
#endif
    if (at.x >= dst.cols || at.y >= dst.rows) return;
    LOCAL const Cell* near = tile + (REACH ? (inside.y + radius) * TILE_SIDE + inside.x + radius : 0);

    Mean means[COLUMN];
    UNROLL for (int i = 0; i < COLUMN; i++) {
        means[i].centre = tap_at(src, at, near, 0, i);
        means[i].total = 0;
        UNROLL for (int c = 0; c < T_CN; c++) means[i].sums[c] = 0;
    }
#if UNROLLED
    UNROLL for (int dx = -REACH; dx <= REACH; dx++) {
        UNROLL for (int dy = -REACH; dy <= REACH; dy++) {
            if (dx * dx + dy * dy > REACH * REACH) continue;
            const Real spatial = falloff.space * (dx * dx + dy * dy);
            UNROLL for (int i = 0; i < COLUMN; i++) {
                if (!IS_FLOAT(T) && dx == 0 && dy == 0) {
                    means[i].total += 1;
                    UNROLL for (int c = 0; c < T_CN; c++) means[i].sums[c] += means[i].centre.channels[c];
                } else {
                    add_tap(means + i, tap_at(src, at, near, dx, dy + i), spatial, falloff.color);
                }
            }
        }
    }
#else
    int reach = 0;
    NO_UNROLL for (int dx = -radius; dx <= radius; dx++) {
        const int room = radius * radius - dx * dx;
        NO_UNROLL while ((reach + 1) * (reach + 1) <= room) reach++;
        NO_UNROLL while (reach * reach > room) reach--;
        add_column(means, src, at, near, dx, reach, falloff);
    }
#endif
    GLOBAL u8* to = rows_below(dst.data + (u64)(uint)at.x * (T_CN * BYTES(T)), at.y, dst.step);
    UNROLL for (int i = 0; i < COLUMN; i++, to += dst.step) {
        if (i < dst.rows - at.y) store_mean((GLOBAL T*)to, means[i]);
    }
}
