// What Canny's steps share. Until the last step, the edge map also holds weak pixels, which become edges only if they
// are connected to a strong one.

#pragma once

#define WEAK 1
#define STRONG 255

// Weak pixels form a union-find forest. Each has a label, and `parents` holds its parent's label, which is never
// greater than its own. All strong pixels share one root, whose label is the lowest.
#define STRONG_LABEL 0u
FN uint label_at(Image edges, int x, int y) { return (uint)y * edges.cols + x + 1; }
FN GLOBAL uint* parent_of(Image parents, uint label) { return ROW(uint, parents, 0) + (label - 1); }
