#include "base/memory.h"
#include "room/inside.h"

Room *solo_open(const Venue *venue, void *owner, const Solo *solo, void *socket, Client **client, Millis now)
{
    const Match *match = solo->match;
    Error never;
    Room *room = room_make(venue, owner, now);
    room->solo = solo;
    room->settings.chat = true;
    *client = room_connect(room, socket, &never);
    Table *table = table_add(room);
    plan_make(&table->plan, venue, match->game, NULL, match->deck, &never);
    match_start_like(&table->match, match);
    table->round = 1;
    table->began_at = now;
    for (Seat seat = 1; seat <= match->players; seat++) {
        Person *person = table->seated[seat] = person_add(room, table, solo->cast.name[seat]);
        person->seat = seat;
        if (solo->bots[seat])
            person->level = copy_string(solo->bots[seat]->name);
        else
            client_become(room, *client, (Role){ROLE_MEMBER, person->id});
    }
    for (PlayedMove played = {0}; match_next_move(match, &played);)
        table_play(room, table, played.seat, played.move.text, NULL, &never);
    table_go_on(room, table);
    room_wake(room, now);
    return room;
}

bool solo_pass(Room *room, Millis now)
{
    Table *table = room->tables;
    bool has_speaker = table_is_playing(table) && table_due(room, table).bots;
    table->floor.asked = 0;
    table->bots_at = now;
    room_wake(room, now);
    return has_speaker;
}

const Match *solo_match(const Room *room)
{
    return &room->tables->match;
}

Rng solo_rng(const Room *room, Seat seat)
{
    uint64_t moves = (uint64_t)solo_match(room)->move_count;
    return rng_seeded(room->solo->seed, moves * (MOST_SEATS + 1) + (uint64_t)seat);
}
