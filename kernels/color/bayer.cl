// Demosaicing, a pixel at a time.
//
// @name demosaic
// @macro METHOD: choice. How the missing colours are estimated.

#include "color/library.cl"
#include "color/mosaic.cl"

#define METHOD_BILINEAR 0
#define METHOD_EDGE_AWARE 1
#define METHOD_MALVAR 2

FN int OWN(sample)(Source src, int x, int y) {
    S0 value;
    TAP(src, x, y, &value);
    return value;
}

// Divides by 16, rounds with ties to even, and saturates.
FN int OWN(sixteenths)(int count) { return CAST(D, s32, (count + 7 + ((count >> 4) & 1)) >> 4); }

FN void APPLY(int column, int row, Source src, D* dst) {
    const int x = clamp(column, 1, src.cols - 2), y = clamp(row, 1, src.rows - 2);
    const int centre = OWN(sample)(src, x, y), left = OWN(sample)(src, x - 1, y), right = OWN(sample)(src, x + 1, y);
    const int up = OWN(sample)(src, x, y - 1), down = OWN(sample)(src, x, y + 1);
    const int across = left + right, upright = up + down;
    int corners = 0;
    UNROLL for (int k = 0; k < 4; k++) corners += OWN(sample)(src, x + (k & 1 ? 1 : -1), y + (k & 2 ? 1 : -1));

    // Four estimates at this pixel, one for each position that a missing colour's samples can have: left and right;
    // above and below; on all four sides; at the corners.
#if METHOD == METHOD_MALVAR
    const int far_across = OWN(sample)(src, max(x - 2, 0), y) + OWN(sample)(src, min(x + 2, src.cols - 1), y);
    const int far_upright = OWN(sample)(src, x, max(y - 2, 0)) + OWN(sample)(src, x, min(y + 2, src.rows - 1));
    const int in_row = OWN(sixteenths)(10 * centre + 8 * across - 2 * (corners + far_across) + far_upright);
    const int in_column = OWN(sixteenths)(10 * centre + 8 * upright - 2 * (corners + far_upright) + far_across);
    const int around = OWN(sixteenths)(8 * centre + 4 * (across + upright) - 2 * (far_across + far_upright));
    const int diagonal = OWN(sixteenths)(12 * centre + 4 * corners - 3 * (far_across + far_upright));
#else
    const int in_row = (across + 1) >> 1, in_column = (upright + 1) >> 1, diagonal = (corners + 2) >> 2;
    const int along_edge = abs(left - right) > abs(up - down) ? in_column : in_row;
    const int around = METHOD == METHOD_EDGE_AWARE ? along_edge : (across + upright + 2) >> 2;
#endif

    const bool red_column = (x & 1) == RED_X, red_row = (y & 1) == RED_Y, is_green = red_column != red_row;
    const int of_this_row = is_green ? in_row : centre, of_next_row = is_green ? in_column : diagonal;
    const int blue = red_row ? of_next_row : of_this_row, red = red_row ? of_this_row : of_next_row;
    const int green = is_green ? centre : around;
#if D_CN == 1
    *dst = luma(blue, green, red);
#else
    dst[0] = blue, dst[1] = green, dst[2] = red;
    MAKE_OPAQUE(dst);
#endif
    if (METHOD == METHOD_MALVAR && (x != column || y != row)) {
        UNROLL for (int c = 0; c < D_CN; c++) dst[c] = 0;
    }
}
