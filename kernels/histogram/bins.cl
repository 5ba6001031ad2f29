// Adds the histogram of an image of any depth to `dst`.
//
// @name histogram
// @macro RANGES: flag. `levels` gives the edges of the bins, which need not be evenly spaced.
// @macro IN_LOCAL: flag. There are at most LOCAL_BINS bins, which each group counts in local memory.
// @shared LOCAL_BINS

#include "reduction/walk.cl"
#include "histogram/even.cl"

#define LOCAL_BINS 4096

// The bin of a value, or an index past the last bin if the value is in none.
FN uint bin_of(WIDE(S) v, Image levels, Even even) {
#if RANGES
    GLOBAL const WIDE(S)* level = ROW(WIDE(S), levels, 0);
    if (!(v >= level[0])) return ~0u;
    uint bin = 0;
    NO_UNROLL for (uint span = levels.cols; span > 1; span -= span / 2) {
        if (v >= level[bin + span / 2]) bin += span / 2;
    }
    return bin;
#else
    return even_bin(v, even);
#endif
}

// A count saturates at the largest 32S. All counts together are below 2^32, so none wraps before it is clamped.
FN void count_globally(Image src, Image dst, uint bin, uint count) {
    GLOBAL uint* counter = ROW(uint, dst, 0) + bin;
    // An atomic whose result is not used does not make the item wait.
    if ((u64)src.rows * src.cols <= 0x7fffffffu) atomic_add(counter, count);
    else if (atomic_add(counter, count) + count > 0x7fffffffu) atomic_min(counter, 0x7fffffffu);
}

// From sm_80 on, the lanes of a warp that add 1 to the same local counter do so at once. Elsewhere, consecutive values
// in one bin share one atomic add, so that a flat image does not cause contention on it.
#define COUNTS_RUNS (!IN_LOCAL || PTX_ARCH < 80)

FN void count_run(uint bin, uint run, LOCAL uint* counters, Image src, Image dst) {
    if (bin >= (uint)dst.cols) return;
    if (IN_LOCAL) atomic_add(counters + bin, run);
    else count_globally(src, dst, bin, run);
}

KERNEL entry(Walk walk, INPUT(src), INPUT(levels), OUTPUT(dst), Even even) {
    begin_kernel_reading(src, PIXEL_BYTES, UPWARDS);
    SHARED uint counters[IN_LOCAL ? LOCAL_BINS : 1];
    OPEN(src); OPEN(levels); OPEN(dst);
    const Inputs in = INPUTS(src, src, src);
    const int local_bins = IN_LOCAL ? dst.cols : 0;
    for (int bin = local_id(); bin < local_bins; bin += GROUP_SIZE) counters[bin] = 0;
    sync_group();

    uint bin = ~0u, run = 0;
    for (Place at = first_place(walk); at.y < src.rows;) {
        Segment segments[BATCH];
        load_batch(segments, in, walk, &at);
        UNROLL for (int k = 0; k < BATCH; k++) {
            UNROLL for (int e = 0; e < PIXELS; e++) {
                const WIDE(S) v = UNPACK(S, segments[k].src, e);
                const uint next = is_selected(&segments[k], e) ? bin_of(v, levels, even) : ~0u;
#if COUNTS_RUNS
                if (next != bin) count_run(bin, run, counters, src, dst), bin = next, run = 0;
                run++;
#else
                count_run(next, 1, counters, src, dst);
#endif
            }
        }
    }
    count_run(bin, run, counters, src, dst);
    sync_group();
    for (int k = local_id(); k < local_bins; k += GROUP_SIZE) {
        if (counters[k]) count_globally(src, dst, k, counters[k]);
    }
}
