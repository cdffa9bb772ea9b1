/* The message `plots`: the figures behind a class's plots, for its teacher and its projector. The game says
 * what to count, and each question adds a plot. */
#pragma once

#include "room/messages/message.h"

bool on_plots(Message *message, Error *error);
