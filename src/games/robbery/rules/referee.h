/* What rules.c needs from the other files. A move is checked in full, by an `allows_` function, before
 * anything changes. */
#pragma once

#include "games/robbery/rules/robbery.h"

/* Listing moves asks about many, and needs no reasons: then `error` is NULL. */
#define refuse(error, ...) ((error) ? error_set(error, __VA_ARGS__) : (void)0, false)

/* Another living player. */
bool allows_target(const RobberyTable *table, Seat seat, const RobberyMove *move, Error *error);
bool allows_attack(const RobberyTable *table, Seat seat, const RobberySecrets *own, const RobberyMove *move,
                   Error *error);
bool allows_taking(const RobberyTable *table, Seat seat, Slip kind, Error *error);

/* Everybody sees the weapon slip that the seat drew. */
void expose_weapon(Robbery *game, Seat seat);
/* Both say whether the target is eliminated now. */
bool attack(Robbery *game, Seat seat, const RobberyMove *move);
bool settle_attack(Robbery *game, const RobberyEvent *attempt, CoinSide fell);
void take_weapon(RobberyTable *table, Seat seat, Slip kind);

bool allows_offer(const RobberyTable *table, const int shares[MOST_SEATS + 1], Error *error);
bool allows_backing(const RobberyTable *table, Seat seat, int id, Error *error);

void make_offer(RobberyTable *table, Seat seat, const int shares[MOST_SEATS + 1]);
void back_offer(RobberyTable *table, Seat seat, int id);
void withdraw_offer(RobberyTable *table, Seat author);
void end_with_no_deal(RobberyTable *table);

/* Just before a player's move is played. */
void remember_move(RobberyTable *table, Seat seat, const RobberyMove *move);
/* The player has claimed or shown this slip. */
void remember_mention(RobberyPlayer *player, Slip slip);
