// `Stored` is the unsigned type of an element's size, for moving its bits.
//
// @uses S

#if BYTES(S) == 1
typedef u8 Stored;
#elif BYTES(S) == 2
typedef u16 Stored;
#elif BYTES(S) == 4
typedef uint Stored;
#else
typedef u64 Stored;
#endif
