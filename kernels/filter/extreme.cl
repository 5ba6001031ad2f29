// The least or the greatest of some elements. NaNs are passed over.
//
// @macro GREATEST: flag. Whether it is the greatest.

#define FLOATS_AS_INTEGERS 0
#include "filter/rank_words.cl"

FN Pack either_extreme(Pack a, Pack b, const bool greatest) { return greatest ? greater(a, b) : lesser(a, b); }
FN Pack extreme(Pack a, Pack b) { return either_extreme(a, b, GREATEST); }

// The Pack that loses to every other.
FN Pack no_extreme() {
    if (IS_FLOAT(S)) return ~(Pack)0;
    const Pack signs = !IS_SIGNED(S) ? 0 : BYTES(S) <= 2 ? 0x80008000 : 0x80000000;
    return GREATEST ? signs : ~signs;
}

// Takes a word into the PACKS extremes so far.
FN void take_word(Pack* extremes, Word word) {
    UNROLL for (int p = 0; p < PACKS; p++) extremes[p] = extreme(extremes[p], pack_of(word, p));
}
