// The source pixels that an output pixel covers along one axis, and their weights.
//
// A box that extends past the edge gives the mean of the pixels that are inside.
//
// @uses S0 OWN

#include "geometry/shortcuts.cl"

// Floats are divided by the box's area at the end, so that a flat image stays exactly flat. Integers are rounded
// anyway, so their weights are scaled instead, which is faster.
#define DIVIDES (IS_FLOAT(S0) || BYTES(S0) == 4)

// `total` is the span's length, and `whole_share` the weight of a pixel that lies wholly in it.
typedef struct { int first, last; f32 first_weight, last_weight, total, whole_share; } OWN(Span);

// Where output pixel i starts in the source, as a whole part and a fraction that stays precise in large images.
FN int OWN(edge)(int i, f32 scale, f32 rest, f32* fraction) {
    const f32 whole = floor(i * scale), part = fma((f32)i, rest, fma((f32)i, scale, -whole));
    const f32 carry = floor(part + 1e-5f);
    *fraction = part - carry < 1e-5f ? 0.0f : part - carry;
    return (int)whole + (int)carry;
}

FN OWN(Span) OWN(span)(int i, f32 scale, f32 rest, int length) {
    f32 start, end;
    OWN(Span) span;
    span.first = min(OWN(edge)(i, scale, rest, &start), length - 1);
    span.last = OWN(edge)(i + 1, scale, rest, &end);
    if (end == 0.0f || span.last >= length) span.last = max(min(span.last, length) - 1, span.first), end = 1.0f;
    span.first_weight = 1.0f - start, span.last_weight = end;
    span.total = span.last - span.first + end - start;
    span.whole_share = DIVIDES ? 1.0f : reciprocal(span.total);
    return span;
}

// The weight of pixel i, which is in the span.
FN f32 OWN(share)(OWN(Span) span, int i) {
    const f32 inside = (i == span.first ? span.first_weight : 1.0f) - (i == span.last ? 1.0f - span.last_weight : 0.0f);
    return inside * span.whole_share;
}

// The mean, from the weighted sum of a box whose spans have these totals.
FN REAL(S0) OWN(mean)(REAL(S0) sum, f32 across, f32 down) { return DIVIDES ? sum / ((REAL(S0))across * down) : sum; }
