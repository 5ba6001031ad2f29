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

// Starts to copy the box, with `lanes` work-items (a constant) for each row. Pixels outside the image are undefined.
FN void start_holding(LOCAL u8* memory, Held held, Image src, Box box, const uint lanes) {
    const int first = max(-box.left, 0) * PIXEL_BYTES, end = min(box.cols, src.cols - box.left) * PIXEL_BYTES;
    const int lane = local_id() % lanes, stride = 16 * lanes;
    const int bottom = first < end ? min(box.rows, src.rows - box.top) : 0;
    NO_UNROLL for (int y = max(-box.top, 0) + local_id() / lanes; y < bottom; y += GROUP_SIZE / lanes) {
        const int row = held.origin + y * held.pitch;
        GLOBAL const u8* from = row_at(src, box.top + y) + (box.left * PIXEL_BYTES - row);
        NO_UNROLL for (int at = ((row + first) & ~15) + 16 * lane; at < row + end; at += 5 * stride) {
            UNROLL for (int k = 0; k < 5 * stride; k += stride) {
                if (k < row + end - at) start_copy(memory + at + k, from + at + k);
            }
        }
    }
}
