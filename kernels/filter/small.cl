// The weighted sum over a small, centred window of WIDTH by HEIGHT.
//
// The group loads a tile into local memory. Each work-item then computes ROWS rows of RUN elements in registers.
//
// @name filter
// @macro WIDTH: count. The window's columns.
// @macro HEIGHT: count. The window's rows.
// @macro FORM: choice. How the weights are given.
// @macro ACROSS: count. The length of `across`.
// @macro RUN: count. The elements across that a work-item computes.
// @macro ROWS: count. The rows that it computes.
// @macro SUBNORMAL: flag. The elements are read as subnormal floats, and the weights make up for that.

#include "filter/tile.cl"
#include "filter/fold.cl"

// `across` has the weights along a row, and `down` those down a column.
#define FORM_SEPARABLE 0
// `across` has all the weights, row by row.
#define FORM_MATRIX 1
// The same, and elements under a weight of 0 are left out.
#define FORM_MATRIX_WITH_GAPS 2

typedef struct { W across[ACROSS], down[HEIGHT], scale; } Weights;

#define TILE_ELEMENTS (32 * RUN)
#define TILE_ROWS (GROUP_SIZE / 32 * ROWS)
#define HALO_BYTES ((REACH * BYTES(S) + 15) / 16 * 16)
#define PITCH (TILE_ELEMENTS * BYTES(S) + 2 * HALO_BYTES)
#define SOURCE_BYTES ((TILE_ROWS + HEIGHT - 1) * PITCH)
#define RUN_BYTES (RUN * BYTES(D))
#define MADE_PITCH (32 * RUN_BYTES)
#define MADE_BYTES (TILE_ROWS * MADE_PITCH + 16)
// How many elements a window extends to each side.
#define REACH (WIDTH / 2 * S_CN)
// A work-item reads UNIT bytes at once, and starts LEAD bytes to the left of its run.
#define UNIT VECTOR_BYTES(RUN * BYTES(S))
#define LEAD ((REACH * BYTES(S) + UNIT - 1) / UNIT * UNIT)
#define SPAN_BYTES (2 * LEAD + RUN * BYTES(S))

// The bits of a small unsigned integer n are also the subnormal float n * 2^-149, which needs no conversion.
FN W read_element(const uint* words, int i) {
#if SUBNORMAL
    return bits_f32(pick_bytes(words[i * BYTES(S) / 4], 0, BYTES(S) == 1 ? 0x4440 + i % 4 : i % 2 ? 0x4432 : 0x4410));
#else
    return ELEMENT(words, i);
#endif
}

#if SUBNORMAL && FOLD == FOLD_FIXED_SUM
// The weights count 256ths, so a sum's bits are its value in 65536ths. It starts as a half.
#define START bits_f32(32768)
FN void pack_run(uint* made, const W* sums, W scale) {
    UNROLL for (int e = 0; e < RUN; e += 4) {
        const uint low = pick_bytes(f32_bits(sums[e]), f32_bits(sums[e + 1]), 0x62);
        made[e / 4] = pick_bytes(low, pick_bytes(f32_bits(sums[e + 2]), f32_bits(sums[e + 3]), 0x62), 0x5410);
    }
}
#else
#define START 0
FN void pack_run(uint* made, const W* sums, W scale) {
    UNROLL for (int e = 0; e < RUN; e++) PACK(D, made, e, finish(sums[e], scale));
}
#endif

// Adds the work-item's source row number `row` to each of its sums whose window holds that row.
FN void add_row(W sums[ROWS][RUN], LOCAL const u8* from, const int row, const Weights* weights) {
    uint words[SPAN_BYTES / 4];
    UNROLL for (int at = 0; at < SPAN_BYTES; at += UNIT) read_local(words + at / 4, from + at, UNIT);
    W line[RUN + 2 * REACH];
    UNROLL for (int e = 0; e < RUN + 2 * REACH; e++) line[e] = read_element(words, LEAD / BYTES(S) - REACH + e);
#if FORM == FORM_SEPARABLE
    UNROLL for (int e = 0; e < RUN; e++) {
        W along = 0;
        UNROLL for (int k = 0; k < WIDTH; k++) along = fma(line[e + k * S_CN], weights->across[k], along);
        UNROLL for (int j = 0; j < HEIGHT; j++) {
            if (j <= row && row - j < ROWS) sums[row - j][e] = fma(along, weights->down[j], sums[row - j][e]);
        }
    }
#else
    UNROLL for (int j = 0; j < HEIGHT; j++) {
        if (j > row || row - j >= ROWS) continue;
        UNROLL for (int k = 0; k < WIDTH; k++) {
            const W weight = weights->across[j * WIDTH + k];
            if (FORM == FORM_MATRIX_WITH_GAPS && weight == 0) continue;
            UNROLL for (int e = 0; e < RUN; e++) sums[row - j][e] = fma(line[e + k * S_CN], weight, sums[row - j][e]);
        }
    }
#endif
}

