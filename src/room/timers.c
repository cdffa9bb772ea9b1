#include "room/timers.h"

#include "room/people.h"
#include "room/table.h"

enum {
    /* Clients stage what a move revealed before they ask the next question. In bots' pauses. */
    REVEAL_PAUSES = 6,
    /* A restart gives back the time since the last entry, so a running clock is noted this often. */
    CLOCK_NOTE_INTERVAL = 15 * SECOND,
};

Millis table_time(const Room *room, const Table *table)
{
    return earlier(room->now, earlier(table->paused_at, table->held_at));
}

void timers_restart_turn(const Room *room, Table *table, Millis extra)
{
    table->turn_ends_at = NEVER;
    if (!table_is_playing(table) || room->stored.settings.turn_seconds == 0)
        return;
    Status status = match_status(&table->match);
    if (!status.open_floor || status.chance == CHANCE_WHEN_READY)
        table->turn_ends_at = table_time(room, table) + extra + room->stored.settings.turn_seconds * SECOND;
}

static bool is_deserted(const Room *room, const Table *table)
{
    SeatSet people = table_people(table);
    FOR_EACH_SEAT (seat, people)
        if (person_is_present(room, table->live.seated[seat]))
            return false;
    return true;
}

/* NEVER while none of those who play is present: a break must not play the game out. */
static Millis turn_end(const Room *room, const Table *table)
{
    return table->turn_ends_at == NEVER || is_deserted(room, table) ? NEVER : table->turn_ends_at;
}

Millis timers_late_at(const Room *room, const Table *table)
{
    return match_status(&table->match).open_floor ? NEVER : turn_end(room, table);
}

Due table_due(const Room *room, const Table *table)
{
    Sitting sitting = {
        .people = room->now < timers_late_at(room, table) ? table_people(table) : 0,
        .ready = table->ready,
        .out_of_time = table_time(room, table) >= table->clock_ends_at,
    };
    return due_next(&table->match, &table->live.floor, sitting);
}

void timers_before_return(Room *room, const Person *person)
{
    Table *table = table_numbered(room, person->table);
    if (table_time(room, table) < table->turn_ends_at || !is_deserted(room, table))
        return;
    timers_restart_turn(room, table, 0);
    table->live.changed = true;
    room->journal.needs_snapshot |= !room->unwritable;
}

void timers_after_move(const Room *room, Table *table, Status before)
{
    Status status = match_status(&table->match);
    if (before.chance == CHANCE_WHEN_READY && status.chance != CHANCE_WHEN_READY) {
        table->ready = 0;
        table->began_at = room->now;
    }
    if (status.decision != before.decision || status.chance != before.chance)
        timers_restart_turn(room, table, REVEAL_PAUSES * room->venue->bot_delay);
    if (status.clock && table->clock_ends_at == NEVER)
        table->clock_ends_at = table_time(room, table) + (Millis)status.clock * SECOND;
}

static void shift(Millis *moment, Millis by)
{
    if (*moment != NEVER)
        *moment += by;
}

void timers_shift(Table *table, Millis by)
{
    shift(&table->paused_at, by);
    shift(&table->held_at, by);
    shift(&table->began_at, by);
    shift(&table->dealt_at, by);
    shift(&table->turn_ends_at, by);
    shift(&table->clock_ends_at, by);
}

Millis timers_all_ready_at(const Room *room, const Table *table)
{
    bool is_talking = match_status(&table->match).chance == CHANCE_WHEN_READY;
    return is_talking && table_waiting(table) ? turn_end(room, table) : NEVER;
}

static Millis clock_note_at(const Room *room, const Table *table)
{
    return table->clock_ends_at == NEVER ? NEVER : room->journal.written_at + CLOCK_NOTE_INTERVAL;
}

Millis timers_next(const Room *room, const Table *table)
{
    if (!table_is_playing(table) || table->paused_at != NEVER || table->held_at != NEVER)
        return NEVER;
    return earlier(table->clock_ends_at,
                   earlier(timers_all_ready_at(room, table), clock_note_at(room, table)));
}
