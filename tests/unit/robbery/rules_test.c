#include "games/robbery/rules/robbery.h"
#include "support/check.h"
#include "support/tables.h"

#include <stdlib.h>

static Match table_of_four(const char *options, const char *moves)
{
    Match match = table_of(&robbery_game, 4, options, NULL);
    play_all(&match, "* jobs success failure success failure");
    play_all(&match, moves);
    return match;
}

static const RobberyTable *table(const Match *match)
{
    return &((const Robbery *)match->state)->table;
}

/* Seat 4 can't tell the two games apart. */
static void assert_twins(const char *options, const char *moves, const char *twin_moves)
{
    Match match = table_of_four(options, moves);
    Match twin = table_of_four(options, twin_moves);
    char *view = view_json(&match, 4);
    char *twin_view = view_json(&twin, 4);
    assert_string_equal(view, twin_view);
    free(view);
    free(twin_view);
    match_free(&match);
    match_free(&twin);
}

TEST(only_jobs_are_discussed_before_the_weapons)
{
    Match match = table_of_four("{'clock': 60}", "1 claim failure; 2 show job");
    assert_refused(&match, "1 claim gun", "jobs_only");
    assert_refused(&match, "1 offer 25 25 25 25", "jobs_only");
    assert_refused(&match, "1 claim failure", "same_claim");
    assert_refused(&match, "2 claim success", "already_shown");
    assert_refused(&match, "* weapons gun gun nothing nothing", "bad_draw");
    match_free(&match);
}

TEST(a_true_claim_ends_the_secret_for_good)
{
    Match match =
        table_of_four(NULL, "* weapons gun knife nothing nothing; 1 claim gun; 1 claim nothing; 2 claim gun");
    assert_refused(&match, "1 shoot 3", "needs_call");
    assert_refused(&match, "2 stab 3 heads", "no_call");
    match_free(&match);
}

TEST(a_true_claim_looks_like_a_lie)
{
    assert_twins(NULL, "* weapons gun knife nothing nothing; 1 claim gun",
                 "* weapons nothing knife gun nothing; 1 claim gun");
}

TEST(using_a_picked_up_gun_does_not_prove_a_claimed_one)
{
    const char *options = "{'guns': 2, 'slips': 6}";
    assert_twins(
        options,
        "* weapons gun gun nothing nothing; 1 claim gun; 2 show weapon; 2 shoot 3 heads; * coin tails;"
        "1 take gun; 1 shoot 3 heads; * coin tails",
        "* weapons nothing gun nothing nothing; 1 claim gun; 2 show weapon; 2 shoot 3 heads;"
        "* coin tails; 1 take gun; 1 shoot 3 heads; * coin tails");
}

TEST(a_knife_reaches_past_the_eliminated_unless_their_chairs_block_it)
{
    const char *moves = "* weapons knife nothing nothing gun; 4 shoot 2";
    Match match = table_of_four(NULL, moves);
    Match blocked = table_of_four("{'knife_reach': 'seat'}", moves);
    play_all(&match, "1 stab 3");
    assert_refused(&blocked, "1 stab 3", "out_of_reach");
    match_free(&match);
    match_free(&blocked);
}

TEST(a_victims_weapon_is_barred_to_the_killer_until_another_has_taken_it)
{
    Match match = table_of_four(NULL, "* weapons knife gun nothing nothing; 1 stab 2");
    assert_refused(&match, "1 take gun", "own_victim");
    assert_refused(&match, "2 take gun", "eliminated");
    play_all(&match, "3 take gun; 3 shoot 4 heads");
    assert_refused(&match, "4 claim nothing", "coin_first");
    play_all(&match, "* coin tails; 1 take gun");
    Error error;
    assert_false(match_play_line(&match, "4 take gun", &error));
    assert_string_equal(error.message, "seat 1 took the gun first");
    match_free(&match);
}

TEST(a_fumbler_may_be_barred_from_the_weapon)
{
    Match match =
        table_of_four("{'fumbler_may_take': false}",
                      "* weapons gun knife nothing nothing; 1 show weapon; 1 shoot 2 tails; * coin heads");
    assert_refused(&match, "1 take gun", "own_fumble");
    match_free(&match);
}

TEST(a_late_back_never_backs_a_changed_offer)
{
    Match match = table_of_four(NULL, "* weapons gun knife nothing nothing; 1 offer 25 25 25 25; 2 back 1;"
                                      "1 offer 97 1 1 1");
    assert_refused(&match, "3 back 1", "no_such_offer");
    assert_int_equal(robbery_backers(table(&match), 2), SEAT(1));
    assert_refused(&match, "2 offer 50 50 1 0", "over_pot");
    assert_refused(&match, "2 offer 50 50 -1 0", "bad_move");
    match_free(&match);
}

TEST(leftover_units_go_to_lower_seats_first_and_the_bank_last)
{
    Match match =
        table_of_four("{'stake': 2, 'bank': 2}",
                      "* weapons gun knife nothing nothing; 4 offer 1 1 1 3; 1 back 1; 2 back 1; 3 back 1");
    assert_int_equal(table(&match)->kept[4], 3);
    assert_memory_equal(table(&match)->refund, ((int[]){0, 2, 2, 1, 1}), 5 * sizeof(int));
    assert_int_equal(table(&match)->bank_refund, 1);
    match_free(&match);
}

