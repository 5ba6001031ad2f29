// The first step of a correlation: fills the planes from the image and the template, and transforms their rows.
//
// If `shifts`, the template's first pixel is taken off every pixel. Each group puts the sum of its points' squares
// into `energies`, except for 8U.
//
// @name correlate rows
// @macro S: pixel. The type of the image and of the template.

#include "prelude/group.cl"
#include "spectra/tile_fft.cl"

FN T add(T a, T b) { return a + b; }
DEFINE_GROUP_REDUCE(group_sum, T, add)

// One channel of an item's points of a row. Outside the image they are 0.
FN void load_points(T* points, Image image, Place corner, Line line, int channel, T shift, bool exists) {
    const bool has_row = exists && line.index < image.rows - corner.y;
    GLOBAL const S* from = ROW(S, image, has_row ? corner.y + line.index : 0) + (u64)corner.x * S_CN + channel;
    UNROLL for (int i = 0; i < OWN_POINTS; i++) {
        const int x = line.first + i * line.apart;
        const bool is_inside = has_row && x < image.cols - corner.x;
        const S element = is_inside ? from[x * S_CN] : 0;
        points[i] = is_inside ? (T)element - shift : 0;
    }
}

KERNEL entry(INPUT(image), INPUT(templ), INPUT(roots), OUTPUT(planes), OUTPUT(energies), Tiles tiles, int shifts) {
    begin_kernel();
    OPEN(image); OPEN(templ); OPEN(roots); OPEN(planes); OPEN(energies);
    SHARED Complex exchange[GROUP_POINTS];
    const int plane = group_id() >> plane_groups_log2(tiles), pair = plane / S_CN, channel = plane % S_CN;
    const bool is_template = pair == pair_count(tiles);
    const Line line = own_row(tiles);
    const T shift = shifts ? (T)ROW(S, templ, 0)[channel] : 0;

    T real[OWN_POINTS], imaginary[OWN_POINTS];
    const Image first = is_template ? templ : image;
    load_points(real, first, tile_corner(tiles, is_template ? 0 : 2 * pair), line, channel, shift, true);
    load_points(imaginary, image, tile_corner(tiles, 2 * pair + 1), line, channel, shift, 2 * pair + 1 < tiles.count);
    Complex v[OWN_POINTS];
    UNROLL for (int i = 0; i < OWN_POINTS; i++) v[i] = complex_of(real[i], imaginary[i]);
#if !IS_U8(S)
    T energy = 0;
    UNROLL for (int i = 0; i < OWN_POINTS; i++) energy = fma(v[i].x, v[i].x, fma(v[i].y, v[i].y, energy));
    energy = group_sum(energy, (LOCAL T*)exchange);
    if (local_id() == 0) ROW(T, energies, 0)[group_id()] = energy;
#endif

    transform_line(v, line, exchange, ROW(Complex, roots, 0));
    GLOBAL Complex* to = ROW(Complex, planes, (plane << tiles.height_log2) + line.index);
    UNROLL for (int i = 0; i < OWN_POINTS; i++) to[line.first + i * line.apart] = v[i];
}
