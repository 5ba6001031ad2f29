// The reduction template: a whole image becomes one State, in one launch.
//
// Include it after State, no_state, merge_state, absorb and finish are defined. Each group publishes its State in
// `partials`, and the one that arrives last merges them in the order of the groups' numbers. If HAS_SHORTCUT, the
// includer has a quicker way to merge and finish. On a CPU, its state_of_rows takes the place of absorb.
//
// @macro D: pixel. The type of `dst`.
// @uses HAS_SHORTCUT
// @shared MOST_GROUPS MAX_STATE_WORDS

#include "prelude/group.cl"
#include "reduction/walk.cl"

#define MOST_GROUPS 1024
#define STATE_WORDS ((int)sizeof(State) / 4)
// The host sizes `partials` by this, so a larger State must not compile.
#define MAX_STATE_WORDS 32
typedef char StateFits[STATE_WORDS <= MAX_STATE_WORDS ? 1 : -1];
typedef union { State state; uint words[STATE_WORDS]; } Parcel;

DEFINE_GROUP_REDUCE(reduce_states, State, merge_state)

FN State merge_published(GLOBAL uint* partials) {
    State state = no_state();
    // Unrolling lets the loads overlap.
#if PTX_ARCH
    UNROLL
#endif
    for (uint first = 0; first < (PTX_ARCH ? MOST_GROUPS : group_count()); first += GROUP_SIZE) {
        const uint group = first + local_id();
        Parcel parcel;
        parcel.state = no_state();
        UNROLL for (int k = 0; k < STATE_WORDS; k++) {
            if (group < group_count()) parcel.words[k] = published(partials + k * group_count() + group);
        }
        state = merge_state(state, parcel.state);
    }
    return state;
}

// Limits the registers so that all groups can run at once, except where that would make the kernel spill.
KERNEL_FITTING(STATE_WORDS <= 6 && WORDS == 4 && !PAIRED && !MASKED ? 4 : 1)
entry(Walk walk, INPUT(src), INPUT(other), INPUT(mask), OUTPUT(partials), ZEROS(arrivals), OUTPUT(dst),
      OUTPUT(places), f64 wanted) {
    begin_kernel_reading(src, PIXEL_BYTES, UPWARDS);
    SHARED State scratch[REDUCE_SCRATCH];
    SHARED uint is_last;
    OPEN(src); OPEN(other); OPEN(mask); OPEN(partials); OPEN(dst); OPEN(places);
    const Inputs in = INPUTS(src, other, mask);

    State state = no_state();
#if ON_CPU
    if (local_id() == 0) state = state_of_rows(in, own_rows(src));
#else
    for (Place at = first_place(walk); at.y < src.rows;) {
        Segment segments[BATCH];
        load_batch(segments, in, walk, &at);
        UNROLL for (int k = 0; k < BATCH; k++) {
            if (segments[k].end == 0) continue;
            absorb(&state, &segments[k]);
        }
    }
#endif

    Parcel parcel;
    parcel.state = reduce_states(state, scratch);
#if HAS_SHORTCUT
    if (allows_shortcut(src)) {
        if (local_id() == 0) finish_by_shortcut(parcel.state, (GLOBAL u64*)arrivals, dst, wanted);
        return;
    }
#endif
    GLOBAL uint* words = ROW(uint, partials, 0);
    if (local_id() == 0) {
        UNROLL for (int k = 0; k < STATE_WORDS; k++) publish(words + k * group_count() + group_id(), parcel.words[k]);
    }
    if (!arrives_last(arrivals, &is_last)) return;
    state = reduce_states(merge_published(words), scratch);
    if (local_id() == 0) finish(state, in, dst, places, wanted);
}
