/* What `strong` believes about the other players: what they hold, and in what order they will play it.
 *
 * Each of them either follows its urges or picks without a care. A hand is as likely as it makes the picks
 * that its holder has revealed: whoever let a good card go early is probably keeping a better one. */
#pragma once

#include "games/cantwin/bots/urges.h"

enum { MOST_CLUES = 3 };

/* A revealed pick. */
typedef struct {
    int chosen;  /* the urge for the card that was picked */
    int in_hand; /* the sum for all that the player held then, as imagined now */
} Clue;

typedef struct {
    Seat seat;
    Card cards[CANTWIN_MOST_TURNS + 1]; /* as imagined now: the hand, and then any discard */
    Clue clues[MOST_CLUES];
    float likelihood; /* of the clues, given this hand */
} Opponent;

typedef struct {
    const CantWinTable *table;
    Opponent each[CANTWIN_MOST_SEATS - 1];
    int count, hand_size, clue_count;
    float careless_likelihood; /* of the clues, whatever the hand; a part of each opponent's */
    struct {
        uint8_t opponent, place;
    } hidden[DECK_MOST_CARDS + 2]; /* wherever an unseen card may be */
    int hidden_count;
    Urges past[MOST_CLUES];          /* for each clue */
    Urges ahead[CANTWIN_MOST_TURNS]; /* for each pick to come, but the last */
} Opponents;

/* Borrows the view. `rounds` of playouts go into the study of each turn. */
void opponents_study(Opponents *opponents, const CantWinView *view, int rounds, Rng *rng);

/* The next round of games that fit the view. The view's own picks to come are left as they are. */
void opponents_imagine(Opponents *opponents, Rng *rng, KernelRound *round);
