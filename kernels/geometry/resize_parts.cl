// Adds up the parts of Area's boxes that resize_bands.cl wrote. Each box has `across` by `down` pixels of `parts`.
//
// 2^lanes_log2 work-items share an output element.
//
// @name resize

#include "geometry/plain_source.cl"
#include "geometry/area_span.cl"

#define AT_ONCE 8

KERNEL entry(Grid grid, INPUT(parts), OUTPUT(dst), Scale scale, int src_cols, int src_rows, int across, int down,
             int lanes_log2) {
    begin_kernel();
    OPEN(parts);
    OPEN(dst);
    typedef REAL(S0) Real;
    SHARED Real sums[GROUP_SIZE];
    const Place tile = tile_place(grid);
    const int id = local_id(), lanes = 1 << lanes_log2, lane = id & (lanes - 1);
    const uint element = tile.x * (GROUP_SIZE >> lanes_log2) + (id >> lanes_log2), elements = dst.cols * S0_CN;
    const uint count = element < elements ? across * down : 0;
    const uint first = element / S0_CN * across * S0_CN + element % S0_CN;
    // Kahan summation: `lost` carries the rounding error, without which the later parts would be rounded away.
    Real sum = 0, lost = 0;
    NO_UNROLL for (uint from = lane; from < count; from += AT_ONCE * lanes) {
        Real term = lost;
        UNROLL for (int k = 0; k < AT_ONCE; k++) {
            const uint part = min(from + k * lanes, count - 1);
            const Real value = ROW(Real, parts, tile.y * down + part / across)[first + part % across * S0_CN];
            term += from + k * lanes < count ? value : 0;
        }
        const Real next = sum + term;
        lost = isfinite(next) ? term - (next - sum) : 0;
        sum = next;
    }
    NO_UNROLL for (int apart = lanes / 2; apart > 0; apart /= 2) {
        if (lane >= apart && lane < 2 * apart) sums[id] = sum;
        sync_group();
        if (lane < apart) sum += sums[id + apart];
    }
    if (lane > 0 || element >= elements) return;
    const f32 width = span(element / S0_CN, scale.x, scale.x_rest, src_cols).total;
    sum = mean(sum, width, span(tile.y, scale.y, scale.y_rest, src_rows).total);
    ROW(S0, dst, tile.y)[element] = CAST(S0, REAL(S0), sum);
}
