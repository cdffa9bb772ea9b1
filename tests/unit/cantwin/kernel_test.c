/* The kernel states the rules a second time. These tests hold it to the referee. */
#include "support/cantwin_tables.h"
#include "support/check.h"

#include "base/memory.h"
#include "games/cantwin/kernel/kernel.h"

#include <math.h>
#include <string.h>

static const KernelPath PATHS[] = {KERNEL_PORTABLE, KERNEL_SSSE3, KERNEL_AVX2, KERNEL_AVX512};

static Counts counted(const KernelBatch *batch, uint64_t first, uint64_t count)
{
    Counts counts = {0};
    kernel_count(batch, first, count, &counts);
    return counts;
}

static void add_result(Counts *counts, const CantWinTable *end)
{
    counts->nobody += end->winners == 0;
    FOR_EACH_SEAT (seat, end->winners) {
        counts->seat_wins[seat]++;
        counts->card_wins[end->top[seat]]++;
    }
}

static CantWin refereed(const CantWin *opening, const KernelGame *game)
{
    CantWin state = *opening;
    Error error;
    assert_ok(kernel_game_apply(game, &state, &error), error);
    return state;
}

TEST(every_path_ends_every_game_as_the_referee_does)
{
    enum { GAMES = 100 };
    Rng rng = {1};
    int shared_wins = 0;
    for (int deck = 0; deck < 300; deck++) {
        CantWin opening = random_opening(&rng);
        uint64_t first = rng_next(&rng) >> 1;
        KernelBatch batch = {&opening.table, rng_next(&rng), KERNEL_PORTABLE};
        KernelGame games[GAMES], again[GAMES];
        kernel_games(&batch, first, GAMES, games);

        Counts expected = {0};
        for (int i = 0; i < GAMES; i++) {
            CantWin end = refereed(&opening, &games[i]);
            assert_int_equal(games[i].winners, end.table.winners);
            assert_memory_equal(games[i].top, end.table.top, sizeof end.table.top);
            add_result(&expected, &end.table);
            shared_wins += seats_count(end.table.winners) > 1;
        }
        for (int path = 0; path < COUNT_OF(PATHS); path++) {
            batch.path = PATHS[path];
            Counts counts = counted(&batch, first, GAMES);
            assert_memory_equal(&counts, &expected, sizeof counts);
            kernel_games(&batch, first, GAMES, again);
            assert_memory_equal(again, games, sizeof games);
        }
    }
    assert_true(shared_wins > 100);
}

TEST(one_game_counts_alone_as_it_does_in_its_batch)
{
    CantWin opening = starter_opening(5);
    KernelBatch batch = {&opening.table, 7};
    KernelGame games[80], alone;
    kernel_games(&batch, KERNEL_BLOCK - 40, COUNT_OF(games), games);
    for (int i = 0; i < COUNT_OF(games); i++) {
        kernel_games(&batch, KERNEL_BLOCK - 40 + i, 1, &alone);
        assert_memory_equal(&alone, &games[i], sizeof alone);

        CantWin end = refereed(&opening, &alone);
        Counts expected = {0}, counts = counted(&batch, KERNEL_BLOCK - 40 + i, 1);
        add_result(&expected, &end.table);
        assert_memory_equal(&counts, &expected, sizeof counts);
    }
}

TEST(adjoining_ranges_add_up_wherever_they_are_cut)
{
    CantWin opening = starter_opening(6);
    KernelBatch batch = {&opening.table, 2};
    const uint64_t starts[] = {0, 999, UINT64_MAX - 4999};
    const int cuts[] = {0, 1, 63, 64, 1023, 1024, 1025, 4999, 5000};
    for (int start = 0; start < COUNT_OF(starts); start++)
        for (int cut = 0; cut < COUNT_OF(cuts); cut++) {
            Counts whole = counted(&batch, starts[start], 5000);
            Counts parts = counted(&batch, starts[start], cuts[cut]);
            kernel_count(&batch, starts[start] + cuts[cut], 5000 - cuts[cut], &parts);
            assert_memory_equal(&parts, &whole, sizeof whole);
        }
}

