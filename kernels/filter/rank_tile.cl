// Copies a rectangle of an image, with its border, into local memory.
//
// @uses S

#include "geometry/border.cl"
#include "filter/stored.cl"

// The border's rule, and the bits of its pixel's elements if that is constant.
typedef struct { u64 first, second, third, fourth; int channels, border; } Surround;

// The rectangle starts at byte `left` of row `top`, and its rows lie `pitch` bytes apart in local memory. Both numbers
// of bytes are multiples of 16. Only the bytes from `first` up to `end` of each of its rows are needed.
typedef struct { s64 left; int top, rows, pitch, first, end; } Area;

// Starts to copy the vectors that overlap the image's columns. Each work-item keeps to one column of vectors.
FN void copy_inside(LOCAL u8* tile, Image src, Area area, Surround surround) {
    const uint vectors = area.pitch / 16, rows_at_once = GROUP_SIZE / vectors;
    const int x = (uint)local_id() % vectors * 16, first_row = (uint)local_id() / vectors;
    const s64 at = area.left + x, rest = (s64)src.cols * (surround.channels * BYTES(S)) - at;
    if (at < 0 || rest <= 0 || x >= area.end || first_row >= (int)rows_at_once) return;
    NO_UNROLL for (int y = first_row; y < area.rows; y += rows_at_once) {
        int row = area.top + y;
        if ((uint)row >= (uint)src.rows) row = border_index(row, src.rows, surround.border);
        if (row < 0) continue;
        LOCAL u8* to = tile + y * area.pitch + x;
#if ALIGNED
        start_copy(to, rows_below(src.data + at, row, src.step));
#else
        const Chunk chunk = {0, 0, (int)min(rest, (s64)16), 16};
        uint words[CHUNK_WORDS(16, 1)];
        load_chunk(words, rows_below(src.data + at, row, src.step), chunk, 1);
        uint4 v;
        v.x = words[0], v.y = words[1], v.z = words[2], v.w = words[3];
        *(LOCAL uint4*)to = v;
#endif
    }
}

// Fills in the border, an element at a time, over the elements from x0 up to x1 of the rows from y0 up to y1.
FN void fill_outside(LOCAL u8* tile, Image src, Area area, Surround surround, int x0, int x1, int y0, int y1) {
    const uint width = x1 - x0, channels = surround.channels;
    NO_UNROLL for (uint i = local_id(); i < width * (y1 - y0); i += GROUP_SIZE) {
        const int x = x0 + i % width, y = y0 + i / width;
        // No window reaches this many pixels to the left, so adding them keeps the division unsigned.
        const int margin = 8192;
        const u64 element = area.left / BYTES(S) + x + margin * channels;
        const u64 pixel = channels == 3 ? element / 3 : element >> (channels / 2);
        const int c = (uint)element - (uint)pixel * channels;
        Stored value = c == 0 ? surround.first : c == 1 ? surround.second : c == 2 ? surround.third : surround.fourth;
        if (surround.border != BORDER_CONSTANT) {
            const int column = border_index((int)(pixel - margin), src.cols, surround.border);
            const int row = border_index(area.top + y, src.rows, surround.border);
            value = ROW(Stored, src, row)[(u64)column * channels + c];
        }
        ((LOCAL Stored*)(tile + y * area.pitch))[x] = value;
    }
}

// The whole group calls this, and may read the tile as soon as it returns.
FN void load_tile(LOCAL u8* tile, Image src, Area area, Surround surround) {
    copy_inside(tile, src, area, surround);
    // The elements from `left` up to `right`, in the rows from `above` up to `below`, come from that copy.
    const s64 origin = area.left / BYTES(S), first = area.first / BYTES(S), end = area.end / BYTES(S);
    const int left = clamp(-origin, first, end), right = clamp((s64)src.cols * surround.channels - origin, first, end);
    const bool is_constant = surround.border == BORDER_CONSTANT;
    const int above = is_constant ? clamp(-area.top, 0, area.rows) : 0;
    const int below = is_constant ? clamp(src.rows - area.top, 0, area.rows) : area.rows;
    finish_copies();
    sync_group();
    if (left > first || right < end || above > 0 || below < area.rows) {
        NO_UNROLL for (int side = 0; side < 4; side++) {
            const int x0 = side == 1 ? right : (int)first, x1 = side == 0 ? left : (int)end;
            const int y0 = side < 2 ? above : side == 2 ? 0 : below;
            const int y1 = side < 2 ? below : side == 2 ? above : area.rows;
            fill_outside(tile, src, area, surround, x0, x1, y0, y1);
        }
        sync_group();
    }
}
