// The median of a square window of any size, by counting. It serves the windows that no faster kernel takes.

#include "filter/run.cl"
#include "filter/median_keys.cl"

FN Key key_at(const uint* words, int e) {
#if BITS == 64
    const Key bits = (u64)words[2 * e + 1] << 32 | words[2 * e];
#else
    const Key bits = BITS == 8 ? unpack_u8(words, e) : BITS == 16 ? unpack_u16(words, e) : words[e];
#endif
    return key_of(bits);
}

FN void pack_key(uint* words, int e, Key key) {
    const Key bits = bits_of(key);
    if (BITS == 8) pack_u8(words, e, bits);
    if (BITS == 16) pack_u16(words, e, bits);
    if (BITS == 32) words[e] = bits;
    if (BITS == 64) words[2 * e] = bits, words[2 * e + 1] = (u64)bits >> 32;
}

// Loads the run that starts at channel c of column x. Outside the image, the edge pixels are repeated.
FN void load_replicated_run(uint* words, Image src, int x, int c, int y, int channels) {
    UNROLL for (int e = 0; e < RUN; e++) {
        PACK(S, words, e, ROW(S, src, y)[(u64)clamp(x, 0, src.cols - 1) * channels + c]);
        if (++c == channels) c = 0, x++;
    }
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int channels, int radius) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    const s64 first = (s64)item.x * RUN;
    if (first >= (s64)src.cols * channels || item.y >= src.rows) return;
    const Reach reach = {radius, 0, radius, 0};
    const bool is_inside = is_interior(src, first, 0, channels, reach);
    const int x = (uint)first / channels, channel = (uint)first % channels;
    uint made[RUN_WORDS(S)];

    // The median is the greatest key with at most half the window below it, which is found a bit at a time.
    Key found[RUN];
    UNROLL for (int e = 0; e < RUN; e++) found[e] = 0;
    NO_UNROLL for (Key bit = SIGN; bit; bit >>= 1) {
        int below[RUN];
        UNROLL for (int e = 0; e < RUN; e++) below[e] = 0;
        NO_UNROLL for (int dy = -radius; dy <= radius; dy++) {
            const int y = clamp(item.y + dy, 0, src.rows - 1);
            NO_UNROLL for (int dx = -radius; dx <= radius; dx++) {
                uint words[RUN_WORDS(S)];
                if (is_inside) load_run(words, src, first, dx, y, channels);
                else load_replicated_run(words, src, x + dx, channel, y, channels);
                UNROLL for (int e = 0; e < RUN; e++) below[e] += key_at(words, e) < (found[e] | bit);
            }
        }
        UNROLL for (int e = 0; e < RUN; e++) found[e] |= below[e] <= 2 * radius * (radius + 1) ? bit : 0;
    }
    UNROLL for (int e = 0; e < RUN; e++) pack_key(made, e, found[e]);
    store_run(dst, made, first, item.y, channels, BYTES(S));
}
