// The linear system of Brox, Bruhn, Papenberg and Weickert (2004), with its robust weights frozen at `flow`.
// `squares` gets the data term's matrix, and the smoothness weight towards the pixel's right and lower neighbours.

#include "flow/normal.cl"

// Twice the derivative of the penalty sqrt(s + 0.001^2).
FN float robust_weight(float squared) { return 1.0f / sqrt(squared + 1e-6f); }

KERNEL entry(Grid grid, INPUT(brightness), INPUT(gradient), INPUT(flow), OUTPUT(squares), OUTPUT(rests), float alpha,
             float gamma) {
    begin_kernel();
    OPEN(brightness);
    OPEN(gradient);
    OPEN(flow);
    OPEN(squares);
    OPEN(rests);
    const Place at = item_place(grid);
    const int x = at.x, y = at.y;
    if (!is_inside(flow, x, y)) return;
    const float4 b = AT(float4, brightness, x, y), g = AT(float4, gradient, x, y);
    const float2 own = AT(float2, flow, x, y);

    const float off = fma(b.x, own.x, fma(b.y, own.y, b.z));
    const float off_x = fma(g.x, own.x, fma(b.w, own.y, g.z)), off_y = fma(b.w, own.x, fma(g.y, own.y, g.w));
    const float weight = robust_weight(fma(gamma, fma(off_x, off_x, off_y * off_y), off * off));
    const Normal of_gradient = with_equation(with_equation(no_equations(), g.x, b.w, g.z), b.w, g.y, g.w);
    const Normal data = add_normal(with_equation(no_equations(), b.x, b.y, b.z), gamma, of_gradient);

    const float2 dx = add_two(NEAREST(float2, flow, x + 1, y), -1.0f, own);
    const float2 dy = add_two(NEAREST(float2, flow, x, y + 1), -1.0f, own);
    const float bond = alpha * robust_weight(fma(dx.x, dx.x, fma(dx.y, dx.y, fma(dy.x, dy.x, dy.y * dy.y))));
    AT(float4, squares, x, y) = four(weight * data.xx, weight * data.xy, weight * data.yy, bond);
    AT(float2, rests, x, y) = two(weight * data.x, weight * data.y);
}
