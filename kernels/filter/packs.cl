// Compares all the elements of a word at once. Here a Word is 4 bytes of a row, or one element of 8.
//
// Words are compared as Packs. A Pack of small elements has two 16-bit halves. Bytes take two Packs, and lie in the
// high byte of each half: what is in the low byte cannot change which high byte wins.
//
// @uses S FLOATS_AS_INTEGERS

#if BYTES(S) == 8
#define WORD_BYTES 8
typedef u64 Word;
typedef s64 SignedWord;
#else
#define WORD_BYTES 4
typedef uint Word;
typedef int SignedWord;
#endif
typedef Word Pack;
#define PACKS (BYTES(S) == 1 ? 2 : 1)

#if BYTES(S) <= 2 && IS_SIGNED(S)
FN Pack lesser(Pack a, Pack b) { return min_s16_pairs(a, b); }
FN Pack greater(Pack a, Pack b) { return max_s16_pairs(a, b); }
#elif BYTES(S) <= 2
FN Pack lesser(Pack a, Pack b) { return min_u16_pairs(a, b); }
FN Pack greater(Pack a, Pack b) { return max_u16_pairs(a, b); }
#elif !IS_FLOAT(S) || FLOATS_AS_INTEGERS
FN Pack lesser(Pack a, Pack b) { return min((SignedWord)a, (SignedWord)b); }
FN Pack greater(Pack a, Pack b) { return max((SignedWord)a, (SignedWord)b); }
#elif BYTES(S) == 4
FN Pack lesser(Pack a, Pack b) { return f32_bits(fmin(bits_f32(a), bits_f32(b))); }
FN Pack greater(Pack a, Pack b) { return f32_bits(fmax(bits_f32(a), bits_f32(b))); }
#else
FN Pack lesser(Pack a, Pack b) { return f64_bits(fmin(bits_f64(a), bits_f64(b))); }
FN Pack greater(Pack a, Pack b) { return f64_bits(fmax(bits_f64(a), bits_f64(b))); }
#endif

// Pack number p of a word.
FN Pack pack_of(Word word, const int p) { return p ? word << 8 : word; }

FN Word word_of(const Pack* packs) { return PACKS == 1 ? packs[0] : pick_bytes(packs[0], packs[PACKS - 1], 0x3715); }
