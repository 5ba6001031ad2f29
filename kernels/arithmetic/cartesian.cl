// FUNCTION is cos or sin, and `unit` is the angle's in radians.
FN D APPLY(S0 magnitude, S1 angle, D unit) { return magnitude * FUNCTION(angle * unit); }
