// What both directions of the camera formats share: studio-range Rec. 601, with chroma at half resolution.
//
// @macro FORMAT: choice. Where the chroma lies.
// @macro LUMA: count. The channel of a frame that holds the luma.
// @macro V_FIRST: flag. V comes before U.
// @macro BLUE: count. The index of the blue channel: 0 or 2.

#include "color/library.cl"

#define FORMAT_PAIRS 0   // rows of U, V pairs below the luma, one for every two luma rows
#define FORMAT_PLANES 1  // two planes below the luma; each matrix row holds two rows of a plane
#define FORMAT_PACKED 2  // in the channel that is not LUMA, with U and V alternating along the row
