// The median of a square window.
//
// Elements are compared as unsigned keys that keep their order, so floats need no arithmetic and NaNs are ordered too.
//
// @macro SIDE: count. The window's side if that is 3 or 5, else 0.

#include "filter/run.cl"

#define BITS (8 * BYTES(S))
#if BITS == 64
typedef u64 Key;
#else
typedef uint Key;
#endif
#define SIGN ((Key)1 << (BITS - 1))

FN Key key_at(const uint* words, int e) {
#if BITS == 64
    const Key bits = (u64)words[2 * e + 1] << 32 | words[2 * e];
#else
    const Key bits = BITS == 8 ? unpack_u8(words, e) : BITS == 16 ? unpack_u16(words, e) : words[e];
#endif
    return IS_FLOAT(S) && bits >= SIGN ? ~bits : IS_SIGNED(S) ? bits ^ SIGN : bits;
}

FN void pack_key(uint* words, int e, Key key) {
    const Key bits = IS_FLOAT(S) && key < SIGN ? ~key : IS_SIGNED(S) ? key ^ SIGN : key;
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

#if SIDE
#define COUNT (SIDE * SIDE)
#define HELD (COUNT / 2 + 2)

FN void order(Key* keys, int low, int high) {
    const Key least = min(keys[low], keys[high]);
    keys[high] = max(keys[low], keys[high]);
    keys[low] = least;
}

// Forgetful selection: among COUNT / 2 + 2 of the keys, neither the least nor the greatest can be the median. Each
// round drops those two and takes in one new key.
FN Key median_of(Key* keys) {
    UNROLL for (int low = 0; low < HELD - 2; low++) {
        const int count = HELD - low, high = HELD - 1;
        UNROLL for (int k = 0; k < HELD / 2; k++) {
            if (k < count / 2) order(keys, low + k, high - k);
        }
        UNROLL for (int k = 1; k < (HELD + 1) / 2; k++) {
            if (k < (count + 1) / 2) order(keys, low, low + k);
        }
        UNROLL for (int k = 1; k < (HELD + 1) / 2; k++) {
            if (k < (count + 1) / 2) order(keys, high - k, high);
        }
        if (HELD + low < COUNT) keys[high] = keys[HELD + low];
    }
    return keys[HELD - 2];
}
#endif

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

#if SIDE
    uint words[COUNT][RUN_WORDS(S)];
    // With a run of one element, load_run is no faster than load_replicated_run.
    if (RUN > 1 && is_inside) {
        UNROLL for (int k = 0; k < COUNT; k++) {
            const int y = clamp(item.y + k / SIDE - SIDE / 2, 0, src.rows - 1);
            load_run(words[k], src, first, k % SIDE - SIDE / 2, y, channels);
        }
    } else {
        UNROLL for (int k = 0; k < COUNT; k++) {
            const int y = clamp(item.y + k / SIDE - SIDE / 2, 0, src.rows - 1);
            load_replicated_run(words[k], src, x + k % SIDE - SIDE / 2, channel, y, channels);
        }
    }
    UNROLL for (int e = 0; e < RUN; e++) {
        Key keys[COUNT];
        UNROLL for (int k = 0; k < COUNT; k++) keys[k] = key_at(words[k], e);
        pack_key(made, e, median_of(keys));
    }
#else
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
#endif
    store_run(dst, made, first, item.y, channels, BYTES(S));
}
