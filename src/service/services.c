#include "service/services.h"

#include "base/memory.h"
#include "game/record.h"
#include "games/games.h"
#include "room/steps.h"
#include "service/each_game.h"

static bool describe_games(Task *task, Error *error)
{
    (void)error;
    games_describe(&task->body);
    return true;
}

static bool write_steps(Task *task, Error *error)
{
    int seat = SPECTATOR, first = 0;
    return query_int(task, "seat", MOST_SEATS, &seat, error) &&
           query_int(task, "from", MATCH_MOST_MOVES, &first, error) &&
           steps_write(text_string(task->input), task->input->length, GAMES, seat, first, &task->body, error);
}

static const Service SERVICES[] = {
    {"/api/games", 0, describe_games, EFFORT_NONE},
    {"/api/games/*/steps", 0, write_steps, EFFORT_QUICK},
    {"/api/steps", RECORD_MOST_BYTES, write_steps, EFFORT_QUICK},
    {0},
};

#define DECLARE(game) extern const Service game##_services[];
#define LIST(game) game##_services,

EACH_GAME_WITH_SERVICES(DECLARE)

const Service *service_find(const char *path, PathPart *part)
{
    static const Service *const TABLES[] = {SERVICES, EACH_GAME_WITH_SERVICES(LIST)};
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        for (const Service *service = TABLES[i]; service->pattern; service++)
            if (path_matches(path, service->pattern, part))
                return service;
    return NULL;
}
