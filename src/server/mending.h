/* What `divvy repair` needs to know about rooms, which the store does not. */
#pragma once

#include "store/repair.h"

/* Fills in the first part of `repair`, and runs it. */
bool mending_run(const char *folder, Repair *repair, Error *error);
