//! Histograms and integral images.
