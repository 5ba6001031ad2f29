// The sums over a window and over the template, and the score that template matching makes of them.
//
// @macro T: pixel. The type of the image and of the template.
// @macro METHOD: TemplateMatchingType. The score.
// @macro FLOAT: depth. What the sums are kept in, except that those of 8U are integers.
// @enum METHOD: TemplateMatchingType

#define IS_DIFFERENCE (METHOD == METHOD_SQDIFF || METHOD == METHOD_SQDIFF_NORMED)
#define IS_CENTRED (METHOD == METHOD_CCOEFF || METHOD == METHOD_CCOEFF_NORMED)
#define IS_NORMED (METHOD == METHOD_SQDIFF_NORMED || METHOD == METHOD_CCORR_NORMED || METHOD == METHOD_CCOEFF_NORMED)
// These scores ignore an offset. Subtracting one keeps a bright, flat window's variance from being lost to rounding.
#define IS_SHIFTED (!IS_U8(T) && (IS_CENTRED || METHOD == METHOD_SQDIFF))

// The template's sums are stored as Measured: that of its squares, and then that of each channel.
#if IS_U8(T)
typedef s64 Total;
typedef f32 Real;
typedef s64 Measured;
#else
typedef FLOAT Total;
typedef FLOAT Real;
#if HAS_DOUBLE
typedef f64 Measured;
#else
typedef f32 Measured;
#endif
#endif

// Over a window: the products with the template or the squared differences from it, the squares, and each channel.
typedef struct { Total paired, squares, channels[T_CN]; } Sums;

FN Sums template_sums(Image measured) {
    Sums own = {0, (Total)ROW(Measured, measured, 0)[0], {0}};
    UNROLL for (int c = 0; c < T_CN; c++) own.channels[c] = (Total)ROW(Measured, measured, 0)[1 + c];
    return own;
}

// A sum of products. If the method is centred, it is that with each factor's mean taken off, times the area.
FN Real centred_times_area(Total products, Sums a, Sums b, int area) {
    if (!IS_CENTRED) return (Real)products;
    products *= area;
    UNROLL for (int c = 0; c < T_CN; c++) products -= a.channels[c] * b.channels[c];
    return (Real)products;
}

FN Real centred(Total products, Sums a, Sums b, int area) {
    return centred_times_area(products, a, b, area) / (IS_CENTRED ? area : 1);
}

FN Real score(Sums window, Sums own, int area) {
    if (!IS_NORMED) return centred(window.paired, window, own, area);
    const Real plain = centred_times_area(window.paired, window, own, area);
    const Real window_energy = centred_times_area(window.squares, window, window, area);
    const Real own_energy = centred_times_area(own.squares, own, own, area);
    if (IS_CENTRED && own_energy <= 0) return 1;
    if (window_energy <= 0 || own_energy <= 0) return IS_DIFFERENCE;
    const Real ratio = plain / (sqrt(window_energy) * sqrt(own_energy));
    return ratio > 1 ? 1 : ratio < -1 ? -1 : ratio;
}
