#include "base/memory.h"
#include "games/each_game.h"
#include "games/games.h"
#include "sim/study.h"

#define DECLARE(name) extern const Study name##_study;
#define LIST(name) &name##_study,

EACH_GAME(DECLARE)

const Study *study_of(const Game *game)
{
    static const Study *const STUDIES[] = {EACH_GAME(LIST)};
    for (int i = 0; i < COUNT_OF(STUDIES); i++)
        if (STUDIES[i]->game == game)
            return STUDIES[i];
    abort();
}
