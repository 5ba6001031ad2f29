// 255 where a relates to b as RELATION says, else 0.
//
// @macro RELATION: CmpType. How a must relate to b.
// @enum RELATION: CmpType

FN D APPLY(S0 a, S1 b) {
    switch (RELATION) {
        case RELATION_EQUAL: return a == b ? 255 : 0;
        case RELATION_GREATER_THAN: return a > b ? 255 : 0;
        case RELATION_GREATER_EQUAL: return a >= b ? 255 : 0;
        case RELATION_LESS_THAN: return a < b ? 255 : 0;
        case RELATION_LESS_EQUAL: return a <= b ? 255 : 0;
        default: return a != b ? 255 : 0;
    }
}
