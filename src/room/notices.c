/* What everybody at a table should learn, even a screen that was away when it happened: notices and the last
 * result. */
#include "base/json_out.h"
#include "room/inside.h"
#include "room/list.h"

const char *const NOTICE_KINDS[] = {"handed_over", "timed_out", "removed", NULL};

static void drop_notice(Table *table, int at)
{
    free(table->notices[at].name);
    free(table->notices[at].to);
    LIST_REMOVE(table->notices, table->notice_count, at);
}

Notice *table_notify(Room *room, Table *table, NoticeKind kind, const Person *person)
{
    if (table->notice_count >= MOST_NOTICES)
        drop_notice(table, 0);
    Notice notice = {++room->notices_made, kind, person->id,
                     person->removed ? NULL : copy_string(person->name)};
    LIST_ADD(table->notices, table->notice_count, notice);
    table_touch(room, table);
    return &table->notices[table->notice_count - 1];
}

void notices_write(const Table *table, Text *out)
{
    out_array(out, "notices");
    for (int i = 0; i < table->notice_count; i++) {
        const Notice *notice = &table->notices[i];
        out_object(out, NULL);
        out_int(out, "n", notice->n);
        out_string(out, "kind", NOTICE_KINDS[notice->kind]);
        out_int(out, "person", notice->person);
        if (notice->name)
            out_string(out, "name", notice->name);
        if (notice->to)
            out_string(out, "to", notice->to);
        if (notice->chosen)
            out_bool(out, "chosen", true);
        if (notice->ready)
            out_bool(out, "ready", true);
        out_object_end(out);
    }
    out_array_end(out);
}

static void forget_result(LastResult *result)
{
    for (int i = 0; i < result->winner_count; i++)
        free(result->winners[i].name);
    free(result->winners);
    *result = (LastResult){0};
}

void table_keep_result(Table *table)
{
    LastResult *result = &table->last_result;
    forget_result(result);
    *result = (LastResult){table->round, table->match.game};
    FOR_EACH_SEAT (seat, match_status(&table->match).winners) {
        Winner winner = {table->seated[seat]->id, seat, copy_string(table->seated[seat]->name)};
        LIST_ADD(result->winners, result->winner_count, winner);
    }
}

void last_result_write(const Room *room, const Table *table, Text *out)
{
    const LastResult *result = &table->last_result;
    if (!result->game || table->game_count == 0) {
        out_null(out, "last_result");
        return;
    }
    char id[GAME_ID_SIZE];
    game_id(room, table->games[table->game_count - 1], id);
    out_object(out, "last_result");
    out_int(out, "round", result->round);
    out_string(out, "id", id);
    out_string(out, "game", result->game->name);
    out_array(out, "winners");
    for (int i = 0; i < result->winner_count; i++)
        out_string(out, NULL, result->winners[i].name);
    out_array_end(out);
    out_object_end(out);
}

void notices_forget_person(Table *table, const Person *person)
{
    for (int i = table->notice_count - 1; i >= 0; i--)
        if (table->notices[i].person == person->id)
            drop_notice(table, i);
    for (int i = 0; i < table->last_result.winner_count; i++) {
        Winner *winner = &table->last_result.winners[i];
        if (winner->person == person->id)
            name_after_seat(&winner->name, winner->seat);
    }
}

void notices_free(Table *table)
{
    while (table->notice_count > 0)
        drop_notice(table, 0);
    free(table->notices);
    forget_result(&table->last_result);
}
