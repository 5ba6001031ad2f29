// Puts side by side the four curves that CLAHE blends in each cell, so that a pixel needs one load.
//
// Cell (i, j) lies between the centres of the tiles (i - 1, j - 1) and (i, j). It is row j * (across + 1) + i.
//
// A work-item takes one word of each curve.
//
// @name clahe corners
// @macro T: depth. The depth of the image: 8U or 16U.

KERNEL entry(Grid grid, INPUT(curves), OUTPUT(cells), int across, int down) {
    begin_kernel();
    OPEN(curves); OPEN(cells);
    const Place item = item_place(grid);
    if (item.y >= cells.rows || item.x * (4 / BYTES(T)) >= cells.cols) return;
    const int i = item.y % (across + 1), j = item.y / (across + 1);
    uint corners[4], words[4];
    UNROLL for (int k = 0; k < 4; k++) {
        const int tile = clamp(j - 1 + k / 2, 0, down - 1) * across + clamp(i - 1 + k % 2, 0, across - 1);
        corners[k] = ROW(uint, curves, tile)[item.x];
    }
    UNROLL for (int k = 0; k < 16 / BYTES(T); k++) PACK(T, words, k, UNPACK(T, corners + k % 4, k / 4));
    uint4 vector;
    vector.x = words[0], vector.y = words[1], vector.z = words[2], vector.w = words[3];
    ROW(uint4, cells, item.y)[item.x] = vector;
}
