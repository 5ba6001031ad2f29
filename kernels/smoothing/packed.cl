// The first `kept` channels of an 8U pixel as the low bytes of a word, whose other bytes are 0.

#pragma once

FN uint packed_pixel(Image image, int x, int y, const int channels, const int kept) {
    uint word;
    load_span(&word, pixel_at(image, x, y, channels), kept, 1);
    return word & (0xffffffffu >> (32 - 8 * kept));
}
