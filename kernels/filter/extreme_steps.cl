// The extreme over any window, by following a list of steps that the host has planned for it.
//
// At first each element of the tile in local memory stands for one pixel. A step that grows the tile makes each stand
// for a larger block of pixels, which starts there. A few such blocks then cover what would take many pixels.
//
// A step is four words: its kind and three numbers. Distances in the tile are in bytes.
//   STEP_LOAD x, y, rows       Loads the tile from x bytes and y rows past its results, with `rows` more rows.
//   STEP_GROW stride, last, n  Each of the first n bytes takes in those at each stride after it, and at `last`.
//   STEP_TAKE distance         Each result takes in the block at this distance from its own place.
//
// @name morphology
// @macro ACROSS: count. The bytes across a group's results: 256 or 2048.
// @shared STEP_LOAD STEP_GROW STEP_TAKE RESULT_BYTES TILE_BYTES

#include "prelude/early.cl"
#include "filter/extreme.cl"
#include "filter/rank_tile.cl"

#define STEP_LOAD 0
#define STEP_GROW 1
#define STEP_TAKE 2

// The sizes of a group's results, and of the largest tile.
#define RESULT_BYTES 16384
#define TILE_BYTES 31488
// What 32 work-items grow at once. The last such piece may read past the tile, so there is room after it.
#define PIECE_BYTES 1024

#define RESULT_ROWS (RESULT_BYTES / ACROSS)
#define RESULTS (RESULT_BYTES / GROUP_SIZE / WORD_BYTES)
#define RESULTS_ACROSS (ACROSS / 32 / WORD_BYTES)
#define GROWN (PIECE_BYTES / 32 / WORD_BYTES)

// Takes `count` words into `packs`. They start `distance` bytes after `from`, in rows of `across` that are 32 apart.
FN void take(Pack* packs, LOCAL const Word* from, int distance, const int count, const int across, int pitch_words) {
    const int skew = BYTES(S) > 2 ? 0 : distance & 3;
    from += (uint)distance / WORD_BYTES;
    // The test is outside the loops, so that all their loads can be in flight together.
    if (skew == 0) {
        UNROLL for (int k = 0; k < count * PACKS; k++) {
            LOCAL const Word* at = from + k / PACKS / across * pitch_words + k / PACKS % across * 32;
            packs[k] = extreme(packs[k], pack_of(*at, k % PACKS));
        }
    } else {
        UNROLL for (int k = 0; k < count * PACKS; k++) {
            LOCAL const Word* at = from + k / PACKS / across * pitch_words + k / PACKS % across * 32;
            packs[k] = extreme(packs[k], pack_after(at, skew, k % PACKS));
        }
    }
}

// Words only take in later ones, so going from the start to the end never reads what has been changed.
FN void grow(LOCAL Word* tile, int stride, int last, int bytes) {
    NO_UNROLL for (int start = 0; start < bytes; start += GROUP_SIZE / 32 * PIECE_BYTES) {
        const int piece = start + local_id() / 32 * PIECE_BYTES;
        LOCAL Word* own = tile + piece / WORD_BYTES + local_id() % 32;
        Pack packs[GROWN * PACKS];
        if (piece < bytes) {
            UNROLL for (int k = 0; k < GROWN * PACKS; k++) packs[k] = pack_of(own[k / PACKS * 32], k % PACKS);
            NO_UNROLL for (int before = 0; before < last; before += stride) {
                take(packs, own, min(before + stride, last), GROWN, GROWN, 0);
            }
        }
        sync_group();
        if (piece < bytes) {
            UNROLL for (int k = 0; k < GROWN; k++) own[k * 32] = word_of(packs + k * PACKS);
        }
    }
    sync_group();
}

KERNEL_FITTING(4) entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(steps), Surround surround, int pitch) {
    begin_kernel_reading(src, surround.channels * BYTES(S), false);
    OPEN(src);
    OPEN(dst);
    OPEN(steps);
    SHARED uint4 tile[(TILE_BYTES + PIECE_BYTES + 16) / 16];
    const Place place = tile_place(grid);
    const s64 left = (s64)place.x * ACROSS;
    const int top = place.y * RESULT_ROWS, rows = min(src.rows - top, RESULT_ROWS);
    const int bytes = min(row_bytes_of(src, surround.channels) - left, (s64)ACROSS);
    const int x = local_id() % 32 * WORD_BYTES, y = local_id() / 32 * (RESULTS / RESULTS_ACROSS);
    LOCAL const Word* own = (LOCAL const Word*)tile + (y * pitch + x) / WORD_BYTES;

    Pack made[RESULTS * PACKS];
    UNROLL for (int k = 0; k < RESULTS * PACKS; k++) made[k] = no_extreme();
    uint next[4];
    load_vector(next, steps.data, 16);
    NO_UNROLL for (int index = 1; index <= steps.cols; index++) {
        const int kind = next[0], a = next[1], b = next[2], c = next[3];
        if (index < steps.cols) load_vector(next, steps.data + 16 * index, 16);
        if (kind == STEP_TAKE) {
            take(made, own, a, RESULTS, RESULTS_ACROSS, (uint)pitch / WORD_BYTES);
        } else if (kind == STEP_GROW) {
            grow((LOCAL Word*)tile, a, b, c);
        } else {
            const Area area = {left + (a & ~15), top + b, rows + c, pitch, a & 15, pitch - ACROSS + bytes};
            sync_group();
            load_tile((LOCAL u8*)tile, src, area, surround);
        }
    }
    GLOBAL u8* corner = row_at(dst, top + y) + left + x;
    const bool is_whole_tile = bytes == ACROSS && rows == RESULT_ROWS;
    UNROLL for (int k = 0; k < RESULTS; k++) {
        const int across = k % RESULTS_ACROSS * 32 * WORD_BYTES, down = k / RESULTS_ACROSS;
        GLOBAL u8* to = rows_below(corner, down, dst.step) + across;
        const Word word = word_of(made + k * PACKS);
        if (is_whole_tile) store_word(to, word, WORD_BYTES);
        else if (x + across < bytes && y + down < rows) store_word(to, word, min(bytes - x - across, WORD_BYTES));
    }
}
