// A 32F element to a small whole power, by multiplying. The result is exact if 32F can hold it.
//
// @name pow
// @shared MAX_POWER

#define MAX_POWER 7

FN f32 APPLY(f32 v, NUMBER s32 power) {
    const f32 square = v * v;
    return (power & 1 ? v : 1) * (power & 2 ? square : 1) * (power & 4 ? square * square : 1);
}
