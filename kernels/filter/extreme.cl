// The least or the greatest of some elements. NaNs are passed over.
//
// @macro GREATEST: flag. Whether it is the greatest.

#define FLOATS_AS_INTEGERS 0
#include "filter/rank_words.cl"

FN Pack extreme(Pack a, Pack b) { return GREATEST ? greater(a, b) : lesser(a, b); }

// The Pack that loses to every other.
FN Pack no_extreme() {
    if (IS_FLOAT(S)) return ~(Pack)0;
    const Pack signs = !IS_SIGNED(S) ? 0 : BYTES(S) <= 2 ? 0x80008000 : 0x80000000;
    return GREATEST ? signs : ~signs;
}
