// Looks each byte up in a table. The table has either one channel for all of the image's channels, or one for each.
//
// @moves_only

FN void APPLY(const S0* v, GLOBAL const D* table, D* result) {
    UNROLL for (int c = 0; c < D_CN; c++) result[c] = table[(u8)v[c] * S1_CN + c % S1_CN];
}
