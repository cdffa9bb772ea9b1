/* Reads what journal.c wrote. It may be damaged, so nothing in it is trusted. */
#include "base/json_in.h"
#include "game/record.h"
#include "room/inside.h"
#include "room/list.h"

#include <limits.h>

/* Far from overflow, whatever is added later. */
enum { MOST_COUNT = INT_MAX / 2 };
static const int64_t MOST_MOMENT = INT64_C(1) << 53;

static bool damaged(const char *key, Error *error)
{
    return fail(error, "bad_value", "\"%s\" is missing or wrong", key);
}

static bool read_number(const json_t *json, const char *key, int least, int most, int *value, Error *error)
{
    return in_require(json, key, error) && in_int(json, key, least, most, value, error);
}

static bool read_moment(const json_t *json, const char *key, Millis *moment, Error *error)
{
    const json_t *value = json_object_get(json, key);
    *moment = value ? json_integer_value(value) : NEVER;
    return !value || (json_is_integer(value) && *moment >= -MOST_MOMENT && *moment <= MOST_MOMENT) ||
           damaged(key, error);
}

static bool read_word(const json_t *json, const char *key, char *word, size_t size, Error *error)
{
    const char *value = json_string_value(json_object_get(json, key));
    if (!value || strlen(value) >= size)
        return damaged(key, error);
    memcpy(word, value, strlen(value) + 1);
    return true;
}

typedef bool ItemReader(Room *room, void *whole, const json_t *item, Error *error);

static bool read_list(Room *room, void *whole, const json_t *json, const char *key, ItemReader *read,
                      Error *error)
{
    const json_t *list = json_object_get(json, key);
    if (!json_is_array(list))
        return damaged(key, error);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!read(room, whole, json_array_get(list, i), error))
            return fail_at(error, "\"%s\", item %zu", key, i + 1);
    return true;
}

/* For a list that the first release did not store. */
static bool read_newer_list(Room *room, void *whole, const json_t *json, const char *key, ItemReader *read,
                            Error *error)
{
    return !json_object_get(json, key) || read_list(room, whole, json, key, read, error);
}

static bool read_played(Room *room, void *answers, const json_t *key, Error *error)
{
    (void)room;
    answers_add_played(answers, json_integer_value(key));
    return json_is_integer(key) || damaged("key", error);
}

static bool read_refusal(Room *room, void *answers, const json_t *json, Error *error)
{
    (void)room;
    const json_t *key = json_object_get(json, "key"), *refusal = json_object_get(json, "refusal");
    if (!json_is_integer(key) || json_object_size(refusal) == 0)
        return damaged("refusal", error);
    answers_add_refusal(answers, json_integer_value(key), json_text(refusal));
    return true;
}

static bool read_chat_line(Room *room, void *whole, const json_t *json, Error *error)
{
    (void)room;
    Table *table = whole;
    ChatLine line = {0};
    if (!read_number(json, "person", 1, INT_MAX, &line.person, error) || !in_require(json, "name", error) ||
        !in_string(json, "name", (const char **)&line.name, error) ||
        !read_number(json, "seat", NO_SEAT, MOST_SEATS, &line.seat, error) ||
        !in_string(json, "text", (const char **)&line.text, error) ||
        !in_string(json, "phrase", (const char **)&line.phrase, error) ||
        !in_string(json, "reason", (const char **)&line.reason, error) ||
        !in_int(json, "about", NO_SEAT, MOST_SEATS, &line.about, error) ||
        !in_int(json, "value", INT_MIN, INT_MAX, &line.value, error) ||
        !in_bool(json, "gallery", &line.gallery, error))
        return false;
    chat_log_add(line.gallery ? &table->gallery : &table->chat, line);
    return true;
}

