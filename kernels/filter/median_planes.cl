// The median of a square of at most LARGEST pixels across, found a bit at a time from the highest.
//
// A group turns one channel of its tile into planes: plane b holds bit b of every key, with 32 rows of a column in a
// word. A window has a mask with one bit for each pixel that may still be its median. Counting those that are 0 in a
// plane tells the median's bit, and the pixels with the other bit then leave the mask. So one instruction deals with
// 32 pixels.
//
// A work-item makes RUN neighbouring pixels of a row. It strings the columns of their windows together, LARGEST bits
// from each, so that each window is one stretch of the string.
//
// @name median
// @macro S: depth. That of the images.
// @macro LARGEST: count. The largest side, at most 31.
// @macro RUN: count. The pixels that a work-item makes.
// @shared PLANE_ROWS

#include "filter/median_keys.cl"
#include "filter/stored.cl"

// The size of a group's tile of results.
#define PLANE_ROWS 32
#define ACROSS (GROUP_SIZE / PLANE_ROWS * RUN)

#define COLUMNS (ACROSS + LARGEST - 1)
#define STRUNG (RUN + LARGEST - 1)
#define STRING_WORDS ((STRUNG * LARGEST + 31) / 32)
#define MASK_WORDS ((LARGEST * LARGEST + 62) / 32)

// Transposes the 8x8 bits that eight words have in each of their bytes.
FN void transpose_bits(uint* words) {
    UNROLL for (int level = 0; level < 3; level++) {
        const int apart = 1 << level;
        const uint low = level == 0 ? 0x55555555 : level == 1 ? 0x33333333 : 0x0f0f0f0f;
        UNROLL for (int k = 0; k < 8; k++) {
            if (k & apart) continue;
            const uint a = words[k], b = words[k + apart];
            words[k] = (a & low) | (b << apart & ~low);
            words[k + apart] = (a >> apart & low) | (b & ~low);
        }
    }
}

// Makes one word of each plane, from `rows` of the 32 rows that start at `top`. `to` is its place in plane 0.
FN void make_planes(LOCAL uint* to, Image src, u64 element, int top, int rows) {
    Key keys[32];
    GLOBAL const u8* column = src.data + element * BYTES(S);
    const int last = clamp(top + rows - 1, 0, src.rows - 1);
    UNROLL for (int k = 0; k < 32; k++) {
        keys[k] = key_of(*(GLOBAL const Stored*)rows_below(column, clamp(top + k, 0, last), src.step));
    }
    NO_UNROLL for (int low = 0; low < BITS; low += 8) {
        uint words[8];
        UNROLL for (int k = 0; k < 8; k++) {
            const uint first = pick_bytes(keys[k] >> low, keys[k + 8] >> low, 0x40);
            words[k] = pick_bytes(first, pick_bytes(keys[k + 16] >> low, keys[k + 24] >> low, 0x40), 0x5410);
        }
        transpose_bits(words);
        UNROLL for (int k = 0; k < 8; k++) to[(low + k) * 2 * COLUMNS] = words[k];
    }
}

// Strings the low LARGEST bits of each column together. They enter a word at its top, and push the earlier ones down.
FN void string_columns(uint* string, const uint* columns) {
    uint word = 0;
    UNROLL for (int c = 0; c < STRUNG; c++) {
        const int room = 32 - c * LARGEST % 32;
        if (room <= LARGEST) string[c * LARGEST / 32] = funnel(word, columns[c], room);
        word = room <= LARGEST || room == 32 ? columns[c] << (32 - LARGEST) : funnel(word, columns[c], LARGEST);
    }
    if (STRUNG * LARGEST % 32) string[STRING_WORDS - 1] = word >> (-STRUNG * LARGEST & 31);
}

// How many words of the string the window of pixel t touches. The first is number t * LARGEST / 32.
FN int words_of_window(int t) { return (t * LARGEST % 32 + LARGEST * LARGEST + 31) / 32; }

