/* Estimates with their 95% intervals. Samples hold whole sums, so the order of the games can't show. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* With nothing to go by, all three are NaN. */
typedef struct {
    double value, low, high;
    uint64_t of; /* how many independent observations stand behind it */
} Estimate;

/* Independent tries, by Wilson's interval. */
Estimate estimate_rate(uint64_t hits, uint64_t tries);

/* Pairs of "so much, out of so many", one pair for each independent deal. What happens within a deal need
 * not be independent. Zero it to begin. */
typedef struct {
    uint64_t count;
    __int128 x, y, xx, xy, yy;
} Sample;

/* A pair of zeroes says nothing, and is left out. */
void sample_add(Sample *sample, int64_t amount, int64_t out_of);

/* As if each of `count` amounts had been added, out of 1. */
Sample sample_of_sums(uint64_t count, int64_t sum, __int128 sum_of_squares);

/* All the amounts over all the "out of": a mean, or a paired difference. */
Estimate sample_mean(const Sample *sample);
/* The same for amounts that are never negative. */
Estimate sample_amount(const Sample *sample);
/* The same for two things that were both counted, on a scale of logarithms. */
Estimate sample_ratio(const Sample *sample);
/* The same for amounts from none to all, by Wilson's interval on the sample's effective size. */
Estimate sample_rate(const Sample *sample);

/* The first less the second, of two independent estimates, by Newcombe's method. It has as much behind it as
 * the weaker of them. */
Estimate estimate_difference(Estimate one, Estimate other);

enum { LEAST_DEALS_TO_JUDGE = 30 };

/* Whether a difference has enough deals behind it, and an interval clear of zero. */
bool estimate_is_established(Estimate difference);

/* Whether counts of outcomes that should be equally likely differ by more than luck does once in a thousand
 * times, by Pearson's test. */
bool counts_are_uneven(const uint64_t *counts, int count);
