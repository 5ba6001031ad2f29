// One of two elements, as a mask chooses.
//
// @name mask
// @moves_only

FN D APPLY(u8 mask, D selected, D other) { return mask ? selected : other; }
