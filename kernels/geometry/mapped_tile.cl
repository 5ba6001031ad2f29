// A warp or a remap with the bits of its gather.
//
// A group finds the rectangle of the source that its tile samples, copies it to local memory and fills in the border.
// The taps then need no bounds checks, and cost the same however the image is rotated. If the rectangle does not fit,
// the group samples as the gather does. A work-item makes ACROSS columns, 32 apart, of DOWN rows, LINES apart.
//
// @name warp
// @macro ACROSS: count. How many columns a work-item makes.
// @macro DOWN: count. How many rows a work-item makes.
// @macro BY_CORNERS: flag. A tile's corners bound its places: exactly if affine, and else to within a pixel.
// @macro MAPS: optional. It is a remap. Exactly one of these three is given.
// @macro MATRIX: optional. It is a warp.
// @macro MATRIX_IMAGE: optional. It is a warp by the matrix that matrix.cl made.
// @shared HELD_BYTES LINES

#include "geometry/plain_source.cl"
#include "geometry/shortcuts.cl"
#include "geometry/mapped.cl"
#include "geometry/small_taps.cl"
#include "geometry/projection.cl"
#include "geometry/held.cl"
#include "geometry/held_sampler.cl"
#include "geometry/lane_store.cl"

#define HELD_BYTES 32000
#define LINES 8
#define PIXELS (ACROSS * DOWN)
// How many pixels are sampled together. They are whole rows of a work-item.
#define BATCH (WINDOW > 2 && S0_CN > 1 ? 2 : PIXELS < 4 ? PIXELS : 4)
// How many work-items copy a row of the source.
#define COPY_LANES (ACROSS * PIXEL_BYTES <= 2 ? 4 : ACROSS * PIXEL_BYTES <= 6 ? 8 : 16)

typedef struct { f32 m[9]; } Matrix;
typedef struct { uint words[2]; } Outside;

#if MAPS
typedef struct { Image x, y; } Places;
FN void find_place(const Places* maps, Place first, int across, int down, f32* u, f32* v) {
    const int x = min(first.x + across, maps->x.cols - 1), y = min(first.y + down, maps->x.rows - 1);
    *u = ROW(f32, maps->x, y)[(uint)x], *v = ROW(f32, maps->y, y)[(uint)x];
}

// Starts to bring a later tile's places into the cache, since its group must wait for them before it loads its source.
FN void expect_maps(const Places* maps, Place tile) {
    const int line = local_id() >> 1;
    const int x = (tile.x * ACROSS + line % ACROSS) * 32, y = tile.y * LINES * DOWN + line / ACROSS;
    if (line >= PIXELS * LINES || x >= maps->x.cols || y >= maps->x.rows) return;
    expect_load(local_id() & 1 ? ROW(f32, maps->y, y) + x : ROW(f32, maps->x, y) + x);
}
#else
typedef Matrix Places;
FN void find_place(const Places* matrix, Place first, int across, int down, f32* u, f32* v) {
    project((f32)first.x + across, (f32)first.y + down, matrix->m, BY_CORNERS, u, v);
}
#endif

// The least and the greatest `biased_floor` of some places, in x and in y.
typedef struct { int low[2], high[2]; } Bounds;

FN Bounds bounds_of(const f32* u, const f32* v, const int count) {
    Bounds bounds;
    UNROLL for (int i = 0; i < 2 * count; i++) {
        const int axis = i % 2, whole = f32_bits(biased_floor(sampled_at(axis ? v[i / 2] : u[i / 2])));
        bounds.low[axis] = i < 2 ? whole : min(bounds.low[axis], whole);
        bounds.high[axis] = i < 2 ? whole : max(bounds.high[axis], whole);
    }
    return bounds;
}

// Merges the bounds of all work-items of the group.
FN Bounds bounds_of_group(Bounds own, LOCAL int* scratch) {
    // Inverting the bits turns a maximum into a minimum.
    int least[4] = {own.low[0], own.low[1], ~own.high[0], ~own.high[1]};
#if HAS_WARP_MIN
    UNROLL for (int k = 0; k < 4; k++) {
        least[k] = warp_min(least[k]);
        if ((local_id() & 31) == 0) scratch[k * LINES + (local_id() >> 5)] = least[k];
    }
    sync_group();
    UNROLL for (int k = 0; k < 4; k++) least[k] = warp_min(scratch[k * LINES + (local_id() & (LINES - 1))]);
#else
    if (local_id() < 4) scratch[local_id()] = 0x7fffffff;
    sync_group();
    UNROLL for (int k = 0; k < 4; k++) atomic_min(scratch + k, least[k]);
    sync_group();
    UNROLL for (int k = 0; k < 4; k++) least[k] = scratch[k];
#endif
    const Bounds all = {{least[0], least[1]}, {~least[2], ~least[3]}};
    return all;
}

