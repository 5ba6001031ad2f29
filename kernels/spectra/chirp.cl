// The products in Bluestein's algorithm, which turns a transform of any length into a convolution of a fast length.
//
// @shared MODULATE MAKE_FILTER APPLY_FILTER

#include "spectra/complex.cl"

#define MODULATE 0
#define MAKE_FILTER 1
#define APPLY_FILTER 2

typedef struct { uint mode, length, vertical; } Chirp;

// exp(-pi * i * index^2 / length), from a table of the (2 * length)-th roots of unity.
FN Complex chirp_at(Image roots, uint index, uint length) {
    return root_power(roots, (uint)((u64)index * index % (2 * length)));
}

// `factors` holds the roots, or for APPLY_FILTER the filter's spectrum.
KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(factors), Chirp chirp, Ends ends) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(factors);
    const Place at = item_place(grid);
    if (at.x >= dst.cols || at.y >= dst.rows) return;
    const uint index = chirp.vertical ? at.y : at.x;
    Complex z = complex_of(0, 0);
    if (chirp.mode == MAKE_FILTER) {
        const uint distance = min(index, (uint)dst.cols - index);
        if (distance < chirp.length) z = chirp_at(factors, distance, chirp.length);
    } else if (at.x < src.cols && at.y < src.rows) {
        z = entering(load_complex(pixel_at(src, at.x, at.y, sizeof(Complex))), ends);
        z = times(z, chirp.mode == MODULATE ? chirp_at(factors, index, chirp.length) : ROW(Complex, factors, 0)[index]);
    }
    store_complex(pixel_at(dst, at.x, at.y, sizeof(Complex)), leaving(z, ends));
}
