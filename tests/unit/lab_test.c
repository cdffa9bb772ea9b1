#include "support/check.h"

#include "base/memory.h"
#include "games/cantwin/study/report.h"
#include "games/cantwin/study/tally.h"
#include "games/robbery/study/tally.h"
#include "sheet/shipped.h"
#include "sim/lineup.h"

#include <math.h>
#include <string.h>

static Counts count(Batch batch, const Trial *trial)
{
    Error error;
    Counts counts;
    assert_ok(batch_count(&batch, trial, &counts, &error), error);
    return counts;
}

static Match played(const Trial *trial, uint64_t number)
{
    Error error;
    Match match;
    assert_ok(match_start(&match, &trial->setup, &error), error);
    assert_ok(trial_play(trial, 1, number, &match, &error), error);
    return match;
}

static Match scripted(Setup setup, const char *const *moves)
{
    Error error;
    Match match;
    assert_ok(match_start(&match, &setup, &error), error);
    for (; *moves; moves++)
        assert_ok(match_play_line(&match, *moves, &error), error);
    return match;
}

static const Bot *cantwin_bot(const char *name)
{
    return bot_find(&cantwin_game, name, &(Error){0});
}

static void keep_quiet(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)bot, (void)game, (void)view, (void)rng, (void)decision;
}

static void chatter(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)bot, (void)game, (void)rng;
    const RobberyView *seen = view;
    bool boasted = seen->table.player[seen->seat].claim[PILE_JOB] == SLIP_SUCCESS;
    move_add_word(&decision->move, boasted ? "claim failure" : "claim success");
}

static const Bot QUIET = {"quiet", "", keep_quiet};
static const Bot CHATTERBOX = {"chatterbox", "", chatter};

static bool stop_after_three_lots(void *lots, uint64_t more_games)
{
    (void)more_games;
    return ++*(int *)lots < 3;
}

TEST(a_batch_that_is_stopped_has_played_its_first_games_with_no_gap)
{
    Setup setup = {&cantwin_game, 5, .deck = deck_shipped()};
    Trial trials[] = {trial_of(setup, &RANDOM_BOT), trial_of(setup, cantwin_bot("easy"))};
    for (int i = 0; i < COUNT_OF(trials); i++) {
        int lots = 0;
        Counts stopped =
            count((Batch){7, 1000, BATCH_MOST_GAMES, 4, {stop_after_three_lots, &lots}}, &trials[i]);
        assert_in_range(lots, 3, 6);
        Counts whole = count((Batch){7, 1000, stopped.games, 1}, &trials[i]);
        assert_memory_equal(&stopped, &whole, sizeof whole);
    }
    deck_release(setup.deck);
}

TEST(other_bots_get_the_same_deals)
{
    Setup setup = {&cantwin_game, 5, .deck = deck_shipped()};
    Trial easy = trial_of(setup, cantwin_bot("easy"));
    Trial normal = trial_of(setup, cantwin_bot("normal"));
    Match matches[] = {played(&easy, 3), played(&normal, 3), played(&easy, 4)};
    size_t deal = strcspn(matches[0].moves.bytes, "\n");
    assert_memory_equal(matches[0].moves.bytes, matches[1].moves.bytes, deal);
    assert_memory_not_equal(matches[0].moves.bytes, matches[2].moves.bytes, deal);
    for (int i = 0; i < COUNT_OF(matches); i++)
        match_free(&matches[i]);
    deck_release(setup.deck);
}

TEST(a_table_that_falls_quiet_draws_its_weapons_and_makes_no_deal)
{
    Trial trial = trial_of((Setup){&robbery_game, 4}, &QUIET);
    Match match = played(&trial, 0);
    assert_int_equal(match.move_count, 2);
    assert_contains(match.moves.bytes, "* weapons");
    Counts counts = count((Batch){.games = 10}, &trial);
    assert_true(counts.games == 10 && counts.no_deal == 10 && counts.nobody == 10);
    match_free(&match);
}

TEST(endless_talk_reaches_the_cap_and_every_seat_gets_the_floor_as_often)
{
    Trial trial = trial_of((Setup){&robbery_game, 4}, &CHATTERBOX);
    Match match = played(&trial, 0);
    assert_int_equal(match.move_count, USUAL_MOVE_CAP);
    assert_contains(match.moves.bytes, "* weapons");
    uint64_t moves[5] = {0};
    for (PlayedMove move = {0}; match_next_move(&match, &move);)
        moves[move.seat]++;
    assert_false(counts_are_uneven(&moves[1], 4));
    assert_int_equal(count((Batch){.games = 3}, &trial).no_deal, 3);
    match_free(&match);
}

TEST(a_clock_is_charged_for_each_move_of_the_talks)
{
    json_t *options = json_pack("{s:i}", "clock", 2 * SECONDS_FOR_A_MOVE);
    Trial trial = trial_of((Setup){&robbery_game, 3, options}, &CHATTERBOX);
    Match match = played(&trial, 0);
    int lines = 0;
    for (const char *at = strstr(match.moves.bytes, "* weapons"); *at; at++)
        lines += *at == '\n';
    assert_int_equal(lines, 4);
    assert_contains(match.moves.bytes, "* time");
    match_free(&match);
    json_decref(options);
}

