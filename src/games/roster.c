#include "bots/any_game.h"
#include "games/cantwin/bots/bots.h"
#include "games/robbery/bots/temperament.h"

static const Roster *const ROSTERS[] = {&CANTWIN_ROSTER, &ROBBERY_ROSTER, NULL};

const Roster *roster_of(const Game *game)
{
    for (const Roster *const *roster = ROSTERS; *roster; roster++)
        if ((*roster)->game == game)
            return *roster;
    return &ANY_GAME_ROSTER;
}
