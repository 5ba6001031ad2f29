FN D APPLY(S0 v, S1 count) { return LEFT ? (D)((uint)v << count) : (D)((s32)v >> count); }
