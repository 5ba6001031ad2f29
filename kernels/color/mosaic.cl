// The layout of a Bayer mosaic, and one pixel's colours from its neighbours.
//
// @macro RED_X: count. The first column that has red samples: 0 or 1.
// @macro RED_Y: count. The first row that has red samples: 0 or 1.
// @macro METHOD: choice. How the missing colours are estimated.
// @uses OWN D D_CN

#include "color/library.cl"

#define METHOD_BILINEAR 0
#define METHOD_EDGE_AWARE 1
#define METHOD_MALVAR 2

// Divides by 16, rounds with ties to even, and saturates.
FN int OWN(sixteenths)(int count) { return CAST(D, s32, (count + 7 + ((count >> 4) & 1)) >> 4); }

// `row` and `column` are the five samples each way with the pixel in the middle; only Malvar uses the outer ones.
// `corners` is the sum of the four diagonal neighbours.
FN void OWN(develop)(const int* row, const int* column, int corners, bool red_column, bool red_row, D* dst) {
    const int centre = row[2], across = row[1] + row[3], upright = column[1] + column[3];

    // Four estimates at this pixel, one for each position that a missing colour's samples can have: left and right;
    // above and below; on all four sides; at the corners.
#if METHOD == METHOD_MALVAR
    const int far_across = row[0] + row[4], far_upright = column[0] + column[4];
    const int in_row = OWN(sixteenths)(10 * centre + 8 * across - 2 * (corners + far_across) + far_upright);
    const int in_column = OWN(sixteenths)(10 * centre + 8 * upright - 2 * (corners + far_upright) + far_across);
    const int around = OWN(sixteenths)(8 * centre + 4 * (across + upright) - 2 * (far_across + far_upright));
    const int diagonal = OWN(sixteenths)(12 * centre + 4 * corners - 3 * (far_across + far_upright));
#else
    const int in_row = (across + 1) >> 1, in_column = (upright + 1) >> 1, diagonal = (corners + 2) >> 2;
    const int along_edge = abs(row[1] - row[3]) > abs(column[1] - column[3]) ? in_column : in_row;
    const int around = METHOD == METHOD_EDGE_AWARE ? along_edge : (across + upright + 2) >> 2;
#endif

    const bool is_green = red_column != red_row;
    const int of_this_row = is_green ? in_row : centre, of_next_row = is_green ? in_column : diagonal;
    const int blue = red_row ? of_next_row : of_this_row, red = red_row ? of_this_row : of_next_row;
    const int green = is_green ? centre : around;
#if D_CN == 1
    *dst = luma(blue, green, red);
#else
    dst[0] = blue, dst[1] = green, dst[2] = red;
    MAKE_OPAQUE(dst);
#endif
}
