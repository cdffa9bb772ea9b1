/* Chat, table talk, and the gallery where the eliminated talk among themselves. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/unicode.h"
#include "room/inside.h"
#include "room/list.h"

enum {
    CHAT_MOST_CHARACTERS = 300,
    CHAT_KEPT_LINES = 50,
    PHRASE_MOST_LETTERS = 32,
    /* Ten lines at once, then one a second. */
    LINE_COST = SECOND,
    CHAT_ALLOWANCE = 10 * LINE_COST,
};

void chat_log_add(ChatLog *log, char *line)
{
    if (log->count == CHAT_KEPT_LINES) {
        free(log->lines[0]);
        LIST_REMOVE(log->lines, log->count, 0);
    }
    LIST_ADD(log->lines, log->count, line);
}

void chat_log_write(const ChatLog *log, Text *out)
{
    for (int i = 0; i < log->count; i++)
        out_json(out, NULL, log->lines[i]);
}

void chat_log_free(ChatLog *log)
{
    for (int i = 0; i < log->count; i++)
        free(log->lines[i]);
    free(log->lines);
    *log = (ChatLog){0};
}

static SeatSet eliminated(const Table *table)
{
    return table_is_playing(table) ? match_status(&table->match).out : 0;
}

static bool is_in_gallery(const Table *table, const Person *person)
{
    return person && (eliminated(table) & SEAT(person->seat));
}

void chat_post_history(Room *room, Client *client, bool even_if_empty)
{
    const Table *table = client_table(room, client);
    if (!table)
        return;
    bool with_gallery = table->gallery.count > 0 && is_in_gallery(table, client_person(room, client));
    if (table->chat.count == 0 && !with_gallery && !even_if_empty)
        return;
    Text message = message_begin("history");
    out_array(&message, "lines");
    chat_log_write(&table->chat, &message);
    if (with_gallery)
        chat_log_write(&table->gallery, &message);
    out_array_end(&message);
    out_object_end(&message);
    post(room, client, &message);
}

static Text line_begin(const Person *speaker)
{
    Text line = {0};
    out_object(&line, NULL);
    out_int(&line, "person", speaker->id);
    out_string(&line, "name", speaker->name);
    out_int(&line, "seat", speaker->seat);
    return line;
}

static void say(Room *room, Table *table, Text *line, bool in_gallery)
{
    if (in_gallery)
        out_bool(line, "gallery", true);
    out_object_end(line);
    journal_chat(room, table, line->bytes);
    for (int i = 0; i < room->client_count; i++) {
        Client *client = room->clients[i];
        if (client_table(room, client) != table ||
            (in_gallery && !is_in_gallery(table, client_person(room, client))))
            continue;
        Text message = message_begin("chat");
        message_end_with(&message, line->bytes);
        post(room, client, &message);
    }
    chat_log_add(in_gallery ? &table->gallery : &table->chat, copy_string(line->bytes));
    text_free(line);
}

void decision_write_reason(const Decision *decision, const Table *table, Text *out)
{
    Text sentence = {0};
    Cast cast = table_cast(table);
    if (decision->reason)
        roster_of(table->match.game)->tell(decision, table->match.deck, &cast, &sentence);
    out_string(out, "reason", decision->reason);
    out_int(out, "about", decision->about);
    out_int(out, "value", decision->value);
    out_string(out, "text", text_string(&sentence));
    text_free(&sentence);
}

void chat_table_talk(Room *room, Table *table, Seat seat, const Decision *decision)
{
    Text line = line_begin(table->seated[seat]);
    decision_write_reason(decision, table, &line);
    say(room, table, &line, false);
}

static bool check_phrase(const char *phrase, Error *error)
{
    size_t length = strspn(phrase, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return (length > 0 && length <= PHRASE_MOST_LETTERS && !phrase[length]) ||
           fail(error, "bad_value", "\"phrase\" must be 1 to %d characters from a-z, 0-9 and _",
                PHRASE_MOST_LETTERS);
}

static bool check_text(const char *text, Error *error)
{
    return unicode_check(text, "a chat line", CHAT_MOST_CHARACTERS, error) &&
           (!unicode_is_blank(text) || fail(error, "blank", "a chat line can't be blank"));
}

static bool check_may_chat(const Request *request, Error *error)
{
    if (!request->room->settings.chat)
        return fail(error, "chat_off", "chat is switched off");
    /* Or an eliminated player could join under another name, and talk to the living. */
    return request->person->seat || !eliminated(request->table) ||
           fail(error, "not_seated", "once someone is out, only the players can chat until the game ends");
}

static bool spend_line(const Room *room, Person *person, Error *error)
{
    Millis spent_until = later(person->chat_spent_until, room->now) + LINE_COST;
    if (spent_until > room->now + CHAT_ALLOWANCE && !room->venue->no_rate_limits)
        return fail(error, "too_fast", "you are chatting too fast: wait a moment");
    person->chat_spent_until = spent_until;
    return true;
}

bool on_chat(Request *request, Error *error)
{
    const json_t *json = request->json;
    const char *text = NULL, *phrase = NULL;
    Seat about = NO_SEAT;
    if (!in_string(json, "text", &text, error) || !in_string(json, "phrase", &phrase, error) ||
        !in_int(json, "about", NO_SEAT, MOST_SEATS, &about, error))
        return false;
    if (!(phrase ? check_phrase(phrase, error) : in_require(json, "text", error)) ||
        (text && !check_text(text, error)) || !check_may_chat(request, error) ||
        !spend_line(request->room, request->person, error))
        return false;
    Text line = line_begin(request->person);
    if (text)
        out_string(&line, "text", text);
    if (phrase) {
        out_string(&line, "phrase", phrase);
        out_int(&line, "about", about);
    }
    say(request->room, request->table, &line, is_in_gallery(request->table, request->person));
    return true;
}