TEST(a_game_can_be_played_into_a_match)
{
    Deck *deck = starter_deck();
    Match match;
    Error error;
    assert_ok(match_start(&match, &(Setup){&cantwin_game, 5, NULL, deck}, &error), error);
    KernelGame games[50];
    kernel_games(&(KernelBatch){&((CantWin *)match.opening)->table, 3}, 7341, COUNT_OF(games), games);
    for (int i = 0; i < COUNT_OF(games); i++) {
        match_rewind(&match, 0);
        assert_ok(kernel_game_play(&games[i], &match, &error), error);
        assert_true(match_status(&match).over);
        assert_int_equal(match_status(&match).winners, games[i].winners);
    }
    match_free(&match);
    deck_release(deck);
}

/* Two counts of the same thing in `trials` tries each are within five standard errors. */
static void assert_same_rate(double a, double b, double trials)
{
    double rate = (a + b) / (2 * trials);
    if (fabs(a - b) > 5 * sqrt(2 * trials * rate * (1 - rate)))
        fail_msg("%.0f against %.0f in %.0f", a, b, trials);
}

typedef struct {
    Counts results;
    int discarded[SECOND_GUN + 1], discarded_by[CANTWIN_MOST_SEATS + 1];
    int first_pick[CANTWIN_MOST_SEATS + 1][SECOND_GUN + 1];
    int last_target[CANTWIN_MOST_SEATS + 1][CANTWIN_MOST_SEATS + 1];
} Tally;

static void tally_game(Tally *tally, const CantWin *end)
{
    const CantWinTable *table = &end->table;
    add_result(&tally->results, table);
    for (Seat seat = 1; seat <= table->players; seat++) {
        Card discard = end->secrets[seat].discard;
        tally->discarded[discard]++;
        tally->discarded_by[seat] += discard != NO_CARD;
        tally->first_pick[seat][table->turns[0].revealed[seat]]++;
        const Turn *last = &table->turns[table->turn_count - 1];
        tally->last_target[seat][last->target[seat]] += last->revealed[seat] == FIRST_GUN;
    }
}

static void assert_same_tallies(const Tally *a, const Tally *b, int games)
{
    assert_same_rate(a->results.nobody, b->results.nobody, games);
    for (int card = 1; card <= DECK_MOST_CARDS; card++) {
        assert_same_rate(a->results.card_wins[card], b->results.card_wins[card], games);
        assert_same_rate(a->discarded[card], b->discarded[card], games);
    }
    for (Seat seat = 1; seat <= CANTWIN_MOST_SEATS; seat++) {
        assert_same_rate(a->results.seat_wins[seat], b->results.seat_wins[seat], games);
        assert_same_rate(a->discarded_by[seat], b->discarded_by[seat], games);
        for (int card = 1; card <= FIRST_GUN; card++)
            assert_same_rate(a->first_pick[seat][card], b->first_pick[seat][card], games);
        for (Seat target = NO_SEAT; target <= CANTWIN_MOST_SEATS; target++)
            assert_same_rate(a->last_target[seat][target], b->last_target[seat][target], games);
    }
}

TEST(chance_falls_as_it_does_for_the_referee)
{
    enum { GAMES = 20000 };
    Rng rng = {2};
    for (int players = 4; players <= 6; players++) {
        CantWin opening = starter_opening(players);
        opening.table.guns_fire_after = players == 6;
        KernelGame *games = allocate(GAMES * sizeof *games);
        kernel_games(&(KernelBatch){&opening.table, 4}, 0, GAMES, games);
        Tally by_kernel = {0}, by_referee = {0};
        for (int i = 0; i < GAMES; i++) {
            CantWin end = refereed(&opening, &games[i]);
            tally_game(&by_kernel, &end);
            end = dealt(&opening, &rng);
            play_on_at_random(&end, &rng);
            tally_game(&by_referee, &end);
        }
        assert_same_tallies(&by_kernel, &by_referee, GAMES);
        free(games);
    }
}

