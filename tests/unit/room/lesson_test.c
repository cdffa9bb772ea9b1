/* The guided first games: what a learner meets, whatever the learner does. */
#include "base/memory.h"
#include "bots/bot.h"
#include "game/record.h"
#include "games/cantwin/rules/cantwin.h"
#include "games/games.h"
#include "games/robbery/rules/robbery.h"
#include "sheet/shipped.h"
#include "support/party.h"

#include <string.h>

static const char *const GUIDED[] = {"{'game':'cant-win','guided':true}", "{'game':'robbery','guided':true}"};

static void begin(const char *request, uint64_t seed)
{
    stage = stage_make(seed);
    gather(request, 1);
}

static bool is_over(void)
{
    return strcmp(seen(player[1], "room.phase"), "over") == 0;
}

/* As the referee replays its record. */
static Match latest_game(void)
{
    char id[GAME_ID_SIZE];
    assert_true(room_last_game(stage->room, id));
    const char *record = json_string_value(json_object_get(stage->games, id));
    Match match;
    Error error;
    assert_ok(record_read(record, strlen(record), GAMES, &match, &error), error);
    return match;
}

static void play_any_move(Rng *rng)
{
    int count = 0;
    while (*seen(player[1], "view.legal.%d", count))
        count++;
    const char *move = count ? seen(player[1], "view.legal.%d", rng_below(rng, count)) : "";
    if (*move)
        assert_done(play(player[1], "%s", strcmp(move, "offer") == 0 ? "offer 100 0 0 0 0" : move));
}

/* You Can't Win */

static void assert_turns_teach(const CantWinTable *table)
{
    bool fallen_card_knocks_out = false, old_rule_spares = false, covers = false;
    CardSet stacked = 0;
    for (const Turn *turn = table->turns; turn < table->turns + table->turn_count; turn++) {
        CardSet survivors = turn->contest & ~turn->knocked_out;
        FOR_EACH_CARD (card, turn->knocked_out)
            fallen_card_knocks_out |= !loot_naming(&table->loot, survivors, turn->contest, card);
        FOR_EACH_CARD (rule, stacked)
            old_rule_spares |= (table->loot.bars[rule] & survivors) != 0;
        stacked |= survivors;
    }
    for (Seat seat = 1; seat <= table->players; seat++)
        covers |= cards_count(table->stack[seat]) > 1;
    assert_true(table->dealt_extra & SEAT(1));
    assert_true(table->turns[0].knocked_out && fallen_card_knocks_out && old_rule_spares && covers);

    const Turn *last = &table->turns[table->turn_count - 1];
    CardSet spared = 0;
    FOR_EACH_CARD (card, last->shot)
        spared |= table->loot.bars[card] & last->contest;
    assert_true(spared);
}

/* A screen goes through the top cards from the highest, and stops at the winner's. */
static void assert_ending_teaches(const CantWinTable *table)
{
    bool by_buried_rule = false, by_own_rule = false, by_gun = false;
    for (Seat seat = 2; seat <= table->players; seat++) {
        if (table->top[seat] <= table->top[seats_first(table->winners)])
            continue;
        CardSet rules = cantwin_ended_on_gun(table, seat) ? 0 : cantwin_barred_by(table, table->top[seat]);
        by_buried_rule |= (rules & ~cantwin_tops(table)) != 0;
        by_own_rule |= (rules & table->stack[seat]) != 0;
        by_gun |= cantwin_ended_on_gun(table, seat);
    }
    assert_true(by_buried_rule && by_own_rule && by_gun);
}

/* Tries each of the learner's moves from here on. */
static void try_every_way(Match *match, int *games, int *wins)
{
    const Lesson *lesson = roster_of(match->game)->lesson;
    Error error;
    Rng rng = {0};
    for (Seat seat; (seat = seats_first(match_status(match).awaited & ~SEAT(1)));) {
        void *view = match_view(match, seat);
        assert_ok(match_play(match, seat, bot_decide(lesson->bot, match->game, view, &rng).move.text, &error),
                  error);
        free(view);
    }
    if (match_status(match).over) {
        assert_turns_teach(&((const CantWin *)match->state)->table);
        assert_ending_teaches(&((const CantWin *)match->state)->table);
        ++*games;
        *wins += match_status(match).winners == SEAT(1);
        return;
    }
    MoveList moves = {0};
    void *view = match_view(match, 1);
    match->game->list_moves(view, &moves);
    free(view);
    for (int i = 0, before = match->move_count; i < moves.count; i++) {
        assert_ok(match_play(match, 1, moves.moves[i], &error), error);
        try_every_way(match, games, wins);
        match_rewind(match, before);
    }
}

