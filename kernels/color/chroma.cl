// What both directions of YCrCb and YUV share.
//
// @macro BLUE: count. The index of the blue channel: 0 or 2.
// @macro CB: count. The channel that holds the difference of blue from luma: 1 or 2.

#include "color/library.cl"
