FN D APPLY(u8 v, GLOBAL const D* table) { return table[v]; }
