/* You Can't Win, a card game by Talen Lee: its state, its view and its rules. */
#pragma once

#include "game/game.h"

extern const Game cantwin_game;

enum {
    CANTWIN_LEAST_SEATS = 3,
    CANTWIN_MOST_SEATS = 10,
    CANTWIN_MOST_TURNS = (DECK_MOST_CARDS + 1) / CANTWIN_LEAST_SEATS,
};

typedef enum { PHASE_DEAL, PHASE_DISCARD, PHASE_PICK, PHASE_AIM, PHASE_OVER } CantWinPhase;

/* Arrays of seats count from 1. */
typedef struct {
    Card revealed[CANTWIN_MOST_SEATS + 1];
    uint8_t target[CANTWIN_MOST_SEATS + 1]; /* the seat that this seat's gun shot, once the guns have fired */
    CardSet shot;
    CardSet contest; /* the loot cards that met in the knock-out step, once it has been */
    CardSet knocked_out;
} Turn;

/* What everybody can see. Seen from outside, the two guns are alike: a revealed gun is FIRST_GUN. */
typedef struct {
    Loot loot;
    int players;
    bool guns_fire_after;
    CantWinPhase phase;
    int turn_count; /* once dealt */
    int turn;       /* how many are finished; while guns aim, turns[turn] is revealed */
    Turn turns[CANTWIN_MOST_TURNS];
    SeatSet awaited;
    SeatSet dealt_extra; /* they discard, or did */
    CardSet stack[CANTWIN_MOST_SEATS + 1];
    Card top[CANTWIN_MOST_SEATS + 1];
    SeatSet winners;
} CantWinTable;

/* What one player hides. */
typedef struct {
    CardSet hand; /* without the pick */
    Card discard;
    Card pick;   /* until it is revealed */
    uint8_t aim; /* a seat, or NO_SEAT to hold fire; until the guns fire */
} CantWinSecrets;

typedef struct {
    CantWinTable table;
    CantWinSecrets secrets[CANTWIN_MOST_SEATS + 1];
} CantWin;

typedef struct {
    CantWinTable table;
    Seat seat;
    CantWinSecrets own;                    /* a single gun is FIRST_GUN here too */
    Card discards[CANTWIN_MOST_SEATS + 1]; /* everybody's, once the game is over */
} CantWinView;

typedef enum { CANTWIN_DEAL, CANTWIN_DISCARD, CANTWIN_PLAY, CANTWIN_SHOOT, CANTWIN_HOLD } CantWinVerb;

typedef struct {
    CantWinVerb verb;
    Card card; /* FIRST_GUN stands for either */
    Seat target;
} CantWinMove;

/* A hand's first gun is FIRST_GUN, and its second is SECOND_GUN. */
static inline CardSet cantwin_with_card(CardSet hand, Card card)
{
    return hand | CARD(card == FIRST_GUN && hand & GUNS ? SECOND_GUN : card);
}

/* rules.c */

bool cantwin_deal(CantWin *game, const CardSet hands[CANTWIN_MOST_SEATS + 1], Error *error);
bool cantwin_apply(CantWin *game, Seat seat, CantWinMove move, Error *error);

/* Every loot card and the one or two guns. */
CardSet cantwin_cards_in_play(const Loot *loot, int players);

/* The seats that revealed one of `cards` in that turn. */
SeatSet cantwin_revealers(const CantWinTable *table, const Turn *turn, CardSet cards);

/* The seats whose cards the guns may shoot now. */
SeatSet cantwin_targets(const CantWinTable *table);

/* Every card in any stack, and the top ones. */
CardSet cantwin_stacked(const CantWinTable *table);
CardSet cantwin_tops(const CantWinTable *table);

/* The cards whose rules would keep `card` from winning, were it a top beside the present ones. */
CardSet cantwin_barred_by(const CantWinTable *table, Card card);

/* Those of them that will do so whatever is played next: all but the ranks. */
CardSet cantwin_barred_for_good_by(const CantWinTable *table, Card card);

bool cantwin_ended_on_gun(const CantWinTable *table, Seat seat);

/* The seats whose guns shot this seat's card in that turn. */
SeatSet cantwin_shooters(const CantWinTable *table, const Turn *turn, Seat seat);

/* view.c */

void cantwin_observe(const CantWin *game, Seat seat, CantWinView *view);
void cantwin_imagine(const CantWinView *view, Rng *rng, CantWin *game);

/* The cards, guns included, that this seat has neither held nor seen revealed. */
CardSet cantwin_unseen(const CantWinView *view);

/* The finished turns, and the one in which guns still aim. */
static inline int cantwin_turns_revealed(const CantWinTable *table)
{
    return table->turn + (table->phase == PHASE_AIM);
}

/* While the other gun still aims. */
bool cantwin_has_aimed(const CantWinTable *table, Seat seat);

/* Without the pick. */
int cantwin_hand_size(const CantWinTable *table, Seat seat);

enum { CANTWIN_MOST_MOVES = CANTWIN_MOST_TURNS + 1 };

/* Fills `moves` and returns how many there are. */
int cantwin_legal_moves(const CantWinView *view, CantWinMove moves[CANTWIN_MOST_MOVES]);

/* Every card in the hand is as likely; a gun picks evenly among its targets and holding fire. */
bool cantwin_random_move(const CantWinView *view, Rng *rng, CantWinMove *move);

/* moves.c */

bool cantwin_play_words(CantWin *game, Seat seat, const Words *words, Error *error);
void cantwin_format_move(CantWinMove move, MoveText *text);
void cantwin_format_deal(const CardSet hands[CANTWIN_MOST_SEATS + 1], int players, MoveText *text);
/* Lays the cards in `pile`, each gun as FIRST_GUN, and returns their count. */
int cantwin_shuffle(CardSet cards, Chance chance, Card pile[SECOND_GUN]);
void cantwin_roll_deal(const CantWinTable *table, Chance chance, MoveText *text);

/* reenact.c */

bool cantwin_reenact(CantWin *game, const json_t *view, Error *error);

/* json.c and prose.c */

extern const char *const CANTWIN_PHASE_NAMES[];

/* Its id, "gun" or null. */
void cantwin_out_card(Text *out, const char *key, Card card);
void cantwin_write_view(const CantWinView *view, const Deck *deck, Text *out);
void cantwin_tell(const CantWinView *before, const CantWinView *after, const Deck *deck, const Cast *cast,
                  Text *out);
void cantwin_describe(const CantWinView *view, const Deck *deck, const Cast *cast, Text *out);
