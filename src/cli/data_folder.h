/* The flag --data, of `serve` and of the commands that look after its database. */
#pragma once

#include "cli/command.h"

/* clang-format off */
#define FLAG_DATA {"data", 0, "DIR", "the folder with the database (default ~/.local/share/divvy)"}
/* clang-format on */

bool args_data_folder(const Args *args, Text *folder, Error *error);
