/* Why a move makes sense, from what its seat can see. Each key and its blanks are listed in advice.c. */
#pragma once

#include "games/cantwin/bots/bots.h"

/* Both set the decision's reason, `about` and `value`. `value` is a card. */
void advice_for_move(const CantWinView *view, CantWinMove move, Decision *decision);
void advice_to_wait(Decision *decision);

void advice_tell(const Decision *decision, const Deck *deck, const Cast *cast, Text *out);
