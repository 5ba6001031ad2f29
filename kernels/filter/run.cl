// Treats a row as a flat array of elements, whatever its channel count. A work-item computes a run of them.
//
// @macro S: depth. The depth of the source.
// @macro RUN: count. The elements in a run.

#include "geometry/border.cl"

typedef struct { int channels, row_border, column_border; } Edges;
// The pixel of a constant border.
typedef struct { S first, second, third, fourth; } Outside;
// How far a window reaches from its anchor.
typedef struct { int left, top, right, bottom; } Reach;

#define RUN_WORDS(type) (RUN * BYTES(type) / 4)

// Whether the image contains every window of the run that starts at element `first` of row y.
FN bool is_interior(Image src, s64 first, int y, int channels, Reach reach) {
    const bool fits_across = first >= reach.left * channels && first + RUN <= (s64)(src.cols - reach.right) * channels;
    return fits_across && y >= reach.top && y < src.rows - reach.bottom;
}

// Loads the run that lies dx pixels to the right of element `first`, in row y.
FN void load_run(uint* words, Image src, s64 first, int dx, int y, int channels) {
    load_span(words, row_at(src, y) + (first + dx * channels) * BYTES(S), RUN * BYTES(S), BYTES(S));
}

// Like load_run, for a run that may lie outside the image.
FN void load_bordered_run(uint* words, Image src, s64 first, int dx, int y, Edges edges, Outside outside) {
    const int row = border_index(y, src.rows, edges.column_border), channels = edges.channels;
    if (row >= 0 && first + dx * channels >= 0 && first + RUN <= (s64)(src.cols - dx) * channels) {
        load_run(words, src, first, dx, row, channels);
        return;
    }
    int x = (int)((uint)first / channels) + dx, c = (uint)first % channels;
    UNROLL for (int e = 0; e < RUN; e++) {
        const int column = border_index(x, src.cols, edges.row_border);
        S value = c == 0 ? outside.first : c == 1 ? outside.second : c == 2 ? outside.third : outside.fourth;
        if (row >= 0 && column >= 0) value = ROW(S, src, row)[(u64)column * channels + c];
        PACK(S, words, e, value);
        if (++c == channels) c = 0, x++;
    }
}

// Stores as much of a run as is inside the row.
FN void store_run(Image dst, uint* words, s64 first, int y, int channels, const int element_bytes) {
    const Chunk chunk = {0, 0, (int)min((s64)dst.cols * channels - first, (s64)RUN), RUN};
    store_chunk(row_at(dst, y) + first * element_bytes, words, chunk, element_bytes);
}
