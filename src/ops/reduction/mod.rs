//! Sums, norms and extremes.
