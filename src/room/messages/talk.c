/* Chat; and the game in words, for a client that holds no rules and draws no cards. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/unicode.h"
#include "game/record.h"
#include "room/chat.h"
#include "room/messages/message.h"
#include "room/outbox.h"
#include "room/people.h"
#include "room/recent.h"
#include "room/table.h"

enum {
    CHAT_MOST_CHARACTERS = 300,

    PHRASE_MOST_LETTERS = 32,
    /* Ten lines at once, then one a second. */
    LINE_COST = SECOND,
    CHAT_ALLOWANCE = 10 * LINE_COST,
};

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

static bool check_may_chat(const Message *message, Error *error)
{
    if (!message->room->stored.settings.chat)
        return fail(error, "chat_off", "chat is switched off");
    /* Or an eliminated player could join under another name, and talk to the living. */
    return message->person->seat || message->table->rehearsal || !table_out(message->table) ||
           fail(error, "not_seated", "once someone is out, only the players can chat until the game ends");
}

/* The game can move on, or the teacher can move the sender, while a line is being typed. */
static bool check_audience(const Message *message, bool in_gallery, Error *error)
{
    static const char *const audiences[] = {"table", "gallery", NULL};
    int shown = message->room->class ? message->table->live.number : 0, table = shown,
        for_gallery = in_gallery;
    if (!in_choice(message->json, "to", audiences, &for_gallery, error) ||
        !in_int(message->json, "table", 0, INT_MAX, &table, error))
        return false;
    return (for_gallery == in_gallery && table == shown) ||
           fail(error, "audience_changed", "that line would now reach other people than it was written for");
}

static bool spend_line(const Room *room, Person *person, Error *error)
{
    Millis spent_until = later(person->live.chat_spent_until, room->now) + LINE_COST;
    if (spent_until > room->now + CHAT_ALLOWANCE && !room->venue->no_rate_limits)
        return fail(error, "too_fast", "you are chatting too fast: wait a moment");
    person->live.chat_spent_until = spent_until;
    return true;
}

static bool chat_as_teacher(Message *message, Error *error)
{
    const char *text = NULL;
    return in_require(message->json, "text", error) && in_string(message->json, "text", &text, error) &&
           check_text(text, error) && message->room->venue->classes->announce(message, text, error);
}

static bool chat_as_member(Message *message, Error *error)
{
    const json_t *json = message->json;
    const char *text = NULL, *phrase = NULL;
    Seat about = NO_SEAT;
    bool in_gallery = is_in_gallery(message->table, message->person);
    if (!in_string(json, "text", &text, error) || !in_string(json, "phrase", &phrase, error) ||
        !in_int(json, "about", NO_SEAT, MOST_SEATS, &about, error))
        return false;
    if (!(phrase ? check_phrase(phrase, error) : in_require(json, "text", error)) ||
        (text && !check_text(text, error)) || !check_may_chat(message, error) ||
        !check_audience(message, in_gallery, error) || !spend_line(message->room, message->person, error))
        return false;
    const Person *person = message->person;
    chat_say(message->room, message->table,
             (ChatLine){
                 .person = person->id,
                 .name = copy_string(person->name),
                 .seat = person->seat,
                 .text = text ? copy_string(text) : NULL,
                 .phrase = phrase ? copy_string(phrase) : NULL,
                 .about = phrase ? about : NOT_GIVEN,
                 .value = NOT_GIVEN,
                 .gallery = in_gallery,
             });
    return true;
}

static bool on_chat(Message *message, Error *error)
{
    return message->person ? chat_as_member(message, error) : chat_as_teacher(message, error);
}

static void write_telling(Table *table, Seat seat, int from, Text *out)
{
    const Match *match = &table->match;
    Cast cast = table_cast(table);
    Text words = {0};
    Match recent;
    int left_out = table_recent(table, &recent);
    record_tell_from(&recent, from - left_out, seat, &cast, &words);
    match_free(&recent);
    out_string(out, "story", text_string(&words));
    text_truncate(&words, 0);
    void *view = match_view(match, seat);
    match->game->describe(view, match->deck, &cast, &words);
    out_string(out, "table", text_string(&words));
    out_bool(out, "over", match_status(match).over);
    free(view);
    text_free(&words);
}

static bool on_tell(Message *message, Error *error)
{
    Table *table = client_table(message->room, message->client);
    if (!table)
        return fail(error, "not_joined", "join or watch a table first");
    Table lobby = table_as_lobby(table);
    table = message->person && table->rehearsal ? &lobby : table;
    int round = table->round;
    int from = 0;
    if (!in_int(message->json, "round", 0, INT_MAX, &round, error) ||
        !in_int(message->json, "from", 0, INT_MAX, &from, error))
        return false;
    Text told = outgoing_begin("told");
    out_int(&told, "round", table->round);
    out_int(&told, "moves", table->match.move_count);
    if (table->match.game)
        write_telling(table, message->person ? message->person->seat : SPECTATOR,
                      round == table->round ? from : 0, &told);
    post(message->room, message->client, &told);
    return true;
}

const MessageType TALK_MESSAGES[] = {
    {"chat", on_chat, FROM_MEMBER_OR_TEACHER},
    {"tell", on_tell, FROM_ANYONE, .may_need_no_save = true},
    {0},
};