TEST(playouts_are_the_same_on_every_path_and_win_as_often_as_the_referees)
{
    enum { ROUNDS = 8, PLAYOUTS = ROUNDS * KERNEL_ROUND };
    Rng rng = {3};
    for (int i = 0; i < 90; i++) {
        CantWinView view = random_view(&rng, PHASE_DISCARD + i % 3);
        CantWinMove moves[CANTWIN_MOST_MOVES];
        int count = cantwin_legal_moves(&view, moves), wins[CANTWIN_MOST_MOVES], again[CANTWIN_MOST_MOVES];
        kernel_playouts(&view, ROUNDS, &(Rng){i}, KERNEL_FASTEST, wins);
        for (int path = 0; path < COUNT_OF(PATHS); path++) {
            kernel_playouts(&view, ROUNDS, &(Rng){i}, PATHS[path], again);
            assert_memory_equal(again, wins, count * sizeof *wins);
        }

        int tried = rng_below(&rng, count), won = 0;
        for (int playout = 0; playout < PLAYOUTS; playout++) {
            CantWin game;
            Error error;
            cantwin_imagine(&view, &rng, &game);
            assert_ok(cantwin_apply(&game, view.seat, moves[tried], &error), error);
            play_on_at_random(&game, &rng);
            won += (game.table.winners & SEAT(view.seat)) != 0;
        }
        assert_same_rate(wins[tried], won, PLAYOUTS);
    }
}

TEST(cards_are_timed_alike_on_every_path_and_as_the_batch_plays_them)
{
    enum { ROUNDS = 200, GAMES = ROUNDS * KERNEL_ROUND };
    CantWin opening = starter_opening(5);
    CardSet cards = cantwin_cards_in_play(&opening.table.loot, 5);
    KernelTiming *timings = allocate(3 * sizeof *timings), *again = &timings[1], *expected = &timings[2];
    kernel_time_cards(&opening.table, cards, ROUNDS, &(Rng){5}, KERNEL_FASTEST, timings);
    for (int path = 0; path < COUNT_OF(PATHS); path++) {
        kernel_time_cards(&opening.table, cards, ROUNDS, &(Rng){5}, PATHS[path], again);
        assert_memory_equal(again, timings, sizeof *timings);
    }

    KernelGame *games = allocate(GAMES * sizeof *games);
    kernel_games(&(KernelBatch){&opening.table, 6}, 0, GAMES, games);
    for (const KernelGame *game = games; game < games + GAMES; game++)
        FOR_EACH_SEAT (seat, game->winners) {
            Card last = game->pick[3][seat];
            for (Fate fate = PLAYED_NOW; fate <= PLAYED_NEXT_TO_LAST; fate++)
                expected->wins[fate][last][kernel_card(game->pick[fate][seat])]++;
            for (Seat other = 1; other <= 5; other++)
                expected->wins[NEVER_PLAYED][last][kernel_card(game->discard[other])] +=
                    game->discard[other] != 0;
        }
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        for (int card = NO_CARD; card < KERNEL_CARDS; card++) {
            int with[2] = {0}, ending_on[2] = {0};
            for (int other = NO_CARD; other < KERNEL_CARDS; other++)
                for (int i = 0; i < 2; i++) {
                    with[i] += (i ? expected : timings)->wins[fate][other][card];
                    ending_on[i] += (i ? expected : timings)->wins[fate][card][other];
                }
            assert_same_rate(with[0], with[1], GAMES);
            if (fate != NEVER_PLAYED)
                assert_same_rate(ending_on[0], ending_on[1], GAMES);
        }
    free(games);
    free(timings);
}

