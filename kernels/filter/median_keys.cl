// Elements as unsigned keys in their own order, so that floats need no arithmetic and NaNs have a place.
//
// @uses S

#define BITS (8 * BYTES(S))
#if BITS == 64
typedef u64 Key;
#else
typedef uint Key;
#endif
#define SIGN ((Key)1 << (BITS - 1))

FN Key key_of(Key bits) { return IS_FLOAT(S) && bits >= SIGN ? ~bits : IS_SIGNED(S) ? bits ^ SIGN : bits; }
FN Key bits_of(Key key) { return IS_FLOAT(S) && key < SIGN ? ~key : IS_SIGNED(S) ? key ^ SIGN : key; }
