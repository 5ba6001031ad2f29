// The table has TABLE_CN channels: one for all of the image's, or one for each.
FN void APPLY(const S0* v, GLOBAL const D* table, D* result) {
    UNROLL for (int c = 0; c < D_CN; c++) result[c] = table[(u8)v[c] * TABLE_CN + c % TABLE_CN];
}
