// Up to SWEEPS sweeps of red-black successive over-relaxation on a square of SIDE pixels, 2x2 for each work-item.
// Each half-sweep invalidates one more ring of pixels at the square's edge, so only the part inside the halo is stored.
//
// @shared SIDE SWEEPS HALO

#include "flow/common.cl"

#define SIDE 32
#define SWEEPS 2
#define HALO (2 * SWEEPS)
#define RELAXATION 1.9f
#define WRAPPED(i) ((i) & (SIDE - 1))

typedef struct { float xx, xy, yy, x, y, left, right, up, down, step_x, step_y; } Equations;

// Outside the image, step_x and step_y are 0, so those pixels never change.
FN Equations equations_at(Image squares, Image rests, int x, int y) {
    const float4 own = NEAREST(float4, squares, x, y);
    const float2 rest = NEAREST(float2, rests, x, y);
    const float left = x > 0 ? NEAREST(float4, squares, x - 1, y).w : 0.0f, right = x + 1 < rests.cols ? own.w : 0.0f;
    const float up = y > 0 ? NEAREST(float4, squares, x, y - 1).w : 0.0f, down = y + 1 < rests.rows ? own.w : 0.0f;
    const float bonds = left + right + up + down + 1e-20f, step = is_inside(rests, x, y) ? RELAXATION : 0.0f;
    const Equations e = {own.x, own.y, own.z, rest.x, rest.y, left, right, up, down,
                         step / (own.x + bonds), step / (own.z + bonds)};
    return e;
}

FN void relax(LOCAL float2* square, Equations e, int column, int row) {
    // Intel's CPU compiler loses e.x and e.y if they start this sum.
    float2 own = square[row * SIDE + column], pull = two(0.0f, 0.0f);
    pull = add_two(pull, e.left, add_two(square[row * SIDE + WRAPPED(column - 1)], -1.0f, own));
    pull = add_two(pull, e.right, add_two(square[row * SIDE + WRAPPED(column + 1)], -1.0f, own));
    pull = add_two(pull, e.up, add_two(square[WRAPPED(row - 1) * SIDE + column], -1.0f, own));
    pull = add_two(pull, e.down, add_two(square[WRAPPED(row + 1) * SIDE + column], -1.0f, own));
    own.x = fma(e.step_x, pull.x - fma(e.xx, own.x, fma(e.xy, own.y, e.x)), own.x);
    own.y = fma(e.step_y, pull.y - fma(e.xy, own.x, fma(e.yy, own.y, e.y)), own.y);
    square[row * SIDE + column] = own;
}

KERNEL entry(Grid grid, INPUT(squares), INPUT(rests), INPUT(flow), OUTPUT(next_flow), int sweeps) {
    begin_kernel();
    OPEN(squares);
    OPEN(rests);
    OPEN(flow);
    OPEN(next_flow);
    SHARED float2 square[SIDE * SIDE];
    const Place tile = tile_place(grid);
    const int left = tile.x * (SIDE - 2 * HALO) - HALO, top = tile.y * (SIDE - 2 * HALO) - HALO;
    const int column = local_id() % (SIDE / 2) * 2, row = local_id() / (SIDE / 2) * 2;
    Equations equations[4];
    UNROLL for (int k = 0; k < 4; k++) {
        const int x = left + column + k % 2, y = top + row + k / 2;
        equations[k] = equations_at(squares, rests, x, y);
        square[(row + k / 2) * SIDE + column + k % 2] = NEAREST(float2, flow, x, y);
    }
    NO_UNROLL for (int sweep = 0; sweep < sweeps; sweep++) {
        sync_group();
        relax(square, equations[0], column, row);
        relax(square, equations[3], column + 1, row + 1);
        sync_group();
        relax(square, equations[1], column + 1, row);
        relax(square, equations[2], column, row + 1);
    }
    if (min(column, row) < HALO || max(column, row) >= SIDE - HALO) return;
    UNROLL for (int k = 0; k < 4; k++) {
        const int x = left + column + k % 2, y = top + row + k / 2;
        if (is_inside(flow, x, y)) AT(float2, next_flow, x, y) = square[(row + k / 2) * SIDE + column + k % 2];
    }
}
