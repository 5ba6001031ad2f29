// Adds up the parts of Area's boxes that resize_bands.cl wrote. Each box has `across` by `down` pixels of `parts`.
//
// 2^lanes_log2 work-items share an output element.
//
// @name resize
// @macro T: pixel. The type of the output.

#define AT_ONCE 8

KERNEL entry(Grid grid, INPUT(parts), OUTPUT(dst), int across, int down, int lanes_log2) {
    begin_kernel();
    OPEN(parts);
    OPEN(dst);
    typedef REAL(T) Real;
    SHARED Real sums[GROUP_SIZE];
    const Place tile = tile_place(grid);
    const int id = local_id(), lanes = 1 << lanes_log2, lane = id & (lanes - 1);
    const uint element = tile.x * (GROUP_SIZE >> lanes_log2) + (id >> lanes_log2), elements = dst.cols * T_CN;
    const uint count = element < elements ? across * down : 0, first = element / T_CN * across * T_CN + element % T_CN;
    // Kahan summation: `lost` carries the rounding error, without which the later parts would be rounded away.
    Real sum = 0, lost = 0;
    NO_UNROLL for (uint from = lane; from < count; from += AT_ONCE * lanes) {
        Real term = lost;
        UNROLL for (int k = 0; k < AT_ONCE; k++) {
            const uint part = min(from + k * lanes, count - 1);
            const Real value = ROW(Real, parts, tile.y * down + part / across)[first + part % across * T_CN];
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
    if (lane == 0 && element < elements) ROW(T, dst, tile.y)[element] = CAST(T, REAL(T), sum);
}
