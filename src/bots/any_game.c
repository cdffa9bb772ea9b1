#include "bots/any_game.h"

#include "base/memory.h"

enum { MOST_PLAYOUT_MOVES = 1000 };

static void decide_at_random(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)bot;
    game->random_move(view, rng, &decision->move);
}

const Bot RANDOM_BOT = {"random", "makes any legal move", decide_at_random};

typedef struct {
    const Game *game;
    Rng *rng;
    void *state, *view;
} Playout;

static bool play(const Playout *playout, Seat seat, const char *move)
{
    Words words;
    Error refusal;
    return words_split(move, &words, &refusal) &&
           playout->game->apply(playout->state, seat, &words, &refusal);
}

static bool play_at_random(const Playout *playout, Status status)
{
    MoveText move = {0};
    Seat seat = status.chance == CHANCE_IDLE ? seats_first(status.awaited) : CHANCE;
    if (status.chance == CHANCE_IDLE) {
        playout->game->observe(playout->state, seat, playout->view);
        playout->game->random_move(playout->view, playout->rng, &move);
    } else {
        playout->game->roll(playout->state, chance_from_rng(playout->rng), &move);
    }
    return play(playout, seat, move.text);
}

static bool wins_playout(const Playout *playout, const void *view, const char *move)
{
    const Game *game = playout->game;
    Seat seat = game->viewer(view);
    game->imagine(view, playout->rng, playout->state);
    bool going = play(playout, seat, move);
    for (int moves = 0; going && moves < MOST_PLAYOUT_MOVES && !game->status(playout->state).over; moves++)
        going = play_at_random(playout, game->status(playout->state));
    return game->status(playout->state).winners & SEAT(seat);
}

/* Flat Monte Carlo. Its traits are the number of playouts for each move. */
static void decide_by_playouts(const Bot *bot, const Game *game, const void *view, Rng *rng,
                               Decision *decision)
{
    Playout playout = {game, rng, allocate(game->state_size), allocate(game->view_size)};
    MoveList list;
    game->list_moves(view, &list);
    int most = -1;
    for (int i = 0; i < list.count; i++) {
        int wins = 0;
        for (int left = *(const int *)bot->traits; left > 0; left--)
            wins += wins_playout(&playout, view, list.moves[i]);
        if (wins > most) {
            most = wins;
            decision->move = (MoveText){0};
            move_add_word(&decision->move, list.moves[i]);
        }
    }
    decision->reason = "best_odds";
    free(playout.state);
    free(playout.view);
}

static void tell(const Decision *decision, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    (void)cast;
    text_add(out,
             decision->move.text[0] ? "It won the most trial games." : "There is nothing to do but wait.");
}

static const Bot EASY = {"easy", "tries each move twice", decide_by_playouts, &(const int){2}};
static const Bot NORMAL = {"normal", "tries each move 50 times", decide_by_playouts, &(const int){50}};
static const Bot STRONG = {"strong", "tries each move 400 times", decide_by_playouts, &(const int){400}};

const Roster ANY_GAME_ROSTER = {
    .named = (const Bot *const[]){&RANDOM_BOT, &EASY, &NORMAL, &STRONG, NULL},
    .stand_in = &NORMAL,
    .adviser = &STRONG,
    .tell = tell,
};
