// The sums down each column of a window, which match_columns.cl makes and match_scores.cl adds up.
//
// Each row of places has PARTS rows of them: the squares, each channel if the score is centred, and unless the image is
// 8U, all the squares that the running sum has ever held. Its rounding errors grow with those.

#include "filter/match_sums.cl"

#define SUMMED_CHANNELS (IS_CENTRED ? T_CN : 0)
#define RUNNING_PARTS (1 + SUMMED_CHANNELS)
#define PARTS (RUNNING_PARTS + !IS_U8(T))

#if IS_U8(T)
typedef s32 Part;
#else
typedef FLOAT Part;
#endif
