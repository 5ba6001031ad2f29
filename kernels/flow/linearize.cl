// Stores each pixel's Constraints, for the solvers that iterate many times between two warps.
//
// @name flow_linearize

#include "flow/warp.cl"

KERNEL entry(Grid grid, INPUT(slopes0), INPUT(bends0), INPUT(slopes1), INPUT(bends1),
             INPUT(flow), OUTPUT(brightness), OUTPUT(gradient)) {
    begin_kernel();
    OPEN_DERIVATIVES(derivatives);
    OPEN(flow);
    OPEN(brightness);
    OPEN(gradient);
    const Place at = item_place(grid);
    if (!is_inside(flow, at.x, at.y)) return;
    const Constraints c = constraints_at(derivatives, at.x, at.y, AT(float2, flow, at.x, at.y));
    AT(float4, brightness, at.x, at.y) = four(c.x, c.y, c.rest, c.xy);
    AT(float4, gradient, at.x, at.y) = four(c.xx, c.yy, c.rest_x, c.rest_y);
}
