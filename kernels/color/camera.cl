// What both directions of the camera formats share: studio-range Rec. 601, with chroma at half resolution.
//
// @macro FORMAT: choice. Where the chroma lies.
// @macro LUMA: count. The channel of a frame that holds the luma.
// @macro V_FIRST: flag. V comes before U.
// @macro BLUE: count. The index of the blue channel: 0 or 2.

#include "color/library.cl"

#define FORMAT_PAIRS 0   // rows of chroma pairs under the luma, one for two of its rows
#define FORMAT_PLANES 1  // two planes under the luma, each matrix row holding two of their rows
#define FORMAT_PACKED 2  // in the channel that is not LUMA, taking turns along the row

#define FIXED(weight) ((int)((weight) * 1048576.0f + ((weight) < 0 ? -0.5f : 0.5f)))
