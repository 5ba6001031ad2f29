// Divides an image among the work-items in segments of PIXELS pixels. Each item visits its segments in row order.
//
// Which item gets which segment depends only on the image's size, never on its address, so the order of a float sum
// does not depend on the address either.
//
// A pipeline may fuse the maps before it. It then defines COMPUTED, with a bit for each of the three images that they
// give, and the functions on `Operands`: see `src/plan/fed.rs`.
//
// @macro S: pixel. The type of the image.
// @macro PIXELS: count. The pixels that a work-item loads from one place.
// @macro BATCH: count. How many such loads it starts before it uses any.
// @macro PAIRED: flag. A second image is read beside the first.
// @macro MASKED: flag. A mask is read beside the image.
// @macro UPWARDS: flag. The rows are visited from the last to the first.

#include "prelude/early.cl"

#define PIXEL_BYTES (BYTES(S) * S_CN)
#define ELEMENTS (PIXELS * S_CN)
#define WORDS (PIXELS * PIXEL_BYTES / 4)

// `across` is the segments in a row. An item's next segment is `rows_on` rows and `segments_on` segments further on.
typedef struct { int across, rows_on, segments_on; } Walk;

#ifdef COMPUTED
#undef begin_kernel_reading
#define begin_kernel_reading(name, pixel_bytes, upwards) \
    begin_kernel();                                      \
    open_arguments()
#define IF_COMPUTED(...) __VA_ARGS__
#else
#define COMPUTED 0
#define IF_COMPUTED(...)
#endif
#define LOADS_SRC !(COMPUTED & 1)
#define LOADS_OTHER (PAIRED && !(COMPUTED & 2))
#define LOADS_MASK (MASKED && !(COMPUTED & 4))

// `other` is read if PAIRED, and `mask` if MASKED. Of a computed image, only the size is known.
typedef struct { Image src, other, mask; IF_COMPUTED(const Arguments* arguments;) } Inputs;
#define INPUTS(src, other, mask) {src, other, mask, IF_COMPUTED(&inputs)}

// A segment's first `end` pixels are inside the image.
typedef struct {
    int x, y, end;
    uint src[CHUNK_WORDS(PIXELS, PIXEL_BYTES)], other[CHUNK_WORDS(PIXELS, PIXEL_BYTES)], mask[CHUNK_WORDS(PIXELS, 1)];
    IF_COMPUTED(Operands operands;)
} Segment;

FN Place first_place(Walk walk) {
    const uint item = group_id() * GROUP_SIZE + local_id();
    const Place at = {(int)(item % (uint)walk.across), (int)(item / (uint)walk.across)};
    return at;
}

// The Chunk is rebuilt at each use, so that the compiler sees its constant length and keeps the segment in registers.
FN Chunk chunk_of(const Segment* segment) {
    const Chunk chunk = {segment->x, 0, segment->end, PIXELS};
    return chunk;
}

// A segment past the image is empty.
FN void place_segment(Segment* segment, Inputs in, Place at) {
    const int y = min(at.y, in.src.rows - 1);
    segment->x = at.x * PIXELS, segment->y = UPWARDS ? in.src.rows - 1 - y : y;
    segment->end = at.y < in.src.rows ? min(in.src.cols - segment->x, PIXELS) : 0;
}

// Starts to load a segment; align_segment finishes.
FN void fetch_segment(Segment* segment, Inputs in) {
    IF_COMPUTED(fetch_operands(&segment->operands, in.arguments, chunk_of(segment), segment->y);)
    if (LOADS_SRC) fetch_chunk(segment->src, row_at(in.src, segment->y), chunk_of(segment), PIXEL_BYTES);
    if (LOADS_OTHER) fetch_chunk(segment->other, row_at(in.other, segment->y), chunk_of(segment), PIXEL_BYTES);
    if (LOADS_MASK) fetch_chunk(segment->mask, row_at(in.mask, segment->y), chunk_of(segment), 1);
}

