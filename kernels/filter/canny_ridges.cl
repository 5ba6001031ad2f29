// Non-maximum suppression: marks the pixels whose gradient magnitude is above a threshold, and is a local maximum in
// the gradient's direction.
//
// @name canny ridges
// @macro CHANNELS: count. The channels of `dx` and `dy`.
// @macro L2: flag. A gradient's magnitude is its squared length, and not |dx| + |dy|.

#include "filter/canny.cl"

typedef struct { int x, y, magnitude; } Gradient;

// The gradient of the channel with the greatest magnitude, or of the first on a tie. It is 0 outside the image.
FN Gradient gradient_at(Image dx, Image dy, int x, int y) {
    Gradient best = {0, 0, 0};
    if ((uint)x >= (uint)dx.cols || (uint)y >= (uint)dx.rows) return best;
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        const int across = ROW(s16, dx, y)[(u64)x * CHANNELS + c], down = ROW(s16, dy, y)[(u64)x * CHANNELS + c];
        const Gradient own = {across, down, L2 ? across * across + down * down : (int)(abs(across) + abs(down))};
        if (own.magnitude > best.magnitude) best = own;
    }
    return best;
}

FN bool is_ridge(Image dx, Image dy, int x, int y, Gradient own) {
    // 13573 is tan(22.5 degrees) with 15 bits of fraction, and tan(67.5 degrees) is tan(22.5 degrees) + 2.
    const int across = abs(own.x), down = abs(own.y) << 15, shallow = across * 13573;
    const bool is_level = down < shallow, is_upright = down > shallow + (across << 16);
    const int step_x = is_level ? 1 : is_upright ? 0 : (own.x ^ own.y) < 0 ? -1 : 1, step_y = !is_level;
    const int before = gradient_at(dx, dy, x - step_x, y - step_y).magnitude;
    const int after = gradient_at(dx, dy, x + step_x, y + step_y).magnitude;
    return own.magnitude > before && own.magnitude + (is_level || is_upright) > after;
}

KERNEL entry(Grid grid, INPUT(dx), INPUT(dy), OUTPUT(edges), OUTPUT(parents), int low, int high) {
    begin_kernel();
    OPEN(dx);
    OPEN(dy);
    OPEN(edges);
    OPEN(parents);
    const Place item = item_place(grid);
    const Chunk chunk = chunk_from(PIXELS * item.x, edges.cols, PIXELS);
    if (chunk.end <= 0 || item.y >= edges.rows) return;
    Gradient gradients[PIXELS];
    UNROLL for (int k = 0; k < PIXELS; k++) gradients[k] = gradient_at(dx, dy, chunk.x + k, item.y);
    uint marks[1];
    UNROLL for (int k = 0; k < PIXELS; k++) {
        const Gradient own = gradients[k];
        const bool is_marked = k < chunk.end && own.magnitude > low && is_ridge(dx, dy, chunk.x + k, item.y, own);
        const uint label = label_at(edges, chunk.x + k, item.y);
        if (is_marked && own.magnitude <= high) *parent_of(parents, label) = label;
        pack_u8(marks, k, !is_marked ? 0 : own.magnitude > high ? STRONG : WEAK);
    }
    store_chunk(row_at(edges, item.y), marks, chunk, 1);
}
