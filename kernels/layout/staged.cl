// Stores part of a row from local memory in aligned vectors, wherever the row starts.

#pragma once

// The 32 lanes of a warp call this together. `bytes` is at most `most`, which must be a constant.
// It reads only vectors of `staged` that hold at least one of those bytes.
FN void store_staged(GLOBAL u8* to, LOCAL const uint4* staged, int bytes, const int most) {
    const int lane = local_id() & 31, head = min((int)(-(uint)(size_t)to & 15), bytes), whole = (bytes - head) >> 4;
    UNROLL for (int round = 0; round < most / 16; round += 32) {
        const int k = round + lane;
        if (k >= whole) continue;
        uint4 v = staged[k];
        if (head) {
            const uint4 next = staged[k + 1];
            uint words[8] = {v.x, v.y, v.z, v.w, next.x, next.y, next.z, next.w};
            remove_skew(words, 4, head);
            v.x = words[0], v.y = words[1], v.z = words[2], v.w = words[3];
        }
        ((GLOBAL uint4*)(to + head))[k] = v;
    }
    // Lanes 0 to 15 store one byte each before the whole vectors, and lanes 16 to 31 one byte each after them.
    const int at = lane < 16 ? lane : head + 16 * (whole - 1) + lane;
    if (at < (lane < 16 ? head : bytes)) to[at] = ((LOCAL const u8*)staged)[at];
}
