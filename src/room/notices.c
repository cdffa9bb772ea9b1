#include "room/notices.h"

#include "room/journal.h"
#include "room/people.h"

enum { MOST_NOTICES = MOST_SEATS };

static void drop_notice(Table *table, int at)
{
    codec_free(Notice_codec(), &table->notices.items[at]);
    ARRAY_REMOVE(table->notices, at);
}

Notice *table_notify(Room *room, Table *table, NoticeKind kind, const Person *person)
{
    if (table->notices.count >= MOST_NOTICES)
        drop_notice(table, 0);
    Notice notice = {++room->stored.notices_made, kind, person->id,
                     person->removed ? NULL : copy_string(person->name)};
    ARRAY_ADD(table->notices, notice);
    table_touch(room, table);
    return &ARRAY_LAST(table->notices);
}

void table_keep_result(Table *table)
{
    LastResult *result = &table->last_result;
    codec_free(LastResult_codec(), result);
    *result = (LastResult){table->round, table->match.game, .even = match_broke_even(&table->match)};
    FOR_EACH_SEAT (seat, match_status(&table->match).winners) {
        Winner winner = {table->live.seated[seat]->id, seat, copy_string(table->live.seated[seat]->name)};
        ARRAY_ADD(result->winners, winner);
    }
}

void notices_forget_person(Table *table, const Person *person)
{
    for (int i = table->notices.count - 1; i >= 0; i--)
        if (table->notices.items[i].person == person->id)
            drop_notice(table, i);
    for (int i = 0; i < table->last_result.winners.count; i++) {
        Winner *winner = &table->last_result.winners.items[i];
        if (winner->person == person->id)
            name_after_seat(&winner->name, winner->seat);
    }
}
