/* The flags that say what a tuned deck should be like. */
#pragma once

#include "cli/command.h"
#include "games/cantwin/tune/tune.h"

/* From --players, --nobody, --ratio, --keep, --bots and --option. `options` is an empty object, which the
 * goal borrows. */
bool goal_from_args(const Args *args, Deck *deck, json_t *options, Goal *goal, Error *error);
