#include "games/cantwin/rules/cantwin.h"
#include "support/check.h"
#include "support/tables.h"

#include <stdlib.h>

/* Three players, two turns and no discard after `1 discard 6`. */
static Match small_table(const char *options, const char *const *cards, const char *moves)
{
    Match match = table_of(&cantwin_game, 3, options, deck_of_rules(cards));
    play_all(&match, "* deal 1 4 6 / 2 5 / 3 gun; 1 discard 6");
    play_all(&match, moves);
    return match;
}

#define CARDS(...) ((const char *[]){__VA_ARGS__, NULL})

static const CantWinTable *table(const Match *match)
{
    return &((const CantWin *)match->state)->table;
}

static void assert_told(const Match *match, const char *words)
{
    char *prose = prose_of(match);
    assert_contains(prose, words);
    free(prose);
}

TEST(a_card_that_is_knocked_out_still_knocks_others_out)
{
    Match match =
        small_table(NULL, CARDS("1: 2", "2: 3", "3", "4", "5", "6"), "1 play 1; 2 play 2; 3 play 3");
    assert_int_equal(cantwin_stacked(table(&match)), CARD(1));
    assert_told(&match, "Seat 3's 3 is knocked out\n    by Seat 2's 2: \"3\"");
    match_free(&match);
}

TEST(a_shot_card_knocks_nobody_out)
{
    Match match = small_table(NULL, CARDS("1: 2", "2", "3", "4", "5", "6"),
                              "1 play 1; 2 play 2; 3 play gun; 3 shoot 1");
    assert_int_equal(cantwin_stacked(table(&match)), CARD(2));
    assert_told(&match, "Seat 3 shoots Seat 1's 1.");
    match_free(&match);
}

TEST(guns_that_fire_after_can_hit_only_survivors)
{
    Match match = small_table("{'guns_fire': 'after'}", CARDS("1: 2", "2", "3", "4", "5", "6"),
                              "1 play 1; 2 play 2; 3 play gun");
    assert_refused(&match, "3 shoot 2", "bad_target");
    play_all(&match, "3 shoot 1");
    assert_int_equal(cantwin_stacked(table(&match)), 0);
    match_free(&match);
}

TEST(an_old_rule_bars_at_the_end_but_knocks_nothing_out)
{
    Match match = small_table(NULL, CARDS("1: 4 and 5", "2", "3", "4", "5", "6"),
                              "1 play 1; 2 play 2; 3 play gun; 3 hold; 1 play 4; 2 play 5; 3 play 3");
    assert_int_equal(cantwin_tops(table(&match)), CARD(3) | CARD(4) | CARD(5));
    assert_int_equal(table(&match)->winners, SEAT(3));
    assert_told(&match, "Seat 1's 4 is barred\n    by Seat 1's 1: \"4 and 5\"");
    match_free(&match);
}

TEST(a_last_card_gun_loses_but_its_stack_still_counts)
{
    Match match = small_table(NULL, CARDS("1", "2", "9: 5", "4", "5", "6"),
                              "1 play 1; 2 play 2; 3 play 3; 1 play 4; 2 play 5; 3 play gun; 3 hold");
    assert_int_equal(table(&match)->winners, SEAT(1));
    assert_told(&match, "their last card was a gun");
    match_free(&match);
}

TEST(a_rank_never_names_its_own_card)
{
    Match match =
        small_table(NULL, CARDS("9: highest", "2", "3", "4", "5", "6"), "1 play 1; 2 play 2; 3 play 3");
    assert_int_equal(cantwin_stacked(table(&match)), CARD(1) | CARD(2) | CARD(3));
    match_free(&match);
}

TEST(equal_best_numbers_share_the_win)
{
    Match match = small_table(NULL, CARDS("1", "2", "3", "7", "7", "6"),
                              "1 play 1; 2 play 2; 3 play gun; 3 hold; 1 play 4; 2 play 5; 3 play 3");
    assert_int_equal(table(&match)->winners, SEAT(1) | SEAT(2));
    match_free(&match);
}

TEST(a_pick_is_final)
{
    Match match = small_table(NULL, CARDS("1", "2", "3", "4", "5", "6"), "1 play 1");
    assert_refused(&match, "1 play 4", "already_picked");
    assert_refused(&match, "2 play 4", "not_in_hand");
    assert_refused(&match, "2 play 61", "no_such_card");
    match_free(&match);
}

TEST(a_deal_must_hold_each_card_once_in_even_hands)
{
    Match match = table_of(&cantwin_game, 3, NULL, deck_of_rules(CARDS("1", "2", "3", "4", "5", "6")));
    const char *deals[] = {"* deal 1 4 6 / 2 5 / 3 4",       "* deal 1 4 6 5 / 2 / 3 gun",
                           "* deal 1 4 6 / 2 5 gun / 3 gun", "* deal 1 4 / 2 5 / 3 gun",
                           "* deal 1 4 6 / 2 5 / 3 gun /",   "* deal 1 4 6 / 2 5 3 gun",
                           "* deal 1 1 4 6 / 2 5 / 3 gun"};
    for (size_t i = 0; i < sizeof deals / sizeof *deals; i++)
        assert_refused(&match, deals[i], "bad_deal");
    assert_refused(&match, "1 deal 1 4 6 / 2 5 / 3 gun", "bad_move");
    match_free(&match);
}

TEST(one_gun_does_not_see_where_the_other_aims)
{
    const char *aims[] = {"4 shoot 1", "4 hold"};
    char *views[2];
    for (int i = 0; i < 2; i++) {
        Match match =
            table_of(&cantwin_game, 5, NULL, deck_of_rules(CARDS("1", "2", "3", "4", "5", "6", "7", "8")));
        play_all(&match, "* deal 1 2 / 3 4 / 5 6 / 7 gun / 8 gun");
        play_all(&match, "1 play 1; 2 play 3; 3 play 5; 4 play gun; 5 play gun");
        play_all(&match, aims[i]);
        views[i] = view_json(&match, 5);
        match_free(&match);
    }
    assert_string_equal(views[0], views[1]);
    free(views[0]);
    free(views[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_that_is_knocked_out_still_knocks_others_out),
        cmocka_unit_test(a_shot_card_knocks_nobody_out),
        cmocka_unit_test(guns_that_fire_after_can_hit_only_survivors),
        cmocka_unit_test(an_old_rule_bars_at_the_end_but_knocks_nothing_out),
        cmocka_unit_test(a_last_card_gun_loses_but_its_stack_still_counts),
        cmocka_unit_test(a_rank_never_names_its_own_card),
        cmocka_unit_test(equal_best_numbers_share_the_win),
        cmocka_unit_test(a_pick_is_final),
        cmocka_unit_test(a_deal_must_hold_each_card_once_in_even_hands),
        cmocka_unit_test(one_gun_does_not_see_where_the_other_aims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
