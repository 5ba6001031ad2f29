// Samples a box in local memory, with the bits of sampler.cl.
//
// @uses S0 S0_CN WINDOW WHOLE_WORDS PIXEL_BYTES GAIN_ACROSS GAIN_DOWN SMALL SMALL_TAP

#include "geometry/shortcuts.cl"

// A window's first tap is at byte `base + y * pitch + x * PIXEL_BYTES`, modulo 2^32.
// For Nearest x and y are the pixel's coordinates. Otherwise they are the bits of `biased_floor`.
typedef struct { uint base, pitch; } HeldSource;

FN HeldSource held_source(Held held, Box box) {
    const uint bias = WINDOW == 1 ? 0 : BIAS_BITS + WINDOW / 2 - 1, pitch = held.pitch;
    const HeldSource source = {held.origin - (box.top + bias) * pitch - (box.left + bias) * PIXEL_BYTES, pitch};
    return source;
}

// Loads a constant count of `bytes` from byte `at` on. It may read one word more.
FN void load_held(uint* words, LOCAL const u8* memory, uint at, uint row, const int bytes) {
    const bool is_aligned = BYTES(S0) == 4 || WHOLE_WORDS;
    const int count = (bytes + 3) / 4, unit = is_aligned ? 4 : BYTES(S0);
    // With ALIGNED, all rows have the same skew.
    if (!ALIGNED) at += row, row = 0;
    LOCAL const uint* from = (LOCAL const uint*)(memory + (is_aligned ? at : at & ~3u) + row);
    UNROLL for (int k = 0; k < count; k++) words[k] = from[k];
    if (is_aligned) return;
    const uint last = bytes + 4 - unit > 4 * count ? from[count] : 0;
    UNROLL for (int k = 0; k < count; k++) {
        words[k] = funnel(words[k], k + 1 < count ? words[k + 1] : last, 8 * at & 31);
    }
}

#if IS_U8(S0)
// Loads two pixels, and puts the two bytes of each channel side by side.
FN void load_pairs(uint* pairs, LOCAL const u8* memory, uint at, uint row) {
    if (S0_CN == 1) {
        LOCAL const u8* taps = memory + (at + row);
        pairs[0] = taps[0] + 256 * taps[1];
        return;
    }
    uint words[2] = {0};
    load_held(words, memory, at, row, 2 * S0_CN);
    UNROLL for (int c = 0; c < S0_CN; c += 2) {
        pairs[c / 2] = pick_bytes(words[0], words[1], 0x1100 + 0x1010 * S0_CN + 0x1111 * c);
    }
}
#endif

// The pixel at (u, v), packed as in memory. The last word's bytes after the pixel are undefined.
FN void sample_held(LOCAL const u8* memory, HeldSource source, f32 u, f32 v, uint* pixel) {
#if WINDOW == 1
    const uint at = source.base + (int)v * source.pitch + (int)u * PIXEL_BYTES;
    if (S0_CN == 1) {
        PACK(S0, pixel, 0, *(LOCAL const S0*)(memory + at));
    } else {
        load_held(pixel, memory, at, 0, PIXEL_BYTES);
    }
#else
    const f32 left = biased_floor(u), top = biased_floor(v);
    const uint at = source.base + f32_bits(top) * source.pitch + f32_bits(left) * PIXEL_BYTES;
    f32 sums[S0_CN] = {0};
#if IS_U8(S0) && WINDOW == 2
    // The low bits of each float are a count of 32768ths, and the high bits cancel. A word holds a row's two weights.
    f32 biased[3];
    fixed_fractions(u - (left - BIAS), v - (top - BIAS), biased);
    const uint lower = f32_bits(biased[2]) * 65535 + f32_bits(biased[1]);
    const uint upper = f32_bits(biased[0]) * 65535 + (f32_bits(256.0f) + 32768) - lower;
    uint pairs[2][2];
    UNROLL for (int j = 0; j < 2; j++) load_pairs(pairs[j], memory, at, j * source.pitch);
    // A sum starts as the float 2^23, whose mantissa it fits in. Times 2^-15, that is 256, which rounding drops.
    UNROLL for (int c = 0; c < S0_CN; c++) {
        const uint sum = dot_pair(upper, pairs[0][c / 2], c % 2, f32_bits(8388608.0f));
        sums[c] = bits_f32(dot_pair(lower, pairs[1][c / 2], c % 2, sum));
    }
    pack_sums(pixel, sums, S0_CN, 1.0f / 32768, false);
#else
    f32 wx[WINDOW], wy[WINDOW];
    weights(u - (left - BIAS), wx);
    weights(v - (top - BIAS), wy);
    UNROLL for (int k = 0; k < WINDOW; k++) wx[k] *= GAIN_ACROSS;
    UNROLL for (int j = 0; j < WINDOW; j++) {
        const bool singly = S0_CN == 1;
        LOCAL const S0* taps = (LOCAL const S0*)(memory + (at + j * source.pitch));
        uint words[(WINDOW * PIXEL_BYTES + 3) / 4];
        if (!singly) load_held(words, memory, at, j * source.pitch, WINDOW * PIXEL_BYTES);
        UNROLL for (int c = 0; c < S0_CN; c++) {
            f32 row = 0;
            UNROLL for (int k = 0; k < WINDOW; k++) {
                row = fma(singly ? SMALL(taps[k * S0_CN + c]) : SMALL_TAP(words, k * S0_CN + c), wx[k], row);
            }
            sums[c] = fma(row, wy[j], sums[c]);
        }
    }
    pack_sums(pixel, sums, S0_CN, GAIN_DOWN, WINDOW > 2);
#endif
#endif
}
