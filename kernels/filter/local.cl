// Moves vectors to and from local memory, and lines of results from there to an image.

#pragma once

FN void read_local(uint* to, LOCAL const u8* from, const int width) { LOAD_VECTOR(LOCAL, to, from, width) }
FN void write_local(LOCAL u8* to, const uint* from, const int width) { STORE_VECTOR(LOCAL, to, from, width) }

// 32 neighbouring work-items copy `bytes`, at most `most_bytes`, from local memory to a row at any alignment.
// It may read the word after the last.
FN void store_shifted(GLOBAL u8* to, LOCAL const uint* from, int bytes, const int most_bytes, const int element_bytes) {
    const int lane = local_id() % 32, head = element_bytes < 4 ? min(-(int)(size_t)to & 3, bytes) : 0;
    const int words = (bytes - head) >> 2;
    UNROLL for (int k = 0; k < most_bytes / 4; k += 32) {
        if (k + lane >= words) continue;
        const uint low = (from + lane)[k];
        ((GLOBAL uint*)(to + head) + lane)[k] = element_bytes < 4 ? funnel(low, (from + lane)[k + 1], 8 * head) : low;
    }
    // The first lanes store the bytes before and after the whole words.
    const int at = lane < head ? lane : lane + 4 * words;
    if (element_bytes < 4 && at < bytes) to[at] = ((LOCAL const u8*)from)[at];
}
