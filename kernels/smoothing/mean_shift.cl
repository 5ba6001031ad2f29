// Mean shift: each work-item walks from its pixel to the nearest mode in place and colour.
//
// A group makes 32 by 8 pixels, and holds them and `halo` more on each side in local memory. A window that has
// wandered out of that reads the image.
//
// @macro CHANNELS: count. Those of the 8U source.
// @macro POSITIONS: optional. The final places are written too.
// @macro P: depth. That of those places.
// @shared GROUP_COLS GROUP_ROWS MAX_HALO

#include "smoothing/packed.cl"

#define COLORS (CHANNELS < 3 ? CHANNELS : 3)
#define GROUP_COLS 32
#define GROUP_ROWS 8
// The most that local memory has room for.
#define MAX_HALO 32
#define TILE_COLS (GROUP_COLS + 2 * MAX_HALO)
#define TILE_ROWS (GROUP_ROWS + 2 * MAX_HALO)

typedef struct { int sp, sr_squared, iterations, epsilon, halo; } Settings;

// A colour, with 1 in its top byte: summing such words counts them too.
#define ONE_TAP 0x1000000u
FN uint color_at(Image src, int x, int y) {
    return packed_pixel(src, clamp(x, 0, src.cols - 1), clamp(y, 0, src.rows - 1), CHANNELS, COLORS) | ONE_TAP;
}

// Sums over the chosen taps of a window, with places counted from its top right: `back` is how far left they lie.
typedef struct { uint count, back, y, color[3]; } Sums;
// The same over a row, which has at most 255. The sums of bytes 0 and 2 are what the others leave of `words`.
typedef struct { uint count, back, words, second; } RowSums;

// Adds a row's next tap. Dot products spread the work over more of a card's units.
FN void add_tap(RowSums* row, uint candidate, uint color, uint sr_squared) {
    const uint apart = absdiff_bytes(candidate, color), tap = dot_bytes(apart, apart, 0) <= sr_squared ? candidate : 0;
    row->words += tap;
    row->second = dot_bytes(tap, 0x100, row->second);
    row->count = dot_bytes(tap, ONE_TAP, row->count);
    // A tap is in the count once for each column from its own to the row's end.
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

// The mean of `count` coordinates that lie `sum` past `corner` in all. A float would lose whole pixels far from 0, so
// it counts from the last multiple of 32768 before `start`.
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
                // An odd count: one, then a pair if that leaves fours, then fours.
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
