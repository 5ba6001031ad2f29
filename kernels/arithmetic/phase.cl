// The angle of the vector (x, y). `units` converts radians to the result's unit, and `turn` is 2 pi.
//
// @heavy

FN D APPLY(S0 x, S1 y, NUMBER D units, NUMBER D turn) {
    const D angle = x == 0 && y == 0 ? 0 : atan2(y, x);
    return (angle < 0 ? angle + turn : angle) * units;
}
