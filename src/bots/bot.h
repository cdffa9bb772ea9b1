/* Players that see a view and nothing else. A bot keeps no memory: the same view and the same generator give
 * the same decision, on any thread and after any restart. */
#pragma once

#include "game/game.h"

typedef struct {
    /* Empty to stay quiet, which a bot does only when it has no legal move or the floor is open. Before
     * chance moves "when ready" that means ready. Ask again when the view has changed. */
    MoveText move;
    /* Why, or NULL: a key that a client words in its own language, with the blanks below. */
    const char *reason;
    const char *rephrased; /* or NULL: another key for the same table talk, in case the first was just said */
    Seat about;
    int value;
    /* True when the reason is table talk, fit for all to hear; else it is for the bot's own seat alone. */
    bool aloud;
} Decision;

typedef struct Bot Bot;
struct Bot {
    const char *name;
    const char *about; /* one line */
    void (*decide)(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision);
    const void *traits; /* for `decide` */
};

/* A guided first game: luck and bots' moves that are chosen so that a newcomer meets every rule. It keeps no
 * memory either, and its moves pass the referee like any others. */
enum { LEARNER = 1 }; /* the seat; bots have all the others */
typedef struct {
    /* False once it has shown all, and at a table that it was not written for. */
    bool (*is_under_way)(const void *state);
    /* Until then, these take the place of the game's `roll` and of every bot. */
    void (*roll)(const void *state, Chance chance, MoveText *move);
    const Bot *bot;
} Lesson;

/* The bots of one game. */
struct Roster {
    const Bot *const *named; /* ends in NULL; holds "random", "easy", "normal" and "strong" */
    const Bot *stand_in;     /* plays for someone who is away: it never claims, shows or uses a secret */
    const Bot *adviser;      /* gives hints: always a reason, even for staying quiet, and never aloud */
    const Lesson *lesson;    /* or NULL */
    /* A reason as an English sentence. */
    void (*tell)(const Decision *decision, const Deck *deck, const Cast *cast, Text *out);
};

/* A game with no bots of its own gets ones that need only the Game interface. */
const Roster *roster_of(const Game *game);

const Bot *bot_find(const Game *game, const char *name, Error *error);

Decision bot_decide(const Bot *bot, const Game *game, const void *view, Rng *rng);

/* "random" in any game. */
extern const Bot RANDOM_BOT;
