/* Chat, table talk, and the gallery where the eliminated talk among themselves. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/unicode.h"
#include "room/inside.h"
#include "room/list.h"

#include <limits.h>

enum {
    CHAT_MOST_CHARACTERS = 300,
    CHAT_KEPT_LINES = 50,
    PHRASE_MOST_LETTERS = 32,
    /* Ten lines at once, then one a second. */
    LINE_COST = SECOND,
    CHAT_ALLOWANCE = 10 * LINE_COST,
};

static char *copy_if_any(const char *string)
{
    return string ? copy_string(string) : NULL;
}

static void drop_line(ChatLog *log, int at)
{
    const ChatLine *line = &log->lines[at];
    free(line->name);
    free(line->text);
    free(line->phrase);
    free(line->reason);
    LIST_REMOVE(log->lines, log->count, at);
}

void chat_log_add(ChatLog *log, ChatLine line)
{
    if (log->count == CHAT_KEPT_LINES)
        drop_line(log, 0);
    line.name = copy_string(line.name);
    line.text = copy_if_any(line.text);
    line.phrase = copy_if_any(line.phrase);
    line.reason = copy_if_any(line.reason);
    LIST_ADD(log->lines, log->count, line);
}

static void write_line_keys(const ChatLine *line, Text *out)
{
    out_int(out, "person", line->person);
    out_string(out, "name", line->name);
    out_int(out, "seat", line->seat);
    if (line->text)
        out_string(out, "text", line->text);
    if (line->phrase || line->reason) {
        out_string(out, line->phrase ? "phrase" : "reason", line->phrase ? line->phrase : line->reason);
        out_int(out, "about", line->about);
    }
    if (line->reason)
        out_int(out, "value", line->value);
    if (line->gallery)
        out_bool(out, "gallery", true);
}

void chat_line_write(const ChatLine *line, Text *out, const char *key)
{
    out_object(out, key);
    write_line_keys(line, out);
    out_object_end(out);
}

void chat_log_write(const ChatLog *log, Text *out)
{
    for (int i = 0; i < log->count; i++)
        chat_line_write(&log->lines[i], out, NULL);
}