FN void align_segment(Segment* segment, Inputs in) {
    IF_COMPUTED(compute(&segment->operands, in.arguments, chunk_of(segment), segment->y, segment->src, segment->other,
                        segment->mask);)
    if (LOADS_SRC) align_chunk(segment->src, row_at(in.src, segment->y), chunk_of(segment), PIXEL_BYTES);
    if (LOADS_OTHER) align_chunk(segment->other, row_at(in.other, segment->y), chunk_of(segment), PIXEL_BYTES);
    if (LOADS_MASK) align_chunk(segment->mask, row_at(in.mask, segment->y), chunk_of(segment), 1);
}

// The low bits in which the address of some row is not 0.
FN uint row_bits(Image image) { return (uint)(size_t)image.data | (uint)image.step; }

// Loads one image's part of a segment, where all rows are aligned.
FN void load_aligned(uint* words, Image image, const Segment* segment, const int pixel_bytes) {
    const int width = VECTOR_BYTES(PIXELS * pixel_bytes);
    GLOBAL const u8* from = pixel_at(image, segment->x, segment->y, pixel_bytes);
    UNROLL for (int at = 0; at < PIXELS * pixel_bytes; at += width) {
        UNROLL for (int k = 0; k < width / 4; k++) words[at / 4 + k] = 0;
        if (at < segment->end * pixel_bytes) load_vector(words + at / 4, from + at, width);
    }
}

// Loads an item's next BATCH segments.
FN void load_batch(Segment* segments, Inputs in, Walk walk, Place* at) {
    UNROLL for (int k = 0; k < BATCH; k++) {
        place_segment(&segments[k], in, *at);
        at->x += walk.segments_on, at->y += walk.rows_on;
        if (at->x >= walk.across) at->x -= walk.across, at->y++;
    }
    const uint low_bits = row_bits(in.src) | (PAIRED ? row_bits(in.other) : 0) | (MASKED ? row_bits(in.mask) : 0);
    if (!COMPUTED && low_bits % 16 == 0) {
        UNROLL for (int k = 0; k < BATCH; k++) {
            load_aligned(segments[k].src, in.src, &segments[k], PIXEL_BYTES);
            if (PAIRED) load_aligned(segments[k].other, in.other, &segments[k], PIXEL_BYTES);
            if (MASKED) load_aligned(segments[k].mask, in.mask, &segments[k], 1);
        }
        return;
    }
    UNROLL for (int k = 0; k < BATCH; k++) fetch_segment(&segments[k], in);
    UNROLL for (int k = 0; k < BATCH; k++) {
        align_segment(&segments[k], in);
        IF_COMPUTED(store_results(&segments[k].operands, in.arguments, chunk_of(&segments[k]), segments[k].y);)
    }
}

FN bool is_selected(const Segment* segment, int pixel) {
    return (pixel < segment->end) & (!MASKED || unpack_u8(segment->mask, pixel) != 0);
}

FN bool is_all_selected(const Segment* segment) { return !MASKED && segment->end == PIXELS; }

FN void zero_unselected(Segment* segment) {
    if (is_all_selected(segment)) return;
    UNROLL for (int word = 0; word < WORDS; word++) {
        uint kept = 0;
        UNROLL for (int k = 0; k < 4; k++) {
            kept |= is_selected(segment, (4 * word + k) / PIXEL_BYTES) ? 255u << 8 * k : 0;
        }
        segment->src[word] &= kept;
        if (PAIRED) segment->other[word] &= kept;
    }
}

// On a CPU, a group takes the rows from `first` up to `end`, and its first work-item visits them alone.
typedef struct { int first, end; } Rows;

FN Rows own_rows(Image src) {
    const Rows rows = {(int)((u64)src.rows * group_id() / group_count()),
                       (int)((u64)src.rows * (group_id() + 1) / group_count())};
    return rows;
}