/* As KernelPlan's news, from the stacks at the end of the game. */
static int news_of_turn(const CantWinTable *end, int turn, Seat seat, const KernelPlan *plan)
{
    CardSet barred = 0;
    Card top = NO_CARD;
    for (int earlier = 0; earlier <= turn; earlier++)
        for (Seat other = 1; other <= end->players; other++) {
            Card card = end->turns[earlier].revealed[other];
            barred |= end->stack[other] & CARD(card) ? end->loot.bars[card] : 0;
            top = end->stack[seat] & CARD(card) ? card : top;
        }
    int news = (top && !(barred & CARD(top))) << MOST_WATCHED;
    for (int i = 0; i < MOST_WATCHED; i++)
        news |= ((barred & CARD(plan->watched[i])) != 0) << i;
    return news;
}

/* False when some gun, other than one that the seat is aiming now, had a choice that a plan can't state. */
static bool finish_without_other_shots(CantWin *game, Seat seat, Rng *rng)
{
    const CantWinTable *table = &game->table;
    int aiming_turn = table->phase == PHASE_AIM ? table->turn : -1, first = table->turn;
    play_on_at_random(game, rng);
    for (int turn = first; turn < table->turn_count; turn++)
        for (Seat other = 1; other <= table->players; other++)
            if (table->turns[turn].revealed[other] == FIRST_GUN && (turn != aiming_turn || other != seat))
                return false;
    return true;
}

TEST(a_plan_wins_just_when_the_referee_says_so)
{
    Rng rng = {7};
    int wins_seen = 0, aims_seen = 0;
    for (int i = 0; i < 1500; i++) {
        CantWin game = random_game(&rng, PHASE_PICK + i % 2);
        CantWinView view;
        cantwin_observe(&game, seats_first(game.table.awaited), &view);
        if (!finish_without_other_shots(&game, view.seat, &rng))
            continue;

        const Turn *turns = &game.table.turns[view.table.turn];
        KernelPlan plan = {.target = turns[0].target[view.seat]};
        KernelRound round = {0};
        for (int turn = 0; turn < view.table.turn_count - view.table.turn; turn++) {
            plan.pick[turn] = kernel_card(turns[turn].revealed[view.seat]);
            FOR_EACH_SEAT (seat, seats_all(view.table.players) & ~SEAT(view.seat))
                memset(round.pick[turn * view.table.players + seat - 1], turns[turn].revealed[seat],
                       KERNEL_ROUND);
        }
        bool won = game.table.winners & SEAT(view.seat);
        for (int watched = 0; watched < MOST_WATCHED; watched++)
            plan.watched[watched] = (Card)rng_below(&(Rng){i + watched}, view.table.loot.count + 1);
        KernelScore expected = {.nobody = game.table.winners ? 0 : KERNEL_ROUND};
        expected.wins[news_of_turn(&game.table, view.table.turn, view.seat, &plan)] = won ? KERNEL_ROUND : 0;
        for (int path = 0; path < COUNT_OF(PATHS); path++) {
            KernelScore score = {0};
            kernel_try_plans(&view, &round, &plan, 1, &rng, PATHS[path], &score);
            assert_memory_equal(&score, &expected, sizeof score);
        }
        wins_seen += won;
        aims_seen += plan.target != NO_SEAT;
    }
    assert_true(wins_seen > 30 && aims_seen > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_ends_every_game_as_the_referee_does),
        cmocka_unit_test(one_game_counts_alone_as_it_does_in_its_batch),
        cmocka_unit_test(adjoining_ranges_add_up_wherever_they_are_cut),
        cmocka_unit_test(a_game_can_be_played_into_a_match),
        cmocka_unit_test(chance_falls_as_it_does_for_the_referee),
        cmocka_unit_test(playouts_are_the_same_on_every_path_and_win_as_often_as_the_referees),
        cmocka_unit_test(cards_are_timed_alike_on_every_path_and_as_the_batch_plays_them),
        cmocka_unit_test(a_plan_wins_just_when_the_referee_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
