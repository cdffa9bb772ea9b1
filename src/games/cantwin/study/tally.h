/* What the report on a deck counts at one size of table. A zeroed tally is empty. */
#pragma once

#include "games/cantwin/rules/cantwin.h"
#include "sim/example_game.h"

typedef struct {
    uint64_t wins, knocked_out, shot, on_top, barred;
    Sample knock_outs;                        /* given, in a game */
    uint64_t knocks_out[DECK_MOST_CARDS + 1]; /* by victim */
    ExampleGame won, lost_on_top, fell;
} CardTally;

/* Each sample is a rate. */
typedef struct {
    Sample fired, discarded, played_last; /* of the guns dealt */
    Sample hit_highest;                   /* of the shots */
    Sample armed_wins, unarmed_wins;      /* of the seats that were dealt a gun, and the others */
    ExampleGame shooter_won;
} GunTally;

/* One bot in seat 1 against `random` in the others. */
typedef struct {
    Sample wins, rival_wins, ratio;
} SkillTally;

/* The same deals with another deck. Cards are matched by row; entry NO_CARD is for "nobody wins". */
typedef struct {
    uint64_t wins[DECK_MOST_CARDS + 1];
    Sample change[DECK_MOST_CARDS + 1];
} RivalTally;

enum { SKILL_EASY, SKILL_NORMAL, SKILL_COUNT };

typedef struct {
    uint64_t games, nobody;
    uint64_t seat_wins[CANTWIN_MOST_SEATS + 1];
    CardTally cards[DECK_MOST_CARDS + 1];
    GunTally guns;
    SkillTally skill[SKILL_COUNT];
    RivalTally rival;
    ExampleGame nobody_won;
} CantWinTally;

/* Each takes finished games. */
void tally_game(CantWinTally *tally, uint64_t number, const Match *match);
void tally_skill(SkillTally *tally, const Match *match);
void tally_rival(RivalTally *tally, const Match *match, const Match *rival);

void tally_free(CantWinTally *tally);

/* The share of the games that a card wins, on average. */
double tally_average_wins(const CantWinTally *tally, const Loot *loot);

/* A card is weak or strong only when its whole interval lies far from that average. */
typedef enum { CARD_IS_FAIR, CARD_NEVER_WINS, CARD_IS_WEAK, CARD_IS_STRONG } Standing;

Standing tally_standing(const CantWinTally *tally, const Loot *loot, Card card);

/* The cards with the most wins and the fewest; of those that tie, the first. */
Card tally_best_card(const CantWinTally *tally, const Loot *loot);
Card tally_worst_card(const CantWinTally *tally, const Loot *loot);
