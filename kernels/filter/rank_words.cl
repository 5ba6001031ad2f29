// Reads Packs from a tile in local memory, and stores Words to an image.
//
// @macro S: depth. That of the images.

#include "filter/packs.cl"

// Pack number p of the word that starts `skew` bytes after `at`.
FN Pack pack_after(LOCAL const Word* at, int skew, const int p) {
    if (BYTES(S) > 2 || skew == 0) return pack_of(at[0], p);
    return funnel(at[0], at[1], 8 * (skew - p));
}

// The same for any constant number of bytes from `at`.
FN Pack pack_at(LOCAL const Word* at, const int bytes, const int p) {
    const int skew = bytes & (WORD_BYTES - 1);
    return pack_after(at + (bytes - skew) / WORD_BYTES, skew, p);
}

FN s64 row_bytes_of(Image image, int channels) { return (s64)image.cols * (channels * BYTES(S)); }

// How many bytes of the word from byte `at` of a row are in the row. It is 0 or less past the end.
FN int bytes_inside(Image image, int channels, s64 at) {
    return (int)clamp(row_bytes_of(image, channels) - at, (s64)0, (s64)WORD_BYTES);
}

// Stores the first `bytes` of a word.
FN void store_word(GLOBAL u8* to, Word word, int bytes) {
    if (BYTES(S) > 2 || (bytes == 4 && (ALIGNED || ((uint)(size_t)to & 3) == 0))) {
        *(GLOBAL Word*)to = word;
        return;
    }
    UNROLL for (int at = 0; at < 4; at += BYTES(S)) {
        if (at < bytes && BYTES(S) == 1) to[at] = word >> (8 * at);
        if (at < bytes && BYTES(S) == 2) *(GLOBAL u16*)(to + at) = word >> (8 * at);
    }
}

// Stores the first `bytes` of `count` words, at byte `at` of the rows from `top` down that are in the image.
FN void store_down(Image dst, s64 at, int top, const Word* words, int bytes, const int count) {
    GLOBAL u8* to = rows_below(dst.data + at, top, dst.step);
    if (top <= dst.rows - count && bytes == WORD_BYTES) {
        UNROLL for (int k = 0; k < count; k++) store_word(to + k * dst.step, words[k], WORD_BYTES);
        return;
    }
    UNROLL for (int k = 0; k < count; k++) {
        if (k < dst.rows - top) store_word(to + k * dst.step, words[k], bytes);
    }
}

// The first `bytes` of a word, followed by the rest of `other`.
FN Word first_bytes(Word word, int bytes, Word other) {
    const Word others = bytes < WORD_BYTES ? ~(Word)0 << (8 * bytes) : 0;
    return (word & ~others) | (other & others);
}
