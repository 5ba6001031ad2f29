// Lucas and Kanade (1981): all pixels of a window are assumed to have the same flow, and to keep their brightness.

#include "flow/normal.cl"
#include "flow/warp.cl"

#define LEAST_DAMPING 1e-2f

FN Normal pixel_equations(Constraints c) { return with_equation(no_equations(), c.x, c.y, c.rest); }

#include "flow/window.cl"