void chat_log_free(ChatLog *log)
{
    while (log->count > 0)
        drop_line(log, log->count - 1);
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

static bool is_shut_out(const Room *room, const Client *client)
{
    return room->settings.locked && client->role.kind == ROLE_SPECTATOR && !client->role.is_known;
}

static bool may_read(const Room *room, const Client *client, const Table *table, const ChatLine *line)
{
    if (line->gallery)
        return is_in_gallery(table, client_person(room, client));
    return line->reason || !is_shut_out(room, client);
}

static int write_lines_for(const Room *room, const Client *client, const Table *table, const ChatLog *log,
                           Text *out)
{
    int count = 0;
    for (int i = 0; i < log->count; i++) {
        if (!may_read(room, client, table, &log->lines[i]))
            continue;
        chat_line_write(&log->lines[i], out, NULL);
        count++;
    }
    return count;
}

void chat_post_history(Room *room, Client *client, bool even_if_empty)
{
    const Table *table = client_table(room, client);
    if (!table)
        return;
    Text message = message_begin("history");
    out_array(&message, "lines");
    int count = write_lines_for(room, client, table, &table->chat, &message);
    count += write_lines_for(room, client, table, &table->gallery, &message);
    out_array_end(&message);
    if (is_shut_out(room, client))
        out_bool(&message, "withheld", true);
    out_object_end(&message);
    if (count > 0 || even_if_empty || is_shut_out(room, client))
        post(room, client, &message);
    text_free(&message);
}

void chat_post_histories(Room *room, const Person *person)
{
    for (int i = 0; i < room->client_count; i++)
        if (room->clients[i]->role.person == person->id)
            chat_post_history(room, room->clients[i], true);
}

bool screen_is_known(const Room *room, const TokenDigest *key)
{
    for (int i = 0; i < room->screens.key_count; i++)
        if (strcmp(room->screens.keys[i].hex, key->hex) == 0)
            return true;
    return false;
}

static void close_list_of_screens(Room *room)
{
    KnownScreens *screens = &room->screens;
    for (int i = 0; !screens->closed && i < room->client_count; i++) {
        Role *role = &room->clients[i]->role;
        role->is_known = role->kind == ROLE_SPECTATOR;
        if (*role->screen.hex)
            LIST_ADD(screens->keys, screens->key_count, role->screen);
    }
    screens->closed = true;
}

void room_set_locked(Room *room, bool locked)
{
    if (locked == room->settings.locked)
        return;
    if (locked)
        close_list_of_screens(room);
    else
        room->screens = (KnownScreens){.keys = room->screens.keys};
    room->settings.locked = locked;
    for (int i = 0; i < room->client_count; i++)
        if (room->clients[i]->role.kind == ROLE_SPECTATOR && !room->clients[i]->role.is_known)
            chat_post_history(room, room->clients[i], true);
    room_touch(room);
}

/* Phrases and table talk that are about the person go too, since their English holds the name. */
static bool erase_lines(ChatLog *log, const Person *person)
{
    int before = log->count;
    for (int i = log->count - 1; i >= 0; i--) {
        const ChatLine *line = &log->lines[i];
        if (line->person == person->id || (line->about && line->text && strstr(line->text, person->name)))
            drop_line(log, i);
    }
    return log->count < before;
}

void chat_ban(Room *room, const Person *person)
{
    close_list_of_screens(room);
    for (Table *table = room->tables; table < room->tables + room->table_count; table++) {
        bool erased = erase_lines(&table->chat, person);
        erased = erase_lines(&table->gallery, person) || erased;
        /* Clients hold more lines than are kept here. */
        for (int i = 0; (erased || table->number == person->table) && i < room->client_count; i++)
            if (client_table(room, room->clients[i]) == table && room->clients[i]->role.person != person->id)
                chat_post_history(room, room->clients[i], true);
    }
}

static void say(Room *room, Table *table, const ChatLine *line)
{
    journal_chat(room, table, line);
    for (int i = 0; i < room->client_count; i++) {
        Client *client = room->clients[i];
        if (client_table(room, client) != table || !may_read(room, client, table, line))
            continue;
        Text message = message_begin("chat");
        write_line_keys(line, &message);
        out_object_end(&message);
        post(room, client, &message);
    }
    chat_log_add(line->gallery ? &table->gallery : &table->chat, *line);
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
    const Person *bot = table->seated[seat];
    Text sentence = {0};
    Cast cast = table_cast(table);
    roster_of(table->match.game)->tell(decision, table->match.deck, &cast, &sentence);
    say(room, table,
        &(ChatLine){bot->id, bot->name, seat, (char *)text_string(&sentence),
                    .reason = (char *)decision->reason, .about = decision->about, .value = decision->value});
    text_free(&sentence);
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

/* The game can move on, or the teacher can move the sender, while a line is being typed. */
static bool check_audience(const Request *request, bool in_gallery, Error *error)
{
    static const char *const audiences[] = {"table", "gallery", NULL};
    int shown = request->room->class ? request->table->number : 0, table = shown, for_gallery = in_gallery;
    if (!in_choice(request->json, "to", audiences, &for_gallery, error) ||
        !in_int(request->json, "table", 0, INT_MAX, &table, error))
        return false;
    return (for_gallery == in_gallery && table == shown) ||
           fail(error, "audience_changed", "that line would now reach other people than it was written for");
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
    bool in_gallery = is_in_gallery(request->table, request->person);
    if (!in_string(json, "text", &text, error) || !in_string(json, "phrase", &phrase, error) ||
        !in_int(json, "about", NO_SEAT, MOST_SEATS, &about, error))
        return false;
    if (!(phrase ? check_phrase(phrase, error) : in_require(json, "text", error)) ||
        (text && !check_text(text, error)) || !check_may_chat(request, error) ||
        !check_audience(request, in_gallery, error) || !spend_line(request->room, request->person, error))
        return false;
    const Person *person = request->person;
    say(request->room, request->table,
        &(ChatLine){person->id, person->name, person->seat, (char *)text, (char *)phrase,
                    .about = phrase ? about : NO_SEAT, .gallery = in_gallery});
    return true;
}
