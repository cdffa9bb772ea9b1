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

/* NULL until it has written something. */
const char *program_last_line(const Program *program);