// The source pixels that places within `bounds` read, and a margin. It has no rows if a place is NaN or very far away.
FN Box box_around(Bounds bounds, const int margin) {
    Box box = {0, 0, 0, 0};
    const int reach = 1 << 21, before = (WINDOW - 1) / 2 + margin, window = max(WINDOW, 2) + 2 * margin;
    const int lowest = min(bounds.low[0], bounds.low[1]), highest = max(bounds.high[0], bounds.high[1]);
    if (lowest > BIAS_BITS - reach && highest < BIAS_BITS + reach) {
        box.left = bounds.low[0] - BIAS_BITS - before, box.cols = bounds.high[0] - bounds.low[0] + window;
        box.top = bounds.low[1] - BIAS_BITS - before, box.rows = bounds.high[1] - bounds.low[1] + window;
    }
    return box;
}

FN bool fits(Box box, int pitch) { return (u64)(uint)box.rows * (uint)pitch <= HELD_BYTES - 16; }

// Pads the rows so that the taps of a warp lie in different banks. If the warp runs along the source's rows, that takes
// a pitch of a multiple of 64 bytes. If it runs down them, and so `is_steep`, an odd number of vectors.
FN Held layout_for(Image src, Box box, bool is_steep) {
    // An aligned image of one row may have any step.
    if (ALIGNED) src.step &= ~15u;
    Held held = held_layout(src, box);
    const int padded = is_steep ? held.pitch | 16 : held.pitch + (-(held.pitch & ~15) & 63);
    if (fits(box, padded)) held.pitch = padded;
    return held;
}

// Gives the box's pixels outside the image their values by the border rule.
FN void fill_border(LOCAL u8* memory, Held held, Image src, Box box, const S0* outside) {
    NO_UNROLL for (int y = local_id() / 8; y < box.rows; y += GROUP_SIZE / 8) {
        // The columns from `skip` on, `skipped` of them, were copied.
        const int skip = clamp(-box.left, 0, box.cols);
        const int skipped = (uint)(box.top + y) < (uint)src.rows ? clamp(src.cols - box.left, 0, box.cols) - skip : 0;
        NO_UNROLL for (int k = local_id() % 8; k < box.cols - skipped; k += 8) {
            const int x = k < skip ? k : k + skipped;
            LOCAL S0* to = (LOCAL S0*)(memory + held.origin + y * held.pitch) + x * S0_CN;
            S0 pixel[S0_CN];
            if (BORDER != BORDER_CONSTANT) bordered(src, box.left + x, box.top + y, outside, pixel);
            UNROLL for (int c = 0; c < S0_CN; c++) to[c] = BORDER == BORDER_CONSTANT ? outside[c] : pixel[c];
        }
    }
}

