#include "games/each_game.h"
#include "games/games.h"
#include "sim/study.h"

#define DECLARE(name) extern const Study name##_study;
#define LIST(name) &name##_study,

EACH_GAME(DECLARE)

const Study *study_of(const Game *game)
{
    static const Study *const STUDIES[] = {EACH_GAME(LIST)};
    const Study *const *study = STUDIES;
    while ((*study)->game != game)
        study++;
    return *study;
}
