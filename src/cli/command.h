/* A subcommand is data and one function. Parsing, --help, the man page and completion all come from it. */
#pragma once

#include "game/game.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2, EXIT_BY_SIGNAL = 128 /* plus its number */ };
enum { MOST_FLAGS = 24, MOST_GIVEN_FLAGS = 64 };

typedef struct {
    const char *name;  /* "players" for --players */
    char letter;       /* 'o' for -o, or 0 */
    const char *value; /* what it takes, or NULL for a switch. FILE and DIR complete as paths, a|b as words */
    const char *help;
} Flag;

typedef struct {
    const char *line;
    const char *purpose;
} Example;

typedef struct Command Command;

typedef struct {
    const Command *command;
    int operand_count;
    char **operands;
    int given_count;
    struct {
        const Flag *flag;
        const char *value;
    } given[MOST_GIVEN_FLAGS];
} Args;

struct Command {
    const char *name;        /* "replay", "deck check" */
    const char *operands;    /* "FILE", "[FILE]", "GAME", "FILE..."; NULL for none. Their count is checked */
    const char *summary;     /* one line */
    const char *details;     /* paragraphs, a line each; or NULL */
    const Flag *flags;       /* ends in {0} */
    const Example *examples; /* ends in {0}; NULL if the games give them all */
    int (*run)(const Args *args);
    void (*tell_games)(Text *out); /* writes what stands before the details; or NULL */
};

/* Ends in NULL. */
extern const Command *const COMMANDS[];

/* From 0: the command's own, then those of the games. NULL after the last. */
const Example *command_example(const Command *command, int number);

bool args_has(const Args *args, const char *flag);

/* The last value given, or `fallback`. */
const char *args_text(const Args *args, const char *flag, const char *fallback);

/* Steps through the values of a repeated flag: `*cursor` starts at 0. NULL after the last. */
const char *args_next(const Args *args, const char *flag, int *cursor);

/* These leave `*value` alone when the flag was not given. Their errors have the code "usage". */
bool args_count(const Args *args, const char *flag, uint64_t least, uint64_t most, uint64_t *value,
                Error *error);
bool args_int(const Args *args, const char *flag, int least, int most, int *value, Error *error);
bool args_choice(const Args *args, const char *flag, const char *const *words, int *value, Error *error);

/* Prints the error and returns the exit status: bad usage for the code "usage", else bad input. */
int report(const Args *args, const Error *error);

/* Writes the text to standard output, frees it and returns the exit status. */
int print_result(const Args *args, Text *result);
