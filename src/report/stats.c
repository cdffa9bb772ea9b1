#include "report/stats.h"

#include <math.h>

static const double Z_95 = 1.959963985;
static const double Z_ONE_IN_A_THOUSAND = 3.090232306;
static const Estimate UNKNOWN = {NAN, NAN, NAN, 0};

static Estimate wilson(double rate, double tries, uint64_t of)
{
    double pull = Z_95 * Z_95 / tries;
    double centre = (rate + pull / 2) / (1 + pull);
    double margin = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
    return (Estimate){rate, rate <= 0 ? 0 : centre - margin, rate >= 1 ? 1 : centre + margin, of};
}

Estimate estimate_rate(uint64_t hits, uint64_t tries)
{
    return tries ? wilson((double)hits / (double)tries, (double)tries, tries) : UNKNOWN;
}

void sample_add(Sample *sample, int64_t amount, int64_t out_of)
{
    sample->count += amount || out_of;
    sample->x += amount;
    sample->y += out_of;
    sample->xx += (__int128)amount * amount;
    sample->xy += (__int128)amount * out_of;
    sample->yy += (__int128)out_of * out_of;
}

Sample sample_of_sums(uint64_t count, int64_t sum, __int128 sum_of_squares)
{
    return (Sample){count, .x = sum, .y = count, .xx = sum_of_squares, .xy = sum, .yy = count};
}

/* Of the quotient, by the delta method; NaN from a single deal. */
static double variance(const Sample *sample, double mean)
{
    if (sample->count < 2)
        return NAN;
    double count = (double)sample->count;
    double y = (double)sample->y;
    double scale = (double)sample->xx + mean * mean * (double)sample->yy;
    double squares = scale - 2 * mean * (double)sample->xy;
    /* What is left of two equal terms is rounding. */
    return squares > scale * 1e-14 ? squares / (y * y) * count / (count - 1) : 0;
}

/* Student's 97.5% point, by Fisher's expansion where that is close. */
static double student(uint64_t freedom)
{
    static const double FIRST_FEW[] = {NAN, 12.706, 4.303, 3.182, 2.776, 2.571};
    if (freedom < sizeof FIRST_FEW / sizeof *FIRST_FEW)
        return FIRST_FEW[freedom];
    double n = (double)freedom;
    return Z_95 + (2.3723 + (2.8225 + 2.5558 / n) / n) / n;
}

Estimate sample_mean(const Sample *sample)
{
    if (!sample->y)
        return UNKNOWN;
    double mean = (double)sample->x / (double)sample->y;
    double margin = student(sample->count - 1) * sqrt(variance(sample, mean));
    return (Estimate){mean, mean - margin, mean + margin, sample->count};
}

Estimate sample_amount(const Sample *sample)
{
    Estimate amount = sample_mean(sample);
    if (amount.low < 0 || amount.value == 0)
        amount.low = 0;
    /* Never seen is not the same as impossible. */
    if (amount.value == 0)
        amount.high = estimate_rate(0, sample->count).high;
    return amount;
}

Estimate sample_ratio(const Sample *sample)
{
    Estimate ratio = sample_mean(sample);
    double factor = exp((ratio.high - ratio.value) / ratio.value);
    return (Estimate){ratio.value, ratio.value / factor, ratio.value * factor, ratio.of};
}

Estimate sample_rate(const Sample *sample)
{
    if (!sample->y)
        return UNKNOWN;
    double rate = (double)sample->x / (double)sample->y;
    double spread = variance(sample, rate);
    /* A few deals tell their spread only roughly, so the sample counts for less. */
    if (sample->count < LEAST_DEALS_TO_JUDGE)
        spread *= pow(student(sample->count - 1) / Z_95, 2);
    if (spread > 0)
        return wilson(rate, rate * (1 - rate) / spread, sample->count);
    /* Every deal came out alike, but a few in a longer run might not. */
    double unlike = estimate_rate(0, sample->count).high;
    return (Estimate){rate, rate * (1 - unlike), rate + (1 - rate) * unlike, sample->count};
}

Estimate estimate_difference(Estimate one, Estimate other)
{
    double value = one.value - other.value;
    return (Estimate){value, value - hypot(one.value - one.low, other.high - other.value),
                      value + hypot(one.high - one.value, other.value - other.low),
                      one.of < other.of ? one.of : other.of};
}

bool estimate_is_established(Estimate difference)
{
    return difference.of >= LEAST_DEALS_TO_JUDGE && (difference.low > 0 || difference.high < 0);
}

bool counts_are_uneven(const uint64_t *counts, int count)
{
    double expected = 0;
    for (int i = 0; i < count; i++)
        expected += (double)counts[i] / count;
    if (expected == 0)
        return false;
    double chi_square = 0;
    for (int i = 0; i < count; i++)
        chi_square += ((double)counts[i] - expected) * ((double)counts[i] - expected) / expected;
    /* Wilson and Hilferty: the cube root of a chi-square over its degrees of freedom is nearly normal. */
    double spread = 2.0 / (9 * (count - 1));
    return (cbrt(chi_square / (count - 1)) - (1 - spread)) / sqrt(spread) > Z_ONE_IN_A_THOUSAND;
}
