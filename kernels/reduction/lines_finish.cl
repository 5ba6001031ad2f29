// Merges the totals of each line's parts, which lie one below the other. A group takes 2^width_log2 columns of them.
//
// @name reduce parts

#include "reduction/lines_merge.cl"

KERNEL entry(INPUT(parts), OUTPUT(dst), int width_log2, Finish finish) {
    begin_kernel();
    SHARED Total scratch[GROUP_SIZE];
    OPEN(parts); OPEN(dst);
    const int id = local_id(), turn = id >> width_log2;
    const u64 element = ((u64)group_id() << width_log2) + (id & ((1 << width_log2) - 1));
    const bool is_inside = element < (u64)(finish.down ? dst.cols : dst.rows) * S_CN;
    Total total = no_total();
    for (int y = turn; is_inside && y < parts.rows; y += GROUP_SIZE >> width_log2) {
        total = combine(total, ROW(Total, parts, y)[element]);
    }
    scratch[id] = total;
    merge_turns(scratch, 1, width_log2);
    if (is_inside && turn == 0) store_result(dst, finish, element / S_CN, element % S_CN, scratch[id]);
}
