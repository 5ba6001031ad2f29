// Farneback (2003): shifting the quadratic x'Ax + b'x + c by d subtracts 2Ad from b. The derivatives come from the
// quadratics fitted around each pixel, so 2A is the matrix of second derivatives and b is the gradient.

#include "flow/normal.cl"
#include "flow/warp.cl"

#define LEAST_DAMPING 1e-3f

FN Normal pixel_equations(Constraints c) {
    return with_equation(with_equation(no_equations(), c.xx, c.xy, c.rest_x), c.xy, c.yy, c.rest_y);
}

#include "flow/window.cl"
