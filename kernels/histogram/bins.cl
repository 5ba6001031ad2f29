// Adds the histogram of an image of any depth to `dst`.
//
// @name histogram
// @macro RANGES: flag. `levels` gives the edges of the bins, which need not be evenly spaced.

#include "reduction/walk.cl"
#include "histogram/even.cl"

#define LOCAL_BINS 4096

// The bin of a value, or an index past the last bin if the value is in none.
FN uint bin_of(WIDE(S) v, Image levels, Even even, int bins) {
#if RANGES
    GLOBAL const WIDE(S)* level = ROW(WIDE(S), levels, 0);
    if (!(v >= level[0])) return ~0u;
    uint bin = 0;
    NO_UNROLL for (uint span = levels.cols; span > 1; span -= span / 2) {
        if (v >= level[bin + span / 2]) bin += span / 2;
    }
    return bin;
#else
    return even_bin(v, even, bins);
#endif
}

// A count saturates at the largest 32S. All counts together are below 2^32, so none wraps before it is clamped.
FN void count_globally(GLOBAL uint* counter, uint count) {
    if (atomic_add(counter, count) + count > 0x7fffffffu) atomic_min(counter, 0x7fffffffu);
}

FN void count_run(uint bin, uint run, LOCAL uint* counters, Image dst) {
    if (bin >= (uint)dst.cols) return;
    if (dst.cols <= LOCAL_BINS) {
        atomic_add(counters + bin, run);
    } else {
        count_globally(ROW(uint, dst, 0) + bin, run);
    }
}

KERNEL entry(Walk walk, INPUT(src), INPUT(levels), OUTPUT(dst), Even even) {
    begin_kernel_reading(src, PIXEL_BYTES, UPWARDS);
    SHARED uint counters[LOCAL_BINS];
    OPEN(src); OPEN(levels); OPEN(dst);
    const Inputs in = {src, src, src};
    const int local_bins = dst.cols <= LOCAL_BINS ? dst.cols : 0;
    for (int bin = local_id(); bin < local_bins; bin += GROUP_SIZE) counters[bin] = 0;
    sync_group();

    // Consecutive values in one bin share one atomic add, so that a flat image does not cause contention on it.
    uint bin = ~0u, run = 0;
    for (Place at = first_place(walk); at.y < src.rows;) {
        Segment segments[BATCH];
        load_batch(segments, in, walk, &at);
        UNROLL for (int k = 0; k < BATCH; k++) {
            UNROLL for (int e = 0; e < PIXELS; e++) {
                if (!is_selected(&segments[k], e)) continue;
                const uint next = bin_of(UNPACK(S, segments[k].src, e), levels, even, dst.cols);
                if (next != bin) count_run(bin, run, counters, dst), bin = next, run = 0;
                run++;
            }
        }
    }
    count_run(bin, run, counters, dst);
    sync_group();
    for (int k = local_id(); k < local_bins; k += GROUP_SIZE) {
        if (counters[k]) count_globally(ROW(uint, dst, 0) + k, counters[k]);
    }
}
