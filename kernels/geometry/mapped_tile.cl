// A warp or a remap with the bits of its gather.
//
// A group finds the rectangle of the source that its tile samples, copies it to local memory and fills in the border.
// The taps then need no bounds checks, and cost the same however the image is rotated. If the rectangle does not fit,
// the group samples as the gather does. A work-item makes ACROSS columns, 32 apart, of DOWN rows, LINES apart.
//
// @name warp
// @macro ACROSS: count. How many columns a work-item makes.
// @macro DOWN: count. How many rows a work-item makes.
// @macro MAPS: optional. It is a remap. Exactly one of these three is given.
// @macro MATRIX: optional. It is a warp.
// @macro MATRIX_IMAGE: optional. It is a warp by the matrix that matrix.cl made.
// @shared HELD_BYTES LINES

#include "geometry/plain_source.cl"
#include "geometry/mapped.cl"
#include "geometry/small_taps.cl"
#include "geometry/projection.cl"
#include "geometry/held.cl"
#include "geometry/held_sampler.cl"
#include "geometry/lane_store.cl"

#define HELD_BYTES 26624
#define LINES 8
#define PIXELS (ACROSS * DOWN)
// An affine tile's corners bound its places, even after rounding. Other tiles must look at every place.
#define IS_AFFINE (!MAPS && !PERSPECTIVE)
#define COPY_LANES (ACROSS * PIXEL_BYTES <= 2 ? 4 : ACROSS * PIXEL_BYTES <= 6 ? 8 : 16)

typedef struct { f32 m[9]; } Matrix;
typedef struct { uint words[4]; } Outside;

#if MAPS
typedef struct { Image x, y; } Places;
FN void find_place(const Places* maps, Place first, int across, int down, f32* u, f32* v) {
    const int x = min(first.x + across, maps->x.cols - 1), y = min(first.y + down, maps->x.rows - 1);
    *u = ROW(f32, maps->x, y)[(uint)x], *v = ROW(f32, maps->y, y)[(uint)x];
}
#else
typedef Matrix Places;
FN void find_place(const Places* matrix, Place first, int across, int down, f32* u, f32* v) {
    project((f32)first.x + across, (f32)first.y + down, matrix->m, u, v);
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

#if PTX_ARCH >= 80
FN int warp_min(int v) {
    asm volatile("redux.sync.min.s32 %0, %0, -1;" : "+r"(v));
    return v;
}
#endif

// Merges the bounds of all work-items of the group.
FN Bounds bounds_of_group(Bounds own, LOCAL int* scratch) {
    // Inverting the bits turns a maximum into a minimum.
    int least[4] = {own.low[0], own.low[1], ~own.high[0], ~own.high[1]};
#if PTX_ARCH >= 80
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

// The source pixels that places within `bounds` read. It has no rows if a place is NaN or very far away.
FN Box box_around(Bounds bounds) {
    Box box = {0, 0, 0, 0};
    const int reach = 1 << 21, before = (WINDOW - 1) / 2, window = max(WINDOW, 2);
    if (min(bounds.low[0], bounds.low[1]) > BIAS_BITS - reach && max(bounds.high[0], bounds.high[1]) < BIAS_BITS + reach) {
        box.left = bounds.low[0] - BIAS_BITS - before, box.cols = bounds.high[0] - bounds.low[0] + window;
        box.top = bounds.low[1] - BIAS_BITS - before, box.rows = bounds.high[1] - bounds.low[1] + window;
    }
    return box;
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

KERNEL_FITTING(4) entry(Grid grid, INPUT(src), OUTPUT(dst), Outside constant_pixel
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

#if IS_AFFINE
    f32 u[4], v[4];
    UNROLL for (int i = 0; i < 4; i++) {
        find_place(&places, corner, i % 2 * (32 * ACROSS - 1), i / 2 * (LINES * DOWN - 1), u + i, v + i);
    }
    const Box box = box_around(bounds_of(u, v, 4));
#else
    SHARED int scratch[4 * LINES];
    f32 u[PIXELS], v[PIXELS];
    UNROLL for (int i = 0; i < PIXELS; i++) find_place(&places, first, i % ACROSS * 32, i / ACROSS * LINES, u + i, v + i);
    const Box box = box_around(bounds_of_group(bounds_of(u, v, PIXELS), scratch));
#endif

    // An aligned image of one row may have any step.
    const Image stepped = {src.data, ALIGNED ? src.step & ~15u : src.step, src.rows, src.cols};
    Held held = held_layout(stepped, box);
    // With a pitch of an odd number of vectors, neighbouring rows lie in different banks.
    held.pitch |= 16;
    const int right = box.left + box.cols, bottom = box.top + box.rows;
    const bool is_inside = min(box.left, box.top) > 0 && right <= src.cols && bottom <= src.rows;
    const bool is_blank = (EDGE != EDGE_SOFT || BORDER == BORDER_CONSTANT) && box.rows > 0 &&
                          (min(right, bottom) <= 0 || box.left >= src.cols || box.top >= src.rows);
    const bool is_held = !is_blank && box.rows > 0 && (u64)(uint)box.rows * (uint)held.pitch <= HELD_BYTES - 16;
    if (is_held) start_holding_narrow(memory, held, src, box, COPY_LANES);
    finish_copies();
    sync_group();
    if (is_held && !is_inside) {
        fill_border(memory, held, src, box, outside);
        sync_group();
    }

    const HeldSource source = held_source(held, box);
    GLOBAL u8* to = pixel_at(dst, first.x, first.y, PIXEL_BYTES);
    const bool is_full = corner.x + 32 * ACROSS <= dst.cols;
    if (is_held && is_inside && is_full) {
        const LaneStore store = lane_store(to);
        UNROLL for (int i = 0; i < PIXELS; i++) {
            const int across = i % ACROSS * 32, down = i / ACROSS * LINES;
            uint pixel[PIXEL_WORDS];
#if IS_AFFINE
            find_place(&places, first, across, down, u, v);
#endif
            sample_held(memory, source, sampled_at(u[IS_AFFINE ? 0 : i]), sampled_at(v[IS_AFFINE ? 0 : i]), pixel);
            store_lanes(store, to + down * dst.step + across * PIXEL_BYTES, pixel, first.y + down < dst.rows);
        }
    } else if (is_blank && is_full) {
        const LaneStore store = lane_store(to);
        UNROLL for (int i = 0; i < PIXELS; i++) {
            const int across = i % ACROSS * 32, down = i / ACROSS * LINES;
            store_lanes(store, to + down * dst.step + across * PIXEL_BYTES, constant_pixel.words, first.y + down < dst.rows);
        }
    } else {
        NO_UNROLL for (int down = 0; down < min(LINES * DOWN, dst.rows - first.y); down += LINES) {
            NO_UNROLL for (int across = 0; across < min(32 * ACROSS, dst.cols - first.x); across += 32) {
                uint words[PIXEL_WORDS];
                f32 x, y;
                find_place(&places, first, across, down, &x, &y);
                if (is_held) {
                    sample_held(memory, source, sampled_at(x), sampled_at(y), words);
                    const bool drawn = is_drawn(src, x, y);
                    UNROLL for (int k = 0; k < PIXEL_WORDS; k++) words[k] = drawn ? words[k] : constant_pixel.words[k];
                } else {
                    S0 pixel[S0_CN];
                    sample_mapped(src, x, y, outside, pixel);
                    UNROLL for (int c = 0; c < S0_CN; c++) PACK(S0, words, c, pixel[c]);
                }
                store_pixel(to + down * dst.step + across * PIXEL_BYTES, words, true);
            }
        }
    }
}
