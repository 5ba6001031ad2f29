// Adds the counts of an image of any depth to `dst`.
//
// @name histogram
// @macro RANGES: flag. The bins lie between `levels`, and are not even.

#include "reduction/walk.cl"
#include "histogram/even.cl"

#define LOCAL_BINS 4096

// A bin past the last for a value that none holds.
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

// A count that passes the largest 32S stays there. The sum of all is under 2^32, so none wraps on the way.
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
    begin_kernel();
    SHARED uint counters[LOCAL_BINS];
    OPEN(src); OPEN(levels); OPEN(dst);
    const Inputs in = {src, src, src};
    const int local_bins = dst.cols <= LOCAL_BINS ? dst.cols : 0;
    for (int bin = local_id(); bin < local_bins; bin += GROUP_SIZE) counters[bin] = 0;
    sync_group();

    // Runs of one bin are counted at once, so that items do not queue for a flat image's one counter.
    uint bin = ~0u, run = 0;
    for (Place at = first_place(walk); at.y < src.rows;) {
        Segment segments[BATCH];
        fetch_batch(segments, in, walk, &at);
        UNROLL for (int k = 0; k < BATCH; k++) {
            align_segment(&segments[k], in);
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
