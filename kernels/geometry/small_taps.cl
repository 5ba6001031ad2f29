// Converts taps to floats for the tuned kernels, and their sums back.
// SMALL takes an element, and SMALL_TAP element k of an array of words.
//
// Read as the bits of a subnormal float, an unsigned element needs no conversion, and NVIDIA GPUs compute with
// subnormals at full speed. The value is 2^149 times too small, so the weights of the first pass are multiplied by
// GAIN_ACROSS and those of the second by GAIN_DOWN. These are powers of two, so they add no rounding error.
//
// @uses S0

#if PTX_ARCH && !IS_SIGNED(S0)
#define GAIN_ACROSS bits_f32((127 + 126) << 23)
#define GAIN_DOWN bits_f32((127 + 23) << 23)
#define SMALL(tap) bits_f32(tap)
#define SMALL_TAP(words, k) bits_f32(IS_U8(S0) ? pick_bytes(words[(k) / 4], 0, 0x4440 + (k) % 4) : unpack_u16(words, k))
#else
#define GAIN_ACROSS 1.0f
#define GAIN_DOWN 1.0f
#define SMALL(tap) ((f32)AS_REAL(S0, tap))
#define SMALL_TAP(words, k) UNPACK_REAL(S0, words, k)
#endif

#if BYTES(S0) <= 4
#if IS_FLOAT(S0)
#define INTEGER s32
#else
#define INTEGER S0
#endif

// Rounds a constant `count` of sums times `gain`, and packs them as in memory. The bytes after them are undefined.
// `overshoots` is whether a sum may lie outside the range of the taps.
FN void pack_sums(uint* words, const f32* sums, const int count, const f32 gain, const bool overshoots) {
#if PTX_ARCH >= 75 && IS_U8(S0)
    if (overshoots && count > 1) {
        // One instruction rounds, saturates and packs two sums.
        words[0] = 0;
        UNROLL for (int c = (count - 1) & 2; c >= 0; c -= 2) {
            const int low = round_to_s32(sums[c] * gain), high = c + 1 < count ? round_to_s32(sums[c + 1] * gain) : 0;
            asm("cvt.pack.sat.u8.s32.b32 %0, %1, %2, %0;" : "+r"(words[0]) : "r"(high), "r"(low));
        }
        return;
    }
#endif
    const int per_word = 4 / BYTES(S0);
    UNROLL for (int c = 0; c < count; c++) {
        // Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits.
        const uint bits = IS_FLOAT(S0) ? (BYTES(S0) == 2 ? round_to_half(sums[c]) : f32_bits(sums[c]))
                          : overshoots ? (uint)JOIN(round_to_, INTEGER)(sums[c] * gain)
                                       : f32_bits(fma(sums[c], gain, 12582912.0f));
        const uint picks = BYTES(S0) == 2 ? 0x5410 : c == 1 ? 0x3240 : c == 2 ? 0x3410 : 0x4210;
        words[c / per_word] = c % per_word ? pick_bytes(words[c / per_word], bits, picks) : bits;
    }
}
#endif
