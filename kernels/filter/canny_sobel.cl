// Marks the ridges as canny_ridges.cl does, but straight from an 8UC1 image, with the 3x3 Sobel derivatives.
//
// A work-item makes a block of 8x8 pixels, and holds their marks as the bits of 64-bit words, a byte to a row. The
// group then settles most weak pixels: those joined to a strong one become strong, and those that are joined neither to
// one nor to the tile's edge are dropped. That leaves little for canny_link.cl.
//
// @name canny ridges
// @shared TILE_SIDE

#define S u8
#include "prelude/early.cl"
#include "filter/canny.cl"
#include "filter/canny_gradient.cl"
#include "filter/rank_tile.cl"

// A group makes a square of BLOCKS by BLOCKS blocks.
#define BLOCKS 16
#define TILE_SIDE 128
#define PITCH (16 + TILE_SIDE + 16)
// The most times that blocks pass pixels on to their neighbours. A contour that winds further is left unsettled.
#define MOST_ROUNDS 24
// A frame of empty blocks lies around the group's.
#define FRAMED (BLOCKS + 2)

#define LEFT_COLUMN ((u64)0x0101010101010101)
#define RIGHT_COLUMN (LEFT_COLUMN << 7)

// The 12 pixels around a block's row. Word k holds four of them, from column 2 * k - 2 of the block.
typedef struct { uint words[5]; } Line;

FN Line line_at(LOCAL const u8* from) {
    LOCAL const uint* words = (LOCAL const uint*)from;
    const uint2 own = *(LOCAL const uint2*)from;
    const uint left = funnel(words[-1], own.x, 16), right = funnel(own.y, words[2], 16);
    const Line line = {{left, own.x, funnel(own.x, own.y, 16), own.y, right}};
    return line;
}

// The gradients of 10 pixels, from column -1 of the block. Only those with a bit in `inside` have a magnitude.
FN void find_gradients(Gradient* gradients, Line above, Line level, Line below, uint inside) {
    UNROLL for (int k = 0; k < 10; k++) {
        const uint a = above.words[k / 2], b = level.words[k / 2], c = below.words[k / 2], shift = k % 2 * 8;
        // The weights are (-1, 0, 1) and (-2, 0, 2) across, and (-1, -2, -1) and (1, 2, 1) down.
        const int outer = weigh_bytes(a, 0x0100ff << shift, weigh_bytes(c, 0x0100ff << shift, 0));
        const int x = weigh_bytes(b, 0x0200fe << shift, outer);
        gradients[k] = gradient_of(x, weigh_bytes(a, 0xfffeffu << shift, weigh_bytes(c, 0x010201 << shift, 0)));
    }
    if (inside != 0x3ff) {
        UNROLL for (int k = 0; k < 10; k++) gradients[k].magnitude = inside >> k & 1 ? gradients[k].magnitude : 0;
    }
}

// What a magnitude must exceed to be a ridge. The arguments point to a pixel's gradient, and those above and below it.
FN int to_beat(const Gradient* above, const Gradient* level, const Gradient* below) {
    const Direction along = direction_of(*level);
    const int rising = max(above[1].magnitude, below[-1].magnitude);
    int most = along.rises ? rising : max(above[-1].magnitude, below[1].magnitude);
    if (along.is_upright) most = max(above[0].magnitude, below[0].magnitude - 1);
    if (along.is_level) most = max(level[-1].magnitude, level[1].magnitude - 1);
    return most;
}

typedef struct { u64 ridges, strong; } Marks;

// Marks the block that starts at `at` in the image, and at `from` in the tile.
FN Marks mark_block(LOCAL const u8* from, Image src, Place at, int low, int high) {
    const uint columns = ((2u << clamp(src.cols - at.x, 0, 9)) - 1) & ~(uint)(at.x == 0);
    Line lines[12];
    Gradient gradients[10][10];
    uint ridges[2] = {0, 0}, strong[2] = {0, 0};
    UNROLL for (int y = 0; y < 12; y++) {
        lines[y] = line_at(from + (y - 2) * PITCH);
        if (y < 2) continue;
        const uint inside = (uint)(at.y + y - 3) < (uint)src.rows ? columns : 0;
        find_gradients(gradients[y - 2], lines[y - 2], lines[y - 1], lines[y], inside);
        if (y < 4) continue;
        const int row = y - 4;
        int steepest = 0;
        UNROLL for (int x = 0; x < 8; x++) steepest = max(steepest, gradients[row + 1][x + 1].magnitude);
        if (steepest <= low) continue;
        UNROLL for (int x = 0; x < 8; x++) {
            const Gradient* own = gradients[row + 1] + x + 1;
            const int most = to_beat(gradients[row] + x + 1, own, gradients[row + 2] + x + 1);
            const uint bit = 1u << (row % 4 * 8 + x);
            // As `low` is not negative, no pixel outside the image is a ridge.
            if (own->magnitude > max(most, low)) ridges[row / 4] |= bit;
            if (own->magnitude > high) strong[row / 4] |= bit;
        }
    }
    const u64 all_ridges = (u64)ridges[1] << 32 | ridges[0];
    const Marks marks = {all_ridges, all_ridges & ((u64)strong[1] << 32 | strong[0])};
    return marks;
}

