// Mean shift: each work-item moves from its pixel to the nearest mode in position and colour.
//
// A group computes 32 by 8 pixels, and holds them and `halo` more on each side in local memory. A window that has moved
// outside that area reads global memory instead.
//
// @macro CHANNELS: count. The channels of the 8U source.
// @macro POSITIONS: optional. The final places are written too.
// @macro P: depth. The depth of the final places.
// @shared GROUP_COLS GROUP_ROWS MAX_HALO

#include "smoothing/packed.cl"

#define COLORS (CHANNELS < 3 ? CHANNELS : 3)
#define GROUP_COLS 32
#define GROUP_ROWS 8
// The widest halo that fits in local memory.
#define MAX_HALO 32
#define TILE_COLS (GROUP_COLS + 2 * MAX_HALO)
#define TILE_ROWS (GROUP_ROWS + 2 * MAX_HALO)

typedef struct { int sp, sr_squared, iterations, epsilon, halo; } Settings;

// Each packed colour has 1 in its top byte, so that summing colours also counts them.
#define ONE_TAP 0x1000000u
FN uint color_at(Image src, int x, int y) {
    return packed_pixel(src, clamp(x, 0, src.cols - 1), clamp(y, 0, src.rows - 1), CHANNELS, COLORS) | ONE_TAP;
}

// Sums over a window's taps that are close enough in colour. `y` sums their rows, counted from the top, and `back`
// their distances from the column just right of the window.
typedef struct { uint count, back, y, color[3]; } Sums;
// The sums over one row, of at most 255 taps. `words` sums the packed colours, and `second` their byte 1. Subtracting
// `second` and `count`, shifted to their bytes, from `words` leaves the sums of bytes 0 and 2.
typedef struct { uint count, back, words, second; } RowSums;

// Adds a row's next tap. Using dot products spreads the work over more of the GPU's execution units.
FN void add_tap(RowSums* row, uint candidate, uint color, uint sr_squared) {
    const uint apart = absdiff_bytes(candidate, color), tap = dot_bytes(apart, apart, 0) <= sr_squared ? candidate : 0;
    row->words += tap;
    row->second = dot_bytes(tap, 0x100, row->second);
    row->count = dot_bytes(tap, ONE_TAP, row->count);
    // Adding the running count at every column counts each tap once per column from its own to the row's end.
    row->back += row->count;
}

FN void add_taps(RowSums* row, LOCAL const uint* taps, const int count, uint color, uint sr_squared) {
    UNROLL for (int k = 0; k < count; k++) add_tap(row, taps[k], color, sr_squared);
}

FN void add_row(Sums* sums, RowSums row, int y) {
    const uint even_bytes = row.words - (row.second << 8) - row.count * ONE_TAP;
    sums->count += row.count, sums->back += row.back, sums->y += row.count * y;
    sums->color[0] += even_bytes & 0xffff, sums->color[1] += row.second, sums->color[2] += even_bytes >> 16;
}

// The mean of `count` coordinates whose offsets from `corner` add up to `sum`. A float would be off by whole pixels far
// from 0, so the mean is taken relative to `start` rounded down to a multiple of 32768.
FN int mean_place(int start, int corner, uint sum, uint count, f32 share) {
    const int origin = start & ~0x7fff;
    return origin + (int)((f32)((s64)(corner - origin) * count + sum) * share);
}

KERNEL entry(Grid grid, Settings settings, INPUT(src), OUTPUT(colors)
#if POSITIONS
    , OUTPUT(positions)
#endif
) {
    begin_kernel();
    OPEN(src);
    OPEN(colors);
    SHARED uint tile[TILE_ROWS * TILE_COLS];
    const Place group = tile_place(grid), lane = {local_id() % 32, local_id() / 32};
    const int left = group.x * GROUP_COLS - settings.halo, cols = GROUP_COLS + 2 * settings.halo;
    const int top = group.y * GROUP_ROWS - settings.halo, rows = GROUP_ROWS + 2 * settings.halo;
    for (int y = lane.y; y < rows; y += 8) {
        UNROLL for (int k = 0; k < TILE_COLS; k += 32) {
            if (k + lane.x < cols) tile[y * TILE_COLS + k + lane.x] = color_at(src, left + k + lane.x, top + y);
        }
    }
    sync_group();
    const Place start = {group.x * 32 + lane.x, group.y * 8 + lane.y};
    if (start.x >= src.cols || start.y >= src.rows) return;

    const int side = 2 * settings.sp + 1, sr_squared = settings.sr_squared;
    Place at = start;
    uint color = color_at(src, at.x, at.y);
    NO_UNROLL for (int step = 0; step < settings.iterations; step++) {
        const Place corner = {at.x - settings.sp, at.y - settings.sp};
        Sums sums = {0};
        if (corner.x >= left && corner.x + side <= left + cols && corner.y >= top && corner.y + side <= top + rows) {
            LOCAL const uint* taps = tile + (corner.y - top) * TILE_COLS + (corner.x - left);
            NO_UNROLL for (int y = 0; y < side; y++, taps += TILE_COLS) {
                RowSums row = {0};
                // `side` is odd: take one tap, then two if needed to leave a multiple of four, then four at a time.
                add_taps(&row, taps, 1, color, sr_squared);
                if (side & 2) add_taps(&row, taps + 1, 2, color, sr_squared);
                NO_UNROLL for (int x = side & 3; x < side; x += 4) add_taps(&row, taps + x, 4, color, sr_squared);
                add_row(&sums, row, y);
            }
        } else {
            NO_UNROLL for (int y = 0; y < side; y++) {
                RowSums row = {0};
                for (int x = 0; x < side; x++) {
                    add_tap(&row, color_at(src, corner.x + x, corner.y + y), color, sr_squared);
                }
                add_row(&sums, row, y);
            }
        }
        if (sums.count == 0) break;

        const f32 share = 1.0f / sums.count;
        const int x = mean_place(start.x, corner.x, side * sums.count - sums.back, sums.count, share);
        const int y = mean_place(start.y, corner.y, sums.y, sums.count, share);
        uint mean = ONE_TAP;
        UNROLL for (int c = 0; c < COLORS; c++) mean |= (uint)(sums.color[c] * share) << (8 * c);
        const uint moved = abs(x - at.x) + abs(y - at.y), apart = absdiff_bytes(mean, color);
        at.x = x, at.y = y, color = mean;
        if (moved == 0 || (int)dot_bytes(apart, apart, moved) <= settings.epsilon) break;
    }

    GLOBAL u8* to = pixel_at(colors, start.x, start.y, CHANNELS);
    UNROLL for (int c = 0; c < COLORS; c++) to[c] = unpack_u8(&color, c);
    if (CHANNELS == 4) to[3] = pixel_at(src, start.x, start.y, 4)[3];
#if POSITIONS
    OPEN(positions);
    GLOBAL P* place = ROW(P, positions, start.y) + 2 * (u64)start.x;
    place[0] = CAST(P, s32, at.x), place[1] = CAST(P, s32, at.y);
#endif
}
