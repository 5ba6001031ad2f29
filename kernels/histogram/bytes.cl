// Counts the 256 values of an 8UC1 image. The last group to finish turns the counts into what REPORT asks for.
//
// @name histogram
// @macro REPORT: choice. What `dst` gets.

#include "prelude/group.cl"
#include "reduction/walk.cl"
#include "histogram/even.cl"

#define REPORT_COUNTS 0
// The 8U table that equalises the image.
#define REPORT_EQUALIZER 1
#define REPORT_EVEN 2
#define REPORT_RANGES 3

// Each lane of a warp has a copy of the counters in its own bank, so no image can cause a bank conflict.
#define COPIES (HAS_WARPS ? 32 : 8)

FN uint add_counts(uint a, uint b) { return a + b; }
DEFINE_GROUP_SCAN(scan_counts, uint, add_counts)

// The lower edge of a bin, which is the first value above all earlier bins, clamped to 0 to 256.
FN int edge(int bin, Image levels, Even even, int bins) {
    const s64 level = REPORT == REPORT_RANGES ? ROW(s32, levels, 0)[bin] : even_level(bin, even, bins);
    return clamp(level, (s64)0, (s64)256);
}

FN void report(uint count, LOCAL uint* scratch, Image dst, Image levels, Even even) {
    const int id = local_id();
#if REPORT == REPORT_COUNTS
    ROW(s32, dst, 0)[id] = min(count, 0x7fffffffu);
#else
    uint all;
    const uint below = scan_counts(count, 0, &all, scratch);
#if REPORT == REPORT_EQUALIZER
    if (below == 0 && count) scratch[0] = count;
    sync_group();
    const uint lowest = scratch[0], above = below ? below + count - lowest : 0;
    ROW(u8, dst, 0)[id] = lowest == all ? id : round_to_u8((f32)above * (255.0f / (f32)(all - lowest)));
#else
    scratch[id] = below;
    if (id == 0) scratch[256] = all;
    sync_group();
    for (int bin = id; bin < dst.cols; bin += GROUP_SIZE) {
        const int first = edge(bin, levels, even, dst.cols), end = max(edge(bin + 1, levels, even, dst.cols), first);
        ROW(s32, dst, 0)[bin] = min(scratch[end] - scratch[first], 0x7fffffffu);
    }
#endif
#endif
}

FN int selected_count(const Segment* segment) {
    if (!MASKED) return segment->end;
    int count = 0;
    UNROLL for (int e = 0; e < PIXELS; e++) count += is_selected(segment, e);
    return count;
}

// Neighbours count in different copies, so that equal ones do not wait for each other.
FN void count_on_cpu(LOCAL uint* counters, Inputs in, Rows rows) {
    for (int y = rows.first; y < rows.end; y++) {
        GLOBAL const u8 *src = row_at(in.src, y), *mask = row_at(in.mask, y);
        int x = 0;
        for (; x + COPIES <= in.src.cols; x += COPIES) {
            UNROLL for (int k = 0; k < COPIES; k++) counters[src[x + k] * COPIES + k] += !MASKED || mask[x + k];
        }
        for (; x < in.src.cols; x++) counters[src[x] * COPIES] += !MASKED || mask[x];
    }
}

KERNEL_FITTING(2)
entry(Walk walk, INPUT(src), INPUT(mask), INPUT(levels), OUTPUT(dst), Even even, ZEROS(zeros)) {
    begin_kernel_reading(src, PIXEL_BYTES, UPWARDS);
    SHARED uint counters[256 * COPIES];
    OPEN(src); OPEN(mask); OPEN(levels); OPEN(dst);
    const Inputs in = INPUTS(src, src, mask);
    const int id = local_id();
    UNROLL for (int k = 0; k < COPIES; k++) counters[k * GROUP_SIZE + id] = 0;
    sync_group();

    const uint copy = id % COPIES;
    if (ON_CPU && id == 0) count_on_cpu(counters, in, own_rows(src));
    for (Place at = first_place(walk); !ON_CPU && at.y < src.rows;) {
        Segment segments[BATCH];
        load_batch(segments, in, walk, &at);
        UNROLL for (int k = 0; k < BATCH; k++) {
            Segment* segment = &segments[k];
            if (segment->end == 0) continue;
            // Unselected pixels are counted as zeros, so their number is subtracted from the count of 0.
            zero_unselected(segment);
            if (!is_all_selected(segment)) atomic_add(counters + copy, (uint)(selected_count(segment) - PIXELS));
            UNROLL for (int e = 0; e < PIXELS; e++) {
                const uint offset = dot_bytes(segment->src[e / 4], (uint)(4 * COPIES) << 8 * (e % 4), 4 * copy);
                atomic_add((LOCAL uint*)((LOCAL u8*)counters + offset), 1u);
            }
        }
    }
    sync_group();

    uint count = 0;
    UNROLL for (int k = 0; k < COPIES; k++) count += counters[(id * COPIES + copy) ^ k];
    if (count) atomic_add(zeros + id, count);
    if (!arrives_last(zeros + 256, counters + 256 * COPIES - 1)) return;
    report(atomic_xchg(zeros + id, 0u), counters, dst, levels, even);
}
