#include "room/device.h"

#include "base/json_out.h"
#include "room/journal.h"
#include "room/pace.h"
#include "room/table.h"
#include "room/timers.h"

static SeatSet people_in_play(const Table *table)
{
    return table->one_device && table_is_playing(table) ? table_people(table) & ~table_out(table) : 0;
}

SeatSet device_due(const Table *table)
{
    SeatSet people = people_in_play(table);
    if (!people)
        return 0;
    Status status = match_status(&table->match);
    return people & (status.open_floor ? ~table->device.looked : status.awaited);
}

/* Whoever had the device last goes first, which saves a pass in each turn. */
Seat device_next(const Table *table)
{
    const Device *device = &table->device;
    if (device->showing)
        return NO_SEAT;
    if (people_in_play(table) & SEAT(device->called))
        return device->called;
    SeatSet due = device_due(table), onward = due & -SEAT(device->holder);
    return seats_first(onward ? onward : due);
}

Seat device_forced(const Table *table)
{
    bool is_forced = table->one_device && !table->device.showing && match_status(&table->match).forced;
    return is_forced ? seats_first(device_due(table)) : NO_SEAT;
}

void device_list_open_moves(const Table *table, Seat seat, MoveList *list)
{
    const Match *match = &table->match;
    list->count = 0;
    if (!(people_in_play(table) & SEAT(seat)) || device_due(table) || !match->game->list_open_moves)
        return;
    void *view = match_view(match, SPECTATOR);
    match->game->list_open_moves(view, seat, list);
    free(view);
}

static void cover_all_but(Room *room, Table *table, Seat seat)
{
    FOR_EACH (client, room->clients)
        if (client->role.lifted && client->role.lifted != seat) {
            client->role.lifted = NO_SEAT;
            table->live.changed = true;
        }
}

void device_cover(Room *room, Table *table)
{
    cover_all_but(room, table, NO_SEAT);
}

void device_reset(Table *table)
{
    table->device = (Device){0};
}

void device_after_move(Room *room, Table *table, Seat mover, Status before)
{
    if (!table->one_device)
        return;
    Device *device = &table->device;
    Status status = match_status(&table->match);
    bool drew = mover == CHANCE && before.chance == CHANCE_WHEN_READY;
    bool revealed = status.reveals != before.reveals && table_people(table);
    bool answered = mover != CHANCE && mover == device->called && !status.open_floor;
    if (drew)
        device_reset(table);
    if (revealed || answered)
        device->called = NO_SEAT;
    device->showing |= revealed;
    if (drew || revealed || answered)
        table_touch(room, table);
}

void device_review(Room *room, Table *table)
{
    if (!table->one_device)
        return;
    Seat next = device_next(table);
    cover_all_but(room, table, next);
    bool holds = table_is_playing(table) && (next || table->device.showing);
    if (holds == (table->held_at != NEVER))
        return;
    if (holds) {
        table->held_at = table_time(room, table);
    } else {
        timers_shift(table, room->now - table->held_at);
        table->held_at = NEVER;
        bots_give_time(room, table);
    }
    table_touch(room, table);
}

void device_write(const Table *table, Text *out)
{
    if (!table->one_device)
        return;
    out_object(out, "device");
    out_int(out, "next", device_next(table));
    out_seats(out, "due", device_due(table));
    out_bool(out, "showing", table->device.showing);
    out_array(out, "moves");
    for (Seat seat = 1; seat <= table->match.players; seat++) {
        MoveList list;
        device_list_open_moves(table, seat, &list);
        out_array(out, NULL);
        for (int i = 0; i < list.count; i++)
            out_string(out, NULL, list.moves[i]);
        out_array_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}
