// One pass of a Stockham FFT along the rows or the columns of an image.
//
// A pass consists of small transforms of `points` points each, called lanes here (they are not a warp's lanes). A group
// holds 2^lanes_log2 of them in local memory, up to TILE points in all, and computes them in Stockham steps of radix 2
// to 8.
//
// @macro TILE: count. The most points that a group holds.

#include "spectra/complex.cl"

typedef struct {
    uint points, lanes_log2, lane_count, vertical;
    // `per_line` is the lanes in one row or column. `done` is the product of `points` over the earlier passes, and
    // `left` over the later ones.
    uint per_line, done, left;
} Pass;

// A DFT of `radix` points, where `radix` is a constant. roots[k * spacing] is the k-th power of its root of unity.
FN void butterfly(Complex* v, const int radix, GLOBAL const Complex* roots, uint spacing) {
    Complex w[8];
    if (radix % 2) {
        w[0] = v[0];
        UNROLL for (int i = 1; i < radix; i++) w[0] = plus(w[0], v[i]);
        UNROLL for (int k = 1; k <= radix / 2; k++) {
            Complex even = v[0], odd = complex_of(0, 0);
            UNROLL for (int i = 1; i <= radix / 2; i++) {
                const Complex root = roots[i * k % radix * spacing];
                const Complex sum = plus(v[i], v[radix - i]), difference = minus(v[i], v[radix - i]);
                even = complex_of(fma(sum.x, root.x, even.x), fma(sum.y, root.x, even.y));
                odd = complex_of(fma(-difference.y, root.y, odd.x), fma(difference.x, root.y, odd.y));
            }
            w[k] = plus(even, odd), w[radix - k] = minus(even, odd);
        }
        UNROLL for (int i = 0; i < radix; i++) v[i] = w[i];
        return;
    }
    UNROLL for (int level = 0; level < 3; level++) {
        const int span = 1 << level;
        if (span >= radix) continue;
        UNROLL for (int t = 0; t < radix / 2; t++) {
            const int k = t % span, eighths = 4 * k / span;
            Complex turned = v[t + radix / 2];
            if (eighths & 1) turned = times(turned, roots[spacing]);
            if (eighths & 2) turned = times_minus_i(turned);
            w[2 * t - k] = plus(v[t], turned), w[2 * t - k + span] = minus(v[t], turned);
        }
        UNROLL for (int i = 0; i < radix; i++) v[i] = w[i];
    }
}

// Where a point of a lane lies in a tile. The XOR avoids bank conflicts in the steps' strided accesses.
FN uint slot(Pass pass, uint lane, uint point) {
    const uint index = (point << pass.lanes_log2) + lane;
    return index ^ (index >> 4 & 15);
}

// `done` is the product of the earlier steps' radices, and `rest` the product of the remaining ones, including this.
FN void take_step(LOCAL Complex* to, LOCAL const Complex* from, GLOBAL const Complex* roots, Pass pass, uint* done,
                  uint* rest, const int radix) {
    const uint lane = local_id() & ((1 << pass.lanes_log2) - 1), count = pass.points / radix;
    const uint reciprocal = ((1 << 22) + *done - 1) / *done;
    *rest /= radix;
    NO_UNROLL for (uint t = local_id() >> pass.lanes_log2; t < count; t += GROUP_SIZE >> pass.lanes_log2) {
        const uint k = t - (t * reciprocal >> 22) * *done;
        Complex v[8];
        UNROLL for (int i = 0; i < radix; i++) v[i] = from[slot(pass, lane, t + i * count)];
        if (*done > 1) {
            UNROLL for (int i = 1; i < radix; i++) v[i] = times(v[i], roots[i * k * *rest]);
        }
        butterfly(v, radix, roots, count);
        UNROLL for (int i = 0; i < radix; i++) to[slot(pass, lane, (t - k) * radix + k + i * *done)] = v[i];
    }
    *done *= radix;
}

// What one work-item loads or stores: every `stride`-th point of one lane, starting at `first`. The lane is number
// `index` in row or column `line`.
typedef struct { uint lane, first, stride, line, index; } Share;