KERNEL_FITTING(HEIGHT > 5 ? 3 : 4)
entry(Grid grid, INPUT(src), OUTPUT(dst), Weights weights, Edges edges, Outside outside) {
    begin_kernel_reading(src, S_CN * BYTES(S), false);
    OPEN(src);
    OPEN(dst);
    // It holds the source, and then the results if they must be shifted.
    SHARED uint4 memory[(ALIGNED || SOURCE_BYTES > MADE_BYTES ? SOURCE_BYTES : MADE_BYTES) / 16];
    const Place tile = tile_place(grid);
    const s64 first = (s64)tile.x * TILE_ELEMENTS;
    const int top = tile.y * TILE_ROWS, height = min(TILE_ROWS, src.rows - top);
    const int width = (int)min((s64)src.cols * S_CN - first, (s64)TILE_ELEMENTS);
    load_tile(memory, src, first, top - HEIGHT / 2, height + HEIGHT - 1, TILE_ROWS + HEIGHT - 1, TILE_ELEMENTS,
              HALO_BYTES, WIDTH / 2, edges, outside);

    const int x = (uint)local_id() % 32 * RUN, y = (uint)local_id() / 32 * ROWS;
    LOCAL const u8* from = (LOCAL const u8*)memory + y * PITCH + HALO_BYTES + x * BYTES(S) - LEAD;
    GLOBAL u8* to = row_at(dst, top + y) + first * BYTES(D);
    uint made[ROWS][RUN_BYTES / 4];
    // The runs that the row's end cuts. They wait here, which keeps their slow stores out of the main code.
    SHARED uint4 cut_runs[TILE_ROWS];
    const bool is_cut = x < width && x + RUN > width;
    if (y < height) {
        const int whole_runs = x + RUN <= width ? height - y : 0;
        GLOBAL u8* own = to + x * BYTES(D);
        W sums[ROWS][RUN];
        UNROLL for (int i = 0; i < ROWS * RUN; i++) sums[i / RUN][i % RUN] = START;
        UNROLL for (int row = 0; row < HEIGHT - 1; row++) add_row(sums, from + row * PITCH, row, &weights);
        UNROLL for (int i = 0; i < ROWS; i++, own += dst.step) {
            add_row(sums, from + (i + HEIGHT - 1) * PITCH, i + HEIGHT - 1, &weights);
            pack_run(made[i], sums[i], weights.scale);
            if (ALIGNED && i < whole_runs) store_vector(own, made[i], RUN_BYTES);
            if (ALIGNED && is_cut) write_local((LOCAL u8*)(cut_runs + y + i), made[i], RUN_BYTES);
        }
    }
#if ALIGNED
    NO_UNROLL for (int i = y; is_cut && i < min(y + ROWS, height); i++, to += dst.step) {
        UNROLL for (int e = 0; e < RUN - 1; e++) {
            if (e < width - x) ((GLOBAL D*)to + x)[e] = ((LOCAL const D*)(cut_runs + i))[e];
        }
    }
#else
    sync_group();
    LOCAL u8* lines = (LOCAL u8*)memory + y * MADE_PITCH;
    UNROLL for (int i = 0; i < ROWS; i++) write_local(lines + i * MADE_PITCH + x * BYTES(D), made[i], RUN_BYTES);
    sync_group();
    UNROLL for (int i = 0; i < ROWS; i++, to += dst.step) {
        if (y + i >= height) return;
        store_shifted(to, (LOCAL const uint*)(lines + i * MADE_PITCH), width * BYTES(D), MADE_PITCH, BYTES(D));
    }
#endif
}
