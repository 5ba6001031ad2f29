// Lists the places of an 8UC1 image's pixels that are not 0, in row order, in three launches.
//
// A group takes GROUP_FLAGS consecutive pixels in that order. `starts` has one entry for each group.
//
// @macro STEP: choice. Which launch it is.
// @shared ITEM_FLAGS GROUP_FLAGS

#include "prelude/group.cl"

// Each group writes its count to `starts`.
#define STEP_COUNT 0
// One group turns the counts into each group's first index in the list, by a prefix sum, and writes the list's length.
#define STEP_SUM 1
// Each group writes its places, as far as there is room.
#define STEP_LIST 2

#define ITEM_FLAGS 16
#define GROUP_FLAGS (GROUP_SIZE * ITEM_FLAGS)

FN uint add(uint a, uint b) { return a + b; }
DEFINE_GROUP_SCAN(sum_before, uint, add)

FN Place next_place(Image flags, Place at) {
    if (++at.x == flags.cols) at.x = 0, at.y++;
    return at;
}

KERNEL entry(INPUT(flags), OUTPUT(starts), OUTPUT(places), OUTPUT(count)) {
    begin_kernel();
    OPEN(flags);
    OPEN(starts);
    OPEN(places);
    OPEN(count);
    SHARED uint scratch[SCAN_SCRATCH];
    GLOBAL uint* start = ROW(uint, starts, 0);
    uint all;
#if STEP == STEP_SUM
    uint total = 0;
    NO_UNROLL for (int first = 0; first < starts.cols; first += GROUP_SIZE, total += all) {
        const int group = first + local_id();
        const uint before = sum_before(group < starts.cols ? start[group] : 0, 0, &all, scratch);
        if (group < starts.cols) start[group] = total + before;
    }
    if (local_id() == 0) ROW(uint, count, 0)[0] = min(total, (uint)places.cols);
#else
    const uint index = group_id() * GROUP_FLAGS + local_id() * ITEM_FLAGS;
    const Place first = {(int)(index % flags.cols), (int)(index / flags.cols)};
    // A bit for each of this work-item's pixels.
    uint set = 0;
    Place at = first;
    for (int k = 0; k < ITEM_FLAGS && at.y < flags.rows; k++, at = next_place(flags, at)) {
        set |= (uint)(row_at(flags, at.y)[at.x] != 0) << k;
    }
    uint slot = sum_before(popcount(set), 0, &all, scratch);
    if (STEP == STEP_COUNT) {
        if (local_id() == 0) start[group_id()] = all;
        return;
    }
    slot += start[group_id()];
    for (at = first; set && slot < (uint)places.cols; set >>= 1, at = next_place(flags, at)) {
        if (set & 1) ROW(Place, places, 0)[slot++] = at;
    }
#endif
}
