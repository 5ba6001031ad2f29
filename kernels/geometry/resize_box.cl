// The means of whole boxes of BOX by BOX 8U pixels, with the bits of resize_area.cl. A work-item makes PIXELS of them.

// The factors that pick channel c of box i out of word k of a row.
FN uint picks(int i, int c, int k) {
    uint ones = 0;
    UNROLL for (int at = 4 * k; at < 4 * k + 4; at++) {
        if (at / (BOX * S0_CN) == i && at % S0_CN == c) ones |= 1u << 8 * (at % 4);
    }
    return ones;
}

KERNEL entry(Grid grid, IMAGE(src), IMAGE(dst)) {
    OPEN(src);
    OPEN(dst);
    const Place item = item_place(grid);
    const Chunk chunk = aligned_chunk(item.x, row_at(dst, item.y), dst.cols, PIXELS, S0_CN);
    if (item.y >= dst.rows || chunk.end <= 0) return;

    const Chunk boxes = chunk_from(chunk.x * BOX, dst.cols * BOX, PIXELS * BOX);
    uint rows[BOX][CHUNK_WORDS(PIXELS * BOX, S0_CN)], words[PIXELS * S0_CN / 4];
    UNROLL for (int j = 0; j < BOX; j++) fetch_chunk(rows[j], row_at(src, item.y * BOX + j), boxes, S0_CN);
    UNROLL for (int j = 0; j < BOX; j++) align_chunk(rows[j], row_at(src, item.y * BOX + j), boxes, S0_CN);
    UNROLL for (int e = 0; e < PIXELS * S0_CN; e++) {
        const int i = e / S0_CN, first = i * BOX * S0_CN + e % S0_CN;
        uint sum = 0;
        UNROLL for (int k = first / 4; k <= (first + (BOX - 1) * S0_CN) / 4; k++) {
            UNROLL for (int j = 0; j < BOX; j++) sum = dot_bytes(rows[j][k], picks(i, e % S0_CN, k), sum);
        }
        // An odd area makes no ties, and otherwise they go to even.
        const uint area = BOX * BOX, rounds_down = area % 2 == 0 && !TIES_UP ? ~(sum / area) & 1 : 0;
        pack_u8(words, e, (sum + area / 2 - rounds_down) / area);
    }
    store_chunk(row_at(dst, item.y), words, chunk, S0_CN);
}
