#include "server/cantwin/review_routes.h"

#include "game/record.h"
#include "games/cantwin/review/review.h"
#include "games/games.h"
#include "server/tasks.h"

static bool write_review(Task *task, Error *error)
{
    const Text *record = task->input.length ? &task->input : &task->request->body;
    int seat = 1;
    Match match;
    if (!query_int(task->request, "seat", MOST_SEATS, &seat, error) ||
        !record_read(text_string(record), record->length, GAMES, &match, error))
        return false;
    Review review;
    bool made = review_make(&review, &match, seat, error);
    if (made)
        review_write_json(&review, &task->body);
    match_free(&match);
    return made;
}

void get_game_review(const Call *call)
{
    Text record = {0};
    if (kept_record_of(call, &record))
        task_start_shared(call, write_review, &record);
}

/* Anybody can make up records, so they must not hold up what the tables need. */
void post_review(const Call *call)
{
    task_start_long(call, write_review);
}
