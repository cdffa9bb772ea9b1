/* What `divvy report` finds out about a game. Each game defines one, as NAME_study. */
#pragma once

#include "report/report.h"
#include "sim/batch.h"

typedef struct {
    char label[256]; /* what sets it apart from the others: "5 players" */
    Trial trial;
} Version;

/* The tables to play side by side. In a game with a deck they differ only in their size. */
typedef struct {
    const Version *versions;
    int count;
    Deck *rival; /* a second deck to play the same deals with, or NULL */
    /* For the commands that play the examples again. Without `from_command_line` there are none. */
    bool from_command_line;
    const char *deck_path, *rival_path; /* NULL for the shipped deck */
} StudyPlan;

typedef struct {
    const Game *game;
    const char *about; /* what it tells, for --help */
    bool (*run)(const Batch *batch, const StudyPlan *plan, Report *report, Error *error);
    SeatSet (*usual_sizes)(Deck *deck); /* NULL for the game's usual number of players */
} Study;
