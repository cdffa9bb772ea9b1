/* An outside program that answers each line with a line. It is started by `sh -c` at the first question, and
 * neither it nor its children outlive this process, however that ends. For one thread at a time. */
#pragma once

#include "game/move.h"

#define PROGRAM_PREFIX "exec:"

typedef struct Program Program;

/* `name` is "exec:COMMAND". An answer may take up to `patience` seconds. */
Program *program_make(const char *name, int patience);

/* Closes its input, gives it a moment to finish, and ends what is left of it. Takes NULL. */
void program_free(Program *program);

/* Fit to print: "?" stands for each control code or bad byte. */
const char *program_name(const Program *program);

/* `question` ends in a line break; `answer` has no space at either end. */
bool program_ask(Program *program, const Text *question, MoveText *answer, Error *error);

/* It has written "want results" before an answer. */
bool program_wants_results(const Program *program);

/* A line that takes no answer, for a program that has been asked before. */
bool program_tell(Program *program, const Text *line, Error *error);

/* For an answer that makes no sense: true if it came before its question, or another line follows it. */
bool program_wrote_too_much(Program *program);

/* NULL until it has written something. */
const char *program_last_line(const Program *program);
