/* The flags that set a table up, for every command that plays games. */
#pragma once

#include "cli/command.h"

/* clang-format off */
#define FLAG_PLAYERS {"players", 0, "N", "how many seats the table has (default 5)"}
#define FLAG_DECK {"deck", 0, "FILE", "the deck, in a game that has one: a file, shipped (the default) or patterns"}
#define FLAG_OPTION {"option", 0, "KEY=VALUE", "one of the game's options (an unknown KEY lists them); may be repeated"}
#define FLAG_PLAIN {"plain", 0, NULL, "print lines, with no full screen and no escape codes, as on a pipe"}
/* clang-format on */

/* From the first operand, which is the game, and the three flags above. Free it with setup_release, after
 * a failure too. */
bool setup_from_args(const Args *args, Setup *setup, Error *error);
void setup_release(Setup *setup);

/* The sizes that --players lists, as in 5, 4-7 or 3,10; none when it is not given. */
bool sizes_from_args(const Args *args, const Game *game, SeatSet *sizes, Error *error);

/* Adds every --option to `options`. */
bool options_from_args(const Args *args, json_t *options, Error *error);

/* Adds "KEY=VALUE" to `options`. The value is JSON, or else a plain word. */
bool option_from_text(const char *text, json_t *options, Error *error);
