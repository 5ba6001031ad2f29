// An integer with its bits shifted.
//
// @macro LEFT: flag. It shifts to the left, and not to the right.

FN D APPLY(S0 v, S1 count) { return LEFT ? (D)((uint)v << count) : (D)((s32)v >> count); }
