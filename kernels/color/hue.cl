// What both directions of HSV and HLS share.
//
// @macro BLUE: count. The index of the blue channel: 0 or 2.
// @macro LIGHTNESS: flag. The space is HLS, and not HSV.
// @macro TURN: count. The hue of a full circle.

#include "color/library.cl"
