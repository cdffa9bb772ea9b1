/* The bots that a list such as "strong,exec:./mine,normal" names. */
#pragma once

#include "sim/trial.h"

typedef struct {
    int count;
    char *names[MOST_SEATS];
    int patience;                      /* of its programs, in seconds */
    Program *programs[MOST_SEATS + 1]; /* by seat, made as they are needed */
} Lineup;

/* A comma belongs to an `exec:` command if the shell would take it as quoted: 'a,b', "a,b" or a\,b.
 * Free the lineup after a failure too. */
bool lineup_read(const char *list, const Game *game, int patience, Lineup *lineup, Error *error);
void lineup_free(Lineup *lineup);

/* Seats the bots in order; the last one fills the seats that are left. Each `exec:` seat has a process of its
 * own. The trial borrows from the lineup. */
Trial lineup_trial(Lineup *lineup, Setup setup, int move_cap);

/* A trial's bots as a list: one name if all are alike, else one for each seat. */
void lineup_tell(const Trial *trial, Text *out);
