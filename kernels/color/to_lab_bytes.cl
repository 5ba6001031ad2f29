// 8U colours to Lab.
//
// @name to lab

#define LAB_TABLE GLOBAL const u16*
#include "color/lab_bytes.cl"

FN void APPLY(const u8* src, NUMBER const s32 matrix[9], GLOBAL const u16* lights,
              GLOBAL const u16* roots, u8* dst) {
    OWN(to_lab)(src, matrix, lights, roots, dst);
}
