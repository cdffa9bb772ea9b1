#include "support/cantwin_tables.h"
#include "support/check.h"

#include "base/memory.h"
#include "games/cantwin/bots/advice.h"
#include "games/cantwin/bots/plans.h"

#include <string.h>

static const Bot *bot_named(const char *name)
{
    Error error;
    const Bot *bot =
        strcmp(name, "adviser") == 0 ? CANTWIN_ROSTER.adviser : bot_find(&cantwin_game, name, &error);
    assert_non_null(bot);
    return bot;
}

static const char *const THINKERS[] = {"easy", "normal", "strong", "adviser"};

static Decision decided(const char *name, const CantWin *game, Seat seat, uint64_t seed)
{
    CantWinView view;
    cantwin_observe(game, seat, &view);
    return bot_decide(bot_named(name), &cantwin_game, &view, &(Rng){seed});
}

static void play(CantWin *game, Seat seat, const char *move)
{
    Words words;
    Error error;
    assert_ok(words_split(move, &words, &error) && cantwin_game.apply(game, seat, &words, &error), error);
}

/* Five players on the starter deck, after the discards and `picks`, which go round the table. */
static CantWin five_players(const char *const picks[])
{
    CantWin game = starter_opening(5);
    play(&game, CHANCE, "deal 2 16 18 gun / 1 4 9 12 20 / 3 5 13 17 gun / 6 8 10 15 / 7 11 14 19");
    play(&game, 2, "discard 20");
    play(&game, 3, "discard gun");
    for (int i = 0; picks[i]; i++) {
        MoveText move = {"play"};
        move_add_word(&move, picks[i]);
        play(&game, i % 5 + 1, move.text);
    }
    return game;
}

TEST(every_bot_makes_a_legal_move_on_any_deck)
{
    Rng rng = {1};
    for (int i = 0; i < 30; i++) {
        CantWin game = random_game(&rng, PHASE_DISCARD + i % 3);
        Seat seat = seats_first(game.table.awaited);
        for (int bot = 0; bot < 3; bot++) {
            CantWin copy = game;
            Decision decision = decided(THINKERS[bot], &game, seat, i);
            assert_null(decision.reason);
            play(&copy, seat, decision.move.text);
        }
    }
}

TEST(a_bot_that_is_not_awaited_stays_quiet)
{
    CantWin game = five_players((const char *[]){"2", NULL});
    for (int bot = 0; bot < COUNT_OF(THINKERS); bot++)
        for (Seat seat = SPECTATOR; seat <= 1; seat++)
            assert_string_equal(decided(THINKERS[bot], &game, seat, 1).move.text, "");
    assert_string_equal(decided("adviser", &game, 1, 1).reason, "wait");
}

TEST(swapping_hidden_hands_or_changing_a_hidden_pick_changes_no_move)
{
    CantWin game = five_players((const char *[]){"2", NULL});
    CantWin other_pick = five_players((const char *[]){"gun", NULL});
    CantWin swapped = game;
    swapped.secrets[4].hand = game.secrets[3].hand;
    swapped.secrets[3].hand = game.secrets[4].hand;
    for (int bot = 0; bot < COUNT_OF(THINKERS); bot++)
        for (uint64_t seed = 0; seed < 2; seed++) {
            Decision decision = decided(THINKERS[bot], &game, 5, seed);
            assert_contains(decision.move.text, "play");
            assert_string_equal(decided(THINKERS[bot], &swapped, 5, seed).move.text, decision.move.text);
            assert_string_equal(decided(THINKERS[bot], &other_pick, 5, seed).move.text, decision.move.text);
        }
}

