// Hysteresis. One launch joins each weak pixel to its marked neighbours; a second keeps or drops it.
//
// @name canny hysteresis
// @macro RESOLVES: flag. It is the second launch.

#include "prelude/group.cl"
#include "filter/canny.cl"

// Finds the root of a label's tree. It halves the path as it goes, so that long contours stay cheap.
FN uint root_of(Image parents, uint label) {
    while (label != STRONG_LABEL) {
        const uint parent = published(parent_of(parents, label));
        if (parent == label || parent == STRONG_LABEL) return parent;
        const uint above = published(parent_of(parents, parent));
        if (above != parent) atomic_min(parent_of(parents, label), above);
        label = above;
    }
    return label;
}

FN void join(Image parents, uint a, uint b) {
    for (;;) {
        a = root_of(parents, a), b = root_of(parents, b);
        const uint low = min(a, b), high = max(a, b);
        if (low == high || atomic_cmpxchg(parent_of(parents, high), high, low) == high) return;
    }
}

KERNEL entry(Grid grid, OUTPUT(edges), OUTPUT(parents)) {
    begin_kernel();
    OPEN(edges);
    OPEN(parents);
    const Place item = item_place(grid);
    const Chunk chunk = chunk_from(PIXELS * item.x, edges.cols, PIXELS);
    if (chunk.end <= 0 || item.y >= edges.rows) return;
    uint marks[CHUNK_WORDS(PIXELS, 1)];
    load_chunk(marks, row_at(edges, item.y), chunk, 1);
    if (marks[0] == 0) return;
    NO_UNROLL for (int k = 0; k < chunk.end; k++) {
        if ((u8)(marks[0] >> (8 * k)) != WEAK) continue;
        const uint label = label_at(edges, chunk.x + k, item.y);
#if RESOLVES
        row_at(edges, item.y)[chunk.x + k] = root_of(parents, label) == STRONG_LABEL ? STRONG : 0;
#else
        NO_UNROLL for (int n = 0; n < 9; n++) {
            const int x = chunk.x + k + n % 3 - 1, y = item.y + n / 3 - 1;
            if ((uint)x >= (uint)edges.cols || (uint)y >= (uint)edges.rows) continue;
            // A weak neighbour that is later in row order is skipped, since it makes the same join from its side.
            const u8 mark = row_at(edges, y)[x];
            if (mark == STRONG || (mark == WEAK && n < 4)) {
                join(parents, label, mark == STRONG ? STRONG_LABEL : label_at(edges, x, y));
            }
        }
#endif
    }
}
