// Chooses a threshold from a histogram whose sum is below 2^31. It has 256 bins, or for Otsu a multiple of that.
//
// One group runs. Each item finds the best threshold in its share of the bins, and the first item with the highest
// score wins. Scores are integers, so every device makes the same choice.
//
// @macro TRIANGLE: flag. It uses the triangle method, and not Otsu's.

// A fixed-point number: `fraction` is in units of 2^-32.
typedef struct { u64 whole, fraction; } Score;
typedef struct { Score score; int threshold; } Candidate;

FN bool is_higher(Score a, Score b) { return a.whole + (a.fraction > b.fraction) > b.whole; }

#if TRIANGLE
// The score is how far the histogram lies below the line from its peak to the end of its longer tail.
FN Candidate candidate(Image histogram, LOCAL const uint* counts, LOCAL const u64* sums, int index) {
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

// Maximising Otsu's between-class variance is the same as maximising the total of sum^2 / count over both classes.
FN Candidate candidate(Image histogram, LOCAL const uint* counts, LOCAL const u64* sums, int index) {
    u64 count = 0, sum = 0, low_count = 0, low_sum = 0;
    for (int other = 0; other < GROUP_SIZE; other++) {
        if (other == index) low_count = count, low_sum = sum;
        count += counts[other], sum += sums[other];
    }
    const int share = histogram.cols / GROUP_SIZE;
    Candidate best = {{0, 0}, index * share};
    for (int v = index * share; v < (index + 1) * share; v++) {
        const u64 here = ROW(uint, histogram, 0)[v];
        low_count += here, low_sum += here * v;
        if (here == 0 || low_count == count) continue;
        const Score none = {0, 0};
        const Score score = with_class(with_class(none, low_sum, low_count), sum - low_sum, count - low_count);
        if (is_higher(score, best.score)) best.score = score, best.threshold = v;
    }
    return best;
}
#endif

KERNEL entry(INPUT(histogram), OUTPUT(chosen)) {
    begin_kernel();
    OPEN(histogram);
    OPEN(chosen);
    // For each item's share of the bins: its pixels, the sum of their values, and its best score.
    SHARED uint counts[GROUP_SIZE];
    SHARED u64 sums[GROUP_SIZE];
    SHARED Score scores[GROUP_SIZE];
    const int index = local_id(), share = histogram.cols / GROUP_SIZE;
    u64 count = 0, sum = 0;
    for (int v = index * share; v < (index + 1) * share; v++) {
        count += ROW(uint, histogram, 0)[v], sum += (u64)ROW(uint, histogram, 0)[v] * v;
    }
    counts[index] = count, sums[index] = sum;
    sync_group();
    const Candidate own = candidate(histogram, counts, sums, index);
    scores[index] = own.score;
    sync_group();
    bool is_beaten = false;
    for (int other = 0; other < GROUP_SIZE; other++) {
        is_beaten |= other < index ? !is_higher(own.score, scores[other]) : is_higher(scores[other], own.score);
    }
    if (!is_beaten) ROW(s32, chosen, 0)[0] = own.threshold;
}
