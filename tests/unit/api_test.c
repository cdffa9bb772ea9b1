#include "divvy.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static void play_out(divvy_game *game)
{
    divvy_error error;
    while (!divvy_is_over(game)) {
        for (int seat = 1; seat <= divvy_players(game); seat++) {
            const char *move = divvy_ask_bot(game, seat, "normal", &error);
            assert_ok(move && (!*move || divvy_apply(game, seat, move, &error)), error);
        }
        divvy_roll(game);
    }
}

TEST(the_same_seed_plays_the_same_game_and_its_record_loads)
{
    const char *names[] = {"cant-win", "robbery"};
    for (int i = 0; i < 2; i++) {
        divvy_game *game = divvy_start(names[i], 4, NULL, 7, NULL);
        divvy_game *twin = divvy_start(names[i], 4, "{}", 7, NULL);
        play_out(game);
        play_out(twin);
        assert_string_equal(divvy_save(game), divvy_save(twin));
        divvy_game *loaded = divvy_load(divvy_save(game), 0, NULL);
        assert_string_equal(divvy_view(loaded, 2, NULL), divvy_view(game, 2, NULL));
        assert_contains(divvy_tell(loaded, DIVVY_SPECTATOR, NULL), "The end");
        assert_false(divvy_roll(loaded));
        divvy_free(game);
        divvy_free(twin);
        divvy_free(loaded);
    }
}

TEST(chance_can_be_played_by_hand)
{
    divvy_game *game = divvy_start("robbery", 2, "{\"preset\": \"stakes\"}", 0, NULL);
    assert_true(divvy_apply(game, DIVVY_CHANCE, "jobs success failure", NULL));
    const char *const *moves = divvy_moves(game, 1, NULL);
    assert_string_equal(moves[2], "show job");
    assert_null(moves[3]);
    assert_true(divvy_apply(game, DIVVY_CHANCE, "weapons gun nothing", NULL));
    assert_true(divvy_apply(game, 1, "shoot 2", NULL) && divvy_apply(game, 1, "offer 50 0", NULL));
    assert_true(divvy_has_won(game, 1) && !divvy_has_won(game, 2) && !divvy_has_won(game, 99));
    divvy_free(game);
}

TEST(errors_are_values)
{
    divvy_error error;
    assert_null(divvy_start("robery", 4, NULL, 0, &error));
    assert_contains(error.message, "did you mean \"robbery\"");
    assert_null(divvy_start("cant-win", 2, NULL, 0, &error));
    assert_string_equal(error.code, "player_count");
    assert_null(divvy_start("robbery", 4, "{", 0, &error));
    assert_contains(error.message, "options: not valid JSON");
    assert_null(divvy_load(NULL, 0, &error));
    divvy_game *game = divvy_start("cant-win", 4, NULL, 0, NULL);
    assert_false(divvy_apply(game, 1, "play 1", &error));
    assert_string_equal(error.code, "not_dealt");
    assert_null(divvy_view(game, 5, &error));
    assert_null(divvy_moves(game, -1, NULL));
    assert_null(divvy_ask_bot(game, 1, "exec:true", &error));
    assert_string_equal(error.code, "unknown_bot");
    divvy_free(game);
    divvy_free(NULL);
}

/* Chance first, and then the last seat that is due, so that the first ones see others move before them. */
static void move_once(divvy_game *game)
{
    int seat = divvy_players(game);
    while (seat > DIVVY_CHANCE && !divvy_is_due(game, seat))
        seat--;
    assert_true(divvy_is_due(game, seat));
    assert_true(seat ? divvy_apply(game, seat, divvy_ask_bot(game, seat, "random", NULL), NULL)
                     : divvy_roll(game));
}

TEST(a_copy_goes_its_own_way_and_pays_its_winners)
{
    divvy_game *game = divvy_start("cant-win", 5, NULL, 1, NULL);
    for (int move = 0; move < 9; move++)
        move_once(game);
    int wins = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        divvy_game *copy = divvy_copy(game, seed);
        assert_string_equal(divvy_save(copy), divvy_save(game));
        while (!divvy_is_over(copy))
            move_once(copy);
        for (int seat = -1; seat <= 6; seat++) {
            assert_false(divvy_is_due(copy, seat));
            assert_int_equal(divvy_payoff(copy, seat), divvy_has_won(copy, seat));
            wins += divvy_payoff(copy, seat);
        }
        divvy_free(copy);
    }
    assert_true(wins > 0 && !divvy_is_over(game));
    divvy_free(game);
}