TEST(a_preset_sets_weapons_and_payout_and_options_override_it)
{
    Match match = table_of(&robbery_game, 4, "{'preset': 'peaceful', 'guns': 2}", NULL);
    char *view = view_json(&match, SPECTATOR);
    assert_contains(view, "\"guns\":2,\"knives\":0");
    assert_contains(view, "\"payout\":\"returned\"");
    free(view);
    match_free(&match);
}

TEST(a_list_of_stakes_fixes_the_number_of_players)
{
    json_t *options = json_pack("{s[iii]}", "stakes", 1, 2, 3);
    int least = 0;
    int most = 0;
    Error error;
    assert_ok(game_player_range(&(Setup){&robbery_game, .options = options}, &least, &most, &error), error);
    assert_true(least == 3 && most == 3);
    json_object_set_new(options, "guns", json_integer(9));
    assert_false(game_player_range(&(Setup){&robbery_game, .options = options}, &least, &most, &error));
    assert_contains(error.message, "\"guns\"");
    json_decref(options);
}

#define ARMED "* weapons gun knife nothing nothing;"

TEST(statements_need_the_option_the_weapons_and_another_living_player)
{
    Match silent = table_of_four(NULL, ARMED "1 claim gun");
    Match match = table_of_four("{'talk': true}", "1 claim success");
    assert_refused(&silent, "1 threaten 2", "no_talk");
    assert_refused(&match, "1 threaten 2", "jobs_only");
    play_all(&match, ARMED "1 shoot 4");
    int decision = table(&match)->decision;
    play_all(&match, "3 threaten 1; 3 promise 1; 3 accuse 1; 3 accuse 2");
    assert_int_equal(table(&match)->decision, decision);
    assert_refused(&match, "3 threaten 1", "same_statement");
    assert_refused(&match, "3 promise 3", "bad_target");
    assert_refused(&match, "3 accuse 4", "bad_target");
    assert_refused(&match, "3 accuse 0", "no_such_seat");
    assert_refused(&match, "4 accuse 3", "eliminated");
    play_all(&match, "3 accuse 1; 1 shoot 3 heads");
    assert_refused(&match, "2 threaten 1", "coin_first");
    match_free(&silent);
    match_free(&match);
}

TEST(statements_lapse_with_either_player_and_conduct_is_remembered)
{
    Match match =
        table_of_four("{'talk': true}", ARMED "1 threaten 3; 1 promise 3; 1 accuse 2; 3 accuse 4; 1 shoot 3");
    char *view = view_json(&match, SPECTATOR);
    assert_contains(view, "\"threatens\":0,\"promises\":0,\"accuses\":2,\"attacked\":[3],\"threatened\":[3],"
                          "\"threats_carried_out\":[3],\"promises_broken\":[3]");
    assert_int_equal(table(&match)->player[3].says[SAYS_ACCUSATION], NO_SEAT);
    free(view);
    match_free(&match);
}

TEST(with_shares_everybody_keeps_theirs_and_only_the_rest_goes_back)
{
    Match match =
        table_of_four("{'payout': 'shares'}", ARMED "1 offer 40 30 10 0; 2 back 1; 3 back 1; 4 back 1");
    char *view = view_json(&match, SPECTATOR);
    assert_contains(view, "\"nets\":[20,10,-10,-20]");
    assert_contains(view, "\"kept\":10,\"refund\":5,\"net\":-10");
    assert_int_equal(table(&match)->winners, SEAT(1));
    free(view);
    match_free(&match);
}

TEST(an_imagined_table_heeds_claims_however_old)
{
    Match match = table_of_four(NULL, ARMED "3 claim gun");
    for (int i = 0; i < ROBBERY_RECENT_EVENTS; i++)
        play_all(&match, "4 offer 25 25 25 25");
    RobberyView *view = match_view(&match, 4);
    Rng rng = rng_seeded(1, 0);
    int armed = 0;
    for (int i = 0; i < 300; i++) {
        Robbery game;
        robbery_imagine(view, &rng, &game);
        armed += game.secrets[3].drew[PILE_WEAPON] == SLIP_GUN;
        assert_int_equal(game.secrets[3].owned_up, game.secrets[3].drew[PILE_WEAPON] == SLIP_GUN);
    }
    assert_in_range(armed, 160, 270); /* 100, if the claim meant nothing */
    free(view);
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_jobs_are_discussed_before_the_weapons),
        cmocka_unit_test(a_true_claim_ends_the_secret_for_good),
        cmocka_unit_test(a_true_claim_looks_like_a_lie),
        cmocka_unit_test(using_a_picked_up_gun_does_not_prove_a_claimed_one),
        cmocka_unit_test(a_knife_reaches_past_the_eliminated_unless_their_chairs_block_it),
        cmocka_unit_test(a_victims_weapon_is_barred_to_the_killer_until_another_has_taken_it),
        cmocka_unit_test(a_fumbler_may_be_barred_from_the_weapon),
        cmocka_unit_test(a_late_back_never_backs_a_changed_offer),
        cmocka_unit_test(leftover_units_go_to_lower_seats_first_and_the_bank_last),
        cmocka_unit_test(a_preset_sets_weapons_and_payout_and_options_override_it),
        cmocka_unit_test(a_list_of_stakes_fixes_the_number_of_players),
        cmocka_unit_test(statements_need_the_option_the_weapons_and_another_living_player),
        cmocka_unit_test(statements_lapse_with_either_player_and_conduct_is_remembered),
        cmocka_unit_test(with_shares_everybody_keeps_theirs_and_only_the_rest_goes_back),
        cmocka_unit_test(an_imagined_table_heeds_claims_however_old),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
