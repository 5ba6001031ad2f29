// Sums the template's squares and each of its channels into the first row of `measured`.
//
// A group takes ROWS rows. If there are several groups, each leaves its sums in a later row, and the last adds them up.
//
// @name measure template
// @shared ROWS

#include "prelude/group.cl"
#include "filter/match_sums.cl"

#define ROWS 16
#define WORDS ((int)sizeof(Own) / 4)

typedef struct { Measured each[1 + T_CN]; } Own;
typedef union { Own own; uint words[sizeof(Own) / 4]; } Parcel;

FN Own add(Own a, Own b) {
    UNROLL for (int k = 0; k <= T_CN; k++) a.each[k] += b.each[k];
    return a;
}
DEFINE_GROUP_REDUCE(group_sum, Own, add)

KERNEL entry(INPUT(templ), OUTPUT(measured), ZEROS(arrivals)) {
    begin_kernel();
    OPEN(templ); OPEN(measured);
    SHARED Own scratch[REDUCE_SCRATCH];
    SHARED uint is_last;
    const Own nothing = {{0}};
    Own sums = nothing;
    for (int x = local_id(); x < templ.cols; x += GROUP_SIZE) {
        UNROLL for (int i = 0; i < ROWS * T_CN; i++) {
            const int y = group_id() * ROWS + i / T_CN, c = i % T_CN;
            const Measured shift = IS_SHIFTED ? ROW(T, templ, 0)[c] : 0;
            const Measured element = ROW(T, templ, min(y, templ.rows - 1))[x * T_CN + c];
            const Measured v = y < templ.rows ? element - shift : 0;
            sums.each[0] += v * v, sums.each[1 + c] += v;
        }
    }
    Parcel parcel;
    parcel.own = group_sum(sums, scratch);
    if (group_count() > 1) {
        UNROLL for (int k = 0; k < WORDS; k++) {
            if (local_id() == 0) publish(ROW(uint, measured, 1 + group_id()) + k, parcel.words[k]);
        }
        if (!arrives_last(arrivals, &is_last)) return;
        // The tallest template has fewer groups than a group has items.
        parcel.own = nothing;
        UNROLL for (int k = 0; k < WORDS; k++) {
            if (local_id() < group_count()) parcel.words[k] = published(ROW(uint, measured, 1 + local_id()) + k);
        }
        parcel.own = group_sum(parcel.own, scratch);
    }
    if (local_id() == 0) *ROW(Own, measured, 0) = parcel.own;
}
