// Complex numbers.
//
// @macro T: depth. The depth of the real and imaginary parts.
// @shared FINE_ROOTS

#define PAIR_f32 float2
#define PAIR_f64 double2
typedef JOIN(PAIR_, T) Complex;

FN Complex complex_of(T x, T y) {
    Complex z;
    z.x = x, z.y = y;
    return z;
}

FN Complex plus(Complex a, Complex b) { return complex_of(a.x + b.x, a.y + b.y); }
FN Complex minus(Complex a, Complex b) { return complex_of(a.x - b.x, a.y - b.y); }
FN Complex times(Complex a, Complex b) { return complex_of(fma(a.x, b.x, -(a.y * b.y)), fma(a.x, b.y, a.y * b.x)); }
FN Complex times_minus_i(Complex a) { return complex_of(a.y, -a.x); }

// A view may be aligned only to one part, and not to a whole complex number.
FN Complex load_complex(GLOBAL const u8* from) {
    if (ALIGNED) return *(GLOBAL const Complex*)from;
    return complex_of(((GLOBAL const T*)from)[0], ((GLOBAL const T*)from)[1]);
}

FN void store_complex(GLOBAL u8* to, Complex z) {
    if (ALIGNED) *(GLOBAL Complex*)to = z;
    else ((GLOBAL T*)to)[0] = z.x, ((GLOBAL T*)to)[1] = z.y;
}

// A table of n-th roots of unity holds the first FINE_ROOTS powers, and then every FINE_ROOTS-th.
// FINE_ROOTS is at least TILE in fft.cl.
#define FINE_ROOTS 2048
FN Complex root_power(Image roots, uint power) {
    const Complex fine = ROW(Complex, roots, 0)[power % FINE_ROOTS];
    return power < FINE_ROOTS ? fine : times(fine, ROW(Complex, roots, 0)[FINE_ROOTS + power / FINE_ROOTS]);
}

// An inverse transform is a forward one with its input and output conjugated. `sign` multiplies the imaginary part of
// the input, and `scale_x` and `scale_y` the two parts of the output.
typedef struct { T sign, scale_x, scale_y; } Ends;

FN Complex entering(Complex z, Ends ends) { return complex_of(z.x, z.y * ends.sign); }
FN Complex leaving(Complex z, Ends ends) { return complex_of(z.x * ends.scale_x, z.y * ends.scale_y); }
