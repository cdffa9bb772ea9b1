#include "room/timeline.h"

#include "room/timers.h"

void timeline_start(const Room *room, Table *table)
{
    table->dealt_at = room->class ? room->now : NEVER;
}

void timeline_note(const Room *room, Table *table, Seat seat, bool was_sent)
{
    if (table->dealt_at != NEVER) {
        Millis time = later(0, table_time(room, table) - table->dealt_at);
        ARRAY_ADD(table->timeline.times, (Count)earlier(time, Count_codec()->most));
    }
    if (seat != CHANCE && !was_sent && table->live.seated[seat]->stand_in)
        timeline_note_stand_in(room, table);
}

void timeline_note_stand_in(const Room *room, Table *table)
{
    if (room->class)
        ARRAY_ADD(table->timeline.by_stand_ins, table->match.move_count);
}

void timeline_note_handover(const Room *room, Table *table, Seat seat)
{
    int number = 1;
    for (PlayedMove played = {0}; room->class && match_next_move(&table->match, &played); number++)
        if (played.seat == seat && !move_is_by_stand_in(&table->timeline, number))
            ARRAY_ADD(table->timeline.by_stand_ins, number);
}

bool move_is_by_stand_in(const Timeline *timeline, int number)
{
    FOR_EACH (each, timeline->by_stand_ins)
        if (each == number)
            return true;
    return false;
}
