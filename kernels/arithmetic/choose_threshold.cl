// Chooses a threshold from 256 counts, whose sum is below 2^31. Each item of one group scores one candidate, and the
// first with the highest score wins. Scores are integers, so every device makes the same choice.

// `fraction` counts 2^-32.
typedef struct { u64 whole, fraction; } Score;
typedef struct { Score score; int threshold; } Candidate;

#if TRIANGLE
// The score is how far the histogram lies below the line from its peak to the end of its longer tail.
FN Candidate candidate(LOCAL const uint* counts, int index) {
    int low = 255, high = 0, peak = 0;
    for (int v = 0; v < 256; v++) {
        if (counts[v]) low = min(low, max(v - 1, 0)), high = min(v + 1, 255);
        if (counts[v] > counts[peak]) peak = v;
    }
    const bool rightwards = peak - low < high - peak;
    const int foot = rightwards ? 255 - high : low, top = rightwards ? 255 - peak : peak;
    const s64 gap = (s64)counts[peak] * index - (s64)(top - foot) * counts[rightwards ? 255 - index : index];
    const bool counts_in = index > foot && index <= top && gap > 0;
    const int before = (counts_in ? index : foot) - 1;
    const Candidate result = {{counts_in ? (u64)gap : 0, 0}, rightwards ? 255 - before : before};
    return result;
}
#else
// Adds sum^2 / count, in parts that each fit 64 bits.
FN Score with_class(Score score, u64 sum, u64 count) {
    const u64 mean = sum / count, rest = sum % count;
    const u64 fraction = score.fraction + (rest * rest % count << 32) / count;
    score.whole += mean * (sum + rest) + rest * rest / count + (fraction >> 32);
    score.fraction = (uint)fraction;
    return score;
}

// Otsu's variance between the two classes rises and falls with the total of their sum^2 / count.
FN Candidate candidate(LOCAL const uint* counts, int index) {
    u64 count = 0, sum = 0, low_count = 0, low_sum = 0;
    for (int v = 0; v < 256; v++) {
        count += counts[v], sum += (u64)counts[v] * v;
        if (v == index) low_count = count, low_sum = sum;
    }
    Candidate result = {{0, 0}, index};
    if (low_count == 0 || low_count == count) return result;
    result.score = with_class(with_class(result.score, low_sum, low_count), sum - low_sum, count - low_count);
    return result;
}
#endif

KERNEL entry(IMAGE(histogram), IMAGE(chosen)) {
    OPEN(histogram);
    OPEN(chosen);
    SHARED uint counts[256];
    SHARED u64 wholes[256], fractions[256];
    const int index = local_id();
    counts[index] = ROW(uint, histogram, 0)[index];
    sync_group();
    const Candidate own = candidate(counts, index);
    wholes[index] = own.score.whole, fractions[index] = own.score.fraction;
    sync_group();
    bool beaten = false;
    for (int other = 0; other < 256; other++) {
        const bool on_fraction = fractions[other] + (other < index) > own.score.fraction;
        beaten |= wholes[other] + on_fraction > own.score.whole;
    }
    if (!beaten) ROW(s32, chosen, 0)[0] = own.threshold;
}