TEST(every_way_of_playing_the_guided_cards_meets_every_rule)
{
    Setup setup = {&cantwin_game, cantwin_game.usual_players, .deck = deck_shipped()};
    Match match;
    MoveText deal = {0};
    Error error;
    assert_ok(match_start(&match, &setup, &error), error);
    roster_of(&cantwin_game)->lesson->roll(match.state, chance_from_rng(&(Rng){0}), &deal);
    assert_ok(match_play(&match, CHANCE, deal.text, &error), error);
    int games = 0, wins = 0;
    try_every_way(&match, &games, &wins);
    assert_int_equal(games, 480);
    assert_in_range(wins, games / 4, 3 * games / 4);
    match_free(&match);
    deck_release(setup.deck);
}

TEST(a_room_keeps_to_the_lesson_in_cards_through_restarts)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        Rng whims = rng_seeded(seed, 1);
        for (begin(GUIDED[0], seed); !is_over(); stage_wait(stage, 2 * SECONDS)) {
            play_any_move(&whims);
            if (rng_percent(&whims, 20))
                restart(MINUTES);
        }
        Match match = latest_game();
        assert_turns_teach(&((const CantWin *)match.state)->table);
        assert_ending_teaches(&((const CantWin *)match.state)->table);
        match_free(&match);
        party_end(NULL);
    }
}

/* The Robbery */

static void assert_weapons_are_taught(const Match *played)
{
    bool shown = false, right_call = false, wrong_call = false, far_secret_shot = false;
    bool offers_cleared = false, own_victim = false, grabbed = false;
    Match match;
    match_start_like(&match, played);
    const RobberyTable *table = &((const Robbery *)match.state)->table;
    for (PlayedMove move = {0}; match_next_move(played, &move);) {
        RobberyTable before = *table;
        match_repeat(&match, &move);
        const RobberyEvent *event = robbery_event(table, table->event_count);
        shown |= event->verb == ROBBERY_SHOW && event->slip == SLIP_KNIFE;
        right_call |= event->verb == ROBBERY_COIN && event->hit && event->slip == SLIP_KNIFE;
        wrong_call |= event->verb == ROBBERY_COIN && !event->hit;
        far_secret_shot |= event->verb == ROBBERY_SHOOT && event->hit &&
                           !(robbery_reach(&before, event->seat, SLIP_KNIFE) & SEAT(event->target));
        offers_cleared |= event->hit && robbery_leading_offer(&before);
        own_victim |= event->hit && robbery_open_weapons(table, NO_SEAT, SLIP_KNIFE);
        grabbed |= event->verb == ROBBERY_TAKE;
    }
    assert_true(shown && right_call && wrong_call && far_secret_shot);
    assert_true(offers_cleared && own_victim && grabbed);
    assert_true(table->alive & SEAT(1));
    match_free(&match);
}

static void play_if_legal(const char *move)
{
    if (strstr(seen(player[1], "view.legal"), move))
        assert_done(play(player[1], "%s", move));
}

TEST(every_kind_of_learner_meets_every_rule_about_weapons_and_lives)
{
    enum { IDLE, AGREEABLE, FIERCE, AWAY, WHIMSICAL, KINDS };
    for (uint64_t seed = 0; seed < 6 * KINDS; seed++) {
        Rng whims = rng_seeded(seed, 1);
        int kind = (int)(seed % KINDS);
        begin(GUIDED[1], seed);
        stage_wait(stage, rng_below(&whims, 2) * 20 * SECONDS);
        assert_done(say(player[1], "{'type':'%s','on':true}", kind == AWAY ? "stand_in" : "ready"));
        for (int second = 0; kind != AGREEABLE && second < 90 && !is_over(); second += 3) {
            stage_wait(stage, 3 * SECONDS);
            if (kind == WHIMSICAL)
                play_any_move(&whims);
            if (kind == FIERCE) {
                play_if_legal("take knife");
                play_if_legal(seed % 2 ? "stab 4 heads" : "stab 5 tails");
            }
            if (rng_percent(&whims, 5))
                restart(MINUTES);
        }
        if (!is_over() && strcmp(seen(player[1], "view.seats.3.alive"), "false") == 0 &&
            strcmp(seen(player[1], "view.seats.4.alive"), "false") == 0)
            assert_done(play(player[1], "offer 100 0 0 0 0"));
        play_out();
        Match match = latest_game();
        assert_weapons_are_taught(&match);
        match_free(&match);
        party_end(NULL);
    }
}

