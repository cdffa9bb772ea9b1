/* A game describes its options as data. They are checked here, and set-up screens are drawn from them. */
#pragma once

#include "base/text.h"

#include <jansson.h>

typedef struct Game Game;
typedef struct Setup Setup;

typedef enum {
    OPTION_NUMBER,
    OPTION_SWITCH,
    OPTION_CHOICE,
    OPTION_AMOUNTS, /* a number for each seat */
} OptionKind;

enum { MOST_OPTIONS = 24, NO_DEFAULT = -1 };

typedef struct {
    const char *key;
    OptionKind kind;
    int usual; /* the default: for a choice its place; NO_DEFAULT if the game works one out */
    int least, most;
    const char *const *choices; /* ends in NULL */
    bool on_for_people; /* a switch that is off for released programs, and that `divvy play` turns on */
    const char *about;  /* for a class's codebook. An option that has none is not exported */
} Option;

/* In a game with presets, the option that chooses one. */
#define OPTION_PRESET "preset"

/* A default that a preset changes. */
typedef struct {
    const char *key;
    int preset; /* its place among the game's presets */
    int value;
} PresetValue;

/* Each option by itself. Whether they fit together is for the game's `start` to say. */
bool options_check(const Setup *setup, Error *error);

/* Of options that were checked: the value given, or else the preset's, or else the default. */
int option_value(const Setup *setup, const char *key);

/* The same for a seat, from 1, of an option with amounts. */
int option_amount(const Setup *setup, const char *key, int seat);

/* Marks an error that is already set as one about an option, and returns false. */
bool option_blame(Error *error, OptionFault fault);

/* The keys "options" and "presets" of a game's description. */
void options_describe(const Game *game, Text *out);
