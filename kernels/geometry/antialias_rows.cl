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

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(table), int taps) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(table);
    SHARED uint4 vectors[HELD_BYTES / 16];
    LOCAL u8* memory = (LOCAL u8*)vectors;
    const Place tile = tile_place(grid);
    const int left = tile.x * TILE_COLS, x = left + local_id() % TILE_COLS, line = local_id() / TILE_COLS;
    GLOBAL const s32* firsts = ROW(s32, table, 0);
    const int first = firsts[min(x, dst.cols - 1)];
    Box box;
    box.left = firsts[left], box.cols = firsts[min(left + TILE_COLS, dst.cols) - 1] + taps - box.left;
    box.top = tile.y * LINES * ROWS, box.rows = min(LINES * ROWS, src.rows - box.top);
    const Held held = held_layout(src, box);
    start_holding(memory, held, src, box, 32);
    finish_copies();
    sync_group();
    if (x >= dst.cols || line >= box.rows) return;

    LOCAL const S0* from[ROWS];
    UNROLL for (int j = 0; j < ROWS; j++) {
        const int row = min(line + j * LINES, box.rows - 1);
        from[j] = (LOCAL const S0*)(memory + held.origin + row * held.pitch) + (first - box.left) * S0_CN;
    }
    SUM sums[ROWS][S0_CN] = {{0}};
    GLOBAL const s32* weight = firsts + x;
    NO_UNROLL for (int at = 0; at < taps; at += 4) {
        UNROLL for (int k = 0; k < 4; k++) {
            weight += dst.cols;
            UNROLL for (int e = 0; e < ROWS * S0_CN; e++) {
                const int j = e / S0_CN, c = e % S0_CN;
                sums[j][c] = weighed(sums[j][c], from[j][(at + k) * S0_CN + c], *weight);
            }
        }
    }
    UNROLL for (int j = 0; j < ROWS; j++) {
        if (line + j * LINES >= box.rows) return;
        GLOBAL D* to = ROW(D, dst, box.top + line + j * LINES) + (s64)x * S0_CN;
        UNROLL for (int c = 0; c < S0_CN; c++) to[c] = rounded(sums[j][c]);
    }
}
