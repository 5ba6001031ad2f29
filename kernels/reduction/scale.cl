// Normalize's scale, `wanted / extent`. It is 0 if `extent` is no more than a double's epsilon.

#pragma once
#include "prelude/precise.cl"

FN Precise scale_between(Precise extent, f64 wanted) {
    if (!precise_is_positive(precise_subtract(extent, precise_scaled(1, -52)))) return precise_scaled(0, 0);
    return precise_divide(precise_of_f64(wanted), extent);
}
