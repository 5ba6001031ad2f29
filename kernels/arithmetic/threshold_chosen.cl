// Threshold with a limit that choose_threshold.cl left in memory.
//
// @name threshold

#include "arithmetic/threshold_rule.cl"

FN D APPLY(S0 v, GLOBAL const S1* limit, NUMBER D high) { return OWN(thresholded)(v, *limit, high); }