TEST(the_learner_has_time_to_read_about_a_dropped_weapon_and_grab_it)
{
    begin(GUIDED[1], 1);
    assert_done(say(player[1], "{'type':'ready'}"));
    for (int second = 0; second < 120 && !*seen(player[1], "view.table.0"); second++)
        stage_wait(stage, SECONDS);
    stage_wait(stage, 5 * SECONDS);
    assert_done(play(player[1], "take knife"));
}

/* Both */

TEST(the_room_is_unlocked_when_the_guided_game_is_over_or_ended)
{
    for (int i = 0; i < 2 * COUNT_OF(GUIDED); i++) {
        begin(GUIDED[i % 2], 1);
        Phone *early = phone_make(stage);
        assert_string_equal(say(early, "{'type':'join','name':'Early'}"), "locked");
        if (i / 2)
            assert_done(say(player[1], "{'type':'end'}"));
        else
            play_out();
        assert_seen(player[1], "room.locked", "false");
        restart(0);
        join("Friend");
        /* A lock that the host sets is the host's to lift. */
        assert_done(say(player[1], "{'type':'settings','locked':true}"));
        assert_done(say(player[1], "{'type':'start'}"));
        assert_done(say(player[1], "{'type':'end'}"));
        assert_seen(player[1], "room.locked", "true");
        party_end(NULL);
    }
}

/* Whether the learner's hand or weapon slip is ever another than in the first of some games. */
static bool luck_varies(int game, void (*start)(int game, uint64_t seed))
{
    char first[64] = "";
    bool varies = false;
    for (uint64_t seed = 0; seed < 12; seed++) {
        start(game, seed);
        for (int i = 1; game == 1 && player[i]; i++)
            assert_done(say(player[i], "{'type':'ready'}"));
        const char *luck = seen(player[1], game == 0 ? "view.hand" : "view.weapon");
        if (seed == 0)
            snprintf(first, sizeof first, "%s", luck);
        varies |= strcmp(first, luck) != 0;
        party_end(NULL);
    }
    return varies;
}

static void start_guided(int game, uint64_t seed)
{
    begin(GUIDED[game], seed);
}

static void start_rematch(int game, uint64_t seed)
{
    begin(GUIDED[game], seed);
    assert_done(say(player[1], "{'type':'end'}"));
    assert_done(say(player[1], "{'type':'start'}"));
}

static void start_unguided(int game, uint64_t seed)
{
    begin(game == 0 ? "{'game':'cant-win'}" : "{'game':'robbery'}", seed);
    for (int i = 0; i < 4; i++)
        assert_done(say(player[1], "{'type':'add_bot','level':'easy'}"));
    assert_done(say(player[1], "{'type':'start'}"));
}

static void start_with_a_friend(int game, uint64_t seed)
{
    stage = stage_make(seed);
    gather(GUIDED[game], 0);
    player[1] = phone_make(stage);
    assert_done(say(player[1], "{'type':'join','name':'Host','observer':true}"));
    assert_done(say(player[1], "{'type':'observe','on':false}"));
    player[2] = join("Friend");
}

TEST(no_game_is_rigged_but_the_first_of_a_learner_alone_with_bots)
{
    for (int game = 0; game < COUNT_OF(GUIDED); game++) {
        assert_false(luck_varies(game, start_guided));
        assert_true(luck_varies(game, start_rematch));
        assert_true(luck_varies(game, start_unguided));
        assert_true(luck_varies(game, start_with_a_friend));
    }
}

TEST(a_guided_game_that_its_lesson_does_not_fit_is_left_to_chance)
{
    begin("{'game':'robbery','guided':true,'options':{'preset':'peaceful'}}", 1);
    play_out();
    assert_lacks(heard(player[1]), "\"verb\":\"coin\"");
    party_end(NULL);
    begin("{'game':'cant-win','guided':true,'options':{'guns_fire':'after'}}", 1);
    play_out();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(every_way_of_playing_the_guided_cards_meets_every_rule),
        SCENE(a_room_keeps_to_the_lesson_in_cards_through_restarts),
        SCENE(every_kind_of_learner_meets_every_rule_about_weapons_and_lives),
        SCENE(the_learner_has_time_to_read_about_a_dropped_weapon_and_grab_it),
        SCENE(the_room_is_unlocked_when_the_guided_game_is_over_or_ended),
        SCENE(no_game_is_rigged_but_the_first_of_a_learner_alone_with_bots),
        SCENE(a_guided_game_that_its_lesson_does_not_fit_is_left_to_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
