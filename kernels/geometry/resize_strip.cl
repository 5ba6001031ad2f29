// Linear and cubic resizing with the bits of resize.cl.
//
// A group holds the source of its tile in HELD_BYTES of local memory. A work-item goes down ELEMENTS columns of
// elements, in runs that are 32 runs apart. It computes their horizontal weights once, and filters each source row once
// for all the output rows that need it.
//
// @name resize
// @macro ELEMENTS: count. How many columns of elements a work-item makes.
// @macro RUN: count. How many neighbouring elements are stored together: 1, or a word if the output's rows are aligned.
// @shared HELD_BYTES MAX_ROWS

#include "geometry/plain_source.cl"
#include "geometry/sampler.cl"
#include "geometry/resize_position.cl"
#include "geometry/small_taps.cl"
#include "geometry/held.cl"

#define HELD_BYTES 30720
// The most output rows in a tile.
#define MAX_ROWS 60
// How many groups should run on a multiprocessor at once.
#define GROUPS (WINDOW == 2 ? 5 : ELEMENTS <= 4 ? 4 : 3)
// How far column e of a work-item lies from its first.
#define COLUMN(e) ((e) / RUN * 32 * RUN + (e) % RUN)

// Returns the index of output pixel i's first tap along an axis, and puts the weights of all its taps in `w`.
FN int first_tap(int i, f32 scale, f32 rest, int length, f32 gain, f32* w) {
    const f32 at = position(i, scale, rest);
    const int before = (int)floor(at);
    weights(at - before, w);
    UNROLL for (int k = 0; k < WINDOW; k++) w[k] *= gain;
    return min(before - (WINDOW / 2 - 1), length - 1);
}

// Fills the box's columns outside the image, of which there are at most 4 on a side.
FN void replicate_edges(LOCAL u8* memory, Held held, Image src, Box box) {
    if (box.left >= 0 && box.left + box.cols <= src.cols) return;
    const int pad = local_id() % 8 - 4, x = pad < 0 ? pad : src.cols + pad;
    if (x < box.left || x >= box.left + box.cols) return;
    NO_UNROLL for (int y = local_id() / 8; y < box.rows; y += GROUP_SIZE / 8) {
        LOCAL S0* to = (LOCAL S0*)(memory + held.origin + y * held.pitch) + (x - box.left) * S0_CN;
        UNROLL for (int c = 0; c < S0_CN; c++) to[c] = to[(clamp(x, 0, src.cols - 1) - x) * S0_CN + c];
    }
}

// For each of a work-item's columns: the byte offset of its first tap in the box's first row, and its weights.
typedef struct { int offsets[ELEMENTS]; f32 weights[ELEMENTS][WINDOW]; } Columns;
// An output row's weights, and the last source row that the next output row needs, or -1 if there is none.
typedef struct __attribute__((aligned(16))) { f32 weights[WINDOW]; int next_last; } Row;

FN void filter_row(LOCAL const u8* line, const Columns* columns, f32* sums) {
    UNROLL for (int e = 0; e < ELEMENTS; e++) {
        LOCAL const S0* taps = (LOCAL const S0*)(line + columns->offsets[e]);
        sums[e] = 0;
        UNROLL for (int k = 0; k < WINDOW; k++) sums[e] = fma(SMALL(taps[k * S0_CN]), columns->weights[e][k], sums[e]);
    }
}

// Computes an output row from a ring buffer of filtered rows that starts at `oldest`.
// Only elements less than `count` past `to` are stored.
FN void make_row(f32 window[][ELEMENTS], const int oldest, const f32* down, GLOBAL S0* to, int count) {
    f32 sums[ELEMENTS] = {0};
    UNROLL for (int k = 0; k < WINDOW; k++) {
        UNROLL for (int e = 0; e < ELEMENTS; e++) sums[e] = fma(window[(oldest + k) % WINDOW][e], down[k], sums[e]);
    }
    UNROLL for (int e = 0; e < ELEMENTS; e += RUN) {
        if (RUN > 1 && COLUMN(e) + RUN <= count) {
            uint word;
            pack_sums(&word, sums + e, RUN, 1, WINDOW > 2);
            *(GLOBAL uint*)(to + COLUMN(e)) = word;
        } else {
            UNROLL for (int k = e; k < e + RUN; k++) {
                if (COLUMN(k) < count) to[COLUMN(k)] = CAST(S0, f32, sums[k]);
            }
        }
    }
}

