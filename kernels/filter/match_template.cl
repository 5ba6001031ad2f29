// Template matching: a work-item scores one position of the template. A first launch, with `measures` set, matches the
// template against itself and stores its Sums in `measured`.
//
// @macro T: pixel. The type of the image and of the template.
// @macro METHOD: TemplateMatchingType. The score.
// @enum METHOD: TemplateMatchingType
// @shared MAX_SUMS_BYTES

#define IS_DIFFERENCE (METHOD == METHOD_SQDIFF || METHOD == METHOD_SQDIFF_NORMED)
#define IS_CENTRED (METHOD == METHOD_CCOEFF || METHOD == METHOD_CCOEFF_NORMED)
#define IS_NORMED (METHOD == METHOD_SQDIFF_NORMED || METHOD == METHOD_CCORR_NORMED || METHOD == METHOD_CCOEFF_NORMED)

#if IS_U8(T)
typedef s64 Total;
typedef f32 Real;
#else
typedef REAL(T) Total;
typedef REAL(T) Real;
#endif

// Sums over a window. `paired` sums the products with the template, or the squared differences from it; `squares` sums
// the squared elements; and `channels` sums each channel.
typedef struct { Total paired, squares, channels[T_CN]; } Sums;
#define MAX_SUMS_BYTES (8 * (2 + 4))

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

// Loads the last `count` bytes of a window's row. It reads only words that hold at least one of those bytes.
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

// For a centred method, corrects a sum of products as if each factor's mean had been subtracted first.
FN Real centred(Total products, Sums a, Sums b, int area) {
    if (!IS_CENTRED) return (Real)products;
    products *= area;
    UNROLL for (int c = 0; c < T_CN; c++) products -= a.channels[c] * b.channels[c];
    return (Real)products / area;
}

FN Real score(Sums window, Sums own, int area) {
    const Real plain = centred(window.paired, window, own, area);
    if (!IS_NORMED) return plain;
    const Real window_energy = centred(window.squares, window, window, area);
    const Real own_energy = centred(own.squares, own, own, area);
    if (IS_CENTRED && own_energy <= 0) return 1;
    if (window_energy <= 0 || own_energy <= 0) return IS_DIFFERENCE;
    const Real ratio = plain / (sqrt(window_energy) * sqrt(own_energy));
    return ratio > 1 ? 1 : ratio < -1 ? -1 : ratio;
}

KERNEL entry(Grid grid, INPUT(image), INPUT(templ), OUTPUT(measured), OUTPUT(result), int measures) {
    begin_kernel();
    OPEN(image);
    OPEN(templ);
    OPEN(measured);
    OPEN(result);
    const Place item = item_place(grid);
    if (item.x > image.cols - templ.cols || item.y > image.rows - templ.rows) return;
    const Sums sums = sums_at(image, templ, item.x, item.y);
    if (measures) {
        *ROW(Sums, measured, 0) = sums;
        return;
    }
    Sums own = sums;
    if (IS_NORMED || IS_CENTRED) own = *ROW(Sums, measured, 0);
    ROW(f32, result, item.y)[item.x] = (f32)score(sums, own, templ.cols * templ.rows);
}
