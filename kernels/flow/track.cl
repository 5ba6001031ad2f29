// Up to LEVELS levels of Bouguet's pyramidal Lucas-Kanade tracker (2000), with a group for each point. Points are in
// the finest level's coordinates.
//
// @name track_points
// @shared LEVELS

#include "prelude/group.cl"
#include "flow/normal.cl"
#include "flow/spline_window.cl"

#define LEVELS 4
// How many samples of the first frame's window are cached in local memory between iterations.
#define KEPT 1024
#define SETTLED_BELOW 0.01f
// A window has too little texture to track if the trace of its mean gradient matrix (the structure tensor) is below
// this, or if determinant / trace^2 is.
#define LEAST_TEXTURE 1e-5f

// The window's size, and that of the finest level. The launch has `levels` levels, and `ends` if they include that one.
// `per_width` and `per_pitch` are for `quotient`.
typedef struct {
    int width, height, band_rows, per_width, per_pitch;
    int full_cols, full_rows, iterations, levels, ends;
} Search;
typedef struct { float value, dx, dy; } Sample;
typedef struct { Normal normal; float error, count; } Sums;

// What a group keeps in local memory. Item 0 moves the second frame's window, and says how many passes there are.
typedef struct {
    Sample kept[KEPT];
    float first_band[2 * BAND_VALUES], second_band[BAND_VALUES];
    Sums scratch[REDUCE_SCRATCH];
    Spline first[2], second[2];
    int passes;
} Room;

FN Sums both_sums(Sums a, Sums b) {
    const Sums sum = {add_normal(a.normal, 1.0f, b.normal), a.error + b.error, a.count + b.count};
    return sum;
}
DEFINE_GROUP_REDUCE(group_sums, Sums, both_sums)

FN bool has_texture(Sums sums) {
    const Normal n = sums.normal;
    const float trace = n.xx + n.yy, xx = n.xx / trace, xy = n.xy / trace, yy = n.yy / trace;
    return trace > LEAST_TEXTURE * sums.count && fma(xx, yy, -xy * xy) > LEAST_TEXTURE;
}

FN bool is_in_frame(Image frames, float x, float y) {
    return x >= -0.5f && y >= -0.5f && x <= frames.cols - 0.5f && y <= frames.rows - 0.5f;
}

// Compares the two windows. Only item 0 gets the sums.
FN Sums compare_windows(LOCAL Room* room, Image frames, Search search, bool is_cached) {
    const int width = search.width, height = search.height, pitch = width + 3, band_rows = search.band_rows;
    const int per_pitch = search.per_pitch, per_width = search.per_width;
    const Spline x = room->second[0], y = room->second[1];
    const int left = room->first[0].whole, first_top = room->first[1].whole;
    Sums sums = {no_equations(), 0.0f, 0.0f};
    NO_UNROLL for (int top = 0; top < height; top += band_rows) {
        const int rows = min(band_rows, height - top);
        const bool fits = (top + rows) * width <= KEPT, is_kept = is_cached && fits;
        if (top) sync_group();
        if (!is_kept) {
            filter_down(room->first_band, frames, 0, room->first[0], room->first[1], top, rows, pitch, per_pitch);
        }
        filter_down(room->second_band, frames, 1, x, y, top, rows, pitch, per_pitch);
        sync_group();
        NO_UNROLL for (int k = local_id(); k < rows * width; k += GROUP_SIZE) {
            const int row = quotient(k, per_width), column = k - row * width, at = k + 3 * row;
            Sample first;
            if (is_kept) {
                first = room->kept[top * width + k];
            } else {
                first.value = WEIGHED(room->first[0].values, room->first_band + at);
                first.dx = WEIGHED(room->first[0].slopes, room->first_band + at);
                first.dy = WEIGHED(room->first[0].values, room->first_band + BAND_VALUES + at);
                if (fits) room->kept[top * width + k] = first;
            }
            if (is_inside(frames, left + column, first_top + top + row) &&
                is_inside(frames, x.whole + column, y.whole + top + row)) {
                const float difference = WEIGHED(x.values, room->second_band + at) - first.value;
                sums.normal = with_equation(sums.normal, first.dx, first.dy, difference);
                sums.error += fabs(difference), sums.count += 1.0f;
            }
        }
    }
    return group_sums(sums, room->scratch);
}

