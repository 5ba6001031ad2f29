// filter/packs.cl for a window's function, with names that are that function's own.
//
// @uses S0 OWN RUN LEAD

#define S S0
#define Word OWN(Word)
#define SignedWord OWN(SignedWord)
#define Pack OWN(Pack)
#define lesser OWN(lesser)
#define greater OWN(greater)
#define pack_of OWN(pack_of)
#define word_of OWN(word_of)
#include "filter/packs.cl"

#define RUN_WORDS (RUN * BYTES(S) / 4)

// Pack number p of word w of the run, moved along its row by `elements`.
FN Pack OWN(pack_at)(const uint* src, const int w, const int elements, const int p) {
    const int at = 4 * w + (LEAD + elements) * BYTES(S);
    return at % 4 ? funnel(src[at / 4], src[at / 4 + 1], 8 * (at % 4 - p)) : pack_of(src[at / 4], p);
}
