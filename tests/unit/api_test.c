#include "divvy.h"
#include "support/check.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_plays_the_same_game_and_its_record_loads),
        cmocka_unit_test(chance_can_be_played_by_hand),
        cmocka_unit_test(errors_are_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
