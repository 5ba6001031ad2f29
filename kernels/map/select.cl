FN D APPLY(u8 mask, D selected, D other) { return mask ? selected : other; }
