// Single instructions of some hardware, each with a portable form that gives the same bits.

#pragma once
#include "prelude/cpu.cl"

// A funnel shift: the low 32 bits of the pair high:low, shifted right by `bits` (0 to 31).
FN uint funnel(uint low, uint high, uint bits) {
#if PTX_ARCH >= 35
    asm("shf.r.wrap.b32 %0, %0, %1, %2;" : "+r"(low) : "r"(high), "r"(bits));
    return low;
#else
    return (uint)((((u64)high << 32) | low) >> bits);
#endif
}

// Four of the eight bytes of high:low. Hex digit k of `picks`, 0 to 7, is the index of the result's byte k.
FN uint pick_bytes(uint low, uint high, uint picks) {
#if PTX_ARCH
    asm("prmt.b32 %0, %0, %1, %2;" : "+r"(low) : "r"(high), "r"(picks));
    return low;
#else
    const u64 both = ((u64)high << 32) | low;
    uint picked = 0;
    for (int k = 0; k < 4; k++) picked |= ((uint)(both >> (8 * ((picks >> (4 * k)) & 7))) & 255) << (8 * k);
    return picked;
#endif
}

// `sum` plus the products of the four unsigned bytes of `a` with those of `b`.
FN uint dot_bytes(uint a, uint b, uint sum) {
#if PTX_ARCH >= 61
    asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
#else
    for (int k = 0; k < 32; k += 8) sum += ((a >> k) & 255) * ((b >> k) & 255);
#endif
    return sum;
}

// The same where the bytes of `weights` are signed.
FN int weigh_bytes(uint a, uint weights, int sum) {
#if PTX_ARCH >= 61
    asm("dp4a.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(weights));
#else
    for (int k = 0; k < 32; k += 8) sum += (int)((a >> k) & 255) * (signed char)(weights >> k);
#endif
    return sum;
}

// `sum` plus the absolute differences of the four unsigned bytes of `a` and `b`.
FN uint distance_bytes(uint a, uint b, uint sum) {
#if PTX_ARCH >= 70
    asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
#else
    for (int k = 0; k < 32; k += 8) sum += abs((int)((a >> k) & 255) - (int)((b >> k) & 255));
#endif
    return sum;
}

// The absolute difference of each unsigned byte of `a` and the same byte of `b`.
FN uint absdiff_bytes(uint a, uint b) {
    uint apart = 0;
#if PTX_ARCH >= 70
    asm("vabsdiff4.u32.u32.u32 %0, %1, %2, %0;" : "+r"(apart) : "r"(a), "r"(b));
#else
    for (int k = 0; k < 32; k += 8) apart |= (uint)abs((int)((a >> k) & 255) - (int)((b >> k) & 255)) << k;
#endif
    return apart;
}

// 1 / v for a normal v. The last bit differs between devices, so use it only where that cannot change the result.
FN float rough_reciprocal(float v) {
#if PTX_ARCH
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(v));
    return v;
#else
    return 1.0f / v;
#endif
}

// A normal, positive `base` to a power. It may be some millionths off, by an amount that differs between devices.
FN float rough_power(float base, float exponent) {
#if PTX_ARCH
    asm("lg2.approx.ftz.f32 %0, %0;" : "+f"(base));
    exponent *= base;
    asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(exponent));
    return exponent;
#else
    return exp2(exponent * log2(base));
#endif
}

// a + b, added by the unit that multiplies. That helps a kernel whose comparisons keep the other integer unit busy.
FN uint add_on_multiplier(uint a, uint b) {
#if PTX_ARCH
    // The mask has one bit set, but the compiler does not know that.
    uint one;
    asm("mov.u32 %0, %%lanemask_eq; popc.b32 %0, %0;" : "=r"(one));
    return a * one + b;
#else
    return a + b;
#endif
}

// Rounds to the nearest whole number, with ties to even, and saturates to the named type. NaN gives 0.
#if PTX_ARCH
#define ROUNDING(name, low, high)                                        \
    FN int round_to_##name(float v) {                                    \
        int whole;                                                       \
        asm("cvt.rni.sat." #name ".f32 %0, %1;" : "=r"(whole) : "f"(v)); \
        return whole;                                                    \
    }
#elif ON_CPU
#define ROUNDING(name, low, high)                                                                      \
    FN int round_to_##name(float v) {                                                                  \
        const float above = v > (float)(low) ? v : low, within = above < (float)(high) ? above : high; \
        if ((low) != 0 && v != v) return 0;                                                            \
        return (high) > 65535 && v >= (float)(high) ? high : (int)rint(within);                        \
    }
#else
// It keeps to ints, since llvmpipe's compiler can crash on convert_char_sat.
#define ROUNDING(name, low, high) \
    FN int round_to_##name(float v) { return v == v ? clamp(convert_int_sat(rint(v)), low, high) : 0; }
