// The means of square boxes of whole 8U pixels, with the bits of resize_area.cl.
//
// @name resize
// @macro S0: pixel. The type of both images.
// @macro BOX_SIDE: count. The side of a box.
// @macro PIXELS: count. How many means a work-item makes.
// @macro TIES_UP: flag. Halves round up, and not to even.

// The dot_bytes factors, 0 or 1 for each byte, that select channel c of box i from word k of a row.
FN uint picks(int i, int c, int k) {
    uint ones = 0;
    UNROLL for (int at = 4 * k; at < 4 * k + 4; at++) {
        if (at / (BOX_SIDE * S0_CN) == i && at % S0_CN == c) ones |= 1u << 8 * (at % 4);
    }
    return ones;
}

KERNEL entry(Grid grid, INPUT(src), OUTPUT(dst)) {
    begin_kernel();
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    const Chunk chunk = aligned_chunk(item.x, row_at(dst, item.y), dst.cols, PIXELS, S0_CN);
    if (item.y >= dst.rows || chunk.end <= 0) return;

    const Chunk boxes = chunk_from(chunk.x * BOX_SIDE, dst.cols * BOX_SIDE, PIXELS * BOX_SIDE);
    uint rows[BOX_SIDE][CHUNK_WORDS(PIXELS * BOX_SIDE, S0_CN)], words[PIXELS * S0_CN / 4];
    UNROLL for (int j = 0; j < BOX_SIDE; j++) fetch_chunk(rows[j], row_at(src, item.y * BOX_SIDE + j), boxes, S0_CN);
    UNROLL for (int j = 0; j < BOX_SIDE; j++) align_chunk(rows[j], row_at(src, item.y * BOX_SIDE + j), boxes, S0_CN);
    UNROLL for (int e = 0; e < PIXELS * S0_CN; e++) {
        const int i = e / S0_CN, first = i * BOX_SIDE * S0_CN + e % S0_CN;
        uint sum = 0;
        UNROLL for (int k = first / 4; k <= (first + (BOX_SIDE - 1) * S0_CN) / 4; k++) {
            UNROLL for (int j = 0; j < BOX_SIDE; j++) sum = dot_bytes(rows[j][k], picks(i, e % S0_CN, k), sum);
        }
        // Ties occur only with an even area. They round to even unless TIES_UP is set.
        const uint area = BOX_SIDE * BOX_SIDE, rounds_down = area % 2 == 0 && !TIES_UP ? ~(sum / area) & 1 : 0;
        pack_u8(words, e, (sum + area / 2 - rounds_down) / area);
    }
    store_chunk(row_at(dst, item.y), words, chunk, S0_CN);
}