FN void make_strip(LOCAL const u8* memory, Held held, Box box, const Columns* columns, LOCAL const Row* rows,
                   GLOBAL u8* to, uint step, int count) {
    // The loop is unrolled over the ring buffer's length, so the buffer stays in registers and no row has to be moved.
    f32 window[WINDOW][ELEMENTS];
    int awaited = rows->next_last, row = awaited - (WINDOW - 1);
    UNROLL for (int k = 0; k < WINDOW - 1; k++, row++) {
        filter_row(memory + clamp(row, 0, box.rows - 1) * held.pitch, columns, window[k + 1]);
    }
    NO_UNROLL while (awaited >= row) {
        UNROLL for (int turn = 0; turn < WINDOW; turn++, row++) {
            if (awaited < row) break;
            filter_row(memory + min(row, box.rows - 1) * held.pitch, columns, window[turn]);
            NO_UNROLL for (; awaited == row; to += step) {
                const Row down = *++rows;
                make_row(window, turn + 1, down.weights, (GLOBAL S0*)to, count);
                awaited = down.next_last;
            }
        }
    }
}

KERNEL_FITTING(GROUPS) entry(Grid grid, INPUT(src), OUTPUT(dst), Scale scale, int tile_rows) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint4 vectors[HELD_BYTES / 16];
    // Entry 0 only says what the first row needs.
    SHARED Row rows[MAX_ROWS + 2];
    LOCAL u8* memory = (LOCAL u8*)vectors;
    const Place tile = tile_place(grid);
    const int id = local_id(), y = tile.y * tile_rows, height = min(tile_rows, dst.rows - y);
    const uint start = tile.x * GROUP_SIZE * ELEMENTS, end = min(start + GROUP_SIZE * ELEMENTS, (uint)dst.cols * S0_CN);

    f32 w[WINDOW];
    Box box;
    box.left = first_tap(start / S0_CN, scale.x, scale.x_rest, src.cols, 1, w);
    box.cols = first_tap((end - 1) / S0_CN, scale.x, scale.x_rest, src.cols, 1, w) + WINDOW - box.left;
    box.top = max(first_tap(y, scale.y, scale.y_rest, src.rows, 1, w), 0);
    box.rows = min(first_tap(y + height - 1, scale.y, scale.y_rest, src.rows, 1, w) + WINDOW, src.rows) - box.top;
    const Held held = held_layout(src, box);
    start_holding(memory, held, src, box, WINDOW == 2 ? 32 : 16);

    if (id <= height) {
        const int last = first_tap(y + id, scale.y, scale.y_rest, src.rows, GAIN_DOWN, w) + WINDOW - 1 - box.top;
        rows[id].next_last = id < height ? last : -1;
        UNROLL for (int k = 0; k < WINDOW; k++) rows[id + 1].weights[k] = w[k];
    }
    const uint own = start + (id & ~31) * ELEMENTS + (id & 31) * RUN;
    Columns columns;
    UNROLL for (int e = 0; e < ELEMENTS; e++) {
        const uint element = min(own + COLUMN(e), end - 1), x = element / S0_CN;
        const int left = first_tap(x, scale.x, scale.x_rest, src.cols, GAIN_ACROSS, columns.weights[e]);
        columns.offsets[e] = held.origin + ((left - box.left - x) * S0_CN + element) * BYTES(S0);
    }
    finish_copies();
    sync_group();
    replicate_edges(memory, held, src, box);
    sync_group();

    GLOBAL u8* to = (GLOBAL u8*)(ROW(S0, dst, y) + own);
    // A warp that lies wholly inside the row passes a constant count, which removes the bounds check from each store.
    if (start + ((id | 31) + 1) * ELEMENTS <= end) {
        make_strip(memory, held, box, &columns, rows, to, dst.step, 32 * ELEMENTS);
    } else if (own < end) {
        make_strip(memory, held, box, &columns, rows, to, dst.step, end - own);
    }
}
