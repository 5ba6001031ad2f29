// A group clips one tile's histogram, and spreads the excess over all bins. The scaled prefix sum is the tile's curve.
//
// @name clahe curves
// @macro T: depth. The depth of the image: 8U or 16U.

#include "prelude/group.cl"

#define BINS (1 << (8 * BYTES(T)))
#define OWN_BINS (BINS / GROUP_SIZE)

FN uint add(uint a, uint b) { return a + b; }
DEFINE_GROUP_SCAN(sum_before, uint, add)

KERNEL entry(INPUT(counts), OUTPUT(curves), uint area, uint limit, f32 scale) {
    begin_kernel();
    OPEN(counts);
    OPEN(curves);
    SHARED uint scratch[SCAN_SCRATCH];
    const uint first = local_id() * OWN_BINS;
    GLOBAL const uint* bins = ROW(uint, counts, group_id());
    uint own = 0, kept;
    for (uint bin = first; bin < first + OWN_BINS; bin++) own += min(bins[bin], limit);
    uint sum = sum_before(own, 0, &kept, scratch);
    // Every bin gets an equal share of the excess. The remainder adds 1 each to evenly spaced bins, from bin 0.
    const uint share = (area - kept) / BINS, rest = (area - kept) % BINS, spacing = BINS / max(rest, 1u);
    for (uint bin = first; bin < first + OWN_BINS; bin++) {
        sum += min(bins[bin], limit);
        const uint total = sum + share * (bin + 1) + min(bin / spacing + 1, rest);
        ROW(T, curves, group_id())[bin] = CAST(T, f32, (f32)total * scale);
    }
}
