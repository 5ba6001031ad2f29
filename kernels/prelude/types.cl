// Element types, and the conversions between them. Ties round to even. Integer results saturate, and are 0 for NaN.

#pragma once
#include "prelude/hardware.cl"

// The host defines FEW_REGISTERS for a kernel that otherwise takes too many for a whole group.
#ifdef FEW_REGISTERS
#define UNROLL _Pragma("unroll 1")
#else
#define UNROLL _Pragma("unroll")
#endif
#define NO_UNROLL _Pragma("unroll 1")
#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)

typedef unsigned char u8;
typedef signed char s8;
typedef unsigned short u16;
typedef short s16;
typedef int s32;
typedef uint u32;
typedef float f32;
// The bits of a 16F element. AS_REAL gives its value. The map template gives functions an f32 in its place.
typedef unsigned short f16;

// Without doubles, an f64 can be made and moved but not computed with.
#if HAS_DOUBLE
typedef double f64;
FN f64 f64_of_bits(u64 bits) { return bits_f64(bits); }
FN u64 bits_of_f64(f64 v) { return f64_bits(v); }
#else
typedef struct { u64 bits; } f64;
FN f64 f64_of_bits(u64 bits) {
    f64 v = {bits};
    return v;
}
FN u64 bits_of_f64(f64 v) { return v.bits; }
#endif

// Facts about a type, for use in #if as well.
#define BYTES(type) JOIN(BYTES_, type)
#define BYTES_u8 1
#define BYTES_s8 1
#define BYTES_u16 2
#define BYTES_s16 2
#define BYTES_s32 4
#define BYTES_s64 8
#define BYTES_f16 2
#define BYTES_f32 4
#define BYTES_f64 8
#define IS_SIGNED(type) JOIN(IS_SIGNED_, type)
#define IS_SIGNED_u8 0
#define IS_SIGNED_s8 1
#define IS_SIGNED_u16 0
#define IS_SIGNED_s16 1
#define IS_SIGNED_s32 1
#define IS_SIGNED_f16 1
#define IS_SIGNED_f32 1
#define IS_SIGNED_f64 1
#define IS_U8(type) JOIN(IS_U8_, type)
#define IS_U8_u8 1
#define IS_U8_s8 0
#define IS_U8_u16 0
#define IS_U8_s16 0
#define IS_U8_s32 0
#define IS_U8_f16 0
#define IS_U8_f32 0
#define IS_U8_f64 0
#define IS_FLOAT(type) JOIN(IS_FLOAT_, type)
#define IS_FLOAT_u8 0
#define IS_FLOAT_s8 0
#define IS_FLOAT_u16 0
#define IS_FLOAT_s16 0
#define IS_FLOAT_s32 0
#define IS_FLOAT_s64 0
#define IS_FLOAT_f16 1
#define IS_FLOAT_f32 1
#define IS_FLOAT_f64 1

// The type that arithmetic on a type happens in.
#define WIDE(type) JOIN(WIDE_, type)
#define WIDE_u8 s32
#define WIDE_s8 s32
#define WIDE_u16 s32
#define WIDE_s16 s32
#define WIDE_s32 s32
#define WIDE_s64 s64
#define WIDE_f32 f32
#define WIDE_f64 f64

// Converts `v` of type `from` to type `to`.
#define CAST(to, from, v) JOIN(JOIN(to, _from_), WIDE(from))(v)

#if HAS_DOUBLE
#define FROM_DOUBLE(type, low, high) \
    FN type type##_from_f64(f64 v) { return v == v ? (type)rint(fmin(fmax(v, (f64)(low)), (f64)(high))) : 0; }
#else
#define FROM_DOUBLE(type, low, high)
#endif
#define INTEGER_CASTS(type, low, high)                                          \
    FN type type##_from_s32(s32 v) { return min(max(v, (s32)(low)), (s32)(high)); } \
    FN type type##_from_s64(s64 v) { return min(max(v, (s64)(low)), (s64)(high)); } \
    FN type type##_from_f32(f32 v) { return round_to_##type(v); }               \
    FROM_DOUBLE(type, low, high)
INTEGER_CASTS(u8, 0, 255)
INTEGER_CASTS(s8, -128, 127)
INTEGER_CASTS(u16, 0, 65535)
INTEGER_CASTS(s16, -32768, 32767)
INTEGER_CASTS(s32, -2147483647 - 1, 2147483647)

FN s64 s64_from_s32(s32 v) { return v; }
FN s64 s64_from_s64(s64 v) { return v; }
FN f32 f32_from_s32(s32 v) { return (f32)v; }
FN f32 f32_from_s64(s64 v) { return (f32)v; }
FN f16 f16_from_f32(f32 v) { return round_to_half(v); }
FN f32 f32_from_f32(f32 v) { return v; }
FN f64 f64_from_f64(f64 v) { return v; }