static bool read_notice(Room *room, void *whole, const json_t *json, Error *error)
{
    Table *table = whole;
    Notice notice = {0};
    const char *name = NULL, *to = NULL;
    if (!read_number(json, "n", 1, room->notices_made, &notice.n, error) ||
        !in_choice(json, "kind", NOTICE_KINDS, &notice.kind, error) ||
        !read_number(json, "person", 1, INT_MAX, &notice.person, error) ||
        !in_string(json, "name", &name, error) || !in_string(json, "to", &to, error) ||
        !in_bool(json, "chosen", &notice.chosen, error) || !in_bool(json, "ready", &notice.ready, error))
        return false;
    notice.name = name ? copy_string(name) : NULL;
    notice.to = to ? copy_string(to) : NULL;
    LIST_ADD(table->notices, table->notice_count, notice);
    return true;
}

static bool read_winner(Room *room, void *whole, const json_t *json, Error *error)
{
    (void)room;
    LastResult *result = whole;
    Winner winner = {0};
    const char *name = "";
    if (!read_number(json, "person", 1, INT_MAX, &winner.person, error) ||
        !read_number(json, "seat", 1, MOST_SEATS, &winner.seat, error) ||
        !in_string(json, "name", &name, error))
        return false;
    winner.name = copy_string(name);
    LIST_ADD(result->winners, result->winner_count, winner);
    return true;
}

static bool read_last_result(Room *room, LastResult *result, const json_t *json, Error *error)
{
    const char *name = "";
    if (!json)
        return true;
    if (!in_string(json, "game", &name, error))
        return false;
    result->game = game_find(room->venue->games, name, error);
    return result->game && read_number(json, "round", 1, MOST_COUNT, &result->round, error) &&
           read_list(room, result, json, "winners", read_winner, error);
}

static bool read_screen(Room *room, void *unused, const json_t *json, Error *error)
{
    (void)unused;
    TokenDigest key = {0};
    if (json_string_length(json) != sizeof key.hex - 1)
        return damaged("screens", error);
    memcpy(key.hex, json_string_value(json), sizeof key.hex);
    LIST_ADD(room->screens.keys, room->screens.key_count, key);
    return true;
}

static bool read_ready_seat(Room *room, void *table, const json_t *json, Error *error)
{
    (void)room;
    Seat seat = NO_SEAT;
    if (!in_as_int(json, 1, MOST_SEATS, &seat))
        return damaged("ready", error);
    ((Table *)table)->ready |= SEAT(seat);
    return true;
}

static bool read_game_number(Room *room, void *whole, const json_t *json, Error *error)
{
    Table *table = whole;
    return (table->game_count < MOST_LISTED_GAMES &&
            in_as_int(json, 1, room->games_made, &table->games[table->game_count++])) ||
           damaged("games", error);
}

/* A room keeps its deck through a game that uses none. */
static bool read_plan(const Venue *venue, Plan *plan, const json_t *json, Error *error)
{
    const char *name = json_string_value(json_object_get(json, "game"));
    const Game *game = game_find(venue->games, name ? name : "", error);
    const json_t *cards = json_object_get(json, "deck");
    Deck *deck = game && cards ? deck_from_json(cards, error) : NULL;
    bool read = game && (deck || !cards) &&
                plan_make(plan, venue, game, json_object_get(json, "options"), deck, error);
    deck_release(deck);
    return read;
}

static bool read_match(const Venue *venue, Table *table, const json_t *record, Error *error)
{
    Match *match = &table->match;
    if (record && !record_from_json(record, venue->games, match, error))
        return fail_at(error, "\"record\"");
    Deck *usual = table->plan.own_deck ? table->plan.own_deck : venue->deck;
    if (match->deck && usual && strcmp(match->deck->json, usual->json) == 0) {
        deck_release(match->deck);
        match->deck = deck_keep(usual);
    }
    return table_is_playing(table) == (record && !match_status(match).over) || damaged("began_at", error);
}

