// Clips each tile's histogram, and spreads the excess over all bins. The scaled prefix sum is the tile's curve.
//
// A group takes one segment of a histogram. Where there are several, an earlier launch that only `measures` leaves in
// `kept` how much of each segment the clipping keeps.
//
// @name clahe curves
// @macro T: depth. The depth of the image: 8U or 16U.
// @shared SEGMENT_BINS

#include "prelude/group.cl"

#define BINS (1 << (8 * BYTES(T)))
#define SEGMENT_BINS 2048
#define SEGMENTS (BINS > SEGMENT_BINS ? BINS / SEGMENT_BINS : 1)
#define OWN_BINS (BINS / SEGMENTS / GROUP_SIZE)

FN uint add(uint a, uint b) { return a + b; }
DEFINE_GROUP_SCAN(sum_before, uint, add)

KERNEL entry(INPUT(counts), OUTPUT(kept), OUTPUT(curves), uint area, uint limit, f32 scale, int measures) {
    begin_kernel();
    OPEN(counts);
    OPEN(kept);
    OPEN(curves);
    SHARED uint scratch[SCAN_SCRATCH];
    const uint tile = group_id() / SEGMENTS, segment = group_id() % SEGMENTS;
    const uint first = (segment * GROUP_SIZE + local_id()) * OWN_BINS;
    uint bins[OWN_BINS], own = 0, all_kept;
    UNROLL for (int k = 0; k < OWN_BINS; k++) bins[k] = min(ROW(uint, counts, tile)[first + k], limit), own += bins[k];
    uint sum = sum_before(own, 0, &all_kept, scratch);
#if SEGMENTS > 1
    if (measures) {
        if (local_id() == 0) ROW(uint, kept, tile)[segment] = all_kept;
        return;
    }
    all_kept = 0;
    for (uint other = 0; other < SEGMENTS; other++) {
        const uint count = ROW(uint, kept, tile)[other];
        all_kept += count, sum += other < segment ? count : 0;
    }
#endif
    // Every bin gets an equal share of the excess. The remainder adds 1 each to evenly spaced bins, from bin 0.
    const uint share = (area - all_kept) / BINS, rest = (area - all_kept) % BINS, spacing = BINS / max(rest, 1u);
    UNROLL for (int k = 0; k < OWN_BINS; k++) {
        const uint bin = first + k;
        sum += bins[k];
        const uint total = sum + share * (bin + 1) + min(bin / spacing + 1, rest);
        ROW(T, curves, tile)[bin] = CAST(T, f32, (f32)total * scale);
    }
}
