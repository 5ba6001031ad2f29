// Stores pixels where the 32 lanes of a warp hold 32 neighbouring pixels of a row, packed as in memory.
//
// @macro WHOLE_WORDS: flag. Pixels are whole words, at addresses that are multiples of 4 in the source and the output.
// @uses S0 PIXEL_BYTES PIXEL_WORDS

// Stores the low `bytes` of a word (1, 2 or 4, a constant) if `is_wanted`.
// Given an `if`, NVIDIA's compiler makes a branch, and computes the address anew inside each.
FN void store_if(GLOBAL u8* to, uint word, const int bytes, bool is_wanted) {
#if PTX_ARCH
#define STORE_IF(type) \
    asm volatile("{.reg .pred p; setp.ne.u32 p, %2, 0; @p st.global." type " [%0], %1;}" \
                 ::"l"(to), "r"(word), "r"((uint)is_wanted))
    if (bytes == 1) STORE_IF("u8");
    if (bytes == 2) STORE_IF("u16");
    if (bytes == 4) STORE_IF("u32");
#else
    if (is_wanted && bytes == 1) *to = word;
    if (is_wanted && bytes == 2) *(GLOBAL u16*)to = word;
    if (is_wanted && bytes == 4) *(GLOBAL uint*)to = word;
#endif
}

// Stores one pixel, if `is_wanted`.
FN void store_pixel(GLOBAL u8* to, const uint* words, bool is_wanted) {
#if ALIGNED && PIXEL_BYTES == 16
    uint4 v;
    v.x = words[0], v.y = words[1], v.z = words[2], v.w = words[3];
    if (is_wanted) *(GLOBAL uint4*)to = v;
#else
    const int unit = WHOLE_WORDS ? 4 : BYTES(S0);
    UNROLL for (int at = 0; at < PIXEL_BYTES; at += unit) {
        store_if(to + at, words[at / 4] >> 8 * (at % 4), unit, is_wanted);
    }
#endif
}

// `cols` is how many columns the row has from the first lane's first pixel on. For pixels of three bytes, `lead` is how
// many of them come before the start of a word.
typedef struct { uint lead; int cols; } LaneStore;

// It serves for every row that is a multiple of 4 bytes from `to`.
FN LaneStore lane_store(GLOBAL u8* to, int cols) {
    const LaneStore store = {ALIGNED ? local_id() & 3 : -(uint)(size_t)to & 3, cols};
    return store;
}

// Stores a constant `count` of a lane's pixels, 32 apart. All lanes call this together.
FN void store_lanes(LaneStore store, GLOBAL u8* to, const uint* words, const int count, bool is_wanted) {
    const int lane = local_id() & 31, cols = is_wanted ? store.cols - lane : 0;
#if HAS_WARPS && PIXEL_BYTES == 3
    // A lane stores the word that starts in its pixel, and takes the rest of that word from the next lane.
    const uint picks = store.lead == 0 ? 0x4210 : store.lead == 1 ? 0x5421 : 0x6542;
    const int word_cols = store.lead < 3 && lane < 31 ? store.cols - lane - 1 : 0;
    UNROLL for (int i = 0; i < count; i++) {
        const uint word = pick_bytes(words[i], warp_shuffle(words[i], lane + 1), picks);
        store_if(to + store.lead + 96 * i, word, 4, is_wanted & (32 * i < word_cols));
    }
    if (ALIGNED && store.cols >= 32 * count) return;
    // The first and the last lane store the bytes that are in no such word.
    UNROLL for (int i = 0; i < count; i++) {
        UNROLL for (int c = 0; c < 3; c++) {
            const bool is_left_over = c < store.lead ? lane == 0 : (lane == 31) | (32 * i + 1 == cols);
            store_if(to + 96 * i + c, words[i] >> 8 * c, 1, is_left_over & (32 * i < cols));
        }
    }
#else
    UNROLL for (int i = 0; i < count; i++) {
        store_pixel(to + 32 * i * PIXEL_BYTES, words + i * PIXEL_WORDS, 32 * i < cols);
    }
#endif
}
