// How an image is mirrored, and what lies around it.
//
// @macro MIRROR_X: flag. The source is read from right to left.
// @macro MIRROR_Y: flag. The source is read from bottom to top.
// @macro BORDER: BorderType. What lies outside the source.

#include "geometry/border.cl"
