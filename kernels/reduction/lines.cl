// Reduce: the total of each column if DOWN, else of each row.
//
// A group is 2^width_log2 items wide. Items that share the same columns, or the same row, read interleaved parts of
// them, and then merge their totals in local memory.
//
// @name reduce
// @macro S: pixel. The type of the source.
// @macro D: depth. The depth of the result.
// @macro DOWN: flag. It goes down the columns.
// @macro MEAN: flag. A total is divided by its count.
// @shared PIXELS

#include "reduction/fold.cl"

#define PIXELS 4
#define PIXEL_BYTES (BYTES(S) * S_CN)
#define SLOTS (DOWN ? PIXELS * S_CN : S_CN)
#define BATCH (PIXEL_BYTES == 1 ? 8 : PIXEL_BYTES <= 4 ? 4 : 1)
DEFINE_TOTALS(Totals, totals, SLOTS)

KERNEL entry(INPUT(src), OUTPUT(dst), int width_log2) {
    begin_kernel();
    SHARED Total scratch[GROUP_SIZE];
    OPEN(src); OPEN(dst);
    const int id = local_id(), width = 1 << width_log2, height = GROUP_SIZE >> width_log2;
    const int x = ((DOWN ? group_id() * width : 0) + (id & (width - 1))) * PIXELS;
    const int y = (DOWN ? 0 : group_id() * height) + (id >> width_log2);
    const int x_on = DOWN ? 0 : width * PIXELS, y_on = DOWN ? height : 0;

    Totals totals = no_totals();
    for (Place at = {x, y}; at.x < src.cols && at.y < src.rows; at.x += BATCH * x_on, at.y += BATCH * y_on) {
        uint words[BATCH][CHUNK_WORDS(PIXELS, PIXEL_BYTES)];
        UNROLL for (int k = 0; k < BATCH; k++) {
            const Chunk chunk = chunk_from(min(at.x + k * x_on, src.cols), src.cols, PIXELS);
            fetch_chunk(words[k], row_at(src, min(at.y + k * y_on, src.rows - 1)), chunk, PIXEL_BYTES);
        }
        UNROLL for (int k = 0; k < BATCH; k++) {
            if (at.y + k * y_on >= src.rows) continue;
            const Chunk chunk = chunk_from(at.x + k * x_on, src.cols, PIXELS);
            align_chunk(words[k], row_at(src, at.y + k * y_on), chunk, PIXEL_BYTES);
            UNROLL for (int e = 0; e < PIXELS * S_CN; e++) {
                if (!DOWN && e / S_CN >= chunk.end) continue;
                totals.each[e % SLOTS] = combine(totals.each[e % SLOTS], total_of(element_at(words[k], e), TERM));
            }
        }
    }

    const int turn = DOWN ? id >> width_log2 : id & (width - 1), apart = DOWN ? width : 1;
    NO_UNROLL for (int slot = 0; slot < SLOTS; slot++) {
        scratch[id] = totals.each[0];
        UNROLL for (int k = 1; k < SLOTS; k++) totals.each[k - 1] = totals.each[k];
        NO_UNROLL for (int d = GROUP_SIZE / 2; d; d >>= 1) {
            sync_group();
            if (turn < d && d < (DOWN ? height : width)) scratch[id] = combine(scratch[id], scratch[id + d * apart]);
        }
        if (turn == 0 && x + slot / S_CN < src.cols && y < src.rows) {
            Precise v = precise_total(scratch[id]);
            if (MEAN) v = precise_divide(v, precise_of_s32(DOWN ? src.rows : src.cols));
            ROW(D, dst, y)[(u64)x * S_CN + slot] = PRECISE_TO(D, v);
        }
        sync_group();
    }
}