// A block's pixels, and those next to them or to the pixels of the blocks at its sides.
FN u64 widened(u64 left, u64 own, u64 right) {
    return own | (own << 1 & ~LEFT_COLUMN) | (own >> 1 & ~RIGHT_COLUMN) | (left >> 7 & LEFT_COLUMN) |
           (right << 7 & RIGHT_COLUMN);
}

// The pixels of `among` that are joined to `seeds` inside their block. The seeds must be among them.
FN u64 flooded(u64 seeds, u64 among) {
    for (u64 before = 0; seeds != before && seeds != among;) {
        const u64 wide = widened(0, seeds, 0);
        before = seeds;
        seeds = (wide | wide << 8 | wide >> 8) & among;
    }
    return seeds;
}

// The same across the group's blocks. `own` is the block's place in the frame. Returns whether it has found them all.
// Rounds are numbered after `last_change`, which is the last one that found any.
FN bool flood_tile(u64* seeds, u64 among, LOCAL u64* own, LOCAL int* last_change) {
    *seeds = flooded(*seeds, among);
    *own = *seeds;
    const int first = *last_change + 1;
    NO_UNROLL for (int round = first; round < first + MOST_ROUNDS; round++) {
        sync_group();
        u64 reached = *seeds;
        if (*seeds != among) {
            LOCAL const u64 *above = own - FRAMED, *below = own + FRAMED;
            const u64 wide = widened(own[-1], *seeds, own[1]);
            const u64 upper = widened(above[-1], above[0], above[1]), lower = widened(below[-1], below[0], below[1]);
            reached = (wide | wide << 8 | wide >> 8 | upper >> 56 | lower << 56) & among;
        }
        const bool changes = reached != *seeds;
        if (changes) atomic_max(last_change, round);
        sync_group();
        if (*last_change != round) return true;
        if (changes) *own = *seeds = flooded(reached, among);
    }
    return false;
}

FN uint label_of_first(Image edges, Place block, u64 pixels) {
    const int bit = 63 - (int)clz(pixels & (0 - pixels));
    return label_at(edges, block.x + bit % 8, block.y + bit / 8);
}

// Four bits as the low bits of four bytes.
FN uint as_bytes(uint bits) { return (bits & 15) * 0x204081 & 0x01010101; }

KERNEL_FITTING(2) entry(Grid grid, INPUT(src), OUTPUT(edges), OUTPUT(parents), int low, int high) {
    begin_kernel_reading(src, 1, false);
    OPEN(src);
    OPEN(edges);
    OPEN(parents);
    SHARED uint4 tile[(TILE_SIDE + 4) * PITCH / 16];
    SHARED u64 frame[FRAMED * FRAMED];
    SHARED int last_change;
    const Place group = tile_place(grid), block = {local_id() % BLOCKS, local_id() / BLOCKS};
    const int left = group.x * TILE_SIDE, top = group.y * TILE_SIDE;
    const Place at = {left + 8 * block.x, top + 8 * block.y};
    const int rows = min(src.rows - top, TILE_SIDE), cols = min(src.cols - left, TILE_SIDE);
    const Area area = {left - 16, top - 2, rows + 4, PITCH, 16 - 2, 16 + cols + 2};
    const Surround surround = {0, 0, 0, 0, 1, BORDER_REPLICATE};
    for (int k = local_id(); k < FRAMED * FRAMED; k += GROUP_SIZE) frame[k] = 0;
    if (local_id() == 0) last_change = 0;
    load_tile((LOCAL u8*)tile, src, area, surround);

    const bool is_inside = at.x < src.cols && at.y < src.rows;
    LOCAL const u8* from = (LOCAL const u8*)tile + (8 * block.y + 2) * PITCH + 16 + 8 * block.x;
    Marks marks = {0, 0};
    if (is_inside) marks = mark_block(from, src, at, max(low, 0), high);
    LOCAL u64* own = frame + (block.y + 1) * FRAMED + block.x + 1;
    u64 strong = marks.strong;
    flood_tile(&strong, marks.ridges, own, &last_change);
    const u64 sides = (block.x == 0 ? LEFT_COLUMN : 0) | (block.x == BLOCKS - 1 ? RIGHT_COLUMN : 0);
    const u64 ends = (block.y == 0 ? (u64)0xff : 0) | (block.y == BLOCKS - 1 ? (u64)0xff << 56 : 0);
    u64 kept = strong | (marks.ridges & (sides | ends));
    if (!flood_tile(&kept, marks.ridges, own, &last_change)) kept = marks.ridges;
    if (!is_inside) return;

    const u64 weak = kept & ~strong;
    const Chunk chunk = chunk_from(at.x, edges.cols, 8);
    NO_UNROLL for (int y = 0; y < min(edges.rows - at.y, 8); y++) {
        const uint weak_row = weak >> (8 * y), strong_row = strong >> (8 * y);
        uint words[2];
        UNROLL for (int k = 0; k < 2; k++) {
            words[k] = WEAK * as_bytes(weak_row >> (4 * k)) + STRONG * as_bytes(strong_row >> (4 * k));
        }
        store_chunk(row_at(edges, at.y + y), words, chunk, 1);
    }
    // The weak pixels that are joined inside the block start as one tree.
    for (u64 rest = weak; rest;) {
        const uint root = label_of_first(edges, at, rest);
        u64 tree = flooded(rest & (0 - rest), rest);
        for (rest ^= tree; tree; tree &= tree - 1) *parent_of(parents, label_of_first(edges, at, tree)) = root;
    }
}
