/* The flags that the printing commands share. */
#pragma once

#include "cli/command.h"
#include "print/print.h"

/* clang-format off */
#define FLAG_PAPER {"paper", 0, "a4|letter", "the size of the paper (default a4)"}
#define FLAG_LANGUAGE {"language", 0, "en|es|de", "the language of all that Divvy words (default en)"}
#define FLAG_LOW_INK {"low-ink", 0, NULL, "white grounds and pale drawings"}
/* clang-format on */

bool paper_from_args(const Args *args, Paper *paper, Error *error);
bool language_from_args(const Args *args, Language *language, Error *error);

/* The value of --output, which is required, is not a terminal, and passes destination_check. */
bool output_from_args(const Args *args, const char *const *formats, const char **path, Error *error);
