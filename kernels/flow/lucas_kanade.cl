// Lucas and Kanade (1981): a window's pixels share one flow, which keeps their brightness.

#include "flow/normal.cl"
#include "flow/warp.cl"

#define LEAST_DAMPING 1e-2f

FN Normal pixel_equations(Constraints c) { return with_equation(no_equations(), c.x, c.y, c.rest); }

#include "flow/window.cl"
