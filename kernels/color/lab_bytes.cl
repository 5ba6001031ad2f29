// 8U colours to Lab, computed in fixed point as OpenCV does.
//
// `lights` maps each 8U value to linear light, scaled to LAB_WHITE. `roots` maps such a light to Lab's cube root, with
// 15 bits of fraction. `matrix` converts to X, Y and Z relative to white, with 12 bits of fraction.
//
// @uses OWN LAB_TABLE
// @shared LAB_WHITE

#include "color/library.cl"

#define LAB_WHITE (8 * 255)

FN void OWN(to_lab)(const u8* src, const s32* matrix, LAB_TABLE lights, LAB_TABLE roots, u8* dst) {
    int light[3], root[3];
    UNROLL for (int c = 0; c < 3; c++) light[c] = lights[src[c]];
    UNROLL for (int c = 0; c < 3; c++) {
        const int share = matrix[3 * c] * light[0] + matrix[3 * c + 1] * light[1] + matrix[3 * c + 2] * light[2];
        root[c] = roots[descale_s32(share, 12)];
    }
    // L is 116 * root - 16, and is stored times 2.55.
    dst[0] = CAST(u8, s32, descale_s32(296 * root[1] - 1336934, 15));
    dst[1] = CAST(u8, s32, descale_s32(500 * (root[0] - root[1]), 15) + 128);
    dst[2] = CAST(u8, s32, descale_s32(200 * (root[1] - root[2]), 15) + 128);
    MAKE_OPAQUE(dst);
}
