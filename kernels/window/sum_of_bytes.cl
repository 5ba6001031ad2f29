// A separable sum from 8U to 8U whose weights are bytes. It is exact, as filter/separable_bytes.cl is.
//
// `across` has a row's weights four to a word, and then the same again after one, two and three bytes of 0.
//
// @name filter
// @macro IN_256THS: flag. The weights count 256ths, and halves round up. Otherwise the sum is multiplied by `scale`.

#include "window/tile.cl"

// Row j has the sums whose windows have had j + 1 rows so far.
typedef struct { uint sums[HEIGHT][RUN]; } Past;

// The bits of a number below 2^24 are also a float in proportion to it, and NVIDIA's cards multiply floats faster.
FN uint OWN(times_plus)(uint v, s32 weight, uint sum) {
    return PTX_ARCH && IN_256THS ? f32_bits(fma(bits_f32(v), (f32)weight, bits_f32(sum))) : v * weight + sum;
}

FN void APPLY(Past* past, const uint* src, NUMBER const s32* across, NUMBER const s32* down, NUMBER f32 scale,
              uint* made) {
    UNROLL for (int e = 0; e < RUN; e++) {
        const int first = LEAD + e - WIDTH / 2;
        uint row = 0;
        UNROLL for (int k = 0; 4 * k < first % 4 + WIDTH; k++) {
            row = dot_bytes(src[first / 4 + k], across[first % 4 * (S1_CN / 4) + k], row);
        }
        UNROLL for (int j = HEIGHT - 1; j >= 0; j--) {
            past->sums[j][e] = OWN(times_plus)(row, down[j], j ? past->sums[j - 1][e] : IN_256THS ? 32768 : 0);
        }
        const uint sum = past->sums[HEIGHT - 1][e];
        pack_u8(made, e, IN_256THS ? sum >> 16 : round_to_u8((f32)sum * scale));
    }
}
