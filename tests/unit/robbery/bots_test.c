#include "../../../bench/league/scripts.h"
#include "base/memory.h"
#include "games/robbery/bots/mind.h"
#include "support/check.h"
#include "support/tables.h"

#include <string.h>

enum { MOST_MOVES = 700, NAMED_BOTS = 8, MOST_LINES = 400 };

/* Ways in which a person may be agreeable. The last backs nothing but a fair split. */
typedef enum {
    NO_PERSON,
    BACKS_LEADING,
    BACKS_NEWEST,
    BACKS_ONCE,
    OFFERS_EVEN,
    HOLDS_EVEN,
    PERSON_KINDS
} Person;

typedef struct {
    Match match;
    Rng rng;
    const Bot *bots[MOST_SEATS + 1];
    Person person; /* in seat 1 */
    int made[ROBBERY_ACCUSE + 1];
    int lies;
    int shut_out; /* living players who agreed to keep nothing */
    int lines;
    struct {
        const char *key;
        int times;
    } said[MOST_LINES];
} Table;

static void count_line(Table *table, const char *key)
{
    int at = 0;
    while (table->said[at].key && table->said[at].key != key)
        assert_true(++at < MOST_LINES);
    table->said[at].key = key;
    table->said[at].times++;
    table->lines++;
}

static bool is_like(const Offer *offer, const Offer *other)
{
    return memcmp(offer->shares, other->shares, sizeof offer->shares) == 0;
}

static MoveText persons_move(const RobberyView *view, Person person)
{
    const RobberyTable *table = &view->table;
    const Offer *wanted = robbery_leading_offer(table);
    RobberyMove move = {ROBBERY_BACK};
    MoveText text = {0};
    for (const Offer *offer = NULL; person == BACKS_NEWEST && (offer = robbery_next_offer(table, offer));)
        wanted = offer;
    if (person == BACKS_ONCE)
        wanted = table->player[1].backs ? NULL : robbery_next_offer(table, NULL);
    if (person == HOLDS_EVEN && wanted && !is_like(wanted, &table->player[1].offer))
        wanted = table->player[1].backs ? NULL : &table->player[1].offer;
    if ((person >= OFFERS_EVEN && !table->player[1].offer.id) || table->alive == SEAT(1)) {
        move.verb = ROBBERY_OFFER;
        FairSplit fair = fair_split(table);
        memcpy(move.values, fair.shares, sizeof move.values);
    } else if (wanted) {
        move.offer = wanted->id;
    }
    if (robbery_allows(table, 1, &view->own, &move, NULL))
        robbery_format_move(&move, table->players, &text);
    return text;
}

static MoveText bots_move(Table *table, const RobberyView *view)
{
    Decision decision = bot_decide(table->bots[view->seat], &robbery_game, view, &table->rng);
    Text line = {0};
    if (decision.reason) {
        ROBBERY_ROSTER.tell(&decision, NULL, NULL, &line);
        assert_true(line.length > 0);
        assert_lacks(line.bytes, "Seat 0");
    }
    if (decision.aloud) {
        assert_string_not_equal(decision.reason, decision.rephrased);
        count_line(table, decision.reason);
    }
    text_free(&line);
    return decision.move;
}

/* Asks the seats in turn, from any one, until one moves. */
static bool somebody_moves(Table *table)
{
    const Robbery *game = table->match.state;
    for (int first = rng_below(&table->rng, game->table.players), i = 0; i < game->table.players; i++) {
        RobberyView view;
        Seat seat = 1 + (first + i) % game->table.players;
        robbery_observe(game, seat, &view);
        MoveText move =
            seat == 1 && table->person ? persons_move(&view, table->person) : bots_move(table, &view);
        if (!move.text[0])
            continue;
        Error error;
        assert_ok(match_play(&table->match, seat, move.text, &error), error);
        const RobberyEvent *event = robbery_event(&game->table, game->table.event_count);
        table->made[event->verb]++;
        table->lies += event->verb == ROBBERY_CLAIM && event->slip != view.own.drew[pile_of(event->slip)];
        return true;
    }
    return false;
}