static bool read_table(Room *room, void *unused, const json_t *json, Error *error)
{
    (void)unused;
    Table *table = table_add(room);
    return read_plan(room->venue, &table->plan, json, error) &&
           in_choice(json, "preset", CLASS_PRESETS, &table->preset, error) &&
           in_bool(json, "guided", &table->guided, error) &&
           read_number(json, "round", 0, MOST_COUNT, &table->round, error) &&
           read_list(room, table, json, "ready", read_ready_seat, error) &&
           read_moment(json, "paused_at", &table->paused_at, error) &&
           read_moment(json, "began_at", &table->began_at, error) &&
           read_moment(json, "turn_ends_at", &table->turn_ends_at, error) &&
           read_moment(json, "clock_ends_at", &table->clock_ends_at, error) &&
           read_list(room, table, json, "games", read_game_number, error) &&
           read_list(room, table, json, "chat", read_chat_line, error) &&
           read_newer_list(room, table, json, "notices", read_notice, error) &&
           read_last_result(room, &table->last_result, json_object_get(json, "last_result"), error) &&
           read_match(room->venue, table, json_object_get(json, "record"), error);
}

static bool read_person(Room *room, void *unused, const json_t *json, Error *error)
{
    (void)unused;
    const char *name = NULL, *level = NULL;
    int id = 0, number = 0;
    if (!read_number(json, "id", 1, room->people_made, &id, error) || !in_require(json, "name", error) ||
        !in_string(json, "name", &name, error) || !in_string(json, "bot", &level, error) ||
        !read_number(json, "table", 1, room->table_count, &number, error))
        return false;
    Table *table = table_numbered(room, number);
    Person *person = person_make(room, id, name, number);
    person->level = level ? copy_string(level) : NULL;
    if (!read_number(json, "seat", NO_SEAT, table->match.players, &person->seat, error))
        return false;
    if (table->seated[person->seat])
        return damaged("seat", error);
    if (person->seat)
        table->seated[person->seat] = person;
    return read_number(json, "score", 0, MOST_COUNT, &person->score, error) &&
           read_word(json, "token_hash", person->token.hex, sizeof person->token.hex, error) &&
           in_bool(json, "observer", &person->observer, error) &&
           in_bool(json, "stand_in", &person->stand_in, error) &&
           in_bool(json, "sits_out", &person->sits_out, error) &&
           in_bool(json, "removed", &person->removed, error) && in_bool(json, "gone", &person->gone, error) &&
           in_bool(json, "temporary", &person->temporary, error) &&
           read_list(room, &person->answers, json, "played", read_played, error) &&
           read_list(room, &person->answers, json, "refused", read_refusal, error);
}

static bool read_result(Room *room, void *unused, const json_t *json, Error *error)
{
    (void)unused;
    const json_t *summary = json_object_get(json, "summary"), *seats = json_object_get(json, "seats");
    if (!json_is_object(summary) || !json_is_array(seats))
        return damaged("results", error);
    LIST_ADD(room->class->results, room->class->result_count,
             ((Result){json_text(summary), json_text(seats)}));
    return true;
}

static bool read_class(Room *room, const json_t *json, Error *error)
{
    if (!json)
        return room->table_count == 1 || damaged("tables", error);
    const json_t *options = json_object_get(json, "options");
    if (!json_is_object(options) || !class_tables_fit(room))
        return damaged("class", error);
    Class *class = room->class = allocate(sizeof *class);
    class->options = json_text(options);
    return read_word(json, "token_hash", class->teacher.hex, sizeof class->teacher.hex, error) &&
           read_newer_list(room, &class->answers, json, "played", read_played, error) &&
           read_newer_list(room, &class->answers, json, "refused", read_refusal, error) &&
           read_list(room, NULL, json, "results", read_result, error);
}

static bool check_seats_taken(const Room *room, Error *error)
{
    for (int i = 0; i < room->table_count; i++)
        for (Seat seat = 1; seat <= room->tables[i].match.players; seat++)
            if (!room->tables[i].seated[seat])
                return fail(error, "bad_value", "nobody has seat %d of table %d", seat, i + 1);
    return true;
}

