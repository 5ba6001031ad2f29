// Resizing with one or two taps along each axis, loaded straight from the image. It gives the bits of the gathers.
//
// It suits shrinking, where output pixels share few taps. A work-item makes ACROSS columns, 32 apart, of DOWN rows,
// LINES apart. It starts all its loads before it uses any.
//
// @name resize
// @macro ACROSS: count. How many columns a work-item makes.
// @macro DOWN: count. How many rows a work-item makes.
// @macro IS_AREA: flag. The weights are Area's, and FILTER is Linear. No box touches more than 2 by 2 pixels.
// @shared LINES

#include "geometry/plain_source.cl"
#include "geometry/sampler.cl"
#include "geometry/resize_position.cl"
#include "geometry/area_span.cl"
#include "geometry/small_taps.cl"
#include "geometry/lane_store.cl"

#define LINES 8
// Pixels that may start anywhere in a word are loaded as the aligned words around a row's taps.
#define IS_SKEWED (S0_CN > 1 && !WHOLE_WORDS)
#define SPAN_WORDS ((WINDOW * PIXEL_BYTES + 4 - BYTES(S0) + 3) / 4)
#define ROW_WORDS (IS_SKEWED ? SPAN_WORDS + 1 : WINDOW * PIXEL_WORDS)

// An output pixel's taps along one axis. The second is the pixel after the first, or the same one.
// `total` is only for Area.
typedef struct { int at[2]; f32 weights[2], total; } Taps;

FN Taps taps_of(int i, f32 scale, f32 rest, int length, f32 gain) {
    Taps taps = {0};
#if IS_AREA
    const Span box = span(i, scale, rest, length);
    taps.at[0] = box.first, taps.at[1] = box.last, taps.total = box.total;
    taps.weights[0] = share(box, box.first) * gain;
    taps.weights[1] = box.last > box.first ? share(box, box.last) * gain : 0;
#elif WINDOW == 1
    taps.at[0] = taps.at[1] = min((int)position(i, scale, rest), length - 1);
#else
    const f32 at = position(i, scale, rest), before = floor(at);
    weights(at - before, taps.weights);
    UNROLL for (int k = 0; k < 2; k++) taps.at[k] = clamp((int)before + k, 0, length - 1), taps.weights[k] *= gain;
#endif
    return taps;
}

FN uint skew_of(GLOBAL const u8* row, Taps across) {
    return ((ALIGNED ? 0 : (uint)(size_t)row) + across.at[0] * PIXEL_BYTES) & 3;
}

// Starts to load the taps of one row.
FN void fetch_taps(uint* words, GLOBAL const u8* row, Taps across) {
#if IS_SKEWED
    const uint skew = skew_of(row, across), end = skew + (across.at[1] - across.at[0] + 1) * PIXEL_BYTES;
    GLOBAL const uint* from = (GLOBAL const uint*)(row + (s64)(across.at[0] * PIXEL_BYTES - (int)skew));
    UNROLL for (int k = 0; k < ROW_WORDS; k++) {
        words[k] = 4 * k < PIXEL_BYTES || k < SPAN_WORDS && 4 * k < end ? from[k] : 0;
    }
#else
    UNROLL for (int k = 0; k < WINDOW; k++) {
        GLOBAL const u8* from = row + (u64)(uint)across.at[k] * PIXEL_BYTES;
        const int width = ALIGNED ? VECTOR_BYTES(PIXEL_BYTES) : 4;
        if (PIXEL_BYTES < 4) load_span(words + k, from, PIXEL_BYTES, PIXEL_BYTES);
        UNROLL for (int at = 0; at + 4 <= PIXEL_BYTES; at += width) {
            load_vector(words + k * PIXEL_WORDS + at / 4, from + at, width);
        }
    }
#endif
}

// Moves fetched taps so that each starts a word of `pixels`.
FN void align_taps(uint pixels[][PIXEL_WORDS], uint* words, GLOBAL const u8* row, Taps across) {
#if IS_SKEWED
    UNROLL for (int k = 0; k < SPAN_WORDS; k++) words[k] = funnel(words[k], words[k + 1], 8 * skew_of(row, across));
#endif
    UNROLL for (int k = 0; k < PIXEL_WORDS; k++) {
        pixels[0][k] = words[k];
#if WINDOW == 2 && IS_SKEWED
        const int next = PIXEL_BYTES / 4 + k;
        const uint second = funnel(words[next], words[next + 1], 8 * (PIXEL_BYTES % 4));
        pixels[1][k] = across.at[1] == across.at[0] ? words[k] : second;
#elif WINDOW == 2
        pixels[1][k] = words[PIXEL_WORDS + k];
#endif
    }
}

