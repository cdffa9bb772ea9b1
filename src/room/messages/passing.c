#include "room/messages/passing.h"

#include "base/json_in.h"
#include "room/device.h"
#include "room/journal.h"
#include "room/people.h"
#include "room/play.h"
#include "room/table.h"

static bool check_shared(const Table *table, Error *error)
{
    return table->one_device || fail(error, "not_one_device", "this room is not played on one device");
}

static bool check_person(const Table *table, Seat seat, Error *error)
{
    return (table_people(table) & ~table_out(table) & SEAT(seat)) ||
           fail(error, "not_seated", "no person is playing seat %d", seat);
}

bool passing_check_in_middle(const Table *table, Error *error)
{
    return table->held_at == NEVER || fail(error, "not_now", "the device is not back in the middle yet");
}

static bool read_seats(const Message *message, SeatSet *seats, Error *error)
{
    const json_t *listed = json_object_get(message->json, "seats");
    int players = message->table->match.players;
    for (size_t at = 0; at < json_array_size(listed); at++) {
        Seat seat = NO_SEAT;
        if (!in_as_int(json_array_get(listed, at), 1, players, &seat))
            return fail(error, "bad_value", "\"seats\": item %zu is not a seat from 1 to %d", at + 1,
                        players);
        if (!check_person(message->table, seat, error))
            return false;
        *seats |= SEAT(seat);
    }
    return *seats || fail(error, "bad_value", "on one device, \"seats\" must list for whom the move is made");
}

/* A verb that is listed bare stands for all its moves. */
static bool check_open(const Table *table, Seat seat, const char *move, Error *error)
{
    MoveList list;
    device_list_open_moves(table, seat, &list);
    for (int i = 0; i < list.count; i++) {
        const char *listed = list.moves[i];
        size_t length = strchr(listed, ' ') ? strlen(move) : strcspn(move, " ");
        if (strlen(listed) == length && strncmp(listed, move, length) == 0)
            return true;
    }
    return fail(error, "covered", "seat %d can't make that move while its cover is down", seat);
}

Seat passing_mover(const Message *message, const char *move, Error *error)
{
    const Table *table = message->table;
    SeatSet seats = 0;
    if (!read_seats(message, &seats, error))
        return NO_SEAT;
    /* Or the first to find a weapon could strike before the others had looked. */
    if (match_status(&table->match).open_floor && device_due(table)) {
        error_set(error, "not_now", "nobody moves until everybody has looked");
        return NO_SEAT;
    }
    if (seats == SEAT(message->client->role.lifted))
        return seats_first(seats);
    FOR_EACH_SEAT (seat, seats)
        if (!check_open(table, seat, move, error))
            return NO_SEAT;
    for (int skipped = chance_below(message->room->venue->chance, seats_count(seats)); skipped > 0; skipped--)
        seats &= seats - 1;
    return seats_first(seats);
}

static bool on_add_player(Message *message, Error *error)
{
    Room *room = message->room;
    Table *table = message->table;
    const char *name = NULL;
    if (!check_shared(table, error) || !in_require(message->json, "name", error) ||
        !in_string(message->json, "name", &name, error) || !table_check_idle(table, error) ||
        !name_check(room, name, error) || !table_check_space(room, table, error) ||
        !room_check_space(room, error))
        return false;
    person_add(room, table, name);
    return true;
}

/* One person types all the names, so any may be wrong. */
static bool on_rename(Message *message, Error *error)
{
    Room *room = message->room;
    const char *name = NULL;
    Person *person = check_shared(message->table, error) ? message_person(message, "person", error) : NULL;
    if (!person || !in_require(message->json, "name", error) ||
        !in_string(message->json, "name", &name, error) || !name_check_for(room, person, name, error))
        return false;
    free(person->name);
    person->name = copy_string(name);
    table_keep_game_again(room, message->table);
    table_touch(room, message->table);
    return true;
}

static bool read_seat(const Message *message, Seat least, Seat *seat, Error *error)
{
    const Table *table = message->table;
    return check_shared(table, error) && table_check_playing(table, error) &&
           in_require(message->json, "seat", error) &&
           in_int(message->json, "seat", least, table->match.players, seat, error) &&
           (*seat == NO_SEAT || check_person(table, *seat, error));
}

static void cover_and_call(Room *room, Table *table, Seat seat)
{
    table->device.called = seat;
    device_cover(room, table);
    table_touch(room, table);
    table_go_on(room, table);
}

static bool on_pass(Message *message, Error *error)
{
    Seat seat = NO_SEAT;
    if (!read_seat(message, NO_SEAT, &seat, error))
        return false;
    if (seat && message->table->device.showing)
        return fail(error, "not_now", "everybody is to see the table first");
    cover_and_call(message->room, message->table, seat);
    return true;
}

static bool on_lift(Message *message, Error *error)
{
    Table *table = message->table;
    Seat seat = NO_SEAT;
    if (!read_seat(message, 1, &seat, error))
        return false;
    if (seat != device_next(table))
        return fail(error, "stale", "the cover does not name seat %d", seat);
    device_cover(message->room, table);
    message->client->role.lifted = table->device.holder = seat;
    table_touch(message->room, table);
    return true;
}

/* One that has crossed with a later reveal does nothing, so that the later one is seen too. */
static bool on_seen(Message *message, Error *error)
{
    Table *table = message->table;
    Device *device = &table->device;
    int decision = 0;
    if (!check_shared(table, error) || !in_require(message->json, "decision", error) ||
        !in_int(message->json, "decision", 0, INT_MAX, &decision, error))
        return false;
    Seat lifted = message->client->role.lifted;
    if (!table_is_playing(table) || decision != match_status(&table->match).decision ||
        !(lifted || device->showing))
        return true;
    bool was_due = device_due(table);
    if (lifted)
        device->looked |= SEAT(lifted);
    /* After the last look, the talks wait until the device lies in the middle. */
    device->showing = lifted && was_due && !device_due(table);
    cover_and_call(message->room, table, NO_SEAT);
    return true;
}

const MessageType PASSING_MESSAGES[] = {
    {"add_player", on_add_player, FROM_HOST},
    {"rename", on_rename, FROM_HOST},
    {"pass", on_pass, FROM_HOST},
    {"lift", on_lift, FROM_HOST},
    {"seen", on_seen, FROM_HOST},
    {0},
};
