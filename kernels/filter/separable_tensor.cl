// separable_bytes.cl on NVIDIA's tensor cores. A filter along one axis is a product with a band matrix of its weights.
//
// The group loads a tile into local memory, and each warp goes down 32 of its columns, a slab of 16 rows at a time.
// It sums along the slab's rows, and splits those sums into their low and high bytes. The last SLABS slabs then give
// 16 rows of results. The host orders the matrices' rows and columns so that no value has to move between lanes.
//
// `weights` has a matrix in each row, and each lane's four words of it in turn. There are two for each step along the
// rows, and then one for each two slabs.
//
// @name separable_filter
// @macro LEAD: count. The bytes of halo on each side of a line: an odd multiple of 16, which avoids bank conflicts.
// @macro SLABS: count. How many slabs the windows of 16 rows cover.
// @macro TILE_SLABS: count. How many slabs of results a tile has.
// @macro FIXED: flag. The weights are in 256ths, and halves round up. Otherwise the sum is multiplied by `scale`.
// @macro FIT: count. Groups.
// @shared TILE_BYTES SLAB_ROWS

#include "filter/tile.cl"

#define TILE_BYTES 256
#define SLAB_ROWS 16
#define TILE_ROWS (TILE_SLABS * SLAB_ROWS)
#define LINES (TILE_ROWS + (SLABS - 1) * SLAB_ROWS)
#define PITCH (TILE_BYTES + 2 * LEAD)
// A step takes 32 bytes of each row.
#define STEPS (1 + LEAD / 16)

// How far the windows extend: to either side in pixels, and upwards and downwards in rows.
typedef struct { int sideways, up, down; } Reach;

// Adds the product of a 16 by 32 and a 32 by 8 matrix of bytes to `sums`. Each is spread over a warp, as PTX's mma says.
#if PTX_ARCH
FN void multiply(uint* sums, const uint* a, uint b0, uint b1) {
    asm volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}
#else
// EMULATION
#define multiply(s, a, b0, b1) emulate(s, a, b0, b1, scratch)
FN void emulate(uint* sums, const uint* a, uint b0, uint b1, LOCAL uint* scratch) {
    LOCAL uint* warp = scratch + local_id() / 32 * 192;
    const int lane = local_id() % 32;
    for (int k = 0; k < 4; k++) warp[lane * 6 + k] = a[k];
    warp[lane * 6 + 4] = b0, warp[lane * 6 + 5] = b1;
    sync_group();
    for (int i = 0; i < 4; i++) for (int h = 0; h < 2; h++) for (int t = 0; t < 4; t++)
        sums[i] = dot_bytes(warp[(lane / 4 * 4 + t) * 6 + 2 * h + i / 2], warp[((lane % 4 * 2 + i % 2) * 4 + t) * 6 + 4 + h], sums[i]);
    sync_group();
}
#endif

// A lane's sums along the rows of a slab. Each word is four rows of one column.
typedef struct { uint low[4], high[4]; } Slab;

