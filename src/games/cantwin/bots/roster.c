#include "games/cantwin/bots/advice.h"

typedef struct {
    CantWinMove (*move)(const CantWinView *view, Rng *rng);
    bool explains;
} Traits;

static void decide(const Bot *bot, const Game *game, const void *seen, Rng *rng, Decision *decision)
{
    (void)game;
    const Traits *traits = bot->traits;
    const CantWinView *view = seen;
    CantWinMove moves[CANTWIN_MOST_MOVES];
    if (cantwin_legal_moves(view, moves) == 0) {
        if (traits->explains)
            advice_to_wait(decision);
        return;
    }
    CantWinMove move = traits->move(view, rng);
    cantwin_format_move(move, &decision->move);
    if (traits->explains)
        advice_for_move(view, move, decision);
}

static const Bot EASY = {"easy", "saves a high card for last and shoots the highest number", decide,
                         &(const Traits){cantwin_easy_move}};
static const Bot NORMAL = {"normal", "makes the move that wins most random playouts", decide,
                           &(const Traits){cantwin_normal_move}};
static const Bot STRONG = {"strong",
                           "plans its whole hand against what the others are likely to hold and play", decide,
                           &(const Traits){cantwin_strong_move}};
static const Bot ADVISER = {"adviser", "suggests the move that strong would make, and says why", decide,
                            &(const Traits){cantwin_strong_move, .explains = true}};

const Roster CANTWIN_ROSTER = {
    .named = (const Bot *const[]){&RANDOM_BOT, &EASY, &NORMAL, &STRONG, NULL},
    .stand_in = &NORMAL,
    .adviser = &ADVISER,
    .lesson = &CANTWIN_LESSON,
    .tell = advice_tell,
};
