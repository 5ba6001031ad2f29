// What lies outside an image.
//
// @enum BORDER: BorderType

#pragma once

// Maps any index `i` to one from 0 to `length` - 1 by a border rule. It gives -1 where the constant border applies.
FN int border_index(int i, int length, const int border) {
    if (border == BORDER_REPLICATE) return clamp(i, 0, length - 1);
    if ((uint)i < (uint)length) return i;
    if (border == BORDER_CONSTANT) return -1;
    // A negative index is mirrored (-1 becomes 0), since both reflecting rules are symmetric about the left edge.
    const uint outside = i < 0 ? ~i : i;
    if (border == BORDER_WRAP) return i < 0 ? length - 1 - outside % length : outside % length;
    const uint skipped = border == BORDER_REFLECT101 && length > 1, period = 2 * (length - skipped);
    const uint phase = (outside + (i < 0 ? skipped : 0)) % period;
    return phase < (uint)length ? phase : period - 1 + skipped - phase;
}
