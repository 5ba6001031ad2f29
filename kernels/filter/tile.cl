// Moves a tile of an image into local memory, with its halo and the image's border.
//
// A row is a flat array of elements. In local memory, a line has the left halo padded to whole vectors, then the tile's
// own elements, then as much again as on the left.
//
// @macro S: pixel. The type of the source.

#include "prelude/early.cl"
#include "geometry/border.cl"
#include "filter/local.cl"

// The border rules at the ends of the rows and of the columns, and the pixel of a constant border.
typedef struct { int row_border, column_border; } Edges;
typedef struct { S first, second, third, fourth; } Outside;

// A work-item copies at most this many vectors, since local memory holds 2048 and over half of the items take part.
#define MOST_COPIES 16

FN S outside_element(Outside outside, uint c) {
    return c == 0 ? outside.first : c == 1 ? outside.second : c == 2 ? outside.third : outside.fourth;
}

FN int source_row(Image src, int y, Edges edges) {
    return (uint)y < (uint)src.rows ? y : border_index(y, src.rows, edges.column_border);
}

// Copies the parts of `lines` lines that lie over the image's columns, from byte `start` of row `top`. A line is
// `vectors` long, and a work-item takes the same vector of several lines.
FN void copy_lines(LOCAL uint4* tile, Image src, s64 start, int top, int lines, const int most_lines, const int vectors,
                   Edges edges) {
    const uint id = local_id(), together = GROUP_SIZE / vectors, own = id / vectors;
    start += id % vectors * 16;
    const s64 rest = (s64)src.cols * S_CN * BYTES(S) - start;
    if (start < 0 || rest <= 0 || own >= together) return;
    src.data += start;
#if ALIGNED
    if (top >= 0 && top + most_lines <= src.rows) {
        GLOBAL const u8* from = row_at(src, top + own);
        UNROLL for (int k = 0; k < most_lines; k += together, from += together * src.step) {
            if (k + together <= most_lines || own + k < most_lines) start_copy(tile + id + k * vectors, from);
        }
        return;
    }
    NO_UNROLL for (int k = 0; own + k < lines; k += together) {
        const int row = source_row(src, top + own + k, edges);
        if (row >= 0) start_copy(tile + id + k * vectors, row_at(src, row));
    }
#else
    // All the loads come before the first store, so that they overlap.
    const int bytes = (int)min(rest, (s64)16);
    uint words[MOST_COPIES][5], skews[MOST_COPIES];
    int rows[MOST_COPIES];
    UNROLL for (int n = 0; n * together < most_lines; n++) rows[n] = top + min((int)(own + n * together), lines - 1);
    if (top < 0 || top + lines > src.rows) {
        UNROLL for (int n = 0; n * together < most_lines; n++) rows[n] = max(source_row(src, rows[n], edges), 0);
    }
    UNROLL for (int n = 0; n * together < most_lines; n++) {
        GLOBAL const u8* from = row_at(src, rows[n]);
        const int skew = BYTES(S) < 4 ? (uint)(size_t)from & 3 : 0;
        UNROLL for (int k = 0; k < 5; k++) {
            const bool is_needed = k == 0 || ((k < 4 || BYTES(S) < 4) && 4 * k < bytes + skew);
            words[n][k] = is_needed ? ((GLOBAL const uint*)(from - skew))[k] : 0;
        }
        skews[n] = 8 * skew;
    }
    UNROLL for (int n = 0; n * together < most_lines; n++) {
        uint* w = words[n];
        UNROLL for (int k = 0; k < 4 && BYTES(S) < 4; k++) w[k] = funnel(w[k], w[k + 1], skews[n]);
        uint4 v;
        v.x = w[0], v.y = w[1], v.z = w[2], v.w = w[3];
        if (own + n * together < lines) tile[id + n * together * vectors] = v;
    }
#endif
}

// Loads `lines` lines of a tile that is `elements` wide, from element `first` of row `top`, which may lie above the
// image. `first` is a multiple of `elements`. A line has `lead` bytes on each side, a multiple of 16, of which
// windows read `reach` pixels. The whole group calls it, and can read the tile afterwards.
FN void load_tile(LOCAL uint4* tile, Image src, s64 first, int top, int lines, const int most_lines, const int elements,
                  const int lead, int reach, Edges edges, Outside outside) {
    const int pitch = elements + 2 * lead / BYTES(S), halo = reach * S_CN;
    copy_lines(tile, src, first * BYTES(S) - lead, top, lines, most_lines, pitch * BYTES(S) / 16, edges);
    finish_copies();
    sync_group();

    const s64 rest = (s64)src.cols * S_CN - first;
    const bool has_ends = halo > 0 && (first == 0 || rest < elements + halo);
    const bool has_constant_rows = edges.column_border == BORDER_CONSTANT && (top < 0 || top + lines > src.rows);
    if (!has_ends && !has_constant_rows) return;
    LOCAL S* origin = (LOCAL S*)tile + lead / BYTES(S);
    // Each line has `halo` elements before the row's start, and as many after its end.
    NO_UNROLL for (uint i = local_id(); has_ends && i < lines * 2 * halo; i += GROUP_SIZE) {
        const uint line = i / max(2 * halo, 1), k = i - line * 2 * halo, c = k % S_CN;
        const s64 place = (int)k - halo + (k < halo ? -first : rest);
        const int x = (int)(k / S_CN) - reach + (k < halo ? 0 : src.cols), y = top + line;
        if (place < -halo || place >= elements + halo || (has_constant_rows && (uint)y >= (uint)src.rows)) continue;
        const int column = border_index(x, src.cols, edges.row_border);
        const s64 from = (s64)column * S_CN + c - first;
        LOCAL S* own = origin + line * pitch;
        // The line itself has the element, unless the border wraps around.
        const bool is_held = from >= -halo && from < elements + halo;
        own[(int)place] = column < 0 ? outside_element(outside, c)
                          : is_held  ? own[(int)from]
                                     : ROW(S, src, source_row(src, y, edges))[first + from];
    }
    NO_UNROLL for (int line = local_id() / 32; has_constant_rows && line < lines; line += GROUP_SIZE / 32) {
        if ((uint)(top + line) < (uint)src.rows) continue;
        NO_UNROLL for (int k = local_id() % 32; k < elements + 2 * halo; k += 32) {
            origin[line * pitch - halo + k] = outside_element(outside, (uint)(first + k) % S_CN);
        }
    }
    sync_group();
}
