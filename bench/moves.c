/* How long the bots of You Can't Win think: the CPU time of each move, on small and large decks. */
#include "base/memory.h"
#include "cli/deck_file.h"
#include "game/match.h"
#include "games/cantwin/bots/bots.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    double total, longest;
    int moves;
} Milliseconds;

static double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* A decision repeats, so the quicker of two tries leaves out what else the machine was doing. */
static Decision timed_decision(const Bot *bot, const void *view, uint64_t seed, Milliseconds *spent)
{
    Decision decision;
    double quickest = 0;
    for (int try = 0; try < 2; try++) {
        double start = cpu_milliseconds();
        decision = bot_decide(bot, &cantwin_game, view, &(Rng){seed});
        double taken = cpu_milliseconds() - start;
        quickest = try == 0 || taken < quickest ? taken : quickest;
    }
    spent->total += quickest;
    spent->longest = quickest > spent->longest ? quickest : spent->longest;
    spent->moves++;
    return decision;
}

static bool time_game(const Bot *bot, const Setup *setup, Rng *rng, Milliseconds *spent, Error *error)
{
    Match match;
    if (!match_start(&match, setup, error))
        return false;
    bool fine = match_roll(&match, chance_from_rng(rng), error);
    while (fine && !match_status(&match).over) {
        Seat seat = seats_first(match_status(&match).awaited);
        void *view = match_view(&match, seat);
        Decision decision = timed_decision(bot, view, rng_next(rng), spent);
        fine = match_play(&match, seat, decision.move.text, error);
        free(view);
    }
    match_free(&match);
    return fine;
}

static bool time_table(Deck *deck, int players, Error *error)
{
    static const char *const BOTS[] = {"normal", "strong"};
    printf("%5d%9d", deck->loot.count, players);
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        const Bot *bot = bot_find(&cantwin_game, BOTS[i], error);
        Milliseconds spent = {0};
        Rng rng = {1};
        for (int game = 0; game < 200 / deck->loot.count; game++)
            if (!bot || !time_game(bot, &(Setup){&cantwin_game, players, NULL, deck}, &rng, &spent, error))
                return false;
        printf("%14.3f%10.3f", spent.total / spent.moves, spent.longest);
    }
    printf("\n");
    return true;
}

/* The starter deck's rules, three times over. */
static Deck *largest_deck(const Deck *starter, Error *error)
{
    CardText cards[DECK_MOST_CARDS];
    for (int i = 0; i < DECK_MOST_CARDS; i++)
        cards[i] = (CardText){i + 1, "", starter->cards[i % starter->loot.count + 1].rule};
    return deck_make(cards, DECK_MOST_CARDS, error);
}

int main(void)
{
    Error error;
    Deck *starter = deck_from_path("decks/starter.csv", &error);
    Deck *largest = starter ? largest_deck(starter, &error) : NULL;
    printf("Milliseconds a move\ncards  players  normal: mean   longest  strong: mean   longest\n");
    bool timed = largest && time_table(starter, 3, &error) && time_table(starter, 5, &error) &&
                 time_table(starter, 10, &error) && time_table(largest, 3, &error) &&
                 time_table(largest, 10, &error);
    if (!timed)
        fprintf(stderr, "%s\n", error.message);
    deck_release(largest);
    deck_release(starter);
    return timed ? 0 : 1;
}
