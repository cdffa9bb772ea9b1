/* The teacher's `export`: a class's data as CSV files, and their codebook. */
#pragma once

#include "room/messages/message.h"

bool on_export(Message *message, Error *error);
