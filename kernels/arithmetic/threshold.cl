// Threshold with a limit that the caller gave.

#include "arithmetic/threshold_rule.cl"

FN D APPLY(S0 v, NUMBER S1 limit, NUMBER D high) { return OWN(thresholded)(v, limit, high); }
