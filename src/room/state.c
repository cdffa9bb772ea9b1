#include "room/state.h"

#include "base/json_out.h"
#include "room/device.h"
#include "room/journal.h"
#include "room/people.h"
#include "room/presence.h"
#include "room/table.h"
#include "room/timers.h"

static void write_flag(Text *out, const char *key, bool value)
{
    if (value)
        out_bool(out, key, true);
}

/* In the lobby, the seat to come. */
static Seat seat_shown(const Room *room, const Table *table, const Person *person)
{
    if (table->match.game || !person_will_play(person, table))
        return person->seat;
    Seat seat = 1;
    for (int i = 0; room->stored.people.items[i] != person; i++)
        seat += person_will_play(room->stored.people.items[i], table);
    return seat;
}

static void write_listed_person(const Room *room, const Table *table, const Person *person, Text *out)
{
    out_object(out, NULL);
    out_int(out, "id", person->id);
    out_string(out, "name", person->name);
    out_int(out, "seat", seat_shown(room, table, person));
    out_int(out, "score", person->score);
    if (person->even_splits)
        out_int(out, "even_splits", person->even_splits);
    if (person->level)
        out_string(out, "bot", person->level);
    write_flag(out, "sits_out", person->sits_out);
    write_flag(out, "observer", person->observer);
    write_flag(out, "gone", person->gone);
    write_flag(out, "removed", person->removed);
    write_flag(out, "moved", person->stands_for);
    bool away = !person->level && !person_is_present(room, person);
    /* Someone who is back will play their next game themselves. */
    bool has_moves = table_is_playing(table) && person->seat && !(table_out(table) & SEAT(person->seat));
    write_flag(out, "stand_in", person->stand_in && (away || has_moves));
    write_flag(out, "away", away);
    out_object_end(out);
}

static void write_time_left(const Room *room, const Table *table, const char *key, Millis deadline, Text *out)
{
    if (deadline == NEVER)
        out_null(out, key);
    else
        out_int(out, key, later(0, deadline - table_time(room, table)));
}

/* For seats at one table, or with NULL at any. */
static void write_asks(const Room *room, const Table *table, Text *out)
{
    out_array(out, "asks");
    FOR_EACH (client, room->clients) {
        const SeatAsk *ask = &client->role.ask;
        const Person *person = ask->number ? person_find(room, ask->person) : NULL;
        if (!person || (table && person->table != table->live.number) ||
            client_asking(room, ask->number) != client)
            continue;
        out_object(out, NULL);
        out_int(out, "ask", ask->number);
        out_int(out, "person", ask->person);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_last_result(const Room *room, const Table *table, Text *out)
{
    const LastResult *result = &table->last_result;
    if (!result->game || table->games.count == 0) {
        out_null(out, "last_result");
        return;
    }
    char id[GAME_ID_SIZE];
    game_id(room, ARRAY_LAST(table->games), id);
    out_object(out, "last_result");
    out_int(out, "round", result->round);
    out_string(out, "id", id);
    out_string(out, "game", result->game->name);
    out_array(out, "winners");
    FOR_EACH (winner, result->winners)
        out_string(out, NULL, winner.name);
    out_array_end(out);
    write_flag(out, "even", result->even);
    out_object_end(out);
}

/* A view's seats need their placeholders. A rehearsal's bots are not in the lobby. */
static bool is_listed(const Person *person, const Table *table, bool with_view)
{
    return person->table == table->live.number && (with_view || !person->stands_for) &&
           (table->match.game || !(person->temporary || person->gone));
}

static void write_table(const Room *room, const Table *table, bool with_view, Text *out)
{
    out_int(out, "table", room->class ? table->live.number : 0);
    out_string(out, "phase", table_is_playing(table) ? "playing" : table->match.game ? "over" : "lobby");
    out_int(out, "round", table->round);
    if (table->serial)
        out_int(out, "serial", table->serial);
    write_flag(out, "rehearsal", table->rehearsal);
    out_array(out, "people");
    FOR_EACH (person, room->stored.people)
        if (is_listed(person, table, with_view))
            write_listed_person(room, table, person, out);
    out_array_end(out);
    out_seats(out, "waiting", table_waiting(table));
    out_bool(out, "paused", table->paused_at != NEVER);
    write_time_left(room, table, "clock_left", table->clock_ends_at, out);
    codec_write(Notices_codec(), &table->notices, "notices", out);
    out_array(out, "games");
    FOR_EACH (number, table->games) {
        char id[GAME_ID_SIZE];
        game_id(room, number, id);
        out_string(out, NULL, id);
    }
    out_array_end(out);
}

void state_write_table(const Room *room, const Table *table, Text *out)
{
    write_table(room, table, false, out);
}

void state_write_room(const Room *room, const Table *table, Text *out)
{
    out_object(out, NULL);
    out_string(out, "code", room->stored.code);
    out_string(out, "game", table->plan.game->name);
    out_tree(out, "options", table->plan.options);
    out_bool(out, "own_deck", table->plan.own_deck);
    out_int(out, "least", table->plan.live.least);
    out_int(out, "most", table->plan.live.most);
    out_int(out, "host", room->stored.host);
    write_table(room, table, true, out);
    write_asks(room, table, out);
    write_last_result(room, table, out);
    out_seats(out, "ready", table->ready);
    write_time_left(room, table, "turn_left", table->turn_ends_at, out);
    codec_write_keys(RoomSettings_codec(), &room->stored.settings, out);
    out_bool(out, "guided", table->guided);
    out_bool(out, "hints", table_gives_hints(table));
    device_write(table, out);
    out_object_end(out);
}

void state_write(const Room *room, const Table *table, const Client *client, const char *shared, Text *out)
{
    const Person *person = client_person(room, client);
    Seat seat = !person             ? SPECTATOR
                : table->one_device ? client->role.lifted
                                    : seat_shown(room, table, person);
    out_object(out, NULL);
    out_string(out, "type", "state");
    out_int(out, "version", room->version);
    out_int(out, "seat", seat);
    out_int(out, "you", person ? person->id : 0);
    if (person && person->live.timer_notice) {
        out_object(out, "timer_move");
        out_int(out, "n", person->live.timer_notice);
        out_string(out, "move", person->live.timer_move);
        out_object_end(out);
    }
    if (person && room->class)
        room->venue->classes->write_for_member(room, person, out);
    if (table->match.game)
        match_write_view(&table->match, seat, out, "view");
    else
        out_null(out, "view");
    out_json(out, "room", shared);
    out_object_end(out);
}

void state_write_overview(const Room *room, bool for_teacher, Text *out)
{
    out_object(out, NULL);
    out_string(out, "type", "class");
    out_int(out, "version", room->version);
    out_string(out, "code", room->stored.code);
    codec_write_keys(RoomSettings_codec(), &room->stored.settings, out);
    write_asks(room, NULL, out);
    room->venue->classes->write_overview(room, for_teacher, out);
    out_bool(out, "teacher", for_teacher);
    out_object_end(out);
}
