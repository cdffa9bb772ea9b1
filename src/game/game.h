/* What any game must offer. A game is its list of moves, and chance is a move too.
 *
 * The referee's side takes the state. The player's side takes only a view, which is built by copying in
 * what one seat may know. States and views are flat: a copy is a memcpy. */
#pragma once

#include "base/rng.h"
#include "deck/deck.h"
#include "game/analysis.h"
#include "game/move.h"
#include "game/option.h"

typedef struct Roster Roster;         /* bots/bot.h */
typedef struct Kernel Kernel;         /* sim/kernel.h */
typedef struct GameSurvey GameSurvey; /* game/survey.h */

/* All that is agreed before the first move. It only borrows. */
struct Setup {
    const Game *game;
    int players;
    const json_t *options; /* an object, or NULL for the defaults */
    Deck *deck;            /* for a game that uses one, else NULL */
};

typedef enum {
    CHANCE_IDLE,
    CHANCE_DUE,        /* roll now; nobody else can move */
    CHANCE_WHEN_READY, /* roll once the players have said that they are done talking */
} ChanceTurn;

/* How the table stands. All of it is public. */
typedef struct {
    bool over;
    bool out_of_time; /* it is over because its clock ran out */
    SeatSet winners;
    SeatSet out;     /* eliminated: they make no moves, and can't talk to the living */
    SeatSet awaited; /* whom the table waits for */
    bool open_floor; /* there are no turns: whoever is not out may move at any time, or stay quiet */
    ChanceTurn chance;
    int clock; /* if not 0: so many seconds after it first shows, chance plays MOVE_TIME_UP */
    /* Grows whenever the question before the players changes: a new turn, guns to aim, an attack. Moves
     * that answer one question in the same instant all count; one meant for an older question is stale. */
    int decision;
    int reveals; /* changes when something happens that all should see before they go on */
    bool forced; /* each awaited seat has just one move, and everybody knows it */
} Status;

#define MOVE_TIME_UP "time"

struct Game {
    const char *name; /* in records, flags and messages */
    const char *title;
    const char *credit;
    const char *rules;     /* in plain paragraphs, a line each */
    const char *move_help; /* a line for each kind of move */
    int least_players, most_players;
    int usual_players;
    bool uses_deck;
    bool for_money; /* payoffs are money out of a pot, and not just wins */
    size_t state_size, view_size;

    const Option *options;            /* ends in {0} */
    const char *const *presets;       /* the default first, and NULL last; NULL in a game that has none */
    const PresetValue *preset_values; /* ends in {0} */
    const Measure *measures;          /* of a whole game; ends in {0} */
    const Measure *seat_measures;     /* of each seat in it; ends in {0} */
    const Analysis *analysis;         /* for a class; or NULL */
    const Roster *bots;               /* NULL for those that play any game */
    const Kernel *kernel;             /* or NULL */
    const GameSurvey *survey;         /* or NULL */

    /* The referee's side. `start` gets options that options_check has passed. An error that only the number
     * of players causes has the code "player_count". */
    bool (*start)(void *state, const Setup *setup, Error *error);
    Status (*status)(const void *state);
    void (*roll)(const void *state, Chance chance, MoveText *move);
    /* A refusal changes nothing, and says nothing that `seat` may not know. */
    bool (*apply)(void *state, Seat seat, const Words *move, Error *error);
    void (*observe)(const void *state, Seat seat, void *view);
    /* What the seat takes home: money, or 1 for a win. It is 0 until the game is over. */
    int (*payoff)(const void *state, Seat seat);
    /* Only in a game for money: what the seat has gained or lost, all told. It too is 0 until the end. */
    int (*net)(const void *state, Seat seat);
    /* Sets a value for each of `seat_measures`, or with NO_SEAT for each of `measures`. Those that are not
     * public may be shown only once the game is over or given up. */
    void (*measure)(const void *state, Seat seat, double values[MOST_MEASURES]);

    /* The player's side. */
    Seat (*viewer)(const void *view);
    void (*list_moves)(const void *view, MoveList *list);
    /* Optional, from a spectator's view: the moves that everybody knows `seat` to have. */
    void (*list_open_moves)(const void *view, Seat seat, MoveList *list);
    /* One of the listed moves, each as likely, with any blanks filled in. False when there is none. */
    bool (*random_move)(const void *view, Rng *rng, MoveText *move);
    /* A state of which this could be the view. */
    void (*imagine)(const void *view, Rng *rng, void *state);
    /* Optional: takes a state that has just been started to one that gives a view with this JSON. What the
     * view hides is made up. The caller checks the result. */
    bool (*reenact)(void *state, const json_t *view, Error *error);
    /* These two add keys to an open JSON object: every option with its value; the game's part of a view. */
    void (*write_options)(const void *view, Text *out);
    void (*write_view)(const void *view, const Deck *deck, Text *out);
    /* Sentences, a line each, on what one move changed between two views of one seat, and why. */
    void (*tell)(const void *before, const void *after, const Deck *deck, const Cast *cast, Text *out);
    /* Lines that show the table as it stands. */
    void (*describe)(const void *view, const Deck *deck, const Cast *cast, Text *out);
};

/* Looks in `games`, which ends in NULL. */
const Game *game_find(const Game *const *games, const char *name, Error *error);

bool game_check_players(const Game *game, int players, Error *error);

/* Starts `state`, once the number of players, the deck and each option have been checked. */
bool game_start(const Setup *setup, void *state, Error *error);

/* For a table that is still filling: true when some number of players can play this setup, whose own
 * `players` is ignored. Gives the least and the most. */
bool game_player_range(const Setup *setup, int *least, int *most, Error *error);
