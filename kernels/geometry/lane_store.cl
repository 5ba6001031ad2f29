// Stores pixels where the 32 lanes of a warp hold 32 neighbouring pixels of a row, packed as in memory.
//
// @macro WHOLE_WORDS: flag. Pixels are whole words, at addresses that are multiples of 4 in the source and the output.
// @uses S0 S0_CN PIXEL_BYTES PIXEL_WORDS

// Stores one pixel.
FN void store_pixel(GLOBAL u8* to, const uint* words) {
    if (ALIGNED && PIXEL_BYTES == 16) {
        uint4 v;
        v.x = words[0], v.y = words[1 % PIXEL_WORDS], v.z = words[2 % PIXEL_WORDS], v.w = words[3 % PIXEL_WORDS];
        *(GLOBAL uint4*)to = v;
    } else if (WHOLE_WORDS) {
        UNROLL for (int k = 0; k < PIXEL_WORDS; k++) ((GLOBAL uint*)to)[k] = words[k];
    } else {
        UNROLL for (int c = 0; c < S0_CN; c++) ((GLOBAL S0*)to)[c] = UNPACK(S0, words, c);
    }
}

// For pixels of three bytes: how many bytes of the lane's pixel come before the start of a word.
typedef struct { uint lead; } LaneStore;

// It serves for every address that is a multiple of 4 bytes from `to`.
FN LaneStore lane_store(GLOBAL u8* to) {
    const LaneStore store = {ALIGNED ? local_id() & 3 : -(uint)(size_t)to & 3};
    return store;
}

// All 32 lanes call this together, with the same `is_wanted`.
FN void store_lanes(LaneStore store, GLOBAL u8* to, const uint* words, bool is_wanted) {
#if HAS_WARPS && PIXEL_BYTES == 3
    // A lane stores the word that starts in its pixel, and takes the rest of that word from the next lane.
    const int lane = local_id() & 31;
    const uint picks = store.lead == 0 ? 0x4210 : store.lead == 1 ? 0x5421 : 0x6542;
    const uint word = pick_bytes(words[0], warp_shuffle(words[0], lane + 1), picks);
    if (is_wanted && store.lead < 3 && lane < 31) *(GLOBAL uint*)(to + store.lead) = word;
    UNROLL for (int c = 0; c < 3; c++) {
        if (!ALIGNED && is_wanted && lane == (c < store.lead ? 0 : 31)) to[c] = unpack_u8(words, c);
    }
#else
    if (is_wanted) store_pixel(to, words);
#endif
}
