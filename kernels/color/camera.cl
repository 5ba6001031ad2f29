// What both directions of the camera formats share: studio-range Rec. 601, with chroma at half resolution.
//
// FORMAT says where the chroma lies. With V_FIRST, V comes before U there.
#define PAIRS 0   // rows of chroma pairs under the luma, one for two of its rows
#define PLANES 1  // two planes under the luma, each matrix row holding two of their rows
#define PACKED 2  // in the channel that is not LUMA, taking turns along the row

#define FIXED(weight) ((int)((weight) * 1048576.0f + ((weight) < 0 ? -0.5f : 0.5f)))