#endif
ROUNDING(u8, 0, 255)
ROUNDING(s8, -128, 127)
ROUNDING(u16, 0, 65535)
ROUNDING(s16, -32768, 32767)
ROUNDING(s32, -2147483647 - 1, 2147483647)

// The value of a 16F element's bits.
FN float widen_half(unsigned short bits) {
#if PTX_ARCH
    float v;
    asm("cvt.f32.f16 %0, %1;" : "=f"(v) : "h"(bits));
    return v;
#else
    const uint rest = bits & 0x7fff, shifted = (rest << 13) + (rest >= 0x7c00 ? 0x70000000 : 0x38000000);
    return bits_f32((rest < 0x400 ? f32_bits((float)(int)rest * (1.0f / 16777216)) : shifted) | (bits ^ rest) << 16);
#endif
}

// The bits of the nearest 16F element, with ties to even. Every NaN gives 0x7fff.
FN unsigned short round_to_half(float v) {
#if PTX_ARCH
    unsigned short bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(v));
    return bits;
#else
    const uint rest = f32_bits(v) & 0x7fffffff, normal = (rest - 0x38000000 + 0xfff + (rest >> 13 & 1)) >> 13;
    // The last bit of a float near 0.5 is worth as much as that of a subnormal half.
    const uint tiny = f32_bits(bits_f32(rest) + 0.5f) - f32_bits(0.5f);
    const uint magnitude = rest < 0x38800000 ? tiny : normal < 0x7c00 ? normal : 0x7c00;
    return rest > 0x7f800000 ? 0x7fff : magnitude | (f32_bits(v) ^ rest) >> 16;
#endif
}

// The lesser or the greater of each 16-bit half of `a` and the same half of `b`. The instruction came with CUDA 12.
#if PTX_ARCH >= 90 && !(defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ < 12)
#define BY_HALVES(pick, type, whole)                                      \
    FN uint pick##_##type##_pairs(uint a, uint b) {                       \
        asm(#pick "." #type "x2 %0, %1, %2;" : "=r"(a) : "r"(a), "r"(b)); \
        return a;                                                         \
    }
#else
#define BY_HALVES(pick, type, whole)                                                              \
    FN uint pick##_##type##_pairs(uint a, uint b) {                                               \
        const uint high = pick((whole)a, (whole)b), low = pick((whole)(a << 16), (whole)(b << 16)); \
        return (high & 0xffff0000) | low >> 16;                                                   \
    }
#endif
BY_HALVES(min, u16, uint)
BY_HALVES(max, u16, uint)
BY_HALVES(min, s16, int)
BY_HALVES(max, s16, int)

#ifdef __CUDACC_RTC__
#define local_address(pointer) ((uint)__cvta_generic_to_shared(pointer))
#else
#define local_address(pointer) ((uint)(size_t)(pointer))
#endif

// The address `rows` times `step` bytes after `from`. Left to itself, CUDA's compiler works `from` out again from the
// kernel's arguments for each row.
FN GLOBAL unsigned char* rows_below(GLOBAL const unsigned char* from, uint rows, uint step) {
#ifdef __CUDACC_RTC__
    u64 address = __cvta_generic_to_global(from);
    asm("mad.wide.u32 %0, %1, %2, %0;" : "+l"(address) : "r"(rows), "r"(step));
    return (unsigned char*)__cvta_global_to_generic(address);
#else
    return (GLOBAL unsigned char*)from + (u64)rows * step;
#endif
}

// Starts to copy 16 aligned bytes into local memory. They can be read after finish_copies and then sync_group.
FN void start_copy(LOCAL void* to, GLOBAL const void* from) {
#if PTX_ARCH >= 80
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(local_address(to)), "l"(from));
#else
    *(LOCAL uint4*)to = *(GLOBAL const uint4*)from;
#endif
}

FN void finish_copies() {
#if PTX_ARCH >= 80
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

// Prefetches the cache line that holds a byte of a view. It is only a hint.
FN void expect_load(GLOBAL const void* at) {
#if PTX_ARCH
    asm volatile("prefetch.global.L2 [%0];" ::"l"(at));
#endif
}

// Where HAS_WARPS is 1, the 32 lanes of a warp can exchange values without local memory. All 32 must take part.
#define HAS_WARPS (PTX_ARCH >= 70)
#if HAS_WARPS
FN uint warp_shuffle(uint v, int from_lane) {
    asm volatile("shfl.sync.idx.b32 %0, %0, %1, 31, -1;" : "+r"(v) : "r"(from_lane));
    return v;
}

FN bool warp_all(bool holds) {
    uint v = holds;
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; vote.sync.all.pred p, p, -1; selp.u32 %0, 1, 0, p; }" : "+r"(v));
    return v;
}

// Like sync_group, for the lanes of one warp.
FN void sync_warp() { asm volatile("bar.warp.sync -1;" ::: "memory"); }
#endif
