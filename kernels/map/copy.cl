// An element, unchanged.
//
// @moves_only

FN D APPLY(S0 v) { return v; }
