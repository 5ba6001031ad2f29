// Samples a box in local memory, with the bits of sampler.cl.
//
// @uses S0 S0_CN WINDOW WHOLE_WORDS PIXEL_BYTES GAIN_ACROSS GAIN_DOWN SMALL SMALL_TAP

// Adding BIAS to a whole number below 2^22 puts it in the low bits of the float, so no slow conversion is needed.
#define BIAS 12582912.0f
#define BIAS_BITS 0x4b400000
// Up to this many taps of a row are loaded one by one. More are loaded as words and then taken apart.
#define MAX_SINGLE_TAPS 4

// floor(v) + BIAS.
FN f32 biased_floor(f32 v) {
#if PTX_ARCH
    asm("add.rm.f32 %0, %0, 0f4B400000;" : "+f"(v));
    return v;
#else
    return floor(v) + BIAS;
#endif
}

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
    UNROLL for (int k = 0; k < count; k++) words[k] = funnel(words[k], k + 1 < count ? words[k + 1] : last, 8 * at & 31);
}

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
    f32 wx[WINDOW], wy[WINDOW], sums[S0_CN] = {0};
    weights(u - (left - BIAS), wx);
    weights(v - (top - BIAS), wy);
    UNROLL for (int k = 0; k < WINDOW; k++) wx[k] *= GAIN_ACROSS;
    UNROLL for (int j = 0; j < WINDOW; j++) {
        const bool singly = WINDOW * S0_CN <= MAX_SINGLE_TAPS && !WHOLE_WORDS;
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
}