static void play_to_the_end(Table *table)
{
    for (Status status; !(status = match_status(&table->match)).over;) {
        Error error;
        if (status.chance != CHANCE_DUE && table->match.move_count < MOST_MOVES && somebody_moves(table))
            continue;
        if (status.chance == CHANCE_IDLE)
            fail_msg("the table (person %d) does not end:\n…%s", table->person,
                     table->match.moves.bytes +
                         (table->match.moves.length > 800 ? table->match.moves.length - 800 : 0));
        assert_ok(match_roll(&table->match, chance_from_rng(&table->rng), &error), error);
    }
}

static const Bot *named(const char *name)
{
    Error error;
    const Bot *bot = bot_find(&robbery_game, name, &error);
    assert_ok(bot, error);
    return bot;
}

/* Plays five of one bot, and adds up what they did. */
static Table play_many(const Bot *bot, const char *options)
{
    Table table = {.rng = rng_seeded(3, 0), .bots = {NULL, bot, bot, bot, bot, bot}};
    for (int game = 0; game < 200; game++) {
        table.match = table_of(&robbery_game, 5, options, NULL);
        play_to_the_end(&table);
        Status status = match_status(&table.match);
        table.shut_out += seats_count(seats_all(5) & ~status.out & ~status.winners);
        match_free(&table.match);
    }
    return table;
}

static int attacks(Table table)
{
    return table.made[ROBBERY_SHOOT] + table.made[ROBBERY_STAB];
}

TEST(any_table_of_bots_and_one_agreeable_person_reaches_an_end)
{
    for (int game = 0; game < 2500; game++) {
        Table table = {.rng = rng_seeded(1, (uint64_t)game), .person = (Person)(game % PERSON_KINDS)};
        table.match = any_table(&robbery_game, &table.rng);
        bool alike = rng_percent(&table.rng, 40);
        /* Holding out is not quite agreeable: a whim of `random` can lead the others to an older offer. */
        int first = table.person == HOLDS_EVEN;
        for (Seat seat = 1; seat <= table.match.players; seat++)
            table.bots[seat] = alike && seat > 1
                                   ? table.bots[1]
                                   : ROBBERY_ROSTER.named[first + rng_below(&table.rng, NAMED_BOTS - first)];
        play_to_the_end(&table);
        match_free(&table.match);
    }
}

TEST(a_bot_that_stands_alone_comes_over_to_an_even_split)
{
    Match match = table_of(&robbery_game, 2, "{'guns': 0, 'knives': 0}", NULL);
    play_all(&match, "* jobs success failure; * weapons nothing nothing; 2 offer 18 31; 1 offer 25 25; 2 "
                     "unback; 2 back 1");
    void *view = match_view(&match, 2);
    Rng rng = rng_seeded(1, 0);
    assert_string_equal(bot_decide(ROBBERY_ROSTER.stand_in, &robbery_game, view, &rng).move.text, "back 2");
    free(view);
    match_free(&match);
}

TEST(normal_bots_lie_counter_attack_and_grab)
{
    Table table = play_many(named("normal"), NULL);
    assert_true(table.lies > 100);
    assert_true(table.made[ROBBERY_OFFER] > 600);
    assert_true(table.made[ROBBERY_SHOOT] > 20 && table.made[ROBBERY_STAB] > 10);
    assert_true(table.made[ROBBERY_TAKE] > 10);
}

TEST(easy_bots_never_attack)
{
    assert_int_equal(attacks(play_many(named("easy"), NULL)), 0);
}

TEST(the_fearful_attack_only_when_there_is_a_second_weapon)
{
    assert_true(attacks(play_many(named("fearful"), NULL)) >
                5 * attacks(play_many(named("fearful"), "{'preset': 'stakes'}")) + 10);
}

TEST(a_stand_in_only_bargains)
{
    Table table = play_many(ROBBERY_ROSTER.stand_in, NULL);
    assert_int_equal(table.made[ROBBERY_CLAIM] + table.made[ROBBERY_SHOW] + attacks(table), 0);
}

