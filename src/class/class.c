/* The teacher's own messages, and the overview. */
#include "class/class.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/attendance.h"
#include "class/export.h"
#include "class/plots/plots.h"
#include "class/results.h"
#include "class/rounds.h"
#include "class/seating.h"
#include "class/shuffle.h"
#include "class/survey/answering.h"
#include "class/survey/asking.h"
#include "class/survey/forms.h"
#include "class/survey/questions.h"
#include "class/survey/tally.h"
#include "class/treatments.h"
#include "class/upgrade.h"
#include "room/journal.h"
#include "room/messages/message.h"
#include "room/outbox.h"
#include "room/state.h"

static bool read_questions(const Room *room, const json_t *json, SurveyQuestions *wanted, Error *error)
{
    return questions_read(&room->class->survey, table_numbered(room, 1)->plan.game,
                          json_object_get(json, "questions"), wanted, error);
}

static bool set_questions(Room *room, const json_t *json, Error *error)
{
    SurveyQuestions wanted = {0};
    if (!read_questions(room, json, &wanted, error))
        return false;
    questions_adopt(&room->class->survey, &wanted);
    room_touch(room);
    return true;
}

static bool open_class(Room *room, const json_t *request, Error *error)
{
    return seating_arrange(room, request, error) &&
           (!json_object_get(request, "questions") || set_questions(room, request, error));
}

static bool on_tables(Message *message, Error *error)
{
    Room *room = message->room;
    SurveyQuestions wanted = {0};
    bool asks = json_object_get(message->json, "questions") != NULL;
    bool fits = (!asks || read_questions(room, message->json, &wanted, error)) &&
                seating_arrange(room, message->json, error);
    if (fits && asks)
        questions_adopt(&room->class->survey, &wanted);
    codec_free(SurveyQuestions_codec(), &wanted);
    return fits;
}

/* Unlike the rest of the plan, they can be changed while tables play. */
static bool on_questions(Message *message, Error *error)
{
    return set_questions(message->room, message->json, error);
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
    bool keep = false;
    return in_bool(message->json, "keep_treatments", &keep, error) &&
           shuffle_students(message->room, keep, error);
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
    return message_only_table(message, &only, error) && results_check_space(message->room->class, error) &&
           rounds_start(message->room, only, error);
}

static bool on_rehearse(Message *message, Error *error)
{
    int only = 0;
    return message_only_table(message, &only, error) && results_check_space(message->room->class, error) &&
           rounds_rehearse(message->room, only, error);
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
    {"shuffle", on_shuffle, FROM_TEACHER},
    {"reveal", on_reveal, FROM_TEACHER},
    {"rehearse", on_rehearse, FROM_TEACHER},
    {"export", on_export, FROM_TEACHER, .may_need_no_save = true},
    {"questions", on_questions, FROM_TEACHER},
    {"answer", on_answer, FROM_MEMBER},
    {"plots", on_plots, FROM_ANYONE, .may_need_no_save = true},
    {"delete", on_delete, FROM_TEACHER},
    {0},
};

static void game_ended(Room *room, Table *table, int number)
{
    results_add(room, table, number);
    forms_close(room, table, number);
    rounds_end(room, table);
}

static void person_leaves(Room *room, Person *person)
{
    attendance_leave(room, person);
    forms_leave(room, person);
}

static void write_for_member(const Room *room, const Person *person, Text *out)
{
    announcements_write(room, person, out);
    asking_write_open(room, person, out);
}

static bool restored(Room *room)
{
    if (room->class->design.treatments.count == 0)
        upgrade_class(room);
    FOR_EACH (result, room->class->results)
        if (!result.treatment.name)
            return false;
    return treatments_fit(room);
}

static void write_overview(const Room *room, bool for_teacher, Text *out)
{
    out_string(out, "game", table_numbered(room, 1)->plan.game->name);
    out_int(out, "round", rounds_latest(room->class));
    treatments_write(room->class, for_teacher, out);
    if (for_teacher && room->class->design.rotate && seating_check_between_rounds(room, &(Error){0})) {
        Rotation rotation = rounds_rotation(room);
        out_int(out, "unmet", rotation.unmet);
        out_int(out, "repeats", rotation.repeats);
    }
    out_array(out, "tables");
    FOR_EACH (table, room->stored.tables) {
        out_object(out, NULL);
        treatments_write_table(room->class, table, for_teacher, out);
        state_write_table(room, table, out);
        progress_write(table, out);
        out_object_end(out);
    }
    out_array_end(out);
    out_int(out, "answers", survey_answer_count(&room->class->survey));
    if (for_teacher) {
        questions_write(&room->class->survey, out);
        asking_write_progress(room, out);
        announcements_write(room, NULL, out);
    }
    results_write(room->class, for_teacher, out);
}

static void free_class(Class *class)
{
    results_forget_written(class);
    codec_free(Class_codec(), class);
    free(class);
}

const ClassHooks CLASS_HOOKS = {
    .codec = Class_codec,
    .free = free_class,
    .messages = CLASS_MESSAGES,
    .open = open_class,
    .tables_fit = seating_fits,
    .restored = restored,
    .start = start,
    .table_for_newcomer = seating_emptiest_table,
    .draws_seats = seating_draws_seats,
    .game_ended = game_ended,
    .announce = announce,
    .person_leaves = person_leaves,
    .restore_entry = answering_restore,
    .write_for_member = write_for_member,
    .write_overview = write_overview,
};
