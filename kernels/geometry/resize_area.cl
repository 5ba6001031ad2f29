// The mean of the source over the box that an output pixel covers. `scale` is as in resize.cl.
//
// BOX is the box's side where that is small, whole, and divides the source; else 0. With CLIPPED, a box that hangs
// over the edge is the mean of what is inside; without, the missing pixels count as 0. Other small boxes touch at most
// WINDOW columns, which are loaded at once; for large ones it is 0.

typedef struct { int first, last; f32 first_weight, last_weight, total; } OWN(Span);

// Where the edge before output pixel i falls in the source: a whole part and a fraction that large images keep too.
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
    span.total = CLIPPED ? span.last - span.first + end - start : scale;
    return span;
}

FN f32 OWN(weight)(OWN(Span) span, int i) {
    return (i == span.first ? span.first_weight : 1.0f) - (i == span.last ? 1.0f - span.last_weight : 0.0f);
}

FN void APPLY(int x, int y, Source src, const f32* scale, D* dst) {
    typedef REAL(S0) Real;
    Real sum[S0_CN] = {0};
#if BOX
    const Real area = BOX * BOX;
    UNROLL for (int j = 0; j < BOX; j++) {
        Real taps[BOX * S0_CN];
        TAPS(src, x * BOX, y * BOX + j, BOX, taps);
        UNROLL for (int k = 0; k < BOX * S0_CN; k++) sum[k % S0_CN] += taps[k];
    }
#else
    const OWN(Span) across = OWN(span)(x, scale[0], scale[2], src.cols);
    const OWN(Span) down = OWN(span)(y, scale[1], scale[3], src.rows);
    const Real area = (Real)across.total * down.total;
#if WINDOW
    const int left = min(across.first, src.cols - WINDOW);
    Real weights[WINDOW];
    UNROLL for (int k = 0; k < WINDOW; k++) {
        weights[k] = left + k >= across.first && left + k <= across.last ? OWN(weight)(across, left + k) : 0;
    }
    _Pragma("unroll 2") for (int j = down.first; j <= down.last; j++) {
        Real taps[WINDOW * S0_CN], row[S0_CN] = {0};
        TAPS(src, left, j, WINDOW, taps);
        UNROLL for (int e = 0; e < WINDOW * S0_CN; e++) {
            // A float beside the box may be infinite or NaN.
            const Real weight = weights[e / S0_CN], tap = IS_FLOAT(S0) && weight == 0 ? 0 : taps[e];
            row[e % S0_CN] = fma(tap, weight, row[e % S0_CN]);
        }
        UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = fma(row[c], (Real)OWN(weight)(down, j), sum[c]);
    }
#else
    // Large boxes would lose their later rows to rounding, so the error of each addition is carried along.
    Real lost[S0_CN] = {0};
    NO_UNROLL for (int j = down.first; j <= down.last; j++) {
        NO_UNROLL for (int run = across.first; run <= across.last; run += 256) {
            Real row[S0_CN] = {0};
            NO_UNROLL for (int k = run; k <= min(run + 255, across.last); k++) {
                Real tap[S0_CN];
                TAPS(src, k, j, 1, tap);
                UNROLL for (int c = 0; c < S0_CN; c++) row[c] = fma(tap[c], (Real)OWN(weight)(across, k), row[c]);
            }
            UNROLL for (int c = 0; c < S0_CN; c++) {
                const Real term = fma(row[c], (Real)OWN(weight)(down, j), lost[c]), next = sum[c] + term;
                lost[c] = isfinite(next) ? term - (next - sum[c]) : 0;
                sum[c] = next;
            }
        }
    }
#endif
#endif
    UNROLL for (int c = 0; c < S0_CN; c++) {
        dst[c] = CAST(D, REAL(S0), TIES_UP ? floor(sum[c] / area + 0.5f) : sum[c] / area);
    }
}