TEST(no_bot_saves_a_gun_for_last)
{
    Rng rng = {2};
    for (int tried = 0; tried < 25;) {
        CantWin game = random_game(&rng, PHASE_PICK);
        Seat seat = seats_first(game.table.awaited);
        CardSet hand = game.secrets[seat].hand;
        if (cards_count(hand) != 2 || !(hand & GUNS))
            continue;
        for (int bot = 0; bot < COUNT_OF(THINKERS); bot++)
            assert_string_equal(decided(THINKERS[bot], &game, seat, tried).move.text, "play gun");
        tried++;
    }
}

/* Seat 1 has only its 16 left to win with, and seat 4's "squares can't win" is on the table. */
TEST(the_gun_goes_for_the_card_that_would_bar_the_last_hope)
{
    CantWin game = five_players((const char *[]){"2", "9", "3", "10", "7", "18", "1", "5", "8", "19", "gun",
                                                 "4", "17", "6", "11", NULL});
    assert_string_equal(decided("normal", &game, 1, 1).move.text, "shoot 4");
    Decision hint = decided("adviser", &game, 1, 1);
    assert_string_equal(hint.move.text, "shoot 4");

    Deck *deck = starter_deck();
    Text sentence = {0};
    CANTWIN_ROSTER.tell(&hint, deck, &(Cast){.name[4] = "Dee"}, &sentence);
    assert_string_equal(text_string(&sentence), "The card that Dee played would bar your 16 (Gold Bars).");
    text_free(&sentence);
    deck_release(deck);
}

static void assert_reason_is_true(const CantWinView *view, CantWinMove move, const Decision *hint)
{
    const CantWinTable *table = &view->table;
    Card card = move.verb == CANTWIN_SHOOT ? table->turns[table->turn].revealed[move.target] : move.card;
    if (strcmp(hint->reason, "play_barred") == 0) {
        assert_true(cantwin_barred_by(table, card) & CARD(hint->value));
    } else if (strcmp(hint->reason, "play_bars_rival") == 0) {
        assert_true(table->loot.bars[card] & CARD(hint->value));
        assert_true(table->top[hint->about] == hint->value && hint->about != view->seat);
    } else if (strcmp(hint->reason, "discard_bars_own") == 0 || strcmp(hint->reason, "shoot_threat") == 0) {
        assert_true(table->loot.bars[card] & CARD(hint->value));
        assert_true((view->own.hand | CARD(table->top[view->seat])) & CARD(hint->value));
    } else if (strcmp(hint->reason, "shoot_best_odds") == 0) {
        assert_true(hint->value == card && hint->about == move.target);
    }
}

TEST(any_move_gets_a_true_reason_that_is_never_said_aloud)
{
    Rng rng = {3};
    Text seen = {0};
    int reasons = 0;
    for (int i = 0; i < 600; i++) {
        CantWinView view = random_view(&rng, PHASE_DISCARD + i % 3);
        CantWinMove move;
        Decision hint = {0};
        assert_true(cantwin_random_move(&view, &rng, &move));
        advice_for_move(&view, move, &hint);
        assert_false(hint.aloud);
        assert_reason_is_true(&view, move, &hint);
        if (!strstr(text_string(&seen), hint.reason)) {
            text_addf(&seen, "%s ", hint.reason);
            reasons++;
        }
    }
    assert_int_equal(reasons, 11);
    text_free(&seen);
}

TEST(strong_imagines_only_games_that_fit_its_view)
{
    Rng rng = {4};
    for (int i = 0; i < 60; i++) {
        CantWinView view = random_view(&rng, PHASE_DISCARD + i % 3);
        const CantWinTable *table = &view.table;
        KernelRound round = {0};
        Opponents *opponents = opponents_study(&view, 2, &rng);
        opponents_imagine(opponents, &rng, &round);
        free(opponents);
        for (int game = 0; game < KERNEL_ROUND; game++) {
            CardSet left = cantwin_unseen(&view);
            for (int turn = cantwin_turns_revealed(table); turn < table->turn_count; turn++)
                FOR_EACH_SEAT (seat, seats_all(table->players) & ~SEAT(view.seat)) {
                    Card card = round.pick[(turn - table->turn) * table->players + seat - 1][game];
                    card = card == NO_CARD ? cards_first(left & GUNS) : card;
                    assert_true(left & CARD(card));
                    left &= ~CARD(card);
                }
        }
    }
}

