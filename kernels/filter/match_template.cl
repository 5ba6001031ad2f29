// Template matching, window by window: a work-item scores one place.
//
// @macro REPAIRS: flag. It scores only the places that hold NaN, which match_scores.cl has left in doubt.

#include "filter/match_sums.cl"

#if IS_U8(T)
// Adds four pixels to a row's sums, in integers. Only their first `count` bytes are inside the window.
FN void add_words(uint* row, const uint* image, const uint* templ, int count) {
    UNROLL for (int k = 0; k < T_CN; k++) {
        const uint kept = count >= 4 * k + 4 ? ~0u : count > 4 * k ? (1u << (8 * (count - 4 * k))) - 1 : 0;
        const uint a = image[k] & kept, b = templ[k] & kept, apart = absdiff_bytes(a, b);
        row[0] = IS_DIFFERENCE ? dot_bytes(apart, apart, row[0]) : dot_bytes(a, b, row[0]);
        row[1] = dot_bytes(a, a, row[1]);
        UNROLL for (int c = 0; c < T_CN; c++) {
            uint ones = 0;
            UNROLL for (int i = 0; i < 4; i++) ones |= (uint)((4 * k + i) % T_CN == c) << (8 * i);
            row[2 + c] = dot_bytes(a, ones, row[2 + c]);
        }
    }
}

// Loads the `count` bytes at the end of a row, and no word that holds none of them.
FN void load_end(uint* words, GLOBAL const u8* from, int count) {
    const int skew = (uint)(size_t)from & 3;
    uint held[T_CN + 1];
    UNROLL for (int k = 0; k <= T_CN; k++) held[k] = 4 * k < count + skew ? ((GLOBAL const uint*)(from - skew))[k] : 0;
    UNROLL for (int k = 0; k < T_CN; k++) words[k] = funnel(held[k], held[k + 1], 8 * skew);
}

FN void add_row(uint* row, Image image, Image templ, int x, int y, int j) {
    GLOBAL const u8* from = pixel_at(image, x, y + j, T_CN);
    GLOBAL const u8* pattern = row_at(templ, j);
    const int bytes = templ.cols * T_CN;
    uint a[T_CN], b[T_CN];
    int at = 0;
    for (; at + 4 * T_CN <= bytes; at += 4 * T_CN) {
        load_span(a, from + at, 4 * T_CN, 1);
        load_span(b, pattern + at, 4 * T_CN, ALIGNED ? 4 : 1);
        add_words(row, a, b, 4 * T_CN);
    }
    if (at == bytes) return;
    load_end(a, from + at, bytes - at);
    load_end(b, pattern + at, bytes - at);
    add_words(row, a, b, bytes - at);
}
typedef uint RowTotal;
#else
FN void add_row(Real* row, Image image, Image templ, int x, int y, int j) {
    GLOBAL const T* from = ROW(T, image, y + j) + (u64)x * T_CN;
    // Centred scores do not change if an offset is subtracted. Subtracting the first pixel keeps the variance of a
    // bright, flat window from being lost to rounding.
    Real image_offset[T_CN], templ_offset[T_CN];
    UNROLL for (int c = 0; c < T_CN; c++) {
        image_offset[c] = IS_CENTRED ? ROW(T, image, y)[(u64)x * T_CN + c] : 0;
        templ_offset[c] = IS_CENTRED ? ROW(T, templ, 0)[c] : 0;
    }
    for (int i = 0; i < templ.cols * T_CN; i += T_CN) {
        UNROLL for (int c = 0; c < T_CN; c++) {
            const Real a = from[i + c] - image_offset[c], b = ROW(T, templ, j)[i + c] - templ_offset[c];
            row[0] = IS_DIFFERENCE ? fma(a - b, a - b, row[0]) : fma(a, b, row[0]);
            row[1] = fma(a, a, row[1]);
            row[2 + c] += a;
        }
    }
}
typedef Real RowTotal;
#endif

FN Sums sums_at(Image image, Image templ, int x, int y) {
    Sums sums = {0, 0, {0}};
    NO_UNROLL for (int j = 0; j < templ.rows; j++) {
        RowTotal row[2 + T_CN] = {0};
        add_row(row, image, templ, x, y, j);
        sums.paired += row[0], sums.squares += row[1];
        UNROLL for (int c = 0; c < T_CN; c++) sums.channels[c] += row[2 + c];
    }
    return sums;
}

#if REPAIRS
// Whether `holds` is true in any item of the group. `flag` is used once.
FN bool holds_in_any(bool holds, LOCAL uint* flag) {
    if (local_id() == 0) *flag = 0;
    sync_group();
    if (holds) atomic_or(flag, 1u);
    sync_group();
    return *flag;
}

// Whether this item finds anything but 0 in its share of the group's windows. A centred score takes a flat area as 0.
FN bool finds_detail(Grid grid, Image image, Image templ) {
    const Place tile = tile_place(grid);
    const int width = 1 << grid.width_log2, height = GROUP_SIZE / width, left = tile.x * width, top = tile.y * height;
    const int cols = min(width + templ.cols - 1, image.cols - left);
    const int rows = min(height + templ.rows - 1, image.rows - top);
    GLOBAL const T* first = ROW(T, image, top) + (u64)left * T_CN;
    bool found = false;
    for (int y = local_id() / 32; y < rows && !found; y += GROUP_SIZE / 32) {
        GLOBAL const T* row = ROW(T, image, top + y) + (u64)left * T_CN;
        for (int i = local_id() % 32; i < cols * T_CN; i += 32) {
            found |= (Real)row[i] - (IS_CENTRED ? (Real)first[i % T_CN] : 0) != 0;
        }
    }
    return found;
}
#endif

KERNEL entry(Grid grid, INPUT(image), INPUT(templ), INPUT(measured), OUTPUT(result)) {
    begin_kernel();
    OPEN(image);
    OPEN(templ);
    OPEN(measured);
    OPEN(result);
    const Place item = item_place(grid);
    bool is_wanted = item.x < result.cols && item.y < result.rows, is_blank = false;
    Sums sums = {0, 0, {0}}, own = sums;
    if (IS_NORMED || IS_CENTRED || REPAIRS) own = template_sums(measured);
#if REPAIRS
    // Blank areas are common and always in doubt, but every score except Sqdiff is then that of sums of 0.
    SHARED uint flags[2];
    is_wanted = is_wanted && isnan(ROW(f32, result, item.y)[item.x]);
    if (!holds_in_any(is_wanted, flags)) return;
    const bool has_detail = METHOD == METHOD_SQDIFF || finds_detail(grid, image, templ);
    is_blank = !holds_in_any(has_detail, flags + 1) && own.squares < INFINITY;
#endif
    if (!is_wanted) return;
    if (!is_blank) sums = sums_at(image, templ, item.x, item.y);
    ROW(f32, result, item.y)[item.x] = (f32)score(sums, own, templ.cols * templ.rows);
}
