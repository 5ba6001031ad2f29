// Holds a rectangle of the source in local memory, for kernels that filter it.
//
// @uses PIXEL_BYTES

typedef struct { int left, top, cols, rows; } Box;
// The byte offset of the box's first pixel in local memory, and the bytes from one row to the next.
typedef struct { int origin, pitch; } Held;

// Each row has the same address modulo 16 in local memory as in the image, so that it is copied in whole vectors. The
// pitch is at most 30 bytes more than a row, and the box takes `origin + rows * pitch` bytes.
FN Held held_layout(Image src, Box box) {
    const int least = box.cols * PIXEL_BYTES + 15;
    const uint first = (uint)(size_t)row_at(src, box.top) + box.left * PIXEL_BYTES;
    const Held held = {(int)(first & 15), least + (int)(((uint)src.step - least) & 15)};
    return held;
}

// Starts to copy the box, with `lanes` work-items (a constant) for each row. Columns outside the image are undefined.
FN void start_holding(LOCAL u8* memory, Held held, Image src, Box box, const uint lanes) {
    const int first = max(-box.left, 0) * PIXEL_BYTES, end = min(box.cols, src.cols - box.left) * PIXEL_BYTES;
    const int lane = local_id() % lanes, stride = 16 * lanes;
    NO_UNROLL for (int y = local_id() / lanes; y < box.rows; y += GROUP_SIZE / lanes) {
        const int row = held.origin + y * held.pitch;
        GLOBAL const u8* from = row_at(src, box.top + y) + (box.left * PIXEL_BYTES - row);
        NO_UNROLL for (int at = ((row + first) & ~15) + 16 * lane; at < row + end; at += 5 * stride) {
            UNROLL for (int k = 0; k < 5 * stride; k += stride) {
                if (k < row + end - at) start_copy(memory + at + k, from + at + k);
            }
        }
    }
}

// Like start_holding, for a box of many short rows, any of which may lie outside the image. `lanes` is at most 16, so
// that all the rows of a work-item have the same skew.
FN void start_holding_narrow(LOCAL u8* memory, Held held, Image src, Box box, const uint lanes) {
    const int first = max(-box.left, 0) * PIXEL_BYTES, end = min(box.cols, src.cols - box.left) * PIXEL_BYTES;
    const int top = max(-box.top, 0) + local_id() / lanes, bottom = min(box.rows, src.rows - box.top);
    if (first >= end || top >= bottom) return;
    const int row = held.origin + top * held.pitch, apart = GROUP_SIZE / lanes;
    GLOBAL const u8* start = row_at(src, box.top + top) + (box.left * PIXEL_BYTES - row);
    NO_UNROLL for (int at = ((row + first) & ~15) + 16 * (local_id() % lanes); at < row + end; at += 16 * lanes) {
        GLOBAL const u8* from = start + at;
        LOCAL u8* to = memory + at;
        NO_UNROLL for (int y = top; y < bottom; y += apart, to += apart * held.pitch, from += apart * src.step) {
            start_copy(to, from);
        }
    }
}
