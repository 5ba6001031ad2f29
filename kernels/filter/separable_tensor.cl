// separable_bytes.cl on NVIDIA's tensor cores. A filter along one axis is a product with a band matrix of its weights.
//
// The group loads a tile into local memory, and each warp goes down 32 of its columns, a slab of 16 rows at a time.
// It sums along the slab's rows, and splits those sums into their low and high bytes. The last SLABS slabs then give
// 16 rows of results. The host orders the matrices' rows and columns so that no value has to move between lanes.
//
// `weights` has a matrix in each row, and each lane's four words of it in turn. There is one for each step along the
// rows, and then one for each two slabs.
//
// @name separable_filter
// @macro LEAD: count. The bytes of halo on each side of a line: an odd multiple of 16, which avoids bank conflicts.
// @macro STEPS: count. How many times 32 bytes the windows of 16 bytes cover.
// @macro SLABS: count. How many slabs the windows of 16 rows cover.
// @macro TILE_SLABS: count. How many slabs of results a tile has.
// @macro FIXED: flag. The weights are in 256ths, and halves round up. Otherwise the sum is multiplied by `scale`.
// @shared TILE_BYTES SLAB_ROWS

#include "filter/tile.cl"
#include "filter/tensor.cl"

#define TILE_BYTES 256
#define SLAB_ROWS 16
#define TILE_ROWS (TILE_SLABS * SLAB_ROWS)
#define LINES (TILE_ROWS + (SLABS - 1) * SLAB_ROWS)
#define PITCH (TILE_BYTES + 2 * LEAD)

// How far the windows extend: to either side in pixels, and upwards and downwards in rows. `early` is how far
// they extend to the left in bytes, rounded up to a multiple of 8.
typedef struct { int sideways, up, down, early; } Reach;

// Adds the products of the vertical matrices with SLABS words.
#define SUM_DOWN(sums, down, words)                                        \
    UNROLL for (int k = 0; k < SLABS; k += 2) {                            \
        if (k + 1 < SLABS) multiply(sums, down[k / 2], (words) + k);       \
        if (k + 1 == SLABS) multiply_half(sums, down[k / 2], (words) + k); \
    }

KERNEL_FITTING(SLABS == 2 ? 4 : 3)
entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Reach reach, Edges edges, Outside outside, float scale) {
    begin_kernel_reading(src, S_CN * BYTES(S), false);
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    // It holds the source, and then the results. The last step may read past a line, under weights of 0.
    SHARED uint4 memory[LINES * PITCH / 16 + 2];
    TENSOR_SCRATCH;
    const uint lane = (uint)local_id() % 32, warp = (uint)local_id() / 32;
    uint across[STEPS][4], down[(SLABS + 1) / 2][4];
    UNROLL for (int k = 0; k < STEPS; k++) load_vector(across[k], row_at(weights, k) + 16 * lane, 16);
    UNROLL for (int k = 0; 2 * k < SLABS; k++) load_vector(down[k], row_at(weights, STEPS + k) + 16 * lane, 16);

    const Place tile = tile_place(grid);
    const s64 first = (s64)tile.x * TILE_BYTES;
    const int top = tile.y * TILE_ROWS, height = min(TILE_ROWS, src.rows - top);
    const int width = (int)min((s64)src.cols * S_CN - first, (s64)TILE_BYTES);
    load_tile(memory, src, first, top - reach.up, height + reach.up + reach.down, LINES, TILE_BYTES, LEAD,
              reach.sideways, edges, outside);

    LOCAL u8* corner = (LOCAL u8*)memory + lane / 4 * PITCH + warp * 32;
    LOCAL const u8* from = corner + lane % 4 * 8 + LEAD - reach.early;
    // Each word is four rows of one column. Of each half of the warp's columns, a lane has two.
    uint low[4][TILE_SLABS + SLABS - 1], high[4][TILE_SLABS + SLABS - 1];
    // For each 8 rows, four neighbouring results in each half of the warp's columns.
    uint made[2 * TILE_SLABS][2];
    UNROLL for (int n = 0; n < TILE_SLABS + SLABS - 1; n++) {
        UNROLL for (int m = 0; m < 2; m++) {
            // The sums of the slab's upper and lower 8 rows.
            uint along[2][4] = {{0}};
            UNROLL for (int k = 0; k < 2 * STEPS; k++) {
                uint bytes[2];
                read_local(bytes, from + (n * SLAB_ROWS + k % 2 * 8) * PITCH + k / 2 * 32 + m * 16, 8);
                multiply(along[k % 2], across[k / 2], bytes);
            }
            UNROLL for (int j = 0; j < 2; j++) {
                const uint upper = pick_bytes(along[0][2 * j], along[0][2 * j + 1], 0x5140);
                const uint lower = pick_bytes(along[1][2 * j], along[1][2 * j + 1], 0x5140);
                low[2 * m + j][n] = pick_bytes(upper, lower, 0x5410);
                high[2 * m + j][n] = pick_bytes(upper, lower, 0x7632);
            }
            const int slab = n - (SLABS - 1);
            if (slab < 0) continue;

            // Two neighbouring results in the upper row, and two in the lower.
            uint pairs[2][2];
            UNROLL for (int j = 0; j < 2; j++) {
                uint sums[4] = {0};
                SUM_DOWN(sums, down, high[2 * m + j] + slab);
                UNROLL for (int i = 0; i < 4; i++) sums[i] = sums[i] * 256 + (FIXED ? 32768 : 0);
                SUM_DOWN(sums, down, low[2 * m + j] + slab);
                UNROLL for (int i = 0; i < 4 && !FIXED; i++) sums[i] = round_to_u8((float)sums[i] * scale);
                UNROLL for (int i = 0; i < 2; i++) {
                    pairs[j][i] = pick_bytes(sums[2 * i], sums[2 * i + 1], FIXED ? 0x62 : 0x40);
                }
            }
            UNROLL for (int i = 0; i < 2; i++) made[2 * slab + i][m] = pick_bytes(pairs[0][i], pairs[1][i], 0x5410);
        }
    }

#if ALIGNED && HAS_WARPS
    if (width == TILE_BYTES) {
        // Pairs of lanes trade a word, so that each has 8 neighbouring results.
        const bool is_odd = lane % 2;
        GLOBAL u8* to = row_at(dst, top + lane / 4) + first + warp * 32 + lane % 2 * 16 + lane / 2 % 2 * 8;
        UNROLL for (int i = 0; i < 2 * TILE_SLABS; i++, to += 8 * dst.step) {
            const uint traded = warp_shuffle(is_odd ? made[i][0] : made[i][1], lane ^ 1);
            const uint words[2] = {is_odd ? traded : made[i][0], is_odd ? made[i][1] : traded};
            if (8 * i + (int)lane / 4 < height) store_vector(to, words, 8);
        }
        return;
    }
#endif
    sync_group();
    UNROLL for (int i = 0; i < 4 * TILE_SLABS; i++) {
        write_local(corner + i / 2 * 8 * PITCH + i % 2 * 16 + lane % 4 * 4, made[i / 2] + i % 2, 4);
    }
    sync_group();
    NO_UNROLL for (int y = warp; y < height; y += GROUP_SIZE / 32) {
        store_shifted(row_at(dst, top + y) + first, (LOCAL const uint*)memory + y * (PITCH / 4), width, TILE_BYTES, 1);
    }
}
