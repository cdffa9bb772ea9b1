/* The example game behind a figure: of those in which something happened, the one with the lowest number. */
#pragma once

#include "report/report.h"
#include "sim/trial.h"

/* Zeroed, it has seen nothing. */
typedef struct {
    uint64_t game;
    char *story;
} Witness;

void witness_see(Witness *witness, uint64_t number, const Match *match);
void witness_free(Witness *witness);

/* Where a report's games came from. */
typedef struct {
    const Trial *trial;
    uint64_t seed;
    bool from_command_line; /* if so, an example comes with the command that plays it again */
    const char *deck_path;  /* NULL for the shipped deck, or none */
} Source;

/* Gives the note the example, if there is one. */
void witness_attach(const Witness *witness, const Source *source, Note *note);
