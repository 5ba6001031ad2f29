// Stores part of a row from local memory in aligned vectors, wherever the row starts.

#pragma once

// Each 32 work-items in a row call this together, for `bytes` of at most a constant `most`.
// It reads no vector that has none of them.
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
    // Half of the items take a byte each before the vectors, and the other half after them.
    const int at = lane < 16 ? lane : head + 16 * (whole - 1) + lane;
    if (at < (lane < 16 ? head : bytes)) to[at] = ((LOCAL const u8*)staged)[at];
}