TEST(the_adviser_has_a_reason_for_each_move_and_keeps_it_private)
{
    play_many(ROBBERY_ROSTER.adviser, NULL);
    Match match = table_of(&robbery_game, 2, NULL, NULL);
    play_all(&match, "* jobs success failure; * weapons gun knife; 1 claim nothing; 1 offer 25 25");
    void *view = match_view(&match, 1);
    Rng rng = rng_seeded(1, 0);
    Decision decision = bot_decide(ROBBERY_ROSTER.adviser, &robbery_game, view, &rng);
    assert_string_equal(decision.reason, "advise_wait");
    assert_false(decision.aloud);
    free(view);
    match_free(&match);
}

TEST(table_talk_is_the_same_for_a_lie_as_for_the_truth)
{
    const char *draws[] = {"* weapons gun knife nothing", "* weapons nothing knife gun"};
    Decision said[2];
    for (int i = 0; i < 2; i++) {
        Match match = table_of(&robbery_game, 3, NULL, NULL);
        play_all(&match, "* jobs success success failure");
        play_all(&match, draws[i]);
        void *view = match_view(&match, 1);
        Rng rng = rng_seeded(1, 0);
        said[i] = bot_decide(named("opportunist"), &robbery_game, view, &rng);
        free(view);
        match_free(&match);
    }
    assert_string_equal(said[0].move.text, "claim nothing");
    assert_string_equal(said[1].move.text, "claim nothing");
    assert_string_equal(said[0].reason, said[1].reason);
}

TEST(no_line_is_a_twenty_fifth_of_the_talk)
{
    const char *names[] = {"normal", "strong", "easy", "peacemaker", "haggler", "opportunist", "fearful"};
    for (int i = 0; i < 2 * COUNT_OF(names); i++) {
        Table table = play_many(named(names[i / 2]), i % 2 ? "{'talk': true}" : NULL);
        for (int at = 0; table.said[at].key; at++)
            if (25 * table.said[at].times > table.lines)
                fail_msg("%s says %s in %d of %d lines", names[i / 2], table.said[at].key,
                         table.said[at].times, table.lines);
    }
}

TEST(bots_threaten_promise_and_accuse_and_do_not_agree_to_keep_nothing)
{
    Table table = play_many(named("normal"), "{'talk': true}");
    assert_true(table.made[ROBBERY_THREATEN] > 50 && table.made[ROBBERY_PROMISE] > 50 &&
                table.made[ROBBERY_ACCUSE] > 20);
    assert_in_range(table.shut_out, 0, 10);
}

/* At a table of four where seat 1 has the gun, and all have spoken of their slips. */
static Decision decision_after(const Bot *bot, Seat seat, const char *moves)
{
    Match match = table_of(&robbery_game, 4, "{'talk': true, 'knives': 0}", NULL);
    play_all(&match, "* jobs success success failure failure; * weapons gun nothing nothing nothing;"
                     "2 claim nothing; 3 claim nothing; 4 claim nothing");
    play_all(&match, moves);
    void *view = match_view(&match, seat);
    Rng rng = rng_seeded(1, 0);
    Temperament terse = *temperament_of(bot, seat);
    terse.charm = terse.suspicion = 0;
    Bot plain = *bot;
    plain.traits = &terse;
    Decision decision = bot_decide(&plain, &robbery_game, view, &rng);
    free(view);
    match_free(&match);
    return decision;
}

#define assert_answer(name, seat, moves, answer)                                                             \
    assert_string_equal(decision_after(named(name), seat, moves).move.text, answer)

TEST(a_threat_works_only_if_it_is_credible)
{
    assert_answer("fearful", 2, "1 show weapon; 1 offer 28 24 24 24; 1 threaten 2", "back 1");
    assert_answer("fearful", 2, "3 show weapon; 3 offer 24 24 28 24; 3 threaten 2", "offer 25 25 25 25");
    assert_answer("peacemaker", 2, "1 claim gun; 1 offer 28 24 24 24; 1 threaten 2", "offer 25 25 25 25");
}

TEST(a_bot_backs_what_it_wants_and_then_presses_the_holdout)
{
    assert_answer("peacemaker", 2, "3 offer 25 25 25 25; 1 offer 40 20 20 20", "back 1");
    assert_answer("peacemaker", 2, "3 offer 25 25 25 25; 2 back 1; 4 back 1; 1 offer 40 20 20 20",
                  "threaten 1");
}

