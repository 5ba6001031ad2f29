// antialias.cl along the rows, with a tile's source in local memory. A work-item makes one column of ROWS rows.
//
// @name resize
// @macro S0: pixel. The type of the source.
// @macro D: depth. The depth of the result.
// @macro ROWS: count. The rows that a work-item makes.
// @shared HELD_BYTES TILE_COLS LINES

#define OWN(name) name
#define PIXEL_BYTES (S0_CN * BYTES(S0))
#include "geometry/antialias_sums.cl"
#include "geometry/held.cl"

#define HELD_BYTES 32000
#define TILE_COLS 32
#define LINES 8

// Local memory holds the weights of the tile's columns, and then its source. `taps` is a multiple of 4.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(table), int taps) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(table);
    SHARED uint4 vectors[HELD_BYTES / 16];
    LOCAL s32* weights = (LOCAL s32*)vectors + local_id() % TILE_COLS;
    LOCAL u8* memory = (LOCAL u8*)vectors + taps * TILE_COLS * 4;
    const Place tile = tile_place(grid);
    const int left = tile.x * TILE_COLS, x = left + local_id() % TILE_COLS, line = local_id() / TILE_COLS;
    GLOBAL const s32 *firsts = ROW(s32, table, 0), *column = firsts + min(x, dst.cols - 1);
    const int first = *column;
    Box box;
    box.left = firsts[left], box.cols = firsts[min(left + TILE_COLS, dst.cols) - 1] + taps - box.left;
    box.top = tile.y * LINES * ROWS, box.rows = min(LINES * ROWS, src.rows - box.top);
    const Held held = held_layout(src, box);
    start_holding(memory, held, src, box, 32);
    for (int k = line; k < taps; k += LINES) weights[k * TILE_COLS] = column[(k + 1) * dst.cols];
    finish_copies();
    sync_group();
    if (x >= dst.cols || line >= box.rows) return;

    // Four taps are PIXEL_BYTES words. They are read as aligned words, and shifted.
    LOCAL const uint* from[ROWS];
    uint skews[ROWS], words[ROWS][PIXEL_BYTES + 1];
    UNROLL for (int j = 0; j < ROWS; j++) {
        const int row = min(line + j * LINES, box.rows - 1);
        const uint at = held.origin + row * held.pitch + (first - box.left) * PIXEL_BYTES;
        from[j] = (LOCAL const uint*)memory + at / 4, skews[j] = BYTES(S0) < 4 ? at % 4 * 8 : 0;
        words[j][PIXEL_BYTES] = *from[j];
    }
    SUM sums[ROWS][S0_CN] = {{0}};
    NO_UNROLL for (int at = 0; at < taps; at += 4) {
        UNROLL for (int j = 0; j < ROWS; j++) {
            uint* own = words[j];
            own[0] = own[PIXEL_BYTES];
            UNROLL for (int k = 1; k <= PIXEL_BYTES; k++) own[k] = *++from[j];
            UNROLL for (int k = 0; k < PIXEL_BYTES; k++) own[k] = funnel(own[k], own[k + 1], skews[j]);
            UNROLL for (int e = 0; e < 4 * S0_CN; e++) {
                const s32 weight = weights[(at + e / S0_CN) * TILE_COLS];
                sums[j][e % S0_CN] = weighed(sums[j][e % S0_CN], UNPACK(S0, own, e), weight);
            }
        }
    }
    UNROLL for (int j = 0; j < ROWS; j++) {
        if (line + j * LINES >= box.rows) return;
        GLOBAL D* to = ROW(D, dst, box.top + line + j * LINES) + (s64)x * S0_CN;
        UNROLL for (int c = 0; c < S0_CN; c++) to[c] = rounded(sums[j][c]);
    }
}