/* In how many of a hundred games seat 1 imagines another player to reveal a gun on one of those turns. */
static int guns_expected(const CantWin *game, int from_turn, int to_turn)
{
    enum { ROUNDS = 100 };
    CantWinView view;
    cantwin_observe(game, 1, &view);
    Rng rng = {5};
    Opponents *opponents = opponents_study(&view, ROUNDS, &rng);
    int guns = 0;
    for (int i = 0; i < ROUNDS; i++) {
        KernelRound round;
        opponents_imagine(opponents, &rng, &round);
        for (int turn = from_turn - view.table.turn; turn <= to_turn - view.table.turn; turn++)
            for (Seat seat = 2; seat <= 5; seat++)
                for (int lane = 0; lane < KERNEL_ROUND; lane++)
                    guns += round.pick[turn * 5 + seat - 1][lane] == NO_CARD;
    }
    free(opponents);
    return 100 * guns / (ROUNDS * KERNEL_ROUND);
}

/* By chance alone the one unseen gun would come last in 4 games of 18. */
TEST(strong_expects_few_players_to_end_on_a_gun)
{
    CantWin game = five_players((const char *[]){NULL});
    assert_in_range(guns_expected(&game, 3, 3), 1, 11);
}

/* By chance alone it would be in a hand in 8 games of 10, but a sensible player would have used it by now. */
TEST(strong_infers_from_what_was_not_played)
{
    CantWin game =
        five_players((const char *[]){"2", "1", "3", "8", "14", "18", "12", "13", "10", "11", NULL});
    assert_in_range(guns_expected(&game, 2, 3), 40, 76);
}

TEST(an_opening_is_worth_more_than_its_best_plan_since_the_rest_can_wait_for_the_news)
{
    enum { ROUNDS = 100 };
    CantWin game = five_players((const char *[]){NULL});
    CantWinView view;
    cantwin_observe(&game, 5, &view);
    Rng rng = {6};
    Opponents *opponents = opponents_study(&view, ROUNDS, &rng);
    Plans plans;
    plans_make(&plans, &view, opponents);
    plans_drop_opening(&plans, 1);
    plans_try(&plans, &view, opponents, ROUNDS, &rng);
    free(opponents);

    assert_int_equal(plans.opening_count, 3);
    for (const Opening *opening = plans.openings; opening < plans.openings + 3; opening++) {
        assert_int_equal(opening->count, 6);
        for (int plan = opening->first; plan < opening->first + opening->count; plan++) {
            int wins = 0;
            for (int news = 0; news < NEWS_KINDS; news++)
                wins += plans.scores[plan].wins[news];
            assert_int_equal(plans.each[plan].pick[0], plans.moves[opening->move].card);
            assert_true(opening->wins > wins);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bot_makes_a_legal_move_on_any_deck),
        cmocka_unit_test(a_bot_that_is_not_awaited_stays_quiet),
        cmocka_unit_test(swapping_hidden_hands_or_changing_a_hidden_pick_changes_no_move),
        cmocka_unit_test(no_bot_saves_a_gun_for_last),
        cmocka_unit_test(the_gun_goes_for_the_card_that_would_bar_the_last_hope),
        cmocka_unit_test(any_move_gets_a_true_reason_that_is_never_said_aloud),
        cmocka_unit_test(strong_imagines_only_games_that_fit_its_view),
        cmocka_unit_test(strong_expects_few_players_to_end_on_a_gun),
        cmocka_unit_test(strong_infers_from_what_was_not_played),
        cmocka_unit_test(an_opening_is_worth_more_than_its_best_plan_since_the_rest_can_wait_for_the_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
