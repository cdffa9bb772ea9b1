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