TEST(in_the_robbery_the_living_are_due_and_payoffs_are_money)
{
    divvy_game *game = divvy_start("robbery", 2, "{\"preset\": \"stakes\"}", 0, NULL);
    assert_true(divvy_is_due(game, DIVVY_CHANCE) && !divvy_is_due(game, 1));
    assert_true(divvy_apply(game, DIVVY_CHANCE, "jobs success failure", NULL));
    assert_true(divvy_apply(game, DIVVY_CHANCE, "weapons gun nothing", NULL));
    assert_true(!divvy_is_due(game, DIVVY_CHANCE) && divvy_is_due(game, 1) && divvy_is_due(game, 2));
    divvy_game *imagined = divvy_imagine(game, 2, 0, NULL);
    assert_string_equal(divvy_view(imagined, 2, NULL), divvy_view(game, 2, NULL));
    divvy_free(imagined);
    assert_true(divvy_apply(game, 1, "shoot 2", NULL) && divvy_is_due(game, 1) && !divvy_is_due(game, 2));
    assert_true(divvy_apply(game, 1, "offer 50 0", NULL));
    assert_true(divvy_payoff(game, 1) == 50 && divvy_payoff(game, 2) == 0);
    divvy_free(game);
}

TEST(an_imagined_game_keeps_the_seats_view_and_none_of_the_others_secrets)
{
    const char *deals[] = {"deal 1 2 3 4 5 6 7 / 8 9 10 11 12 13 14 / 15 16 17 18 19 20 gun",
                           "deal 1 2 3 4 5 6 7 / 15 16 17 18 19 20 gun / 8 9 10 11 12 13 14"};
    divvy_game *imagined[3];
    for (int i = 0; i < 3; i++) {
        divvy_game *game = divvy_start("cant-win", 3, NULL, i, NULL);
        assert_true(divvy_apply(game, DIVVY_CHANCE, deals[i % 2], NULL));
        imagined[i] = divvy_imagine(game, 1, i / 2, NULL);
        assert_string_equal(divvy_view(imagined[i], 1, NULL), divvy_view(game, 1, NULL));
        assert_null(divvy_imagine(game, 4, 0, NULL));
        divvy_free(game);
    }
    assert_string_equal(divvy_view(imagined[0], 2, NULL), divvy_view(imagined[1], 2, NULL));
    assert_string_not_equal(divvy_view(imagined[0], 2, NULL), divvy_view(imagined[2], 2, NULL));
    for (int i = 0; i < 3; i++) {
        play_out(imagined[i]);
        assert_contains(divvy_tell(imagined[i], 1, NULL), "The end");
        assert_null(divvy_save(imagined[i]));
        divvy_free(imagined[i]);
    }
}

TEST(every_view_of_a_card_game_can_be_imagined_from_its_json)
{
    for (int number = 0; number < 16; number++) {
        int players = 3 + number % 8;
        divvy_game *game =
            divvy_start("cant-win", players, number / 8 ? "{\"guns_fire\": \"after\"}" : NULL, number, NULL);
        for (int move = 0;; move++) {
            int seat = (move + number) % (players + 1);
            divvy_error error;
            divvy_game *imagined = divvy_imagine_json(divvy_view(game, seat, NULL), move, &error);
            assert_ok(imagined, error);
            assert_string_equal(divvy_view(imagined, seat, NULL), divvy_view(game, seat, NULL));
            divvy_free(imagined);
            if (divvy_is_over(game))
                break;
            move_once(game);
        }
        divvy_free(game);
    }
}

TEST(json_that_is_no_view_is_refused)
{
    divvy_error error;
    divvy_game *game = divvy_start("cant-win", 5, NULL, 3, NULL),
               *robbery = divvy_start("robbery", 3, NULL, 0, NULL);
    assert_null(divvy_imagine_json(divvy_view(robbery, 1, NULL), 0, &error));
    assert_string_equal(error.code, "unsupported");
    assert_null(divvy_imagine_json(NULL, 0, &error));
    assert_null(divvy_imagine_json("{\"game\": \"cant-win\"}", 0, &error));
    for (int move = 0; move < 12; move++)
        move_once(game);
    char *view = strdup(divvy_view(game, 1, NULL));
    strstr(view, "\"turn_count\":4")[strlen("\"turn_count\":")] = '5';
    assert_null(divvy_imagine_json(view, 0, &error));
    assert_contains(error.message, "\"turn_count\" does not fit");
    for (char *at = view, *end = strstr(view, "\"deck\""); at < end; at++)
        if (*at >= '0' && *at < '9') {
            ++*at;
            assert_null(divvy_imagine_json(view, 0, NULL));
            --*at;
        }
    free(view);
    divvy_free(game);
    divvy_free(robbery);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_plays_the_same_game_and_its_record_loads),
        cmocka_unit_test(chance_can_be_played_by_hand),
        cmocka_unit_test(errors_are_values),
        cmocka_unit_test(a_copy_goes_its_own_way_and_pays_its_winners),
        cmocka_unit_test(in_the_robbery_the_living_are_due_and_payoffs_are_money),
        cmocka_unit_test(an_imagined_game_keeps_the_seats_view_and_none_of_the_others_secrets),
        cmocka_unit_test(every_view_of_a_card_game_can_be_imagined_from_its_json),
        cmocka_unit_test(json_that_is_no_view_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
