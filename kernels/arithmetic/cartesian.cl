// One coordinate of the vector with a given length and angle. `degree` is one degree in radians.
//
// @name polar_to_cart
// @macro IS_Y: flag. It gives y, and not x.
// @macro IN_DEGREES: flag. The angle is in degrees.
// @heavy

FN D APPLY(S0 magnitude, S1 angle, NUMBER D degree) {
    if (!IN_DEGREES) return magnitude * (IS_Y ? sin(angle) : cos(angle));
    // Whole right angles are taken off first, which is exact in degrees, so a coordinate near 0 keeps its digits.
    const D right_angles = rint(angle * (1.0f / 90)), rest = fma(right_angles, (D)-90, angle) * degree;
    // A cosine is the sine of one more right angle.
    const int quadrant = (int)(right_angles - 4 * rint(right_angles * 0.25f)) + !IS_Y;
    const D sine = sin(rest), cosine = cos(rest), along = quadrant & 1 ? cosine : sine;
    return magnitude * (quadrant & 2 ? 0 - along : along);
}
