// dense.cl for 8U on tensor cores. Each weight is a whole number of 24 bits, as three signed digits in base 256.
//
// One row of a part of the window is a band matrix for each digit, which turns 32 pixels into 16 sums. `weights` has a
// row for each of the window's. In it each part has three such matrices, with each lane's four words in turn.
//
// A group computes one channel of a tile, and a warp 16 columns of 32 rows.
//
// @name filter
// @shared TAPS SIDE DIGITS

#include "filter/column.cl"
#include "filter/tensor.cl"

// The columns and rows of a part of the window.
#define TAPS 17
#define PART_ROWS 33
#define DIGITS 3
// The side of a tile.
#define SIDE 64
#define SPAN (SIDE + TAPS - 1)
// These pitches put the lanes' bytes, and later their sums, in different banks.
#define PITCH 88
#define SUMS_PITCH (SIDE + 1)
// A product covers every fourth row, so that the next row of the window needs only one new operand.
#define PRODUCTS 4

KERNEL_FITTING(3)
entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Window window, Cycle cycle, Outside outside, W scale) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    // It holds the source, and then the sums.
    SHARED uint4 memory[SIDE * SUMS_PITCH / 4];
    TENSOR_SCRATCH;
    const Place tile = tile_place(grid);
    const uint id = local_id(), lane = id % 32, c = (uint)tile.x % S_CN;
    const int left = (uint)tile.x / S_CN * SIDE, top = tile.y * SIDE, warp_x = id / 32 % 4 * 16, warp_y = id / 128 * 32;
    LOCAL const u8* own = (LOCAL const u8*)memory + (warp_y + lane / 4 * PRODUCTS) * PITCH + warp_x + lane % 4 * 8;

    uint sums[PRODUCTS][DIGITS][4] = {{{0}}};
    NO_UNROLL for (int j = 0; j < window.height; j += PART_ROWS) {
        const int rows = min(PART_ROWS, window.height - j);
        NO_UNROLL for (int part = 0; part * TAPS < window.width; part++) {
            NO_UNROLL for (uint task = id; task / SPAN * RUN < SIDE + rows - 1; task += GROUP_SIZE) {
                const int x = task % SPAN, y = task / SPAN * RUN;
                const Column column = column_at(src, left - window.left + part * TAPS + x, c, window, cycle, outside);
                WIDE(S) bytes[RUN];
                load_elements(bytes, column, top - window.top + j + y, RUN);
                UNROLL for (int i = 0; i < RUN; i++) ((LOCAL u8*)memory + y * PITCH + x)[i * PITCH] = bytes[i];
            }
            sync_group();
            GLOBAL const u8* bands = pixel_at(weights, part, j, 512 * DIGITS) + 16 * lane;
            uint lines[PRODUCTS][2];
            UNROLL for (int i = 0; i < PRODUCTS - 1; i++) read_local(lines[i], own + i * PITCH, 8);
            NO_UNROLL for (int start = 0; start < rows; start += PRODUCTS) {
                UNROLL for (int k = 0; k < PRODUCTS; k++, bands += weights.step) {
                    if (start + k >= rows) break;
                    read_local(lines[(k + PRODUCTS - 1) % PRODUCTS], own + (start + k + PRODUCTS - 1) * PITCH, 8);
                    uint band[DIGITS][4];
                    UNROLL for (int d = 0; d < DIGITS; d++) load_vector(band[d], bands + 512 * d, 16);
                    UNROLL for (int n = 0; n < DIGITS * PRODUCTS; n++) {
                        const int i = n % PRODUCTS, d = n / PRODUCTS;
                        multiply_signed(sums[i][d], band[d], lines[(k + i) % PRODUCTS]);
                    }
                }
            }
            sync_group();
        }
    }

    // The sums go through local memory, so that neighbouring work-items store neighbouring pixels.
    LOCAL W* made = (LOCAL W*)memory + (warp_y + lane % 4 * 2 * PRODUCTS) * SUMS_PITCH + warp_x + lane / 4;
    UNROLL for (int n = 0; n < 4 * PRODUCTS; n++) {
        W sum = (int)sums[n / 4][DIGITS - 1][n % 4];
        UNROLL for (int d = DIGITS - 2; d >= 0; d--) sum = fma(sum, 256.0f, (W)(int)sums[n / 4][d][n % 4]);
        made[(n % 2 * PRODUCTS + n / 4) * SUMS_PITCH + n / 2 % 2 * 8] = sum;
    }
    sync_group();
    const int x = id % SIDE, y = id / SIDE * RUN;
    if (x >= src.cols - left) return;
    GLOBAL u8* to = pixel_at(dst, left + x, top + y, S_CN * BYTES(D)) + c * BYTES(D);
    LOCAL const W* from = (LOCAL const W*)memory + y * SUMS_PITCH + x;
    UNROLL for (int i = 0; i < RUN; i++, to += dst.step) {
        if (i < src.rows - top - y) *(GLOBAL D*)to = finish(from[i * SUMS_PITCH], scale);
    }
}