// Counts the pixels of a mask that are 0 in the string.
FN uint count_zeros(const uint* mask, const uint* string, const int words) {
    uint ones = 0, twos = 0;
    UNROLL for (int k = 0; k < MASK_WORDS; k++) {
        if (k >= words / 3 * 3 && k < words) ones += popcount(mask[k] & ~string[k]);
        if (k % 3 || k + 3 > words) continue;
        // Counting is slower than logic, so three words are first added up into two.
        const uint a = mask[k] & ~string[k], b = mask[k + 1] & ~string[k + 1], c = mask[k + 2] & ~string[k + 2];
        ones += popcount(a ^ b ^ c);
        twos += popcount((a & b) | (c & (a | b)));
    }
    return ones + 2 * twos;
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst), int channels, int side) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    SHARED uint2 planes[BITS * COLUMNS];
    SHARED Key medians[PLANE_ROWS][ACROSS + 1];
    const Place tile = tile_place(grid);
    const int channel = (uint)tile.x % channels, left = (uint)tile.x / channels * ACROSS, top = tile.y * PLANE_ROWS;
    if (local_id() < 2 * COLUMNS) {
        const int is_lower = local_id() >= COLUMNS, c = local_id() - is_lower * COLUMNS;
        const u64 element = (u64)clamp(left + c - side / 2, 0, src.cols - 1) * channels + channel;
        LOCAL uint* to = (LOCAL uint*)(planes + c) + is_lower;
        make_planes(to, src, element, top + 32 * is_lower - side / 2, is_lower ? side - 1 : 32);
    }

    const int x = local_id() / PLANE_ROWS * RUN, y = local_id() % PLANE_ROWS;
    uint columns[STRUNG], string[STRING_WORDS], masks[RUN][MASK_WORDS], ranks[RUN];
    Key found[RUN];
    UNROLL for (int c = 0; c < STRUNG; c++) columns[c] = c < LARGEST && c < side ? (1u << side) - 1 : 0;
    string_columns(string, columns);
    UNROLL for (int t = 0; t < RUN; t++) {
        const int shift = t * LARGEST % 32;
        UNROLL for (int k = 0; k < MASK_WORDS; k++) {
            if (k >= words_of_window(t)) continue;
            masks[t][k] = shift ? funnel(k ? string[k - 1] : 0, string[k], 32 - shift) : string[k];
        }
        // The rank is how many of the mask's pixels come before the median.
        ranks[t] = side * side / 2;
        found[t] = 0;
    }
    sync_group();

    NO_UNROLL for (int bit = BITS - 1; bit >= 0; bit--) {
        UNROLL for (int c = 0; c < STRUNG; c++) {
            const uint2 column = planes[bit * COLUMNS + x + c];
            columns[c] = funnel(column.x, column.y, y);
        }
        string_columns(string, columns);
        UNROLL for (int t = 0; t < RUN; t++) {
            const uint* window = string + t * LARGEST / 32;
            const uint rest = ranks[t] - count_zeros(masks[t], window, words_of_window(t));
            // This is all ones if the median is among the zeros.
            const uint is_zero = (int)rest >> 31;
            ranks[t] = min(ranks[t], rest);
            found[t] = 2 * found[t] + (is_zero + 1);
            UNROLL for (int k = 0; k < MASK_WORDS; k++) {
                if (k < words_of_window(t)) masks[t][k] &= window[k] ^ is_zero;
            }
        }
    }

    // Neighbouring work-items have made different rows, so the results change hands before they are stored.
    UNROLL for (int t = 0; t < RUN; t++) medians[y][x + t] = found[t];
    sync_group();
    const int column = local_id() % ACROSS;
    if (column >= src.cols - left) return;
    UNROLL for (int k = 0; k < RUN; k++) {
        const int row = local_id() / ACROSS + k * (GROUP_SIZE / ACROSS);
        if (row >= src.rows - top) return;
        ROW(Stored, dst, top + row)[(u64)(left + column) * channels + channel] = bits_of(medians[row][column]);
    }
}