TEST(a_quoted_comma_belongs_to_its_command)
{
    Error error;
    Lineup lineup;
    assert_ok(lineup_read("exec:a 'b,c' \"d',e\" f\\,g,easy,exec:h", &cantwin_game, 1, &lineup, &error),
              error);
    assert_int_equal(lineup.count, 3);
    assert_string_equal(lineup.names[0], "exec:a 'b,c' \"d',e\" f\\,g");
    assert_string_equal(lineup.names[2], "exec:h");
    lineup_free(&lineup);
}

static Deck *small_deck(void)
{
    static const CardText CARDS[] = {{1, "", "5 and 6"}, {2, "", "6"}, {3, "", "2"},
                                     {4, "", ""},        {5, "", ""},  {6, "", ""}};
    return deck_make(CARDS, COUNT_OF(CARDS), &(Error){0});
}

TEST(a_tally_follows_knock_outs_shots_and_bars)
{
    Setup setup = {&cantwin_game, 3, .deck = small_deck()};
    Match match = scripted(setup, (const char *[]){"* deal 1 3 4 / 2 5 / 6 gun", "1 discard 4", "1 play 1",
                                                   "2 play 2", "3 play 6", "1 play 3", "2 play 5",
                                                   "3 play gun", "3 shoot 2", NULL});
    CantWinTally *tally = allocate(sizeof *tally);
    tally_game(tally, 9, &match);
    const CardTally *cards = tally->cards;
    assert_true(cards[1].knocks_out[6] == 1 && cards[2].knocks_out[6] == 1 && cards[6].knocked_out == 1);
    assert_true(cards[1].knock_outs.x == 1 && cards[3].knock_outs.x == 0);
    assert_true(cards[5].shot == 1 && cards[5].knocked_out == 0);
    assert_true(cards[2].on_top == 1 && cards[2].barred == 1 && cards[2].wins == 0 && cards[1].on_top == 0);
    assert_true(cards[3].wins == 1 && tally->seat_wins[1] == 1 && cards[3].won.game == 9);
    const GunTally *guns = &tally->guns;
    assert_true(guns->fired.x == 1 && guns->played_last.x == 1 && guns->hit_highest.x == 1);
    assert_true(guns->armed_wins.x == 0 && guns->unarmed_wins.x == 1 && guns->unarmed_wins.y == 2);
    tally_free(tally);
    free(tally);
    match_free(&match);
    deck_release(setup.deck);
}

TEST(a_tally_tells_first_strikes_from_answers_to_them)
{
    Trial trial = trial_of((Setup){&robbery_game, 4}, &QUIET);
    Match match =
        scripted(trial.setup, (const char *[]){"* jobs success success failure failure",
                                               "* weapons gun knife nothing nothing", "2 claim knife",
                                               "3 claim gun", "1 shoot 3", "2 stab 1 heads", "* coin heads",
                                               "2 offer 0 75 0 25", "4 back 1", NULL});
    RobberyTally tally = {0};
    robbery_tally(&tally, &trial, 0, &match, &match);
    assert_true(tally.attacks.x == 2 && tally.first_strikes.x == 1 && tally.feared.x == 1);
    assert_true(tally.survivors.x == 2 && tally.moves.x == 6 && tally.no_deal == 0);
    assert_true(fabs(sample_mean(&tally.scaled_inequality).value - 5.0 / 6) < 1e-5);
    assert_true(sample_mean(&tally.inequality).value == match_measure(&match, NO_SEAT, "inequality"));
    assert_true(sample_rate(&tally.fortunes[DREW_KNIFE].wins).value == 1);
    assert_true(sample_rate(&tally.fortunes[DREW_NOTHING].share).value == 0.125);
    assert_true(sample_rate(&tally.fortunes[ARMED_AND_SAID_SO].share).value == 0.75);
    assert_true(tally.fortunes[ARMED_AND_SILENT].wins.y == 1 && tally.fortunes[BLUFFED].wins.y == 1);
    robbery_tally_free(&tally);
    match_free(&match);
}

TEST(the_page_for_a_small_deck_keeps_to_the_tables_that_it_fills)
{
    Error error;
    Text page = {0};
    Deck *deck = small_deck();
    assert_ok(cantwin_report_page(deck, 50, &page, &error), error);
    assert_contains(page.bytes, "<h2>3 players</h2>");
    assert_lacks(page.bytes, "4 players");
    assert_lacks(page.bytes, "divvy sim");
    text_free(&page);
    deck_release(deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_that_is_stopped_has_played_its_first_games_with_no_gap),
        cmocka_unit_test(other_bots_get_the_same_deals),
        cmocka_unit_test(a_table_that_falls_quiet_draws_its_weapons_and_makes_no_deal),
        cmocka_unit_test(endless_talk_reaches_the_cap_and_every_seat_gets_the_floor_as_often),
        cmocka_unit_test(a_clock_is_charged_for_each_move_of_the_talks),
        cmocka_unit_test(a_quoted_comma_belongs_to_its_command),
        cmocka_unit_test(a_tally_follows_knock_outs_shots_and_bars),
        cmocka_unit_test(a_tally_tells_first_strikes_from_answers_to_them),
        cmocka_unit_test(the_page_for_a_small_deck_keeps_to_the_tables_that_it_fills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
