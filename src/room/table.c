#include "room/table.h"

void table_stop_timers(Table *table)
{
    table->paused_at = table->held_at = table->began_at = table->dealt_at = NEVER;
    table->turn_ends_at = table->clock_ends_at = NEVER;
}

Table *table_add(Room *room)
{
    Table *table = allocate(sizeof *table);
    table->live = (TableLive){.number = room->stored.tables.count + 1, .changed = true};
    table_stop_timers(table);
    ARRAY_ADD(room->stored.tables, table);
    return table;
}

void table_forget_match(Table *table)
{
    match_free(&table->match);
    codec_free(Timeline_codec(), &table->timeline);
    free(table->live.checkpoint.state);
    table->live.checkpoint = (Checkpoint){0};
    table->live.floor = (Floor){0};
}

void table_drop_last(Room *room)
{
    Table *table = room->stored.tables.items[--room->stored.tables.count];
    table_forget_match(table);
    codec_free(Table_codec(), table);
    free(table);
}

Table table_as_lobby(const Table *table)
{
    Table lobby = {table->plan, .round = table->round, .notices = table->notices,
                   .live = {table->live.number}};
    table_stop_timers(&lobby);
    return lobby;
}

int table_game_number(const Table *table)
{
    return table->serial ? table->serial : table->round;
}

bool table_is_playing(const Table *table)
{
    return table->began_at != NEVER;
}

bool table_check_playing(const Table *table, Error *error)
{
    return table_is_playing(table) || fail(error, "not_playing", "no game is being played");
}

bool table_check_idle(const Table *table, Error *error)
{
    return !table_is_playing(table) || fail(error, "playing", "that can't be done during a game");
}

SeatSet table_people(const Table *table)
{
    SeatSet people = 0;
    for (Seat seat = 1; seat <= table->match.players; seat++)
        if (!table->live.seated[seat]->level && !table->live.seated[seat]->stand_in)
            people |= SEAT(seat);
    return people;
}

SeatSet table_waiting(const Table *table)
{
    if (!table_is_playing(table))
        return 0;
    Status status = match_status(&table->match);
    return status.chance == CHANCE_WHEN_READY ? table_people(table) & ~table->ready : status.awaited;
}

SeatSet table_out(const Table *table)
{
    return table_is_playing(table) ? match_status(&table->match).out : 0;
}

Cast table_cast(const Table *table)
{
    Cast cast = {0};
    for (Seat seat = 1; seat <= table->match.players; seat++)
        cast.name[seat] = table->live.seated[seat]->name;
    return cast;
}

const Lesson *table_lesson(const Table *table)
{
    const Lesson *lesson = table->guided ? roster_of(table->match.game)->lesson : NULL;
    for (Seat seat = LEARNER + 1; lesson && seat <= table->match.players; seat++)
        if (!table->live.seated[seat]->level)
            return NULL;
    return lesson && lesson->is_under_way(table->match.state) ? lesson : NULL;
}

bool table_gives_hints(const Table *table)
{
    int people = 0;
    for (Seat seat = 1; seat <= table->match.players; seat++)
        people += !table->live.seated[seat]->level;
    return table_is_playing(table) && people == 1 && !table->one_device;
}
