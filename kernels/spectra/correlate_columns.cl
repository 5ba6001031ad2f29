// The middle step of a correlation: transforms the columns of a pair's planes, multiplies them by the template's
// spectrum, adds the channels up, and transforms the columns back into the pair's first plane.
//
// An earlier launch, `of_template`, finishes the template's spectrum. Transforming back is transforming the conjugate.
//
// @name correlate columns
// @macro CHANNELS: count. The channels of the image.

#include "spectra/tile_fft.cl"

FN GLOBAL Complex* point_at(Image planes, Tiles tiles, int plane, Line line, int i) {
    return ROW(Complex, planes, (plane << tiles.height_log2) + line.first + i * line.apart) + line.index;
}

KERNEL_FITTING(CHANNELS == 1 ? 3 : 2) entry(INPUT(roots), OUTPUT(planes), Tiles tiles, int of_template) {
    begin_kernel();
    OPEN(roots); OPEN(planes);
    SHARED Complex exchange[GROUP_POINTS];
    const int number = group_id() >> plane_groups_log2(tiles), template_plane = pair_count(tiles) * CHANNELS;
    const int plane = of_template ? template_plane + number : number * CHANNELS;
    const Line line = own_column(tiles);

    Complex sums[OWN_POINTS];
    if (of_template) {
        UNROLL for (int i = 0; i < OWN_POINTS; i++) sums[i] = *point_at(planes, tiles, plane, line, i);
    } else {
        UNROLL for (int i = 0; i < OWN_POINTS; i++) sums[i] = complex_of(0, 0);
    }
    NO_UNROLL for (int c = 0; c < (of_template ? 0 : CHANNELS); c++) {
        Complex v[OWN_POINTS];
        UNROLL for (int i = 0; i < OWN_POINTS; i++) v[i] = *point_at(planes, tiles, plane + c, line, i);
        transform_line(v, line, exchange, ROW(Complex, roots, 0));
        UNROLL for (int i = 0; i < OWN_POINTS; i++) {
            const Complex weight = *point_at(planes, tiles, template_plane + c, line, i);
            const Complex product = times(complex_of(v[i].x, -v[i].y), weight);
            sums[i] = CHANNELS == 1 ? product : plus(sums[i], product);
        }
    }
    transform_line(sums, line, exchange, ROW(Complex, roots, 0));
    UNROLL for (int i = 0; i < OWN_POINTS; i++) {
        const bool is_needed = of_template || line.first + i * line.apart < tiles.step_y;
        if (is_needed) *point_at(planes, tiles, plane, line, i) = sums[i];
    }
}
