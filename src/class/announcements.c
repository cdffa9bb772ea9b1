#include "class/announcements.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/stored.h"
#include "room/chat.h"
#include "room/journal.h"

enum { MOST_KEPT = 60, MOST_SHOWN = 5, SHOWN_FOR = 20 * 60 * SECOND };

/* Longer than any student's name can be, so that nobody can pass for the teacher in any client. */
#define SPEAKER "Announcement from the teacher"

bool announce(Message *message, const char *text, Error *error)
{
    Room *room = message->room;
    Announcements *all = &room->class->announcements;
    Announcement made = {all->count ? ARRAY_LAST(*all).number + 1 : 1, .until = room->now + SHOWN_FOR};
    if (!in_int(message->json, "table", 0, room->stored.tables.count, &made.table, error))
        return false;
    made.text = copy_string(text);
    FOR_EACH (person, room->stored.people)
        if (person->table == made.table)
            ARRAY_ADD(made.people, person->id);
    ARRAY_ADD(*all, made);
    if (all->count > MOST_KEPT) {
        codec_free(Announcement_codec(), &all->items[0]);
        ARRAY_REMOVE(*all, 0);
    }
    FOR_EACH (table, room->stored.tables) {
        if (made.table && made.table != table->live.number)
            continue;
        chat_say(room, table,
                 (ChatLine){.name = copy_string(SPEAKER),
                            .text = copy_string(text),
                            .about = NOT_GIVEN,
                            .value = NOT_GIVEN,
                            .announcement = true});
        table_touch(room, table);
    }
    return true;
}

static bool is_for(const Room *room, const Announcement *announcement, const Person *person)
{
    if (person && room->now >= announcement->until)
        return false;
    if (!person || !announcement->table)
        return true;
    FOR_EACH (id, announcement->people)
        if (id == person->id)
            return true;
    return false;
}

void announcements_write(const Room *room, const Person *person, Text *out)
{
    int left = 0;
    FOR_EACH (announcement, room->class->announcements)
        left += is_for(room, &announcement, person);
    if (left == 0)
        return;
    out_array(out, "announcements");
    FOR_EACH (announcement, room->class->announcements) {
        if (!is_for(room, &announcement, person) || left-- > MOST_SHOWN)
            continue;
        Announcement shown = {announcement.number, announcement.text, NEVER, announcement.table};
        codec_write(Announcement_codec(), &shown, NULL, out);
    }
    out_array_end(out);
}
