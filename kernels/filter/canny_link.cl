// Hysteresis. One launch joins each weak pixel to its marked neighbours; a second keeps or drops it.
//
// Weak pixels are few and lie together, so a group first lists those of its tile, and then shares them out.
//
// @name canny hysteresis
// @macro RESOLVES: flag. It is the second launch.
// @shared LINK_COLS LINK_ROWS

#include "prelude/group.cl"
#include "filter/canny.cl"

// The size of a group's tile. A work-item searches 16 pixels in each of two rows.
#define LINK_COLS 256
#define LINK_ROWS 32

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

FN void join_neighbours(Image edges, Image parents, int x, int y) {
    uint earlier = 0;
    bool touches_strong = false;
    UNROLL for (int n = 0; n < 9; n++) {
        const int column = x + n % 3 - 1, row = y + n / 3 - 1;
        const bool is_neighbour = n != 4 && (uint)column < (uint)edges.cols && (uint)row < (uint)edges.rows;
        const uint mark = is_neighbour ? row_at(edges, row)[column] : 0;
        touches_strong |= mark == STRONG;
        // A weak neighbour that is later in row order is skipped, since it makes the same join from its side.
        if (n < 4 && mark == WEAK) earlier |= 1 << n;
    }
    // The pixel above touches the other earlier ones, and the one to the left touches the one above that.
    if (earlier & 2) earlier = 2;
    if (earlier & 8) earlier &= ~1;
    for (uint rest = earlier | touches_strong << 4; rest;) {
        const int n = 31 - clz(rest);
        rest ^= 1 << n;
        join(parents, label_at(edges, x, y), n == 4 ? STRONG_LABEL : label_at(edges, x + n % 3 - 1, y + n / 3 - 1));
    }
}

// One bit for each weak pixel of the 16 from (x, y).
FN uint find_weak(Image edges, int x, int y) {
    const Chunk chunk = chunk_from(x, edges.cols, 16);
    if (chunk.end <= 0 || y >= edges.rows) return 0;
    uint marks[CHUNK_WORDS(16, 1)], bits = 0;
    load_chunk(marks, row_at(edges, y), chunk, 1);
    // The product gathers the low bits of four bytes.
    UNROLL for (int k = 0; k < 4; k++) bits |= (marks[k] & ~(marks[k] >> 1) & 0x01010101) * 0x10204080 >> 28 << (4 * k);
    return bits & ((1 << chunk.end) - 1);
}

KERNEL entry(Grid grid, OUTPUT(edges), OUTPUT(parents)) {
    begin_kernel();
    OPEN(edges);
    OPEN(parents);
    SHARED u16 list[LINK_COLS * LINK_ROWS];
    SHARED uint count;
    const Place tile = tile_place(grid);
    const int left = tile.x * LINK_COLS, top = tile.y * LINK_ROWS;
    const int own_x = local_id() % 16 * 16, own_y = local_id() / 16 * 2;
    uint weak = find_weak(edges, left + own_x, top + own_y) | find_weak(edges, left + own_x, top + own_y + 1) << 16;
    if (local_id() == 0) count = 0;
    sync_group();
    for (uint index = weak ? atomic_add(&count, (uint)popcount(weak)) : 0; weak; index++) {
        const int bit = 31 - clz(weak);
        weak ^= 1u << bit;
        list[index] = (own_y + bit / 16) * LINK_COLS + own_x + bit % 16;
    }
    sync_group();
    for (uint index = local_id(); index < count; index += GROUP_SIZE) {
        const int x = left + list[index] % LINK_COLS, y = top + list[index] / LINK_COLS;
#if RESOLVES
        row_at(edges, y)[x] = root_of(parents, label_at(edges, x, y)) == STRONG_LABEL ? STRONG : 0;
#else
        join_neighbours(edges, parents, x, y);
#endif
    }
}
