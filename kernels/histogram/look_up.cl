// A byte's entry in a table.
//
// @name equalize

FN D APPLY(u8 v, GLOBAL const D* table) { return table[v]; }