// To coalesce accesses, neighbouring items take consecutive points of one lane if those are adjacent in memory, and
// otherwise the same point of consecutive lanes.
FN Share share_of(Pass pass, bool points_adjoin, uint cols) {
    Share share;
    share.stride = GROUP_SIZE >> pass.lanes_log2;
    share.lane = points_adjoin ? local_id() >> (8 - pass.lanes_log2) : local_id() & ((1 << pass.lanes_log2) - 1);
    share.first = points_adjoin ? local_id() & (share.stride - 1) : local_id() >> pass.lanes_log2;
    // Lanes past the end repeat the last one, and store nothing.
    const uint lane = min((group_id() << pass.lanes_log2) + share.lane, pass.lane_count - 1);
    const uint across = pass.vertical ? cols : pass.per_line, y = lane / across, x = lane - y * across;
    share.line = pass.vertical ? x : y;
    share.index = pass.vertical ? y : x;
    return share;
}

FN GLOBAL u8* point_at(Image image, Pass pass, uint line, uint index) {
    return pixel_at(image, pass.vertical ? line : index, pass.vertical ? index : line, sizeof(Complex));
}

FN u64 point_bytes(Image image, Pass pass) { return pass.vertical ? image.step : sizeof(Complex); }

FN void load_tile(LOCAL Complex* tile, Image src, Image line_roots, Pass pass, Ends ends) {
    const Share share = share_of(pass, !pass.vertical && pass.per_line == 1, src.cols);
    GLOBAL const u8* from = point_at(src, pass, share.line, share.index);
    const u64 apart = pass.per_line * point_bytes(src, pass);
    Complex v[TILE / GROUP_SIZE];
    UNROLL for (int i = 0; i < TILE / GROUP_SIZE; i++) {
        v[i] = load_complex(from + min(share.first + i * share.stride, pass.points - 1) * apart);
    }
    const uint turn = share.index % pass.done * pass.left;
    UNROLL for (int i = 0; i < TILE / GROUP_SIZE; i++) {
        const uint point = share.first + i * share.stride;
        if (point >= pass.points) continue;
        const Complex z = entering(v[i], ends);
        tile[slot(pass, share.lane, point)] = pass.done > 1 ? times(z, root_power(line_roots, turn * point)) : z;
    }
}

FN void store_tile(LOCAL const Complex* tile, Image dst, Pass pass, Ends ends) {
    const Share share = share_of(pass, !pass.vertical && pass.done == 1, dst.cols);
    if ((group_id() << pass.lanes_log2) + share.lane >= pass.lane_count) return;
    const uint k = share.index % pass.done;
    GLOBAL u8* to = point_at(dst, pass, share.line, (share.index - k) * pass.points + k);
    const u64 apart = pass.done * point_bytes(dst, pass);
    UNROLL for (int i = 0; i < TILE / GROUP_SIZE; i++) {
        const uint point = share.first + i * share.stride;
        if (point < pass.points) store_complex(to + point * apart, leaving(tile[slot(pass, share.lane, point)], ends));
    }
}

KERNEL entry(INPUT(src), OUTPUT(dst), INPUT(lane_roots), INPUT(line_roots), Pass pass, Ends ends) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(lane_roots);
    OPEN(line_roots);
    SHARED Complex tiles[2 * TILE];
    GLOBAL const Complex* roots = ROW(Complex, lane_roots, 0);
    load_tile(tiles, src, line_roots, pass, ends);
    sync_group();
    uint done = 1, rest = pass.points, current = 0;
    while (rest > 1) {
        LOCAL const Complex* from = tiles + current;
        current ^= TILE;
        LOCAL Complex* to = tiles + current;
        if (rest % 8 == 0) take_step(to, from, roots, pass, &done, &rest, 8);
        else if (rest % 4 == 0) take_step(to, from, roots, pass, &done, &rest, 4);
        else if (rest % 2 == 0) take_step(to, from, roots, pass, &done, &rest, 2);
        else if (rest % 3 == 0) take_step(to, from, roots, pass, &done, &rest, 3);
        else if (rest % 5 == 0) take_step(to, from, roots, pass, &done, &rest, 5);
        else take_step(to, from, roots, pass, &done, &rest, 7);
        sync_group();
    }
    store_tile(tiles + current, dst, pass, ends);
}
