#include "room/restore.h"

#include "base/json_in.h"
#include "room/answers.h"
#include "room/chat.h"
#include "room/notices.h"
#include "room/pace.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/table.h"
#include "room/timeline.h"
#include "room/timers.h"

void room_forget(Room *room)
{
    while (room->stored.tables.count > 0)
        table_drop_last(room);
    codec_free(StoredRoom_codec(), &room->stored);
    codec_free(Teacher_codec(), &room->teacher);
    if (room->class)
        room->venue->classes->free(room->class);
    room->class = NULL;
}

static bool damaged(const char *key, Error *error)
{
    return fail(error, "bad_value", "\"%s\" is missing or wrong", key);
}

static bool read_key(const Room *room, const Codec *codec, void *value, const json_t *json, const char *key,
                     Error *error)
{
    return codec_read(codec, value, json_object_get(json, key), key,
                      &(CodecReader){room->venue->games, .error = error});
}

static bool revive_table(const Venue *venue, Table *table, Error *error)
{
    Match *match = &table->match;
    Deck *usual = table->plan.own_deck ? table->plan.own_deck : venue->deck;
    if (match->deck && usual && strcmp(match->deck->json, usual->json) == 0) {
        deck_release(match->deck);
        match->deck = deck_keep(usual);
    }
    return plan_check(&table->plan, venue, error) &&
           (table_is_playing(table) == (match->game && !match_status(match).over) ||
            damaged("began_at", error));
}

static bool revive_person(Room *room, Person *person, Error *error)
{
    if (person->id < 1 || person->id > room->stored.people_made || person_find(room, person->id) != person)
        return damaged("id", error);
    if (person->table < 1 || person->table > room->stored.tables.count)
        return damaged("table", error);
    Table *table = table_numbered(room, person->table);
    if (person->seat > table->match.players || table->live.seated[person->seat])
        return damaged("seat", error);
    if (person->seat)
        table->live.seated[person->seat] = person;
    return true;
}

/* Works out the live parts that follow from the stored ones, and checks that those fit together. */
static bool revive(Room *room, Error *error)
{
    int number = 0;
    FOR_EACH (table, room->stored.tables) {
        table->live.number = ++number;
        if (!revive_table(room->venue, table, error))
            return fail_at(error, "table %d", number);
    }
    FOR_EACH (person, room->stored.people)
        if (!revive_person(room, person, error))
            return fail_at(error, "person %d", person->id);
    FOR_EACH (table, room->stored.tables)
        FOR_EACH_SEAT (seat, seats_all(table->match.players))
            if (!table->live.seated[seat])
                return fail(error, "bad_value", "nobody has seat %d of table %d", seat, table->live.number);
    return true;
}

static bool read_class(Room *room, const json_t *json, Error *error)
{
    const ClassHooks *hooks = room->venue->classes;
    if (!json)
        return room->stored.tables.count == 1 || damaged("tables", error);
    if (!hooks || room->stored.tables.count == 0 || !hooks->tables_fit(room))
        return damaged("class", error);
    CodecReader reader = {room->venue->games, table_numbered(room, 1)->plan.game, .error = error};
    room->class = allocate(hooks->codec()->size);
    return codec_read(Teacher_codec(), &room->teacher, json, "class", &reader) &&
           codec_read(hooks->codec(), room->class, json, "class", &reader) &&
           (hooks->restored(room) || damaged("class", error));
}

static bool read_snapshot(Room *room, const json_t *json, Error *error)
{
    int format = 0;
    if (!in_require(json, "format", error) || !in_int(json, "format", 1, INT_MAX, &format, error))
        return false;
    if (format > ROOM_FORMAT)
        return fail(error, "newer_format", "the room has format %d, and this Divvy reads format %d", format,
                    ROOM_FORMAT);
    return codec_read(StoredRoom_codec(), &room->stored, json, "",
                      &(CodecReader){room->venue->games, .error = error}) &&
           revive(room, error) && read_class(room, json_object_get(json, "class"), error);
}

