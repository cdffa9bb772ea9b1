#include "sim/outcome.h"

#include "games/cantwin/rules/cantwin.h"
#include "games/robbery/rules/robbery.h"

#include <string.h>

bool game_has_pot(const Game *game)
{
    return game == &robbery_game;
}

int match_pot(const Match *match)
{
    return game_has_pot(match->game) ? ((const Robbery *)match->state)->table.pot : 0;
}

Outcome outcome_of(const Match *match)
{
    Status status = match_status(match);
    Outcome outcome = {.winners = status.winners, .no_deal = !status.over};
    if (match->game == &cantwin_game) {
        const CantWinTable *table = &((const CantWin *)match->state)->table;
        FOR_EACH_SEAT (seat, status.winners)
            outcome.winning_cards |= CARD(table->top[seat]);
    } else if (match->game == &robbery_game) {
        const RobberyTable *table = &((const Robbery *)match->state)->table;
        outcome.no_deal = table->stage != STAGE_DEAL;
        memcpy(outcome.kept, table->kept, sizeof outcome.kept);
    }
    return outcome;
}
