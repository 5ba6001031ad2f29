// The second half of a box of bytes: plain sums along the rows of box_down.cl's result.
//
// A group takes a part of one row, with its halo, and makes its running totals in local memory. A window's sum is the
// difference of two of those.
//
// @name row_sums
// @macro S: pixel. The type of the source, which is 16U.
// @shared RUN SPAN

#include "prelude/group.cl"
#include "geometry/border.cl"
#include "filter/fold.cl"

// The elements that a work-item loads. They are whole pixels for any channel count, and avoid bank conflicts.
#define RUN 12
#define RUN_PIXELS (RUN / S_CN)
// The most elements that a group loads.
#define SPAN 3072

// A group starts `lead` pixels before its tile: `left`, rounded up. `lead` and `tile_width` are whole runs.
typedef struct { int width, left, lead, tile_width, row_border; } Window;
// The sums down a column of a constant border.
typedef struct { uint first, second, third, fourth; } Outside;
typedef struct { uint of[S_CN]; } Totals;

FN Totals add_totals(Totals a, Totals b) {
    UNROLL for (int c = 0; c < S_CN; c++) a.of[c] += b.of[c];
    return a;
}
DEFINE_GROUP_SCAN(totals_before, Totals, add_totals)

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), Window window, Outside outside, W scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    // It holds the elements of the runs that need the border, and then the total before each element.
    SHARED uint4 memory[SPAN / 4];
    SHARED Totals scratch[SCAN_SCRATCH];
    LOCAL uint* elements = (LOCAL uint*)memory;
    const Place tile = tile_place(grid);
    const int id = local_id(), left = tile.x * window.tile_width, width = min(window.tile_width, dst.cols - left);
    const int start = left - window.lead, skipped = window.lead - window.left, pixels = skipped + width + window.width;
    GLOBAL const u16* row = ROW(u16, src, tile.y);

    // The runs from pixel `before` up to `after` lie wholly in the image.
    const int before = max(-start, 0), after = min((int)((uint)(dst.cols - start) / RUN_PIXELS * RUN_PIXELS), pixels);
    const int x = id * RUN_PIXELS;
    const bool is_inside = x >= before && x < after;
    uint words[RUN / 2] = {0}, values[RUN];
    UNROLL for (int k = 0; is_inside && k < RUN / 4; k++) {
        load_vector(words + 2 * k, (GLOBAL const u8*)(row + (u64)(uint)(start + x) * S_CN) + 8 * k, 8);
    }
    if (before > 0 || after < pixels) {
        NO_UNROLL for (int i = id; i < before + pixels - after; i += GROUP_SIZE) {
            const int at = i < before ? i : i - before + after;
            const int column = border_index(start + at, dst.cols, window.row_border);
            UNROLL for (int c = 0; c < S_CN; c++) {
                const uint constant_sum =
                    c == 0 ? outside.first : c == 1 ? outside.second : c == 2 ? outside.third : outside.fourth;
                elements[at * S_CN + c] = column < 0 ? constant_sum : (row + (u64)(uint)column * S_CN)[c];
            }
        }
        sync_group();
    }
    UNROLL for (int e = 0; e < RUN; e++) values[e] = unpack_u16(words, e);
    // What lies past the last window spoils only the totals after it.
    UNROLL for (int k = 0; !is_inside && k < RUN / 4; k++) {
        LOAD_VECTOR(LOCAL, values + 4 * k, memory + id * (RUN / 4) + k, 16);
    }

    Totals own = {{0}}, nothing = {{0}}, all;
    UNROLL for (int e = 0; e < RUN; e++) own.of[e % S_CN] += values[e];
    own = totals_before(own, nothing, &all, scratch);
    UNROLL for (int k = 0; k < RUN / 4; k++) {
        uint totals[4];
        UNROLL for (int e = 4 * k; e < 4 * k + 4; e++) totals[e % 4] = own.of[e % S_CN], own.of[e % S_CN] += values[e];
        STORE_VECTOR(LOCAL, memory + id * (RUN / 4) + k, totals, 16);
    }
    sync_group();

    LOCAL const uint* first = elements + skipped * S_CN + id;
    LOCAL const uint* past = first + window.width * S_CN;
    GLOBAL D* to = (GLOBAL D*)pixel_at(dst, left, tile.y, S_CN * BYTES(D)) + id;
    UNROLL for (int e = 0; e < SPAN; e += GROUP_SIZE) {
        if (e >= width * S_CN - id) return;
        to[e] = finish((W)(past[e] - first[e]), scale);
    }
}
