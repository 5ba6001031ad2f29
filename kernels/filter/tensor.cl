// Products of matrices of bytes on NVIDIA's tensor cores, from compute capability 8.0 on. A whole warp takes part.
//
// Lane 4 * g + t has these parts of the matrices, as the PTX manual's `mma.m16n8k32` says:
//
// - a[2 * h + r]: columns 16 * h + 4 * t to 16 * h + 4 * t + 3 of row 8 * r + g.
// - b[h]: the rows with those numbers, of column g.
// - sums[2 * r + i]: column 2 * t + i of row 8 * r + g.

#pragma once

#if PTX_ARCH
#define MULTIPLY_32(type, sums, a, b)                                                                           \
    asm volatile("mma.sync.aligned.m16n8k32.row.col.s32." type ".u8.s32 "                                       \
                 "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                              \
                 : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])                                   \
                 : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))

// Adds the product of a 16 by 32 and a 32 by 8 matrix to `sums`.
FN void multiply(uint* sums, const uint* a, const uint* b) { MULTIPLY_32("u8", sums, a, b); }

// The same where the bytes of `a` are signed.
FN void multiply_signed(uint* sums, const uint* a, const uint* b) { MULTIPLY_32("s8", sums, a, b); }

// Like multiply, with only the first 16 columns of `a` and rows of `b`.
FN void multiply_half(uint* sums, const uint* a, const uint* b) {
    asm volatile("mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
                 : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
                 : "r"(a[0]), "r"(a[1]), "r"(b[0]));
}
#define TENSOR_SCRATCH
#else
// The portable form is far too slow for use, and lets the tests run without such a card. The whole group takes part.
#define TENSOR_SCRATCH SHARED uint tensor_scratch[6 * GROUP_SIZE]
#define multiply(sums, a, b) emulate_product(sums, a, b, 2, false, tensor_scratch)
#define multiply_signed(sums, a, b) emulate_product(sums, a, b, 2, true, tensor_scratch)
#define multiply_half(sums, a, b) emulate_product(sums, a, b, 1, false, tensor_scratch)

FN void emulate_product(uint* sums, const uint* a, const uint* b, int halves, bool is_signed, LOCAL uint* scratch) {
    LOCAL uint* warp = scratch + local_id() / 32 * 32 * 6;
    const int lane = local_id() % 32;
    for (int k = 0; k < 6; k++) warp[6 * lane + k] = k < 4 ? a[k] : k - 4 < halves ? b[k - 4] : 0;
    sync_group();
    for (int n = 0; n < 32; n++) {
        const int i = n / 8, t = n / 2 % 4, h = n % 2;
        const uint row = warp[6 * (lane / 4 * 4 + t) + 2 * h + i / 2];
        const uint column = warp[6 * (lane % 4 * 8 + i % 2 * 4 + t) + 4 + h];
        sums[i] = dot_bytes(row, column, sums[i]) - (is_signed ? 2 * dot_bytes(row & 0x80808080, column, 0) : 0);
    }
    sync_group();
}
#endif
