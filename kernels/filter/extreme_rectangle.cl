// The extreme over a rectangle with both sides at least ROWS - 1, in one pass. The border is constant.
//
// A group makes ROWS rows. First each work-item takes the extremes down one column of words, and puts them in local
// memory. Then each takes the extremes of a run along a line of that tile. Elements are at most 4 bytes.
//
// Small elements are transposed in the tile: a word there holds the same element of 2 or 4 rows. So a window along the
// line is made of whole words.
//
// @name morphology
// @macro ROWS: count. The rows that a group makes: 8 or 16.
// @macro CHANNELS: count. Those of the images.

#include "prelude/early.cl"
#include "filter/extreme_runs.cl"

#define PER_WORD (4 / BYTES(S))
#define LINES (ROWS / PER_WORD)
#define RUNS_IN_LINE (GROUP_SIZE / LINES)
// An odd run and this padding put the words that a warp reads in different banks.
#define RUN (ROWS - 1)
#define PITCH (GROUP_SIZE * PER_WORD + 16)

// Transposes the square of elements in PER_WORD words.
FN void transpose(uint* words) {
    UNROLL for (int apart = PER_WORD / 2; apart > 0; apart /= 2) {
        UNROLL for (int k = 0; k < PER_WORD; k++) {
            if (k & apart) continue;
            const bool is_halves = apart == PER_WORD / 2;
            const uint a = words[k], b = words[k + apart];
            words[k] = pick_bytes(a, b, is_halves ? 0x5410 : 0x6240);
            words[k + apart] = pick_bytes(a, b, is_halves ? 0x7632 : 0x7351);
        }
    }
}

// PER_WORD words that move to or from local memory in one instruction.
typedef struct __attribute__((aligned(4 * PER_WORD))) { uint words[PER_WORD]; } Square;

// The window's size, and how many pixels it reaches to the left and up. A group makes `across` bytes of each row.
typedef struct { int width, height, left, above, across; } Window;

// `outside` holds the border's element over and over.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Window window, u64 outside) {
    begin_kernel_reading(src, CHANNELS * BYTES(S), false);
    OPEN(src);
    OPEN(dst);
    // The last run of a line may read past it.
    SHARED Square tile[(LINES * PITCH + 4 * RUN) / PER_WORD];
    LOCAL Square* own = tile + local_id();
    const Place place = tile_place(grid);
    const int top = place.y * ROWS, lead = window.left * CHANNELS * BYTES(S);
    const s64 at = (s64)place.x * window.across + 4 * local_id();

    const Column column = column_at(src, CHANNELS, at - ((lead + 3) & ~3), BORDER_CONSTANT, outside);
    uint before[ROWS - 1], after[ROWS - 1], made[ROWS];
    Pack middle[PACKS];
    load_down(before, column, top - window.above, ROWS - 1);
    load_down(after, column, top - window.above + window.height, ROWS - 1);
    UNROLL for (int p = 0; p < PACKS; p++) middle[p] = no_extreme();
    take_rows(middle, column, top - window.above + ROWS - 1, top - window.above + window.height);
    extremes_of_run(made, before, middle, after, ROWS);
    if (BYTES(S) < 4 && column.bytes < 4) {
        UNROLL for (int k = 0; k < ROWS; k++) made[k] = first_bytes(made[k], column.bytes, outside);
    }
    UNROLL for (int line = 0; line < LINES; line++) {
        Square square;
        UNROLL for (int k = 0; k < PER_WORD; k++) square.words[k] = made[line * PER_WORD + k];
        transpose(square.words);
        own[line * PITCH / PER_WORD] = square;
    }
    sync_group();

    const uint index = local_id() % RUNS_IN_LINE, channel = index % CHANNELS;
    const int first = (index - channel) * RUN + channel;
    const bool has_run = first < window.across / BYTES(S);
    LOCAL uint* run = (LOCAL uint*)tile + local_id() / RUNS_IN_LINE * PITCH + first;
    if (has_run) {
        LOCAL const uint* from = run + (-lead & 3) / BYTES(S);
        UNROLL for (int k = 0; k < RUN - 1; k++) {
            before[k] = from[k * CHANNELS];
            after[k] = from[(window.width + k) * CHANNELS];
        }
        UNROLL for (int p = 0; p < PACKS; p++) middle[p] = pack_of(from[(RUN - 1) * CHANNELS], p);
        for (int k = RUN; k < window.width; k++) take_word(middle, from[k * CHANNELS]);
        extremes_of_run(made, before, middle, after, RUN);
    }
    sync_group();
    if (has_run) {
        UNROLL for (int k = 0; k < RUN; k++) run[k * CHANNELS] = made[k];
    }
    sync_group();

    const int bytes = bytes_inside(dst, CHANNELS, at);
    if (4 * local_id() >= window.across || bytes == 0) return;
    UNROLL for (int line = 0; line < LINES; line++) {
        Square square = own[line * PITCH / PER_WORD];
        transpose(square.words);
        UNROLL for (int k = 0; k < PER_WORD; k++) made[line * PER_WORD + k] = square.words[k];
    }
    store_down(dst, at, top, made, bytes, ROWS);
}
