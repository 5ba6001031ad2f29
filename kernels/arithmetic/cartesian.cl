// One coordinate of the vector with a length and an angle. `unit` is the angle's, in radians.
//
// @name polar_to_cart
// @macro IS_Y: flag. It gives y, and not x.
// @heavy

FN D APPLY(S0 magnitude, S1 angle, NUMBER D unit) { return magnitude * (IS_Y ? sin(angle * unit) : cos(angle * unit)); }
