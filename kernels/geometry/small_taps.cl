// Taps as floats, for the tuned kernels: SMALL of an element, and SMALL_TAP of element k of some words.
//
// As the bits of a subnormal float, a byte needs no conversion but is 2^149 times too small, and these cards compute
// with such floats at full speed. The weights make up for it with powers of two, which round nothing.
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
