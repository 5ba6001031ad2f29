// Deals an image out to the work-items in pieces of PIXELS pixels, each item's in row order.
//
// The deal follows from the size alone, never from where the image lies, so neither does the order of a float sum.

#define PIXEL_BYTES (BYTES(S) * S_CN)
#define ELEMENTS (PIXELS * S_CN)
#define WORDS (PIXELS * PIXEL_BYTES / 4)

// The pieces in a row, and the rows and pieces from one of an item's to its next.
typedef struct { int across, rows_on, pieces_on; } Walk;

// `other` is read if PAIRED, and `mask` if MASKED.
typedef struct { Image src, other, mask; } Inputs;

// Its first `end` pixels are inside the image.
typedef struct {
    int x, y, end;
    uint src[CHUNK_WORDS(PIXELS, PIXEL_BYTES)], other[CHUNK_WORDS(PIXELS, PIXEL_BYTES)], mask[CHUNK_WORDS(PIXELS, 1)];
} Piece;

FN Place first_place(Walk walk) {
    const uint item = group_id() * GROUP_SIZE + local_id();
    const Place at = {(int)(item % (uint)walk.across), (int)(item / (uint)walk.across)};
    return at;
}

// Made afresh, so that the compiler sees its constant length and keeps the piece in registers.
FN Chunk chunk_of(const Piece* piece) {
    const Chunk chunk = {piece->x, 0, piece->end, PIXELS};
    return chunk;
}

// Starts to load a piece; align_piece finishes. One below the image has no pixels.
FN void fetch_piece(Piece* piece, Inputs in, Place at) {
    piece->x = at.x * PIXELS, piece->y = min(at.y, in.src.rows - 1);
    piece->end = at.y < in.src.rows ? min(in.src.cols - piece->x, PIXELS) : 0;
    fetch_chunk(piece->src, row_at(in.src, piece->y), chunk_of(piece), PIXEL_BYTES);
    if (PAIRED) fetch_chunk(piece->other, row_at(in.other, piece->y), chunk_of(piece), PIXEL_BYTES);
    if (MASKED) fetch_chunk(piece->mask, row_at(in.mask, piece->y), chunk_of(piece), 1);
}

FN void align_piece(Piece* piece, Inputs in) {
    align_chunk(piece->src, row_at(in.src, piece->y), chunk_of(piece), PIXEL_BYTES);
    if (PAIRED) align_chunk(piece->other, row_at(in.other, piece->y), chunk_of(piece), PIXEL_BYTES);
    if (MASKED) align_chunk(piece->mask, row_at(in.mask, piece->y), chunk_of(piece), 1);
}

// Fetches an item's next BATCH pieces.
FN void fetch_batch(Piece* pieces, Inputs in, Walk walk, Place* at) {
    UNROLL for (int k = 0; k < BATCH; k++) {
        fetch_piece(&pieces[k], in, *at);
        at->x += walk.pieces_on, at->y += walk.rows_on;
        if (at->x >= walk.across) at->x -= walk.across, at->y++;
    }
}

FN bool is_selected(const Piece* piece, int pixel) {
    return (pixel < piece->end) & (!MASKED || unpack_u8(piece->mask, pixel) != 0);
}

FN bool is_all_selected(const Piece* piece) { return !MASKED && piece->end == PIXELS; }

FN void zero_unselected(Piece* piece) {
    if (is_all_selected(piece)) return;
    UNROLL for (int word = 0; word < WORDS; word++) {
        uint kept = 0;
        UNROLL for (int k = 0; k < 4; k++) kept |= is_selected(piece, (4 * word + k) / PIXEL_BYTES) ? 255u << 8 * k : 0;
        piece->src[word] &= kept;
        if (PAIRED) piece->other[word] &= kept;
    }
}
