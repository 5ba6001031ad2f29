// One level of Bouguet's pyramidal Lucas-Kanade tracker (2000), with a group for each point. Points stay in the
// finest level's coordinates. Frames are sampled as cubic B-splines, whose blur is the same at any subpixel offset.
//
// @name track_points

#include "prelude/group.cl"
#include "flow/normal.cl"

// How many samples of the first frame's window are cached in local memory between iterations.
#define KEPT 1024
#define SETTLED_BELOW 0.01f
// A window has too little texture to track if the trace of its mean gradient matrix (the structure tensor) is below
// this, or if determinant / trace^2 is.
#define LEAST_TEXTURE 1e-5f

typedef struct { int width, height, iterations, is_finest; float scale_x, scale_y; } Level;
typedef struct { float value, dx, dy; } Sample;
typedef struct { Normal normal; float error, count; } Sums;

FN Sums both_sums(Sums a, Sums b) {
    const Sums sum = {add_normal(a.normal, 1.0f, b.normal), a.error + b.error, a.count + b.count};
    return sum;
}
DEFINE_GROUP_REDUCE(group_sums, Sums, both_sums)

// The B-spline weights of four consecutive pixels, for the value and the derivative at `t` past the second pixel.
FN void spline(float t, float* values, float* slopes) {
    const float s = 1.0f - t, sixth = 1.0f / 6.0f;
    values[0] = s * s * s * sixth, values[1] = fma(t * t, fma(0.5f, t, -1.0f), 4.0f * sixth);
    values[3] = t * t * t * sixth, values[2] = fma(s * s, fma(0.5f, s, -1.0f), 4.0f * sixth);
    slopes[0] = -0.5f * s * s, slopes[1] = t * fma(1.5f, t, -2.0f);
    slopes[3] = 0.5f * t * t, slopes[2] = s * fma(-1.5f, s, 2.0f);
}

FN Sample sample_of(Image frames, const int frame, Coordinate x, Coordinate y, int column, int row) {
    float across[4], across_slopes[4], down[4], down_slopes[4];
    spline(x.part, across, across_slopes);
    spline(y.part, down, down_slopes);
    Sample sum = {0.0f, 0.0f, 0.0f};
    UNROLL for (int j = 0; j < 4; j++) {
        GLOBAL const float* line = ROW(float, frames, clamp(y.whole + row + j - 1, 0, frames.rows - 1)) + frame;
        float value = 0.0f, slope = 0.0f;
        UNROLL for (int i = 0; i < 4; i++) {
            const float tap = line[2 * clamp(x.whole + column + i - 1, 0, frames.cols - 1)];
            value = fma(across[i], tap, value), slope = fma(across_slopes[i], tap, slope);
        }
        sum.value = fma(down[j], value, sum.value);
        sum.dx = fma(down[j], slope, sum.dx), sum.dy = fma(down_slopes[j], value, sum.dy);
    }
    return sum;
}

FN bool has_texture(Sums sums) {
    const Normal n = sums.normal;
    const float trace = n.xx + n.yy, xx = n.xx / trace, xy = n.xy / trace, yy = n.yy / trace;
    return trace > LEAST_TEXTURE * sums.count && fma(xx, yy, -xy * xy) > LEAST_TEXTURE;
}

FN bool is_in_frame(Image frames, float x, float y) {
    return x >= -0.5f && y >= -0.5f && x <= frames.cols - 0.5f && y <= frames.rows - 0.5f;
}

KERNEL entry(Grid grid, INPUT(frames), INPUT(points), INPUT(guesses), OUTPUT(found), OUTPUT(status), OUTPUT(errors),
             Level level) {
    begin_kernel();
    OPEN(frames);
    OPEN(points);
    OPEN(guesses);
    OPEN(found);
    OPEN(status);
    OPEN(errors);
    SHARED Sample kept[KEPT];
    SHARED Sums scratch[REDUCE_SCRATCH], total;
    const Place at = tile_place(grid);
    GLOBAL const float* point = (GLOBAL const float*)pixel_at(points, at.x, at.y, 8);
    GLOBAL const float* guess = (GLOBAL const float*)pixel_at(guesses, at.x, at.y, 8);
    const float2 from = two(point[0], point[1]);
    float2 moved = two((guess[0] - from.x) * level.scale_x, (guess[1] - from.y) * level.scale_y);
    const Coordinate left = coordinate(0, fma(from.x + 0.5f, level.scale_x, -0.5f * level.width));
    const Coordinate top = coordinate(0, fma(from.y + 0.5f, level.scale_y, -0.5f * level.height));
    const int area = level.width * level.height, first_row = local_id() / level.width;
    const int first_column = local_id() % level.width;
    const int row_step = GROUP_SIZE / level.width, column_step = GROUP_SIZE % level.width;

    // At the finest level, one more pass measures the error at the point's final position.
    int passes = level.iterations + level.is_finest;
    NO_UNROLL for (int pass = 0; pass < passes; pass++) {
        const Coordinate x = coordinate(left.whole, left.part + moved.x), y = coordinate(top.whole, top.part + moved.y);
        Sums sums = {no_equations(), 0.0f, 0.0f};
        int column = first_column, row = first_row;
        NO_UNROLL for (int k = local_id(); k < area; k += GROUP_SIZE) {
            Sample first;
            if (pass == 0 || k >= KEPT) {
                first = sample_of(frames, 0, left, top, column, row);
                if (k < KEPT) kept[k] = first;
            } else {
                first = kept[k];
            }
            if (is_inside(frames, left.whole + column, top.whole + row) &&
                is_inside(frames, x.whole + column, y.whole + row)) {
                const float difference = sample_of(frames, 1, x, y, column, row).value - first.value;
                sums.normal = with_equation(sums.normal, first.dx, first.dy, difference);
                sums.error += fabs(difference), sums.count += 1.0f;
            }
            column += column_step, row += row_step;
            if (column >= level.width) column -= level.width, row++;
        }
        sums = group_sums(sums, scratch);
        if (local_id() == 0) total = sums;
        sync_group();
        const bool moves = pass < passes - level.is_finest && has_texture(total);
        const float2 step = moves ? solved(total.normal, two(0.0f, 0.0f), 0.0f) : two(0.0f, 0.0f);
        moved = add_two(moved, 1.0f, step);
        if (fmax(fabs(step.x), fabs(step.y)) < SETTLED_BELOW) passes = min(passes, pass + 1 + level.is_finest);
    }

    if (local_id() != 0) return;
    GLOBAL float* result = (GLOBAL float*)pixel_at(found, at.x, at.y, 8);
    const float2 to = two(from.x + moved.x / level.scale_x, from.y + moved.y / level.scale_y);
    result[0] = to.x, result[1] = to.y;
    if (!level.is_finest) return;
    const bool is_found = has_texture(total) && is_in_frame(frames, from.x, from.y) && is_in_frame(frames, to.x, to.y);
    AT(u8, status, at.x, at.y) = is_found;
    AT(float, errors, at.x, at.y) = is_found ? total.error / total.count : 0.0f;
}
