// The sample of a 4:2:0 chroma plane that belongs to a pixel. The plane's rows count from `first`.
//
// @name chroma
// @macro PAIRED_ROWS: flag. Each row of the source holds two rows of the plane.
// @moves_only
// @folds

FN void APPLY(int x, int y, Source src, NUMBER int first, D* dst) {
    const int row = first + (y >> 1);
    TAP(src, (x >> 1) + (PAIRED_ROWS ? (row & 1) * (src.cols >> 1) : 0), PAIRED_ROWS ? row >> 1 : row, dst);
}
