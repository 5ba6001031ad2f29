// What the work-items of a group compute together.
//
// Every item of the group must make each call.
// The size of `type` must be a multiple of 4 bytes, and `merge(a, b)` must be commutative.
// The order of the merges is fixed, so floats give the same bits on every run.

#pragma once

// DEFINE_GROUP_REDUCE makes `type name(type v, LOCAL type* scratch)`: the merge of all items' values, in item 0 only.
// DEFINE_GROUP_SCAN makes `type name(type v, type nothing, type* all, LOCAL type* scratch)`: an exclusive scan, whose
// identity is `nothing`. `all` gets the merge of all items' values.
// `scratch` needs REDUCE_SCRATCH or SCAN_SCRATCH entries, and may be reused after the call.
#if HAS_WARPS
#define REDUCE_SCRATCH 8
#define SCAN_SCRATCH 8

#define DEFINE_SHUFFLE(name, type)                                                                          \
    FN type name(type v, int from_lane) {                                                                   \
        union { type value; uint words[sizeof(type) / 4]; } both;                                           \
        both.value = v;                                                                                     \
        UNROLL for (int k = 0; k < sizeof(type) / 4; k++) both.words[k] = warp_shuffle(both.words[k], from_lane); \
        return both.value;                                                                                  \
    }

#define DEFINE_GROUP_REDUCE(name, type, merge)                                              \
    DEFINE_SHUFFLE(name##_shuffle, type)                                                    \
    FN type name(type v, LOCAL type* scratch) {                                             \
        const int lane = local_id() & 31, warp = local_id() >> 5;                           \
        UNROLL for (int d = 16; d; d >>= 1) v = merge(v, name##_shuffle(v, lane ^ d));      \
        if (lane == 0) scratch[warp] = v;                                                   \
        sync_group();                                                                       \
        if (warp == 0) {                                                                    \
            v = scratch[lane & 7];                                                          \
            UNROLL for (int d = 4; d; d >>= 1) v = merge(v, name##_shuffle(v, lane ^ d));   \
        }                                                                                   \
        sync_group();                                                                       \
        return v;                                                                           \
    }

#define DEFINE_GROUP_SCAN(name, type, merge)                                                    \
    DEFINE_SHUFFLE(name##_shuffle, type)                                                        \
    FN type name(type v, type nothing, type* all, LOCAL type* scratch) {                        \
        const int lane = local_id() & 31, warp = local_id() >> 5;                               \
        UNROLL for (int d = 1; d < 32; d <<= 1) {                                               \
            const type earlier = name##_shuffle(v, (lane - d) & 31);                            \
            if (lane >= d) v = merge(earlier, v);                                               \
        }                                                                                       \
        if (lane == 31) scratch[warp] = v;                                                      \
        v = name##_shuffle(v, (lane - 1) & 31);                                                 \
        if (lane == 0) v = nothing;                                                             \
        sync_group();                                                                           \
        *all = scratch[0];                                                                      \
        if (sizeof(type) > 16) {                                                                \
            /* Unrolled, the loads would take too many registers. */                            \
            NO_UNROLL for (int k = 1; k < warp; k++) *all = merge(*all, scratch[k]);            \
            if (warp) v = merge(*all, v);                                                       \
            NO_UNROLL for (int k = max(warp, 1); k < 8; k++) *all = merge(*all, scratch[k]);    \
        } else {                                                                                \
            UNROLL for (int k = 1; k < 8; k++) {                                                \
                if (k == warp) v = merge(*all, v);                                              \
                *all = merge(*all, scratch[k]);                                                 \
            }                                                                                   \
        }                                                                                       \
        sync_group();                                                                           \
        return v;                                                                               \
    }
#else
#define REDUCE_SCRATCH (GROUP_SIZE / 2)
#define SCAN_SCRATCH GROUP_SIZE

#define DEFINE_GROUP_REDUCE(name, type, merge)                  \
    FN type name(type v, LOCAL type* scratch) {                 \
        const int id = local_id();                              \
        NO_UNROLL for (int d = GROUP_SIZE / 2; d; d >>= 1) {    \
            if (id >= d && id < 2 * d) scratch[id - d] = v;     \
            sync_group();                                       \
            if (id < d) v = merge(v, scratch[id]);              \
            sync_group();                                       \
        }                                                       \
        return v;                                               \
    }

#define DEFINE_GROUP_SCAN(name, type, merge)                                \
    FN type name(type v, type nothing, type* all, LOCAL type* scratch) {    \
        const int id = local_id();                                          \
        scratch[id] = v;                                                    \
        sync_group();                                                       \
        NO_UNROLL for (int d = 1; d < GROUP_SIZE; d <<= 1) {                \
            if (id >= d) v = merge(scratch[id - d], v);                     \
            sync_group();                                                   \
            scratch[id] = v;                                                \
            sync_group();                                                   \
        }                                                                   \
        *all = scratch[GROUP_SIZE - 1];                                     \
        v = nothing;                                                        \
        if (id) v = scratch[id - 1];                                        \
        sync_group();                                                       \
        return v;                                                           \
    }
#endif

// Write and read a word that one group passes to another. Only atomics are sure to bypass the caches on every device.
#if PTX_ARCH
FN void publish(GLOBAL uint* at, uint v) { *(volatile GLOBAL uint*)at = v; }
FN uint published(GLOBAL uint* at) { return *(volatile GLOBAL uint*)at; }
#else
FN void publish(GLOBAL uint* at, uint v) { atomic_xchg(at, v); }
FN uint published(GLOBAL uint* at) { return atomic_or(at, 0u); }
#endif

// True only in the last group to get here, which can then read what all groups have published.
// `arrivals` must start as 0, and is reset to 0.
FN bool arrives_last(GLOBAL uint* arrivals, LOCAL uint* scratch) {
    // NVIDIA's fence covers what the whole group wrote before the barrier.
    if (!PTX_ARCH) fence_device();
    sync_group();
    if (local_id() == 0) {
#if PTX_ARCH >= 70
        // One instruction, whose ordering is cheaper than two fences. The count wraps to 0 by itself.
        const uint last = group_count() - 1;
        uint before;
        asm volatile("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
                     : "=r"(before) : "l"(arrivals), "r"(last) : "memory");
        const bool is_last = before == last;
#else
        fence_device();
        const bool is_last = atomic_add(arrivals, 1u) == group_count() - 1;
        if (is_last) {
            fence_device();
            publish(arrivals, 0);
        }
#endif
        *scratch = is_last;
    }
    sync_group();
    return *scratch;
}
