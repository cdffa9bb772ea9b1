/* Why a Robbery bot acts: as a line of table talk, or as advice to a learner. */
#pragma once

#include "bots/bot.h"
#include "games/robbery/words/story.h"

/* Its key in a Decision. A claim has one motive whether it is true or not, since the line is said aloud. */
const char *motive_key(Reason motive, bool aloud);

void robbery_tell_reason(const Decision *decision, const Deck *deck, const Cast *cast, Text *out);
