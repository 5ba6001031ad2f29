// What Canny's steps share. Until the last, the edge map also holds weak pixels: edges only if joined to a strong one.
//
// @shared PIXELS

#pragma once

// The pixels of a work-item.
#define PIXELS 4

#define WEAK 1
#define STRONG 255

// Weak pixels form a forest, in which each has a label and `parents` holds its parent's, which is never greater.
// All strong pixels are one root, with a label below all others.
#define STRONG_LABEL 0u
FN uint label_at(Image edges, int x, int y) { return (uint)y * edges.cols + x + 1; }
FN GLOBAL uint* parent_of(Image parents, uint label) { return ROW(uint, parents, 0) + (label - 1); }
