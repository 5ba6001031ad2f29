// Rec. 601 luma of levels of up to 16 bits.

#pragma once

FN uint luma(uint blue, uint green, uint red) { return (3735 * blue + 19235 * green + 9798 * red + (1 << 14)) >> 15; }
