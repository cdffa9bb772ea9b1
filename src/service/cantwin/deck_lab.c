#include "service/cantwin/deck_lab.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "games/cantwin/tune/summary.h"
#include "service/cantwin/posted_deck.h"

enum {
    FIGURES_GAMES = 100000,   /* a few milliseconds on the kernel */
    SHARE_OF_USUAL_GAMES = 2, /* one in so many, since somebody is waiting */
    LEAST_GAMES = 300,
    MEASURED_ONE_IN = 6,
};

typedef struct {
    int players, most;
} Seating;

/* A deck that is too small for the players seats as many as it can. */
static bool read_seating(Deck *deck, const json_t *body, Seating *seating, Error *error)
{
    int least = 0;
    seating->players = cantwin_game.usual_players;
    if (!in_int(body, "players", CANTWIN_LEAST_SEATS, CANTWIN_MOST_SEATS, &seating->players, error) ||
        !game_player_range(&(Setup){&cantwin_game, .deck = deck}, &least, &seating->most, error))
        return false;
    if (seating->players > seating->most)
        seating->players = seating->most;
    return true;
}

bool lab_write_figures(Deck *deck, const json_t *body, Text *out, Error *error)
{
    Seating seating;
    if (!deck || !json_object_get(body, "players"))
        return true;
    if (!read_seating(deck, body, &seating, error))
        return false;
    Trial trial = trial_of((Setup){&cantwin_game, seating.players, .deck = deck}, &RANDOM_BOT);
    Counts counts;
    if (!batch_count(&(Batch){USUAL_SEED, .games = FIGURES_GAMES, .threads = 1}, &trial, &counts, error))
        return false;
    out_object(out, "figures");
    out_int(out, "players", seating.players);
    out_int(out, "most_players", seating.most);
    out_int(out, "games", (int64_t)counts.games);
    out_int(out, "nobody", (int64_t)counts.nobody);
    out_array(out, "wins");
    FOR_EACH_CARD (card, loot_all(&deck->loot))
        out_int(out, NULL, (int64_t)counts.card_wins[card]);
    out_array_end(out);
    out_object_end(out);
    return true;
}

typedef struct {
    Deck *deck;
    Goal goal;
    int seed, games;
    Follower follower;
    uint64_t games_played, games_in_all;
} Balancing;

static bool proceed(void *context, uint64_t more_games)
{
    Balancing *balancing = context;
    balancing->games_played += more_games;
    int percent = (int)(100 * balancing->games_played / balancing->games_in_all);
    return balancing->follower.proceed(balancing->follower.context, percent);
}

static void tell_so_far(const Balancing *balancing, const Deck *best)
{
    if (!balancing->follower.so_far)
        return;
    Text result = {0};
    summary_write_json(&(Summary){&balancing->goal, (uint64_t)balancing->seed, balancing->deck, best},
                       &result);
    balancing->follower.so_far(balancing->follower.context, &result);
    text_free(&result);
}

static void on_better(void *context, const Better *better)
{
    tell_so_far(context, better->deck);
}

static bool balance(void *input, Follower follower, Text *result, Error *error)
{
    Balancing *balancing = input;
    const Goal *goal = &balancing->goal;
    Budget budget = {(uint64_t)balancing->seed, (uint64_t)balancing->games, .threads = 1,
                     .watch = {proceed, balancing}, .on_better = on_better};
    Batch fresh = {budget.seed, .games = budget.games / MEASURED_ONE_IN, .threads = 1, .watch = budget.watch};
    balancing->follower = follower;
    balancing->games_in_all = budget.games + 2 * fresh.games;

    tell_so_far(balancing, balancing->deck);
    Deck *tuned = proceed(balancing, 0) ? tune_search(balancing->deck, goal, &budget, error)
                                        : deck_keep(balancing->deck);
    Summary unmeasured = {goal, budget.seed, balancing->deck, tuned}, summary = unmeasured;
    balancing->games_played = budget.games; /* the search may have met its goal with fewer */
    bool done = tuned && tune_measure(balancing->deck, goal, &fresh, &summary.figures_before, error) &&
                tune_measure(tuned, goal, &fresh, &summary.figures_after, error);
    if (done)
        summary_write_json(summary.figures_after.tables[0].games == fresh.games ? &summary : &unmeasured,
                           result);
    deck_release(tuned);
    return done;
}

static void release(void *input)
{
    Balancing *balancing = input;
    deck_release(balancing->deck);
    free(balancing);
}

static bool read_pinned(const Reading *reading, const json_t *places, CardSet *kept, Error *error)
{
    bool read = !places || json_is_array(places);
    for (size_t i = 0; read && i < json_array_size(places); i++) {
        int place = 0;
        read = in_as_int(json_array_get(places, i), 1, reading->row_count, &place);
        *kept |= read ? reading->rows[place - 1].cards : 0;
    }
    return read || fail(error, "bad_value", "\"pinned\" must be a list of places in \"rows\", from 1 to %d",
                        reading->row_count);
}

static Balancing *balancing_for(const Reading *reading, const json_t *body, Error *error)
{
    Goal goal = {.table_count = 1,
                 .ratio = 2,
                 .least_nobody = 0.3,
                 .most_nobody = 0.5,
                 .bot = bot_find(&cantwin_game, "normal", error)};
    Seating seating;
    int seed = USUAL_SEED, games = (int)(tune_usual_games(reading->deck) / SHARE_OF_USUAL_GAMES);
    if (!read_seating(reading->deck, body, &seating, error) ||
        !read_pinned(reading, json_object_get(body, "pinned"), &goal.kept, error) ||
        !in_bool(body, "keep_kinds", &goal.keeps_kinds, error) ||
        !in_int(body, "games", LEAST_GAMES, games, &games, error) ||
        !in_int(body, "seed", 0, INT32_MAX, &seed, error))
        return NULL;
    goal.players[0] = seating.players;
    Balancing *balancing = allocate(sizeof *balancing);
    *balancing = (Balancing){deck_keep(reading->deck), goal, seed, games};
    return balancing;
}

static void *read_balancing(const Text *body, Error *error)
{
    PostedDeck posted;
    bool read = posted_read(body, &posted, error) && posted_has_deck(&posted, error);
    Balancing *balancing = read ? balancing_for(&posted.reading, posted.body, error) : NULL;
    posted_free(&posted);
    return balancing;
}

const JobKind BALANCING = {read_balancing, balance, release};