FN void place_window(LOCAL Spline* window, Coordinate left, Coordinate top, float2 moved) {
    window[0] = spline_at(coordinate(left.whole, left.part + moved.x));
    window[1] = spline_at(coordinate(top.whole, top.part + moved.y));
}

// Improves `to` on one level. The result, and the last pass's sums, are only in item 0.
FN Sums track_on(LOCAL Room* room, Image frames, Search search, int is_finest, float2 from, float2* to) {
    float2 scale, moved;
    Coordinate left, top;
    if (local_id() == 0) {
        scale = two((float)frames.cols / search.full_cols, (float)frames.rows / search.full_rows);
        left = coordinate(0, fma(from.x + 0.5f, scale.x, -0.5f * search.width));
        top = coordinate(0, fma(from.y + 0.5f, scale.y, -0.5f * search.height));
        moved = two((to->x - from.x) * scale.x, (to->y - from.y) * scale.y);
        place_window(room->first, left, top, two(0.0f, 0.0f));
        place_window(room->second, left, top, moved);
        // At the finest level, one more pass measures the error at the point's final position.
        room->passes = search.iterations + is_finest;
    }
    sync_group();
    Sums sums;
    NO_UNROLL for (int pass = 0; pass < room->passes; pass++) {
        sums = compare_windows(room, frames, search, pass > 0);
        if (local_id() == 0) {
            const bool moves = pass < room->passes - is_finest && has_texture(sums);
            const float2 step = moves ? solved(sums.normal, two(0.0f, 0.0f), 0.0f) : two(0.0f, 0.0f);
            moved = add_two(moved, 1.0f, step);
            place_window(room->second, left, top, moved);
            const bool has_settled = fmax(fabs(step.x), fabs(step.y)) < SETTLED_BELOW;
            if (has_settled) room->passes = min(room->passes, pass + 1 + is_finest);
        }
        sync_group();
    }
    sync_group();
    if (local_id() == 0) *to = two(from.x + moved.x / scale.x, from.y + moved.y / scale.y);
    return sums;
}

// The levels come finest first.
KERNEL_FITTING(4)
entry(Grid grid, INPUT(level0), INPUT(level1), INPUT(level2), INPUT(level3), INPUT(points), INPUT(guesses),
      OUTPUT(found), OUTPUT(status), OUTPUT(errors), Search search) {
    begin_kernel();
    OPEN(level0); OPEN(level1); OPEN(level2); OPEN(level3);
    OPEN(points); OPEN(guesses); OPEN(found); OPEN(status); OPEN(errors);
    SHARED Room room;
    const Place at = tile_place(grid);
    GLOBAL const float* point = (GLOBAL const float*)pixel_at(points, at.x, at.y, 8);
    GLOBAL const float* guess = (GLOBAL const float*)pixel_at(guesses, at.x, at.y, 8);
    const float2 from = two(point[0], point[1]);
    float2 to = two(guess[0], guess[1]);
    Sums sums;
    NO_UNROLL for (int level = search.levels - 1; level >= 0; level--) {
        const Image frames = level == 0 ? level0 : level == 1 ? level1 : level == 2 ? level2 : level3;
        sums = track_on(&room, frames, search, search.ends && level == 0, from, &to);
    }

    if (local_id() != 0) return;
    GLOBAL float* result = (GLOBAL float*)pixel_at(found, at.x, at.y, 8);
    result[0] = to.x, result[1] = to.y;
    if (!search.ends) return;
    const bool is_found = has_texture(sums) && is_in_frame(level0, from.x, from.y) && is_in_frame(level0, to.x, to.y);
    AT(u8, status, at.x, at.y) = is_found;
    AT(float, errors, at.x, at.y) = is_found ? sums.error / sums.count : 0.0f;
}
