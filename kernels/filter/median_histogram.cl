// The median of a large square of bytes, from a histogram that slides down the image.
//
// Each 32 work-items keep the histogram of one element's window. For the next row they count the pixels that enter it,
// and uncount those that leave. Each then sums 8 of the bins, and a scan finds the sum that holds the median.
//
// @name median
// @macro S: depth. That of the images, which is 8U or 8S.
// @shared HISTOGRAMS SLIDE_ROWS

#include "prelude/group.cl"
#include "filter/median_keys.cl"

// The elements across a group's results, and their rows.
#define HISTOGRAMS 8
#define SLIDE_ROWS 128

FN int plus(int a, int b) { return a + b; }
DEFINE_GROUP_SCAN(sum_before, int, plus)

// A window's first column, and what does not change as it slides.
typedef struct { int left, side, channel, channels; } Window;

// Adds `change` to the bin of each of the window's pixels in row y.
FN void count_row(LOCAL int* bins, Image src, Window window, int y, int change) {
    GLOBAL const u8* row = row_at(src, clamp(y, 0, src.rows - 1)) + window.channel;
    for (int k = local_id() % 32; k < window.side; k += 32) {
        atomic_add(bins + key_of(row[(u64)clamp(window.left + k, 0, src.cols - 1) * window.channels]), change);
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int channels, int radius) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint4 memory[HISTOGRAMS * 256 / 4];
    SHARED int scratch[SCAN_SCRATCH];
    const Place tile = tile_place(grid);
    const int which = local_id() / 32, side = 2 * radius + 1, top = tile.y * SLIDE_ROWS;
    const int x = (uint)tile.x / channels * HISTOGRAMS + which;
    const Window window = {x - radius, side, (int)((uint)tile.x % channels), channels};
    LOCAL int *bins = (LOCAL int*)memory + 256 * which, *own = (LOCAL int*)memory + 8 * local_id();
    UNROLL for (int k = 0; k < 8; k++) own[k] = 0;
    sync_group();
    for (int y = top - radius; y < top + radius; y++) count_row(bins, src, window, y, 1);

    NO_UNROLL for (int y = top; y < top + min(src.rows - top, SLIDE_ROWS); y++) {
        count_row(bins, src, window, y + radius, 1);
        sync_group();
        int sums[8], all;
        UNROLL for (int k = 0; k < 8; k++) sums[k] = (k ? sums[k - 1] : 0) + own[k];
        // The scan also counts the whole histograms before this one. `rank` is the median's among the own bins.
        const int rank = which * side * side + side * side / 2 - sum_before(sums[7], 0, &all, scratch);
        if (rank >= 0 && rank < sums[7] && x < src.cols) {
            int key = local_id() % 32 * 8;
            UNROLL for (int k = 0; k < 7; k++) key += sums[k] <= rank;
            row_at(dst, y)[(u64)x * channels + window.channel] = bits_of(key);
        }
        count_row(bins, src, window, y - radius, -1);
    }
}
