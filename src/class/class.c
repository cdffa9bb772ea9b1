/* The teacher's own messages, and the overview. */
#include "class/class.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/export.h"
#include "class/results.h"
#include "class/rounds.h"
#include "class/seating.h"
#include "class/shuffle.h"
#include "class/treatments.h"
#include "class/upgrade.h"
#include "room/journal.h"
#include "room/messages/message.h"
#include "room/outbox.h"
#include "room/state.h"

static bool on_tables(Message *message, Error *error)
{
    return seating_arrange(message->room, message->json, error);
}

static bool on_assign(Message *message, Error *error)
{
    Room *room = message->room;
    Person *person = message_person(message, "person", error);
    int number = 0;
    return person && in_require(message->json, "table", error) &&
           in_int(message->json, "table", 1, room->stored.tables.count, &number, error) &&
           seating_move(room, person, table_numbered(room, number), error);
}

static bool on_shuffle(Message *message, Error *error)
{
    return shuffle_students(message->room, error);
}

static bool on_reveal(Message *message, Error *error)
{
    if (!message_switch(message, &message->room->class->revealed, error))
        return false;
    room_touch(message->room);
    return true;
}

static bool start(Message *message, Error *error)
{
    int only = 0;
    return message_only_table(message, &only, error) && rounds_start(message->room, only, error);
}

static bool on_rehearse(Message *message, Error *error)
{
    int only = 0;
    return message_only_table(message, &only, error) && rounds_rehearse(message->room, only, error);
}

static bool on_export(Message *message, Error *error)
{
    (void)error;
    Room *room = message->room;
    Text csv = {0}, out = outgoing_begin("export");
    export_seats(room->class, table_numbered(room, 1)->plan.game, &csv);
    out_string(&out, "csv", csv.bytes);
    post(room, message->client, &out);
    text_free(&csv);
    return true;
}

static bool on_delete(Message *message, Error *error)
{
    (void)error;
    message->room->life = ROOM_ERASING;
    post_note(message->room, "class_deleted");
    return true;
}

static const MessageType CLASS_MESSAGES[] = {
    {"tables", on_tables, FROM_TEACHER},     {"assign", on_assign, FROM_TEACHER},
    {"shuffle", on_shuffle, FROM_TEACHER},   {"reveal", on_reveal, FROM_TEACHER},
    {"rehearse", on_rehearse, FROM_TEACHER}, {"export", on_export, FROM_TEACHER, .may_need_no_save = true},
    {"delete", on_delete, FROM_TEACHER},     {0},
};

static void game_ended(Room *room, Table *table, int number)
{
    results_add(room, table, number);
    rounds_end(room, table);
}

static bool restored(Room *room)
{
    if (room->class->design.treatments.count == 0)
        upgrade_class(room);
    return treatments_fit(room);
}

static void write_overview(const Room *room, bool for_teacher, Text *out)
{
    out_string(out, "game", table_numbered(room, 1)->plan.game->name);
    out_int(out, "round", rounds_latest(room->class));
    treatments_write(room->class, for_teacher, out);
    if (for_teacher && room->class->design.rotate && seating_check_between_rounds(room, &(Error){0}))
        out_int(out, "repeats", rounds_repeats(room));
    out_array(out, "tables");
    FOR_EACH (table, room->stored.tables) {
        out_object(out, NULL);
        treatments_write_table(room->class, table, for_teacher, out);
        state_write_table(room, table, out);
        progress_write(table, out);
        out_object_end(out);
    }
    out_array_end(out);
    results_write(room->class, out);
}

static void free_class(Class *class)
{
    text_free(&class->live.results);
    codec_free(Class_codec(), class);
    free(class);
}

const ClassHooks CLASS_HOOKS = {
    .codec = Class_codec,
    .free = free_class,
    .messages = CLASS_MESSAGES,
    .open = seating_arrange,
    .tables_fit = seating_fits,
    .restored = restored,
    .start = start,
    .table_for_newcomer = seating_emptiest_table,
    .draws_seats = seating_draws_seats,
    .game_ended = game_ended,
    .write_overview = write_overview,
};
