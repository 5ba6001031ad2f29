// Copies a rectangle of an image, with its border, into local memory.
//
// @uses S

#include "geometry/border.cl"
#include "filter/stored.cl"

// The border's rule, and its pixel if that is constant. Each element's bits are repeated to fill 64.
typedef struct { u64 first, second, third, fourth; int channels, border; } Surround;

// The rectangle starts at byte `left` of row `top`, and its rows lie `pitch` bytes apart in local memory. Both numbers
// of bytes are multiples of 16. Only the bytes from `first` up to `end` of each of its rows are needed.
typedef struct { s64 left; int top, rows, pitch, first, end; } Area;

// Whether the border is one element over and over, so that it can be filled in by whole vectors.
FN bool is_uniform(Surround s) {
    return s.border == BORDER_CONSTANT && s.first == s.second && s.first == s.third && s.first == s.fourth;
}

FN void store_local_vector(LOCAL u8* to, uint x, uint y, uint z, uint w) {
    uint4 v;
    v.x = x, v.y = y, v.z = z, v.w = w;
    *(LOCAL uint4*)to = v;
}

// Starts to copy a vector, of which at least the first `bytes` are in the image.
FN void copy_vector(LOCAL u8* to, GLOBAL const u8* from, int bytes) {
#if ALIGNED
    start_copy(to, from);
#else
    const Chunk chunk = {0, 0, bytes, 16};
    uint words[CHUNK_WORDS(16, 1)];
    load_chunk(words, from, chunk, 1);
    store_local_vector(to, words[0], words[1], words[2], words[3]);
#endif
}

// Starts to copy the vectors that overlap the image's columns, and fills the others if the border is uniform.
// Each work-item keeps to one column of vectors.
FN void copy_vectors(LOCAL u8* tile, Image src, Area area, Surround surround) {
    const uint vectors = area.pitch / 16, rows_at_once = GROUP_SIZE / vectors;
    const int x = (uint)local_id() % vectors * 16, first_row = (uint)local_id() / vectors;
    if (x >= area.end || first_row >= (int)rows_at_once) return;
    const s64 at = area.left + x, rest = (s64)src.cols * (surround.channels * BYTES(S)) - at;
    const bool overlaps = at >= 0 && rest > 0;
    const int bytes = min(rest, (s64)16);
    LOCAL u8* to = tile + first_row * area.pitch + x;
    if (overlaps && area.top >= 0 && area.top <= src.rows - area.rows) {
        GLOBAL const u8* from = rows_below(src.data + at, area.top + first_row, src.step);
        NO_UNROLL for (int y = first_row; y < area.rows; y += rows_at_once) {
            copy_vector(to, from, bytes);
            to += rows_at_once * area.pitch, from += rows_at_once * src.step;
        }
        return;
    }
    if (!overlaps && !is_uniform(surround)) return;
    const uint low = surround.first, high = surround.first >> 32;
    NO_UNROLL for (int y = first_row; y < area.rows; y += rows_at_once, to += rows_at_once * area.pitch) {
        int row = overlaps ? area.top + y : -1;
        if (overlaps && (uint)row >= (uint)src.rows) row = border_index(row, src.rows, surround.border);
        if (row >= 0) copy_vector(to, rows_below(src.data + at, row, src.step), bytes);
        else store_local_vector(to, low, high, low, high);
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
    copy_vectors(tile, src, area, surround);
    // The elements from `left` up to `right`, in the rows from `above` up to `below`, come from that copy.
    const s64 origin = area.left / BYTES(S), past = (s64)src.cols * surround.channels - origin;
    int first = area.first / BYTES(S), end = area.end / BYTES(S), above = 0, below = area.rows;
    const int left = clamp(-origin, (s64)first, (s64)end), right = clamp(past, (s64)first, (s64)end);
    if (is_uniform(surround)) {
        // All that is left is the rest of a row's last vector.
        first = left, end = min(end, (right + 16 / BYTES(S) - 1) & -(16 / BYTES(S)));
    } else if (surround.border == BORDER_CONSTANT) {
        above = clamp(-area.top, 0, area.rows), below = clamp(src.rows - area.top, 0, area.rows);
    }
    finish_copies();
    sync_group();
    if (left > first || right < end || above > 0 || below < area.rows) {
        NO_UNROLL for (int side = 0; side < 4; side++) {
            const int x0 = side == 1 ? right : first, x1 = side == 0 ? left : end;
            const int y0 = side < 2 ? above : side == 2 ? 0 : below;
            const int y1 = side < 2 ? below : side == 2 ? above : area.rows;
            if (x0 < x1 && y0 < y1) fill_outside(tile, src, area, surround, x0, x1, y0, y1);
        }
        sync_group();
    }
}