static bool read_snapshot(Room *room, const json_t *json, Error *error)
{
    int format = 0;
    if (!read_number(json, "format", 1, INT_MAX, &format, error))
        return false;
    if (format > ROOM_FORMAT)
        return fail(error, "newer_format", "the room has format %d, and this Divvy reads format %d", format,
                    ROOM_FORMAT);
    return read_word(json, "code", room->code, sizeof room->code, error) &&
           read_word(json, "id", room->id, sizeof room->id, error) &&
           read_number(json, "host", 0, MOST_COUNT, &room->host, error) &&
           read_number(json, "people_made", 0, MOST_COUNT, &room->people_made, error) &&
           read_number(json, "games_made", 0, MOST_COUNT, &room->games_made, error) &&
           in_int(json, "notices_made", 0, MOST_COUNT, &room->notices_made, error) &&
           settings_read(&room->settings, json, error) &&
           in_bool(json, "screens_closed", &room->screens.closed, error) &&
           read_newer_list(room, NULL, json, "screens", read_screen, error) &&
           read_list(room, NULL, json, "tables", read_table, error) &&
           read_list(room, NULL, json, "people", read_person, error) && check_seats_taken(room, error) &&
           read_class(room, json_object_get(json, "class"), error);
}

static bool read_move(Room *room, Table *table, const json_t *json, Error *error)
{
    const char *line = json_string_value(json_object_get(json, "move"));
    if (!line || !table_is_playing(table))
        return damaged("move", error);
    Status before = match_status(&table->match);
    if (!match_play_line(&table->match, line, error))
        return false;
    /* The move that ends a game is stored in a snapshot. */
    if (match_status(&table->match).over)
        return damaged("move", error);
    timers_after_move(room, table, before);
    const json_t *key = json_object_get(json, "key");
    Person *mover = table->seated[strtol(line, NULL, 10)];
    return !key || !mover || read_played(room, &mover->answers, key, error);
}

static bool read_answer(Room *room, int sender, const json_t *json, Error *error)
{
    Person *person = person_find(room, sender);
    if (sender ? !person : !room->class)
        return damaged("person", error);
    Answers *answers = person ? &person->answers : &room->class->answers;
    return json_object_get(json, "refusal") ? read_refusal(room, answers, json, error)
                                            : read_played(room, answers, json_object_get(json, "key"), error);
}

static bool read_entry(Room *room, const json_t *json, Error *error)
{
    int number = 0, id = -1;
    if (!in_int(json, "table", 1, room->table_count, &number, error) ||
        !in_int(json, "person", 0, INT_MAX, &id, error))
        return false;
    if (id >= 0)
        return read_answer(room, id, json, error);
    if (!number)
        return true;
    const json_t *chat = json_object_get(json, "chat");
    Table *table = table_numbered(room, number);
    return chat ? read_chat_line(room, table, chat, error) : read_move(room, table, json, error);
}

static bool read_line(Room *room, const char *line, size_t length, bool is_first, Error *error)
{
    json_t *json = in_parse_object(line, length, error);
    int64_t version = 0;
    bool read = json && in_require(json, "at", error) && read_moment(json, "at", &room->now, error) &&
                in_require(json, "version", error) && read_moment(json, "version", &version, error) &&
                (is_first ? read_snapshot : read_entry)(room, json, error);
    if (read)
        room->version = later(room->version, version);
    json_decref(json);
    return read;
}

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
    room->journal.written_at = room->now;
    room->now = now;
    for (int i = 0; i < room->table_count; i++) {
        Table *table = &room->tables[i];
        timers_shift(table, now - room->journal.written_at);
        table->changed = table->turn_ends_at != NEVER || table->clock_ends_at != NEVER;
        if (table_is_playing(table))
            bots_give_time(room, table);
        else if (table->match.game && !table->last_result.game) /* the first release stored none */
            table_keep_result(table);
    }
    return true;
}
