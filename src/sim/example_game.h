/* The example game behind a figure: of those in which something happened, the one with the lowest number. */
#pragma once

#include "report/report.h"
#include "sim/trial.h"

/* Zeroed, it has seen nothing. */
typedef struct {
    uint64_t game;
    char *story;
} ExampleGame;

void example_game_see(ExampleGame *example, uint64_t number, const Match *match);
void example_game_free(ExampleGame *example);

/* Where a report's games came from. */
typedef struct {
    const Trial *trial;
    uint64_t seed;
    bool from_command_line; /* if so, an example comes with the command that plays it again */
    const char *deck_path;  /* NULL for the shipped deck, or none */
} ExampleSource;

/* Gives the note the example, if there is one. */
void example_game_attach(const ExampleGame *example, const ExampleSource *source, Note *note);