TEST(a_bot_that_was_shot_at_leaves_the_attacker_out)
{
    assert_answer("peacemaker", 2,
                  "1 show weapon; 1 shoot 2 heads; * coin tails; 3 take gun; 1 offer 100 0 0 0",
                  "offer 0 33 33 33");
}

TEST(a_hint_speaks_to_the_decision_at_hand)
{
    const Bot *adviser = ROBBERY_ROSTER.adviser;
    Decision fair = decision_after(adviser, 1, "2 offer 25 25 25 25; 3 back 1; 4 back 1");
    assert_string_equal(fair.move.text, "back 1");
    assert_string_equal(fair.reason, "advise_close");
    Decision unfair = decision_after(adviser, 1, "2 offer 20 40 20 20; 3 back 1; 4 back 1");
    assert_string_equal(unfair.reason, "advise_refuse");
    assert_int_equal(unfair.value, -10);
}

TEST(nagging_and_bluffing_win_nothing_from_peacemakers)
{
    for (int slip = SILENT; slip <= BLUFFS; slip++) {
        Bot nagger =
            script_bot(&(Script){.slip = slip, .statements = THREATENS, .demand = 4, .patience = FOR_EVER});
        assert_true(league_score(&nagger, named("peacemaker"), 1, 40).net <= 0);
    }
}

TEST(strong_outdoes_the_script_that_always_attacks)
{
    Bot script = script_bot(&(Script){.grabs = 1, .secret_from = 5, .known_from = 5});
    assert_true(league_score(&script, named("strong"), 1, 4000).net < 2);
    assert_true(league_score(named("strong"), named("normal"), 1, 4000).net >
                league_score(&script, named("normal"), 1, 4000).net);
}

TEST(strong_keeps_more_than_the_others_at_a_mixed_table)
{
    const char *names[] = {"strong", "peacemaker", "haggler", "opportunist", "fearful"};
    int kept[5] = {0};
    for (int game = 0; game < 500; game++) {
        Table table = {.rng = rng_seeded(2, (uint64_t)game), .match = table_of(&robbery_game, 5, NULL, NULL)};
        for (int i = 0; i < 5; i++)
            table.bots[1 + (game + i) % 5] = named(names[i]);
        play_to_the_end(&table);
        for (int i = 0; i < 5; i++)
            kept[i] += ((const Robbery *)table.match.state)->table.kept[1 + (game + i) % 5];
        match_free(&table.match);
    }
    assert_true(kept[0] > 1.15 * (kept[1] + kept[2] + kept[3] + kept[4]) / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_table_of_bots_and_one_agreeable_person_reaches_an_end),
        cmocka_unit_test(a_bot_that_stands_alone_comes_over_to_an_even_split),
        cmocka_unit_test(normal_bots_lie_counter_attack_and_grab),
        cmocka_unit_test(easy_bots_never_attack),
        cmocka_unit_test(the_fearful_attack_only_when_there_is_a_second_weapon),
        cmocka_unit_test(a_stand_in_only_bargains),
        cmocka_unit_test(the_adviser_has_a_reason_for_each_move_and_keeps_it_private),
        cmocka_unit_test(table_talk_is_the_same_for_a_lie_as_for_the_truth),
        cmocka_unit_test(no_line_is_a_twenty_fifth_of_the_talk),
        cmocka_unit_test(bots_threaten_promise_and_accuse_and_do_not_agree_to_keep_nothing),
        cmocka_unit_test(a_threat_works_only_if_it_is_credible),
        cmocka_unit_test(a_bot_backs_what_it_wants_and_then_presses_the_holdout),
        cmocka_unit_test(a_bot_that_was_shot_at_leaves_the_attacker_out),
        cmocka_unit_test(a_hint_speaks_to_the_decision_at_hand),
        cmocka_unit_test(nagging_and_bluffing_win_nothing_from_peacemakers),
        cmocka_unit_test(strong_outdoes_the_script_that_always_attacks),
        cmocka_unit_test(strong_keeps_more_than_the_others_at_a_mixed_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
