#include "support/check.h"

#include "base/memory.h"
#include "games/robbery/study/stances.h"
#include "games/robbery/study/tally.h"

#include <string.h>

static Trial table_of(const char *bot, const json_t *options)
{
    return trial_of((Setup){&robbery_game, 4, options}, bot_find(&robbery_game, bot, &(Error){0}));
}

static void play_deal(const Trial trials[STANCE_TRIALS], uint64_t number, Match matches[STANCE_TRIALS])
{
    Error error;
    for (int i = 0; i < STANCE_TRIALS; i++) {
        assert_ok(match_start(&matches[i], &trials[i].setup, &error), error);
        assert_ok(trial_play(&trials[i], 1, number, &matches[i], &error), error);
    }
}

TEST(the_same_armed_seat_takes_each_stance_and_no_other_under_each_payout)
{
    const char *const bots[] = {"random", "opportunist", "normal", "strong"};
    for (int bot = 0; bot < COUNT_OF(bots); bot++) {
        Trial table = table_of(bots[bot], NULL), trials[STANCE_TRIALS];
        Stances stances = {0};
        stances_plan(&stances, "usual", &table, trials);
        int announced = 0, threatened = 0;
        for (uint64_t number = 0; number < 6; number++) {
            Match matches[STANCE_TRIALS];
            play_deal(trials, number, matches);
            SeatSet armed = who_drew(matches[0].state, SLIP_GUN);
            for (int i = 0; i < STANCE_TRIALS; i++) {
                const Robbery *game = matches[i].state;
                const RobberyPlayer *player = &game->table.player[seats_first(armed)];
                assert_int_equal(who_drew(game, SLIP_GUN), armed);
                assert_true(game->table.options.talk && (int)game->table.options.payout == i / STANCE_COUNT);
                assert_true(!player->shown[PILE_WEAPON] && !player->times_claimed[SLIP_KNIFE] &&
                            !player->times_claimed[SLIP_NOTHING]);
                assert_true(player->times_claimed[SLIP_GUN] <= (i % STANCE_COUNT == STANCE_ANNOUNCED));
                assert_true(!player->conduct.threatened || i % STANCE_COUNT == STANCE_THREAT);
                announced += player->times_claimed[SLIP_GUN];
                threatened += player->conduct.threatened != 0;
                match_free(&matches[i]);
            }
        }
        assert_true(announced > 0 && threatened > 0);
        stances_free(&stances);
    }
}

TEST(tables_share_an_experiment_when_they_differ_only_in_what_it_varies)
{
    json_t *stakes = json_pack("{s:s}", "preset", "stakes"),
           *peaceful = json_pack("{s:s}", "preset", "peaceful");
    Trial one = table_of("normal", stakes), alike = table_of("normal", peaceful);
    Trial with_a_knife = table_of("normal", NULL), with_other_bots = table_of("easy", stakes);
    assert_true(stances_are_alike(&one, &alike));
    assert_false(stances_are_alike(&one, &with_a_knife));
    assert_false(stances_are_alike(&one, &with_other_bots));
    json_decref(stakes);
    json_decref(peaceful);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_armed_seat_takes_each_stance_and_no_other_under_each_payout),
        cmocka_unit_test(tables_share_an_experiment_when_they_differ_only_in_what_it_varies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
