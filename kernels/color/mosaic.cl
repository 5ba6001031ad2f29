// The layout of a Bayer mosaic.
//
// @macro RED_X: count. The first column that has red samples: 0 or 1.
// @macro RED_Y: count. The first row that has red samples: 0 or 1.

#include "color/luma.cl"
