/* The `state` message. Only the view in it differs with the seat. */
#include "base/json_out.h"
#include "room/inside.h"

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
    for (int i = 0; room->people[i] != person; i++)
        seat += person_will_play(room->people[i], table);
    return seat;
}

void person_write(const Person *person, Seat seat, Text *out)
{
    out_int(out, "id", person->id);
    out_string(out, "name", person->name);
    out_int(out, "seat", seat);
    out_int(out, "score", person->score);
    if (person->level)
        out_string(out, "bot", person->level);
    write_flag(out, "sits_out", person->sits_out);
    write_flag(out, "observer", person->observer);
    write_flag(out, "gone", person->gone);
    write_flag(out, "removed", person->removed);
}

static void write_listed_person(const Room *room, const Table *table, const Person *person, Text *out)
{
    out_object(out, NULL);
    person_write(person, seat_shown(room, table, person), out);
    bool away = !person->level && !person_is_present(room, person);
    /* Someone who is back will play their next game themselves. */
    bool has_moves =
        table_is_playing(table) && person->seat && !(match_status(&table->match).out & SEAT(person->seat));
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

void state_write_table(const Room *room, const Table *table, Text *out)
{
    out_int(out, "table", room->class ? table->number : 0);
    out_string(out, "phase", table_is_playing(table) ? "playing" : table->match.game ? "over" : "lobby");
    out_int(out, "round", table->round);
    out_array(out, "people");
    for (int i = 0; i < room->person_count; i++)
        if (room->people[i]->table == table->number)
            write_listed_person(room, table, room->people[i], out);
    out_array_end(out);
    out_seats(out, "waiting", table_waiting(table));
    out_bool(out, "paused", table->paused_at != NEVER);
    write_time_left(room, table, "clock_left", table->clock_ends_at, out);
    notices_write(table, out);
    out_array(out, "games");
    for (int i = 0; i < table->game_count; i++) {
        char id[GAME_ID_SIZE];
        game_id(room, table->games[i], id);
        out_string(out, NULL, id);
    }
    out_array_end(out);
}

void state_write_room(const Room *room, const Table *table, Text *out)
{
    out_object(out, NULL);
    out_string(out, "code", room->code);
    out_string(out, "game", table->plan.game->name);
    out_json(out, "options", table->plan.options);
    out_bool(out, "own_deck", table->plan.own_deck);
    out_int(out, "least", table->plan.least);
    out_int(out, "most", table->plan.most);
    out_int(out, "host", room->host);
    state_write_table(room, table, out);
    asks_write(room, table, out);
    last_result_write(room, table, out);
    out_seats(out, "ready", table->ready);
    write_time_left(room, table, "turn_left", table->turn_ends_at, out);
    settings_write(&room->settings, out);
    out_bool(out, "guided", table->guided);
    out_bool(out, "hints", table_gives_hints(table));
    out_object_end(out);
}

void state_write(const Room *room, const Table *table, const Person *person, const char *shared, Text *out)
{
    Seat seat = person ? seat_shown(room, table, person) : SPECTATOR;
    out_object(out, NULL);
    out_string(out, "type", "state");
    out_int(out, "version", room->version);
    out_int(out, "seat", seat);
    out_int(out, "you", person ? person->id : 0);
    if (person && person->timer_notice) {
        out_object(out, "timer_move");
        out_int(out, "n", person->timer_notice);
        out_string(out, "move", person->timer_move);
        out_object_end(out);
    }
    if (table->match.game)
        match_write_view(&table->match, seat, out, "view");
    else
        out_null(out, "view");
    out_json(out, "room", shared);
    out_object_end(out);
}
