// What lies outside an image.
//
// @enum BORDER: BorderType

#pragma once

// The index, below `length`, that stands for any index `i` under a border rule; -1 where the constant does.
FN int border_index(int i, int length, const int border) {
    if (border == BORDER_REPLICATE) return clamp(i, 0, length - 1);
    if ((uint)i < (uint)length) return i;
    if (border == BORDER_CONSTANT) return -1;
    // How far outside it is, counted from 0 on the left. Both mirror rules are symmetric about the left edge.
    const uint outside = i < 0 ? ~i : i;
    if (border == BORDER_WRAP) return i < 0 ? length - 1 - outside % length : outside % length;
    const uint skipped = border == BORDER_REFLECT101 && length > 1, period = 2 * (length - skipped);
    const uint phase = (outside + (i < 0 ? skipped : 0)) % period;
    return phase < (uint)length ? phase : period - 1 + skipped - phase;
}
