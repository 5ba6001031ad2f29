// The integral of an image of a few long lines, which are its rows or its columns. A group takes a stretch of them all.
//
// A first launch leaves each stretch's sums in `totals`. The second, which `writes`, starts from those before its own.
//
// @name integral thin
// @macro S: pixel. The type of the source.
// @macro D: depth. The depth of the result.
// @shared MOST_LINES RUN

#include "prelude/group.cl"
#include "reduction/fold.cl"

#define MOST_LINES 32
// The neighbouring pixels of a line that a work-item takes at a time.
#define RUN 4

DEFINE_TOTALS(Pixel, pixel, S_CN)
DEFINE_GROUP_SCAN(scan_pixels, Pixel, merge_pixel)

FN GLOBAL u8* along_line(Image image, bool is_tall, int line, int at, int pixel_bytes) {
    return pixel_at(image, is_tall ? line : at, is_tall ? at : line, pixel_bytes);
}

FN void store_pixel(Image dst, bool is_tall, int line, int at, Pixel sum) {
    GLOBAL D* to = (GLOBAL D*)along_line(dst, is_tall, line, at, BYTES(D) * S_CN);
    UNROLL for (int c = 0; c < S_CN; c++) to[c] = TOTAL_TO(D, sum.each[c]);
}

KERNEL entry(INPUT(src), OUTPUT(totals), OUTPUT(dst), int stretch, int writes) {
    begin_kernel();
    SHARED Pixel scratch[SCAN_SCRATCH];
    // For each line, the sum of it and the lines before it, up to the items' present pixels. Only item 0 touches them.
    SHARED Pixel carried[MOST_LINES];
    OPEN(src); OPEN(totals); OPEN(dst);
    const bool is_tall = src.rows > src.cols;
    const int id = local_id(), lines = min(src.rows, src.cols);
    const uint start = group_id() * stretch, end = min(start + stretch, (uint)max(src.rows, src.cols));
    Pixel all;

    NO_UNROLL for (int line = 0; line < lines; line++) {
        Pixel before = no_pixel();
        for (uint k = id; writes && k < group_id(); k += GROUP_SIZE) {
            before = merge_pixel(before, ROW(Pixel, totals, line)[k]);
        }
        scan_pixels(before, no_pixel(), &all, scratch);
        if (id == 0) carried[line] = all;
    }
    if (writes && group_id() == 0 && id <= lines) store_pixel(dst, is_tall, id, 0, no_pixel());

    NO_UNROLL for (uint first = start; first < end; first += GROUP_SIZE * RUN) {
        const uint at = first + id * RUN;
        Pixel across[RUN];
        UNROLL for (int k = 0; k < RUN; k++) {
            across[k] = no_pixel();
            if (writes && at + k < end) store_pixel(dst, is_tall, 0, at + k + 1, no_pixel());
        }
        NO_UNROLL for (int line = 0; line < lines; line++) {
            Pixel earlier = no_pixel();
            if (id == 0) earlier = carried[line];
            Pixel own = earlier;
            UNROLL for (int k = 0; k < RUN; k++) {
                const int place = min(at + k, end - 1);
                GLOBAL const S* from = (GLOBAL const S*)along_line(src, is_tall, line, place, BYTES(S) * S_CN);
                UNROLL for (int c = 0; c < S_CN; c++) {
                    const Total term = total_of(element_of(from[c]), TERM);
                    if (at + k < end) across[k].each[c] = combine(across[k].each[c], term);
                }
                own = merge_pixel(own, across[k]);
            }
            Pixel sum = scan_pixels(own, no_pixel(), &all, scratch);
            if (id == 0) sum = earlier, carried[line] = all;
            UNROLL for (int k = 0; k < RUN; k++) {
                sum = merge_pixel(sum, across[k]);
                if (writes && at + k < end) store_pixel(dst, is_tall, line + 1, at + k + 1, sum);
            }
        }
    }
    for (int line = 0; !writes && id == 0 && line < lines; line++) ROW(Pixel, totals, line)[group_id()] = carried[line];
}
