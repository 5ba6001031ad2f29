//! Edge-preserving smoothing: the bilateral filter and mean shift.
