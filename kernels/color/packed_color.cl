// Colours packed into 16 bits: from the low bits up, 5 of blue, then green, then 5 of red.
//
// @macro BLUE: count. The index of the blue channel: 0 or 2.
// @macro GREEN_BITS: count. 5 or 6. With 5, the spare top bit says "not transparent".

#include "color/library.cl"