static bool read_answer(const Room *room, Answers *answers, const json_t *json, Error *error)
{
    Refusal answer = {0};
    if (!answers)
        return damaged("person", error);
    bool read = read_key(room, IdDigest_codec(), &answer.id, json, "key", error) &&
                (!json_object_get(json, "refusal") ||
                 read_key(room, JsonText_codec(), &answer.error, json, "refusal", error));
    if (read)
        answers_add(answers, answer.id, answer.error);
    else
        free(answer.error);
    return read;
}

static bool read_move(Room *room, Table *table, const json_t *json, Error *error)
{
    const char *line = json_string_value(json_object_get(json, "move"));
    if (!line || !table_is_playing(table))
        return damaged("move", error);
    Status before = match_status(&table->match);
    PlayedMove played = {.next = table->match.moves.length};
    if (!match_play_line(&table->match, line, error))
        return false;
    /* The move that ends a game is stored in a snapshot. */
    if (match_status(&table->match).over)
        return damaged("move", error);
    timers_after_move(room, table, before);
    match_next_move(&table->match, &played);
    timeline_note(room, table, played.seat, json_object_get(json, "key") != NULL);
    return played.seat == CHANCE || !json_object_get(json, "key") ||
           read_answer(room, &table->live.seated[played.seat]->answers, json, error);
}

static bool read_chat_line(const Room *room, Table *table, const json_t *json, Error *error)
{
    ChatLine line = {0};
    bool read = read_key(room, ChatLine_codec(), &line, json, "chat", error);
    if (read)
        chat_keep(table, line);
    else
        codec_free(ChatLine_codec(), &line);
    return read;
}

static bool read_entry(Room *room, const json_t *json, Error *error)
{
    int number = 0, sender = -1;
    if (!in_int(json, "table", 1, room->stored.tables.count, &number, error) ||
        !in_int(json, "person", 0, INT_MAX, &sender, error))
        return false;
    if (sender >= 0)
        return read_answer(room, answers_of(room, sender), json, error);
    const json_t *of_class = json_object_get(json, "class");
    if (of_class)
        return room->class ? room->venue->classes->restore_entry(room, of_class, error)
                           : damaged("class", error);
    if (!number)
        return true;
    Table *table = table_numbered(room, number);
    return json_object_get(json, "chat") ? read_chat_line(room, table, json, error)
                                         : read_move(room, table, json, error);
}

static bool read_line(Room *room, const char *line, size_t length, bool is_first, Error *error)
{
    json_t *json = in_parse_stored(line, length, error);
    int64_t version = 0;
    bool read = json && read_key(room, Moment_codec(), &room->now, json, "at", error) &&
                read_key(room, Moment_codec(), &version, json, "version", error) &&
                (is_first ? read_snapshot : read_entry)(room, json, error);
    if (read)
        room->version = later(room->version, version);
    json_decref(json);
    return read;
}

/* Not every version is stored: somebody coming or going makes one too. */
enum { UNSTORED_VERSIONS = 100000 };

bool restore_from(Room *room, const char *text, size_t length, Error *error)
{
    Millis now = room->now;
    if (length == 0)
        return fail(error, "bad_value", "nothing is stored");
    for (int number = 1; length > 0; number++) {
        const char *end = memchr(text, '\n', length);
        size_t size = end ? (size_t)(end - text) + 1 : length;
        if (!read_line(room, text, size, number == 1, error))
            return fail_at(error, "line %d", number);
        text += size;
        length -= size;
    }
    Millis downtime = now - room->now;
    room->now = room->journal.written_at = now;
    room->journal.store_differs = true;
    /* Counting the time as well keeps versions growing through restarts with no save in between. */
    if (room->life == ROOM_OPENING)
        room->version += UNSTORED_VERSIONS + later(0, downtime);
    FOR_EACH (table, room->stored.tables) {
        timers_shift(table, downtime);
        table->live.changed = table->turn_ends_at != NEVER || table->clock_ends_at != NEVER;
        if (table_is_playing(table))
            bots_give_time(room, table);
        else if (table->match.game && !table->last_result.game) /* the first release stored none */
            table_keep_result(table);
    }
    return true;
}