FN f32 tap_value(const uint* pixel, int c) {
    return S0_CN == 1 && !IS_SIGNED(S0) ? SMALL(pixel[0]) : SMALL_TAP(pixel, c);
}

FN f32 blend(f32 first, f32 second, Taps taps) {
    const f32 part = fma(first, taps.weights[0], 0.0f);
    // Area must not multiply an infinite pixel by 0.
    return IS_AREA && IS_FLOAT(S0) && taps.at[1] == taps.at[0] ? part : fma(second, taps.weights[1], part);
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Scale scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place tile = tile_place(grid);
    const int x = tile.x * 32 * ACROSS + (local_id() & 31), y = tile.y * LINES * DOWN + (local_id() >> 5);
    // The axis that is blended first takes the gain that makes subnormal taps normal.
    const f32 gain_x = IS_AREA ? 1 : GAIN_ACROSS, gain_y = IS_AREA ? GAIN_ACROSS : 1;
    Taps across[ACROSS], down[DOWN];
#if IS_AREA
    // Area's weights take long to compute, so the group shares the work.
    SHARED Taps columns[32 * ACROSS], rows[LINES * DOWN];
    const int id = local_id(), from_end = GROUP_SIZE - 1 - id;
    if (id < 32 * ACROSS) {
        columns[id] = taps_of(min(tile.x * 32 * ACROSS + id, dst.cols - 1), scale.x, scale.x_rest, src.cols, gain_x);
    } else if (from_end < LINES * DOWN) {
        const int row = min(tile.y * LINES * DOWN + from_end, dst.rows - 1);
        rows[from_end] = taps_of(row, scale.y, scale.y_rest, src.rows, gain_y);
    }
    sync_group();
    UNROLL for (int i = 0; i < ACROSS; i++) across[i] = columns[(id & 31) + 32 * i];
    UNROLL for (int j = 0; j < DOWN; j++) down[j] = rows[(id >> 5) + LINES * j];
#else
    UNROLL for (int i = 0; i < ACROSS; i++) {
        across[i] = taps_of(min(x + 32 * i, dst.cols - 1), scale.x, scale.x_rest, src.cols, gain_x);
    }
    UNROLL for (int j = 0; j < DOWN; j++) {
        down[j] = taps_of(min(y + LINES * j, dst.rows - 1), scale.y, scale.y_rest, src.rows, gain_y);
    }
#endif

    uint words[DOWN][ACROSS][WINDOW][ROW_WORDS];
    UNROLL for (int j = 0; j < DOWN; j++) {
        UNROLL for (int k = 0; k < WINDOW; k++) {
            UNROLL for (int i = 0; i < ACROSS; i++) fetch_taps(words[j][i][k], row_at(src, down[j].at[k]), across[i]);
        }
    }

    GLOBAL u8* to = pixel_at(dst, x, y, PIXEL_BYTES);
    const LaneStore store = lane_store(to, dst.cols - tile.x * 32 * ACROSS);
    uint made[DOWN][ACROSS * PIXEL_WORDS];
    UNROLL for (int j = 0; j < DOWN; j++) {
        UNROLL for (int i = 0; i < ACROSS; i++) {
            uint taps[WINDOW][WINDOW][PIXEL_WORDS];
            UNROLL for (int k = 0; k < WINDOW; k++) {
                align_taps(taps[k], words[j][i][k], row_at(src, down[j].at[k]), across[i]);
            }
#if WINDOW == 1
            UNROLL for (int k = 0; k < PIXEL_WORDS; k++) made[j][i * PIXEL_WORDS + k] = taps[0][0][k];
#else
            f32 sums[S0_CN];
            UNROLL for (int c = 0; c < S0_CN; c++) {
                // Area blends down the columns first, and Linear along the rows.
                const Taps inner = IS_AREA ? down[j] : across[i], outer = IS_AREA ? across[i] : down[j];
                const f32 first = blend(tap_value(taps[0][0], c), tap_value(taps[IS_AREA][!IS_AREA], c), inner);
                const f32 second = blend(tap_value(taps[!IS_AREA][IS_AREA], c), tap_value(taps[1][1], c), inner);
                sums[c] = blend(first, second, outer);
                if (IS_AREA) sums[c] = mean(sums[c], across[i].total, down[j].total);
            }
            pack_sums(made[j] + i * PIXEL_WORDS, sums, S0_CN, GAIN_DOWN, false);
#endif
        }
    }
    UNROLL for (int j = 0; j < DOWN; j++) {
        store_lanes(store, to + LINES * j * dst.step, made[j], ACROSS, y + LINES * j < dst.rows);
    }
}
