/* What the report on The Robbery counts for one version of the table. A zeroed tally is empty. */
#pragma once

#include "games/robbery/rules/robbery.h"
#include "sim/example_game.h"

/* How a group of players fared. A share is of the pot, and 0 with no deal. */
typedef struct {
    Sample net, sole_wins, wins, share;
} Fortune;

typedef enum {
    DREW_GUN,
    DREW_KNIFE,
    DREW_NOTHING,
    ARMED_AND_SAID_SO, /* claimed or showed the weapon before using it */
    ARMED_AND_SILENT,
    BLUFFED, /* drew nothing, and claimed a weapon */
    GROUP_COUNT,
} Group;

typedef struct {
    uint64_t games, violent, no_deal, capped;
    Sample attacks, survivors;
    Sample first_strikes; /* attacks on a player who had attacked nobody */
    Sample feared;        /* of those, the ones on a player who had claimed, shown or taken a weapon */
    /* Of the games that ended in a deal: */
    Sample moves, offers, inequality, largest_share;
    Sample scaled_inequality; /* so that 1 is everything to one player: programs read this from the report */
    Fortune fortunes[GROUP_COUNT];
    Fortune by_seat[MOST_SEATS + 1]; /* counted with the first seat that has the same bot */
    Sample attacks_by_seat[MOST_SEATS + 1];
    /* What the armed gain, on the same deal, when they are made to announce their weapons at once. */
    Sample announcing_wins, announcing_share;
    ExampleGame first_strike, calm_deal, stalled;
} RobberyTally;

SeatSet who_drew(const Robbery *game, Slip slip);
int64_t net_of(const RobberyTable *table, SeatSet seats);
/* Whether one of these seats is the only winner. */
bool wins_alone(const RobberyTable *table, SeatSet seats);

/* A Trial's prompt: an armed player's first move is to say so. */
bool announce_weapon(void *view, MoveText *move);

/* `announced` is the same game, played with that prompt. */
void robbery_tally(RobberyTally *tally, const Trial *trial, uint64_t number, const Match *match,
                   const Match *announced);

void robbery_tally_free(RobberyTally *tally);
