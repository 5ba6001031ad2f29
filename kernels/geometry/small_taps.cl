// Converts taps to floats for the tuned kernels. SMALL takes an element, and SMALL_TAP element k of an array of words.
//
// Read as the bits of a subnormal float, a byte needs no conversion, and NVIDIA GPUs compute with subnormals at full
// speed. The value is 2^149 times too small, so the weights are multiplied by GAIN_ACROSS and GAIN_DOWN. These are
// powers of two, so they add no rounding error.
//
// @uses S0

#if PTX_ARCH && IS_U8(S0)
#define GAIN_ACROSS bits_f32((127 + 126) << 23)
#define GAIN_DOWN bits_f32((127 + 23) << 23)
#define SMALL(tap) bits_f32(tap)
#define SMALL_TAP(words, k) bits_f32(pick_bytes(words[(k) / 4], 0, 0x4440 + (k) % 4))
#else
#define GAIN_ACROSS 1.0f
#define GAIN_DOWN 1.0f
#define SMALL(tap) ((f32)(tap))
#define SMALL_TAP(words, k) UNPACK_REAL(S0, words, k)
#endif
