// `units` is how many of the result's make a radian, and `turn` is 2 pi.
FN D APPLY(S0 x, S1 y, D units, D turn) {
    const D angle = x == 0 && y == 0 ? 0 : atan2(y, x);
    return (angle < 0 ? angle + turn : angle) * units;
}
