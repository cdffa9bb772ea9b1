/* The teacher's own messages, and the overview. */
#include "class/class.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/export.h"
#include "class/results.h"
#include "class/seating.h"
#include "room/messages/message.h"
#include "room/outbox.h"
#include "room/plan.h"
#include "room/play.h"
#include "room/state.h"

enum { REHEARSAL_SEATS = 5 };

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

static bool rehearse(Message *message, Table *table, Error *error)
{
    return table_start(message->room, table, plan_nearest_size(&table->plan, REHEARSAL_SEATS), error);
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
    {"tables", on_tables, FROM_TEACHER},
    {"assign", on_assign, FROM_TEACHER},
    {"rehearse", .at_tables = rehearse, .sender = FROM_TEACHER},
    {"export", on_export, FROM_TEACHER, .may_need_no_save = true},
    {"delete", on_delete, FROM_TEACHER},
    {0},
};

static void write_overview(const Room *room, Text *out)
{
    out_string(out, "game", table_numbered(room, 1)->plan.game->name);
    out_tree(out, "options", room->class->options);
    out_array(out, "tables");
    FOR_EACH (table, room->stored.tables) {
        out_object(out, NULL);
        out_string(out, "preset", table->preset);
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
    .table_for_newcomer = seating_emptiest_table,
    .game_ended = results_add,
    .write_overview = write_overview,
};