KERNEL_FITTING(FIT) entry(Grid grid, INPUT(src), OUTPUT(dst), INPUT(weights), Reach reach, Edges edges, Outside outside, float scale) {
    begin_kernel_reading(src, S_CN * BYTES(S), false);
    OPEN(src);
    OPEN(dst);
    OPEN(weights);
    // It holds the source, and then the results.
    SHARED uint4 memory[LINES * PITCH / 16];
#if !PTX_ARCH
    SHARED uint scratch[6 * 256];
#endif
    const uint lane = (uint)local_id() % 32, warp = (uint)local_id() / 32;
    uint across[2 * STEPS][4], down[(SLABS + 1) / 2][4];
    UNROLL for (int k = 0; k < 2 * STEPS; k++) load_vector(across[k], row_at(weights, k) + 16 * lane, 16);
    UNROLL for (int k = 0; 2 * k < SLABS; k++) load_vector(down[k], row_at(weights, 2 * STEPS + k) + 16 * lane, 16);

    const Place tile = tile_place(grid);
    const s64 first = (s64)tile.x * TILE_BYTES;
    const int top = tile.y * TILE_ROWS, height = min(TILE_ROWS, src.rows - top);
    const int width = (int)min((s64)src.cols * S_CN - first, (s64)TILE_BYTES);
    load_tile(memory, src, first, top - reach.up, height + reach.up + reach.down, LINES, TILE_BYTES, LEAD, reach.sideways,
              edges, outside);

    LOCAL u8* own = (LOCAL u8*)memory + lane / 4 * PITCH + warp * 32 + lane % 4 * 8;
    Slab slabs[TILE_SLABS + SLABS - 1];
    uint made[2 * TILE_SLABS][2];
    UNROLL for (int n = 0; n < TILE_SLABS + SLABS - 1; n++) {
        // The sums of the slab's upper and lower 8 rows, in four columns and two rows each.
        uint along[2][8] = {{0}};
        UNROLL for (int k = 0; k < 2 * STEPS; k++) {
            uint bytes[2];
            read_local(bytes, own + (n * SLAB_ROWS + k % 2 * 8) * PITCH + k / 2 * 32, 8);
            UNROLL for (int m = 0; m < 2; m++) multiply(along[k % 2] + 4 * m, across[k / 2 * 2 + m], bytes[0], bytes[1]);
        }
        UNROLL for (int j = 0; j < 4; j++) {
            const uint upper = pick_bytes(along[0][2 * j], along[0][2 * j + 1], 0x5140);
            const uint lower = pick_bytes(along[1][2 * j], along[1][2 * j + 1], 0x5140);
            slabs[n].low[j] = pick_bytes(upper, lower, 0x5410);
            slabs[n].high[j] = pick_bytes(upper, lower, 0x7632);
        }
        if (n < SLABS - 1) continue;

        const Slab* used = slabs + n - (SLABS - 1);
        // Two neighbouring results in the upper row, and two in the lower.
        uint pairs[4][2];
        UNROLL for (int j = 0; j < 4; j++) {
            uint sums[4] = {0};
            UNROLL for (int k = 0; k < SLABS; k += 2) {
                multiply(sums, down[k / 2], used[k].high[j], k + 1 < SLABS ? used[k + 1].high[j] : 0);
            }
            UNROLL for (int i = 0; i < 4; i++) sums[i] = sums[i] * 256 + (FIXED ? 32768 : 0);
            UNROLL for (int k = 0; k < SLABS; k += 2) {
                multiply(sums, down[k / 2], used[k].low[j], k + 1 < SLABS ? used[k + 1].low[j] : 0);
            }
            UNROLL for (int i = 0; i < 4 && !FIXED; i++) sums[i] = round_to_u8((float)sums[i] * scale);
            UNROLL for (int i = 0; i < 2; i++) pairs[j][i] = pick_bytes(sums[2 * i], sums[2 * i + 1], FIXED ? 0x62 : 0x40);
        }
        UNROLL for (int i = 0; i < 4; i++) {
            made[2 * (n - (SLABS - 1)) + i / 2][i % 2] = pick_bytes(pairs[i % 2 * 2][i / 2], pairs[i % 2 * 2 + 1][i / 2], 0x5410);
        }
    }

    if (ALIGNED && width == TILE_BYTES) {
        GLOBAL u8* to = row_at(dst, top + lane / 4) + first + warp * 32 + lane % 4 * 8;
        UNROLL for (int i = 0; i < 2 * TILE_SLABS; i++, to += 8 * dst.step) {
            if (8 * i + (int)lane / 4 < height) store_vector(to, made[i], 8);
        }
        return;
    }
    sync_group();
    UNROLL for (int i = 0; i < 2 * TILE_SLABS; i++) write_local(own + 8 * i * PITCH, made[i], 8);
    sync_group();
    NO_UNROLL for (int y = warp; y < height; y += GROUP_SIZE / 32) {
        store_shifted(row_at(dst, top + y) + first, (LOCAL const uint*)memory + y * (PITCH / 4), width, TILE_BYTES, 1);
    }
}
