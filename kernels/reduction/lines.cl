// Reduce: the total of each column if DOWN, else of each row.
//
// A group is 2^width_log2 items wide. Items that share the same columns, or the same row, read interleaved chunks of
// them, and then merge their totals in local memory. Long lines are cut into parts, one for each row of the grid.
// Their totals then go to the rows of `parts`, which lines_finish.cl merges.
//
// @name reduce
// @macro DOWN: flag. It goes down the columns.
// @macro PIXELS: count. The pixels that a work-item loads from one place.
// @shared MOST_BATCHED MOST_TERMS

#include "reduction/lines_merge.cl"

#define PIXEL_BYTES (BYTES(S) * S_CN)
#define SLOTS (DOWN ? PIXELS * S_CN : S_CN)
// How many loads an item starts before it uses any.
#define MOST_BATCHED 4
#define BATCH (PIXELS * PIXEL_BYTES <= 16 ? MOST_BATCHED : 2)

// No item adds up more terms than this, so its own sums of short integers fit 32 bits.
#define MOST_TERMS 32768
#if TOTAL == TOTAL_LONG
typedef s32 Own;
FN Own with_term(Own sum, Element v) { return sum + (s32)total_of(v, TERM); }
#else
typedef Total Own;
FN Own with_term(Own sum, Element v) { return combine(sum, total_of(v, TERM)); }
#endif

// Adds the first `count` pixels.
FN void add_pixels(Own* totals, const uint* words, int count) {
#if IS_U8(S) && TOTAL == TOTAL_LONG
    if (count == PIXELS) {
        UNROLL for (int i = 0; i < PIXELS * S_CN / 4 * SLOTS; i++) {
            const int word = i / SLOTS, slot = i % SLOTS;
            uint ones = 0;
            UNROLL for (int k = 0; k < 4; k++) ones |= (uint)((4 * word + k) % SLOTS == slot) << 8 * k;
            const uint factors = TERM == TERM_SQUARE ? words[word] & ones * 255 : ones;
            if (ones) totals[slot] = dot_bytes(words[word], factors, totals[slot]);
        }
        return;
    }
#endif
    UNROLL for (int e = 0; e < PIXELS * S_CN; e++) {
        if (e / S_CN < count) totals[e % SLOTS] = with_term(totals[e % SLOTS], element_at(words, e));
    }
}

// `part_length` counts rows if DOWN, else chunks.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(parts), OUTPUT(dst), int width_log2, int part_length, Finish finish) {
    begin_kernel();
    SHARED Total scratch[SLOTS * GROUP_SIZE];
    OPEN(src); OPEN(parts); OPEN(dst);
    const Place tile = tile_place(grid);
    const int id = local_id(), lines_log2 = DOWN ? width_log2 : 8 - width_log2, turns = GROUP_SIZE >> lines_log2;
    const int column = id & ((1 << width_log2) - 1), row = id >> width_log2, turn = DOWN ? row : column;
    const uint line = (tile.x << lines_log2) + (DOWN ? column : row), chunks = (src.cols - 1) / PIXELS + 1;
    const uint start = (uint)tile.y * part_length, length = DOWN ? src.rows : chunks;
    const uint end = line < (DOWN ? chunks : src.rows) ? min(start + part_length, length) : 0;
    // Up to `plain_end`, an item's chunks are whole.
    const uint whole_chunks = src.cols / PIXELS;
    const uint plain_end = DOWN ? (line < whole_chunks ? end : 0) : min(end, whole_chunks);
    const bool is_aligned = ((uint)(size_t)src.data | (uint)src.step) % VECTOR_BYTES(PIXELS * PIXEL_BYTES) == 0;

    Own totals[SLOTS];
    UNROLL for (int k = 0; k < SLOTS; k++) totals[k] = no_total();
    for (uint at = start + turn; at < end; at += BATCH * turns) {
        uint words[BATCH][CHUNK_WORDS(PIXELS, PIXEL_BYTES)];
        if (is_aligned && at + (BATCH - 1) * turns < plain_end) {
            UNROLL for (int k = 0; k < BATCH; k++) {
                const uint along = at + k * turns;
                const Chunk chunk = chunk_from((DOWN ? line : along) * PIXELS, src.cols, PIXELS);
                load_plain_chunk(words[k], row_at(src, DOWN ? along : line), chunk, PIXEL_BYTES);
            }
            UNROLL for (int k = 0; k < BATCH; k++) add_pixels(totals, words[k], PIXELS);
            continue;
        }
        UNROLL for (int k = 0; k < BATCH; k++) {
            const uint along = min(at + k * turns, end - 1);
            const Chunk chunk = chunk_from((DOWN ? line : along) * PIXELS, src.cols, PIXELS);
            fetch_chunk(words[k], row_at(src, DOWN ? along : line), chunk, PIXEL_BYTES);
        }
        UNROLL for (int k = 0; k < BATCH; k++) {
            const uint along = at + k * turns;
            if (along >= end) continue;
            const Chunk chunk = chunk_from((DOWN ? line : along) * PIXELS, src.cols, PIXELS);
            align_chunk(words[k], row_at(src, DOWN ? along : line), chunk, PIXEL_BYTES);
            add_pixels(totals, words[k], DOWN ? PIXELS : chunk.end);
        }
    }

    UNROLL for (int k = 0; k < SLOTS; k++) {
        scratch[k * GROUP_SIZE + (turn << lines_log2) + (DOWN ? column : row)] = totals[k];
    }
    merge_turns(scratch, SLOTS, lines_log2);
    NO_UNROLL for (int i = id; i < SLOTS << lines_log2; i += GROUP_SIZE) {
        const uint place = (tile.x << lines_log2) * (uint)(SLOTS / S_CN) + i / S_CN;
        if (place >= (DOWN ? src.cols : src.rows)) break;
        const Total total = scratch[i % SLOTS * GROUP_SIZE + i / SLOTS];
        if (part_length < length) ROW(Total, parts, tile.y)[(u64)place * S_CN + i % S_CN] = total;
        else store_result(dst, finish, place, i % S_CN, total);
    }
}