// The double nearest to magnitude * 2^exponent, which must be 0 or within the normal range, made with integers alone.
FN f64 f64_from_parts(bool negative, u64 magnitude, int exponent) {
    const u64 sign = (u64)negative << 63;
    if (magnitude == 0) return f64_of_bits(sign);
    const int zeros = (int)clz(magnitude);
    const u64 top = magnitude << zeros, kept = top >> 11;
    const u64 round_up = (top & 0x7ff) + (kept & 1) > 0x400;
    return f64_of_bits(sign + ((u64)(1085 - zeros + exponent) << 52) + kept + round_up);
}

#if HAS_DOUBLE
FN f32 f32_from_f64(f64 v) { return (f32)v; }
FN f64 f64_from_s32(s32 v) { return v; }
FN f64 f64_from_s64(s64 v) { return (f64)v; }
FN f64 f64_from_f32(f32 v) { return v; }
#else
FN f64 f64_from_s64(s64 v) { return f64_from_parts(v < 0, v < 0 ? 0 - (u64)v : (u64)v, 0); }
FN f64 f64_from_s32(s32 v) { return f64_from_s64(v); }
FN f64 f64_from_f32(f32 v) {
    const uint bits = f32_bits(v), fraction = bits & 0x7fffff;
    const int exponent = (bits >> 23) & 255;
    if (exponent == 255) return f64_of_bits((u64)(bits >> 31) << 63 | (u64)0x7ff << 52 | (u64)fraction << 29);
    return f64_from_parts(bits >> 31, exponent ? fraction | 0x800000 : fraction, max(exponent, 1) - 150);
}
#endif

// Element i of `words`, which holds elements packed as in memory. Constant indexes keep `words` in registers.
#define UNPACK(type, words, i) JOIN(unpack_, type)(words, i)
FN u8 unpack_u8(const uint* words, int i) { return words[i / 4] >> (8 * (i % 4)); }
FN s8 unpack_s8(const uint* words, int i) { return unpack_u8(words, i); }
FN u16 unpack_u16(const uint* words, int i) { return words[i / 2] >> (16 * (i % 2)); }
FN s16 unpack_s16(const uint* words, int i) { return unpack_u16(words, i); }
FN s32 unpack_s32(const uint* words, int i) { return words[i]; }
FN f16 unpack_f16(const uint* words, int i) { return unpack_u16(words, i); }
FN f32 unpack_f32(const uint* words, int i) { return bits_f32(words[i]); }
FN f64 unpack_f64(const uint* words, int i) { return f64_of_bits((u64)words[2 * i + 1] << 32 | words[2 * i]); }

// The float type that holds every value of a type, as far as the device has one.
#define REAL(type) JOIN(REAL_, type)
#define REAL_u8 f32
#define REAL_s8 f32
#define REAL_u16 f32
#define REAL_s16 f32
#if HAS_DOUBLE
#define REAL_s32 f64
#else
#define REAL_s32 f32
#endif
#define REAL_f16 f32
#define REAL_f32 f32
#define REAL_f64 f64
// The value of an element, as a REAL(type).
#define AS_REAL(type, v) (IS_FLOAT(type) && BYTES(type) == 2 ? widen_half(v) : (REAL(type))(v))

// UNPACK as a REAL(type). GPUs convert integers slowly, so on NVIDIA's a byte is put in the mantissa of the float 2^23,
// which is then subtracted.
#define UNPACK_REAL(type, words, i) JOIN(unpack_real_, type)(words, i)
FN f32 unpack_real_u8(const uint* words, int i) {
#if PTX_ARCH
    return bits_f32(pick_bytes(words[i / 4], 0x4b000000, 0x7650 + i % 4)) - 8388608.0f;
#else
    return unpack_u8(words, i);
#endif
}
#define unpack_real_s8 (f32) unpack_s8
#define unpack_real_u16 (f32) unpack_u16
#define unpack_real_s16 (f32) unpack_s16
#define unpack_real_s32 (REAL_s32) unpack_s32
#define unpack_real_f16(words, i) widen_half(unpack_f16(words, i))
#define unpack_real_f32 unpack_f32
#define unpack_real_f64 unpack_f64

// Puts element i into `words`. Elements must come in rising order, from 0.
#define PACK(type, words, i, v) JOIN(pack_, type)(words, i, v)
FN void pack_u8(uint* words, int i, u8 v) { words[i / 4] = i % 4 ? words[i / 4] | (uint)v << (8 * (i % 4)) : v; }
FN void pack_s8(uint* words, int i, s8 v) { pack_u8(words, i, v); }
FN void pack_u16(uint* words, int i, u16 v) { words[i / 2] = i % 2 ? words[i / 2] | (uint)v << 16 : v; }
FN void pack_s16(uint* words, int i, s16 v) { pack_u16(words, i, v); }
FN void pack_s32(uint* words, int i, s32 v) { words[i] = v; }
FN void pack_f16(uint* words, int i, f16 v) { pack_u16(words, i, v); }
FN void pack_f32(uint* words, int i, f32 v) { words[i] = f32_bits(v); }
FN void pack_f64(uint* words, int i, f64 v) {
    words[2 * i] = (uint)bits_of_f64(v);
    words[2 * i + 1] = (uint)(bits_of_f64(v) >> 32);
}
