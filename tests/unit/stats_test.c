#include "support/check.h"

#include "base/rng.h"
#include "report/report.h"

#include <math.h>

#define assert_near(value, wanted) assert_true(fabs((value) - (wanted)) < 0.0005)

TEST(a_rate_has_wilsons_interval)
{
    assert_near(estimate_rate(81, 263).low, 0.2553);
    assert_near(estimate_rate(81, 263).high, 0.3662);
    assert_true(estimate_rate(0, 20).low == 0);
    assert_near(estimate_rate(0, 20).high, 0.1611);
    assert_true(isnan(estimate_rate(0, 0).value));
}

TEST(a_mean_has_students_interval)
{
    Sample sample = {0};
    for (int amount = 1; amount <= 10; amount++)
        sample_add(&sample, amount, 1);
    Estimate mean = sample_mean(&sample);
    assert_near(mean.value, 5.5);
    assert_near(mean.high, 5.5 + 2.2622 * sqrt(55.0 / 6 / 10));
}

TEST(copies_of_one_game_do_not_narrow_an_interval)
{
    Sample copied = {0};
    for (int deal = 0; deal < 1000; deal++)
        sample_add(&copied, deal < 300 ? 5 : 0, 5);
    assert_near(sample_rate(&copied).low, estimate_rate(300, 1000).low);
    assert_near(sample_rate(&copied).high, estimate_rate(300, 1000).high);
}

static bool holds(Estimate estimate, double truth)
{
    return estimate.low <= truth && truth <= estimate.high;
}

/* One player wins 30% of the deals, and one of two rivals 40%. */
TEST(nineteen_intervals_in_twenty_hold_the_truth)
{
    enum { STUDIES = 2000, DEALS = 400 };
    Rng rng = rng_seeded(1, 0);
    int held[3] = {0};
    for (int study = 0; study < STUDIES; study++) {
        Sample rate = {0}, lead = {0}, ratio = {0};
        for (int deal = 0; deal < DEALS; deal++) {
            int draw = rng_below(&rng, 10);
            int ours = draw < 3, theirs = draw >= 6;
            sample_add(&rate, theirs, 2);
            sample_add(&lead, 2 * ours - theirs, 2);
            sample_add(&ratio, 2 * ours, theirs);
        }
        held[0] += holds(sample_rate(&rate), 0.2);
        held[1] += holds(sample_mean(&lead), 0.1);
        held[2] += holds(sample_ratio(&ratio), 1.5);
    }
    for (int kind = 0; kind < 3; kind++)
        assert_in_range(held[kind], STUDIES * 93 / 100, STUDIES * 97 / 100);
}

TEST(the_interval_of_a_rate_holds_the_truth_with_a_few_tables_too)
{
    enum { STUDIES = 2000 };
    Rng rng = rng_seeded(1, 0);
    for (int tables = 2; tables <= 6; tables++) {
        int held = 0;
        for (int study = 0; study < STUDIES; study++) {
            Sample liars = {0};
            for (int table = 0; table < tables; table++) {
                int players = 5 + rng_below(&rng, 2), lied = 0;
                for (int player = 0; player < players; player++)
                    lied += rng_below(&rng, 10) < 4;
                sample_add(&liars, lied, players);
            }
            held += holds(sample_rate(&liars), 0.4);
        }
        assert_in_range(held, STUDIES * 94 / 100, STUDIES);
    }
}

TEST(a_few_deals_establish_nothing)
{
    Sample lead = {0};
    for (int deal = 0; deal < 29; deal++)
        sample_add(&lead, 1, 1);
    assert_false(estimate_is_established(sample_mean(&lead)));
    sample_add(&lead, 1, 1);
    assert_true(estimate_is_established(sample_mean(&lead)));
}

/* With four degrees of freedom the line is at 18.5; these make 16.2 and 20. */
TEST(seats_are_uneven_only_beyond_luck)
{
    assert_false(counts_are_uneven((uint64_t[]){1090, 910, 1000, 1000, 1000}, 5));
    assert_true(counts_are_uneven((uint64_t[]){1100, 900, 1000, 1000, 1000}, 5));
    assert_false(counts_are_uneven((uint64_t[]){0, 0, 0}, 3));
}

TEST(wording_shows_enough_decimals_to_part_the_ends)
{
    assert_string_equal(word_estimate(estimate_rate(81, 263), UNIT_RATE).both, "30.8% (25.5–36.6)");
    assert_string_equal(word_estimate(estimate_rate(12345678, 100000000), UNIT_RATE).both,
                        "12.35% (12.34–12.35)");
    assert_string_equal(word_estimate(estimate_rate(0, 0), UNIT_RATE).both, "–");
    assert_string_equal(word_estimate(estimate_rate(0, 100000000), UNIT_RATE).interval, "0.0000–0.0001");
    assert_string_equal(word_count(1234567).value, "1,234,567");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_has_wilsons_interval),
        cmocka_unit_test(a_mean_has_students_interval),
        cmocka_unit_test(copies_of_one_game_do_not_narrow_an_interval),
        cmocka_unit_test(nineteen_intervals_in_twenty_hold_the_truth),
        cmocka_unit_test(the_interval_of_a_rate_holds_the_truth_with_a_few_tables_too),
        cmocka_unit_test(a_few_deals_establish_nothing),
        cmocka_unit_test(seats_are_uneven_only_beyond_luck),
        cmocka_unit_test(wording_shows_enough_decimals_to_part_the_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
