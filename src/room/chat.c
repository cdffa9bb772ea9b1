#include "room/chat.h"

#include "base/json_out.h"
#include "room/journal.h"
#include "room/outbox.h"
#include "room/people.h"
#include "room/table.h"

enum { CHAT_KEPT_LINES = 50 }; /* and as many again in the gallery */

bool is_in_gallery(const Table *table, const Person *person)
{
    return person && (table_out(table) & SEAT(person->seat));
}

static void drop_line(Table *table, int at)
{
    codec_free(ChatLine_codec(), &table->chat.items[at]);
    ARRAY_REMOVE(table->chat, at);
}

void chat_keep(Table *table, ChatLine line)
{
    ARRAY_ADD(table->chat, line);
    for (int at = table->chat.count - 1, kept = 0; at >= 0; at--)
        if (table->chat.items[at].gallery == line.gallery && ++kept > CHAT_KEPT_LINES)
            drop_line(table, at);
}

bool chat_has_gallery(const Table *table)
{
    FOR_EACH (line, table->chat)
        if (line.gallery)
            return true;
    return false;
}

void chat_close_gallery(Table *table)
{
    for (int at = table->chat.count - 1; at >= 0; at--)
        if (table->chat.items[at].gallery)
            drop_line(table, at);
}

static bool is_shut_out(const Room *room, const Client *client)
{
    return room->stored.settings.locked && client->role.kind == ROLE_SPECTATOR && !client->role.is_known;
}

static bool may_read(const Room *room, const Client *client, const Table *table, const ChatLine *line)
{
    if (line->gallery)
        return is_in_gallery(table, client_person(room, client));
    return line->reason || !is_shut_out(room, client);
}

void chat_say(Room *room, Table *table, ChatLine line)
{
    /* Only spectators hear a rehearsal's bots, and nothing that they say is kept. */
    bool is_rehearsed = table->rehearsal && line.seat;
    FOR_EACH (client, room->clients) {
        if (client_table(room, client) != table || !may_read(room, client, table, &line) ||
            (is_rehearsed && client->role.kind == ROLE_MEMBER))
            continue;
        Text out = outgoing_begin("chat");
        codec_write_keys(ChatLine_codec(), &line, &out);
        post(room, client, &out);
    }
    if (is_rehearsed) {
        codec_free(ChatLine_codec(), &line);
        return;
    }
    journal_chat(room, table, &line);
    chat_keep(table, line);
}

static int write_lines_for(const Room *room, const Client *client, const Table *table, bool gallery,
                           Text *out)
{
    int count = 0;
    FOR_EACH (line, table->chat) {
        if (line.gallery != gallery || !may_read(room, client, table, &line))
            continue;
        codec_write(ChatLine_codec(), &line, NULL, out);
        count++;
    }
    return count;
}

void chat_post_history(Room *room, Client *client, bool even_if_empty)
{
    const Table *table = client_table(room, client);
    if (!table)
        return;
    Text out = outgoing_begin("history");
    out_array(&out, "lines");
    int count = write_lines_for(room, client, table, false, &out);
    count += write_lines_for(room, client, table, true, &out);
    out_array_end(&out);
    if (is_shut_out(room, client))
        out_bool(&out, "withheld", true);
    if (count > 0 || even_if_empty || is_shut_out(room, client))
        post(room, client, &out);
    text_free(&out);
}

void chat_post_histories(Room *room, const Person *person)
{
    FOR_EACH (client, room->clients)
        if (client->role.person == person->id)
            chat_post_history(room, client, true);
}

bool screen_is_known(const Room *room, const TokenDigest *key)
{
    FOR_EACH (known, room->stored.screens.keys)
        if (strcmp(known.hex, key->hex) == 0)
            return true;
    return false;
}

static void close_list_of_screens(Room *room)
{
    KnownScreens *screens = &room->stored.screens;
    if (screens->closed)
        return;
    FOR_EACH (client, room->clients) {
        Role *role = &client->role;
        role->is_known = role->kind == ROLE_SPECTATOR;
        if (*role->screen.hex)
            ARRAY_ADD(screens->keys, role->screen);
    }
    screens->closed = true;
}

void room_set_locked(Room *room, bool locked)
{
    if (locked == room->stored.settings.locked)
        return;
    if (locked)
        close_list_of_screens(room);
    else
        codec_free(KnownScreens_codec(), &room->stored.screens);
    room->stored.settings.locked = locked;
    FOR_EACH (client, room->clients)
        if (client->role.kind == ROLE_SPECTATOR && !client->role.is_known)
            chat_post_history(room, client, true);
    room_touch(room);
}

/* Phrases and table talk that are about the person go too, since their English holds the name. */
static bool erase_lines(Table *table, const Person *person)
{
    int before = table->chat.count;
    for (int i = table->chat.count - 1; i >= 0; i--) {
        const ChatLine *line = &table->chat.items[i];
        if (line->person == person->id ||
            (line->about > NO_SEAT && line->text && strstr(line->text, person->name)))
            drop_line(table, i);
    }
    return table->chat.count < before;
}

void chat_ban(Room *room, const Person *person)
{
    close_list_of_screens(room);
    FOR_EACH (table, room->stored.tables) {
        /* Clients hold more lines than are kept here. */
        if (!erase_lines(table, person) && table->live.number != person->table)
            continue;
        FOR_EACH (client, room->clients)
            if (client_table(room, client) == table && client->role.person != person->id)
                chat_post_history(room, client, true);
    }
}
