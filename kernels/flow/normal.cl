// The normal equations of least squares: the best (u, v) makes  xx u + xy v + x  and  xy u + yy v + y  both 0.

#pragma once
#include "flow/common.cl"

typedef struct { float xx, xy, yy, x, y; } Normal;

FN Normal no_equations(void) {
    const Normal none = {0.0f, 0.0f, 0.0f, 0.0f, 0.0f};
    return none;
}

// Adds the equation a u + b v + rest = 0 to `n`.
FN Normal with_equation(Normal n, float a, float b, float rest) {
    const Normal more = {fma(a, a, n.xx), fma(a, b, n.xy), fma(b, b, n.yy), fma(a, rest, n.x), fma(b, rest, n.y)};
    return more;
}

FN Normal add_normal(Normal n, float weight, Normal other) {
    const Normal sum = {fma(weight, other.xx, n.xx), fma(weight, other.xy, n.xy), fma(weight, other.yy, n.yy),
                        fma(weight, other.x, n.x), fma(weight, other.y, n.y)};
    return sum;
}

// A damped step from `flow` towards the solution.
// The flow does not change in a direction that the equations leave undetermined.
FN float2 solved(Normal n, float2 flow, float least_damping) {
    const float damping = fma(n.xx + n.yy, 1e-4f, least_damping), scale = 1.0f / (n.xx + n.yy + damping);
    const float xx = (n.xx + damping) * scale, xy = n.xy * scale, yy = (n.yy + damping) * scale;
    const float x = fma(n.xx, flow.x, fma(n.xy, flow.y, n.x)), y = fma(n.xy, flow.x, fma(n.yy, flow.y, n.y));
    const float step = scale / fma(xx, yy, -xy * xy);
    return two(fma(fma(xy, y, -yy * x), step, flow.x), fma(fma(xy, x, -xx * y), step, flow.y));
}