// `ahead` says how many groups later the tile comes whose maps this group prefetches.
KERNEL_FITTING(WINDOW > 2 || !BY_CORNERS ? 5 : 6) entry(Grid grid, INPUT(src), OUTPUT(dst), Outside constant_pixel
#if MAPS
    , INPUT(xmap), INPUT(ymap), uint ahead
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
    SHARED uint4 vectors[HELD_BYTES / 16 + 1];
    LOCAL u8* memory = (LOCAL u8*)vectors;
    const Place tile = tile_place(grid), corner = {tile.x * 32 * ACROSS, tile.y * LINES * DOWN};
    const Place first = {corner.x + (local_id() & 31), corner.y + (local_id() >> 5)};
    S0 outside[S0_CN];
    UNROLL for (int c = 0; c < S0_CN; c++) outside[c] = UNPACK(S0, constant_pixel.words, c);
#if MAPS
    OPEN(xmap);
    OPEN(ymap);
    const Places places = {xmap, ymap};
#elif MATRIX
    const Places places = matrix;
#else
    OPEN(matrix_image);
    const Places places = *ROW(Matrix, matrix_image, 0);
#endif

#if BY_CORNERS
    f32 u[4], v[4];
    UNROLL for (int i = 0; i < 4; i++) {
        find_place(&places, corner, i % 2 * (32 * ACROSS - 1), i / 2 * (LINES * DOWN - 1), u + i, v + i);
    }
    const bool is_steep = fabs(v[1] - v[0]) > fabs(u[1] - u[0]);
    const Box box = box_around(bounds_of(u, v, 4), PERSPECTIVE);
#else
    SHARED int scratch[4 * LINES];
    f32 u[PIXELS], v[PIXELS], ends[4];
    UNROLL for (int i = 0; i < PIXELS; i++) {
        find_place(&places, first, i % ACROSS * 32, i / ACROSS * LINES, u + i, v + i);
    }
    UNROLL for (int i = 0; i < 2; i++) find_place(&places, corner, 31 * i, 0, ends + i, ends + 2 + i);
#if MAPS
    if (ahead) expect_maps(&places, tile_of_group(grid, group_id() + ahead));
#endif
    const bool is_steep = fabs(ends[3] - ends[2]) > fabs(ends[1] - ends[0]);
    const Box box = box_around(bounds_of_group(bounds_of(u, v, PIXELS), scratch), 0);
#endif

    const Held held = layout_for(src, box, is_steep);
    const int right = box.left + box.cols, bottom = box.top + box.rows;
    const bool is_inside = min(box.left, box.top) > 0 && right <= src.cols && bottom <= src.rows;
    // A blank tile sees nothing of the source.
    const bool is_blank = (EDGE != EDGE_SOFT || BORDER == BORDER_CONSTANT) && box.rows > 0 &&
                          (min(right, bottom) <= 0 || box.left >= src.cols || box.top >= src.rows);
    const bool is_held = !is_blank && box.rows > 0 && fits(box, held.pitch);
    if (is_held) start_holding_narrow(memory, held, src, box, COPY_LANES);
    finish_copies();
    sync_group();
    if (is_held && !is_inside) {
        fill_border(memory, held, src, box, outside);
        sync_group();
    }

    GLOBAL u8* to = pixel_at(dst, first.x, first.y, PIXEL_BYTES);
    const int cols = dst.cols - first.x, rows = min(dst.rows - first.y, LINES * DOWN);
    if (!is_held && !is_blank) {
        NO_UNROLL for (int down = 0; down < rows; down += LINES) {
            NO_UNROLL for (int across = 0; across < min(32 * ACROSS, cols); across += 32) {
                uint words[PIXEL_WORDS];
                S0 pixel[S0_CN];
                find_place(&places, first, across, down, u, v);
                sample_mapped(src, u[0], v[0], outside, pixel);
                UNROLL for (int c = 0; c < S0_CN; c++) PACK(S0, words, c, pixel[c]);
                store_pixel(to + down * dst.step + across * PIXEL_BYTES, words, true);
            }
        }
        return;
    }

    const HeldSource source = held_source(held, box);
    const LaneStore store = lane_store(to, dst.cols - corner.x);
#if BY_CORNERS
    NO_UNROLL for (int top = 0; top < min(dst.rows - corner.y, LINES * DOWN); top += BATCH / ACROSS * LINES) {
        f32 *us = u, *vs = v;
        UNROLL for (int i = 0; i < BATCH; i++) {
            find_place(&places, first, i % ACROSS * 32, top + i / ACROSS * LINES, u + i, v + i);
        }
#else
    UNROLL for (int top = 0; top < LINES * DOWN; top += BATCH / ACROSS * LINES) {
        f32 *us = u + top / LINES * ACROSS, *vs = v + top / LINES * ACROSS;
#endif
        uint made[BATCH * PIXEL_WORDS];
        if (!is_blank) {
            UNROLL for (int i = 0; i < BATCH; i++) {
                sample_held(memory, source, sampled_at(us[i]), sampled_at(vs[i]), made + i * PIXEL_WORDS);
            }
        }
        if (!is_inside) {
            UNROLL for (int i = 0; i < BATCH; i++) {
                if (!is_blank && is_drawn(src, us[i], vs[i])) continue;
                UNROLL for (int k = 0; k < PIXEL_WORDS; k++) made[i * PIXEL_WORDS + k] = constant_pixel.words[k];
            }
        }
        UNROLL for (int j = 0; j < BATCH / ACROSS; j++, to += LINES * dst.step) {
            store_lanes(store, to, made + j * ACROSS * PIXEL_WORDS, ACROSS, top + j * LINES < rows);
        }
    }
}
