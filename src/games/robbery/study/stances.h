/* The designer's question as an experiment: is a weapon worth more hidden, announced or as a threat? The same
 * deals are played under each payout, and whoever drew the weapon is made to take each stance in turn. In all
 * else the bots do as they please. */
#pragma once

#include "games/robbery/rules/robbery.h"
#include "report/report.h"
#include "sim/trial.h"

typedef enum { STANCE_HIDDEN, STANCE_ANNOUNCED, STANCE_THREAT, STANCE_COUNT } Stance;

enum { PAYOUT_COUNT = PAYOUT_SHARES + 1, STANCE_TRIALS = PAYOUT_COUNT * STANCE_COUNT };

typedef struct {
    Sample each[STANCE_COUNT];
    Sample lead[STANCE_COUNT][STANCE_COUNT]; /* of one stance over another, deal by deal */
} StanceScore;

typedef struct {
    const char *label;
    Slip weapon; /* the gun, or the knife at a table with no gun */
    json_t *options[PAYOUT_COUNT];
    StanceScore net[PAYOUT_COUNT], sole_wins[PAYOUT_COUNT];
    Sample survival[PAYOUT_COUNT][STANCE_COUNT];
} Stances;

/* Whether there is a weapon, and every seat has a built-in bot: no other can be kept from talking. */
bool stances_suit(const Trial *table);

/* Whether two tables differ in nothing but `payout` and `talk`, which the experiment sets itself. */
bool stances_are_alike(const Trial *one, const Trial *other);

/* Sets up a zeroed experiment and its trials, by payout and then by stance. They borrow from it. */
void stances_plan(Stances *stances, const char *label, const Trial *table, Trial trials[STANCE_TRIALS]);
void stances_free(Stances *stances);

/* One deal, as each of those trials played it. */
void stances_see(Stances *stances, const Match matches[STANCE_TRIALS]);

void stances_write_up(const Stances *all, int count, Chapter *chapter);
