/* The record that a command's first operand names, and the seat that its --seat does. */
#pragma once

#include "cli/command.h"
#include "game/match.h"

/* Leaves `*seat` alone without the flag. After a failure there is nothing to free. */
bool record_file_read(const Args *args, Seat least, Match *match, Seat *seat, Error *error);
