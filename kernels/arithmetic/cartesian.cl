// One coordinate of the vector with a given length and angle. `unit` converts the angle to radians.
//
// @name polar_to_cart
// @macro IS_Y: flag. It gives y, and not x.
// @heavy

FN D APPLY(S0 magnitude, S1 angle, NUMBER D unit) { return magnitude * (IS_Y ? sin(angle * unit) : cos(angle * unit)); }
