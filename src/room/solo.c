#include "room/solo.h"

#include "room/cycle.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/play.h"
#include "room/presence.h"
#include "room/room.h"
#include "room/table.h"
#include "room/timers.h"

Room *solo_open(const Venue *venue, void *owner, const Solo *solo, void *socket, Client **client, Millis now)
{
    const Match *match = solo->match;
    Error never;
    Room *room = room_make(venue, owner, now);
    room->solo = solo;
    room->stored.settings.chat = true;
    *client = room_connect(room, socket, &never);
    Table *table = table_add(room);
    plan_make(&table->plan, venue, match->game, NULL, match->deck, &never);
    match_start_like(&table->match, match);
    table->round = 1;
    table->began_at = now;
    for (Seat seat = 1; seat <= match->players; seat++) {
        Person *person = table->live.seated[seat] = person_add(room, table, solo->cast.name[seat]);
        person->seat = seat;
        if (solo->bots[seat])
            person->level = copy_string(solo->bots[seat]->name);
        else
            client_become(room, *client, (Role){ROLE_MEMBER, person->id});
    }
    for (PlayedMove played = {0}; match_next_move(match, &played);)
        table_play(room, table, played.seat, played.move.text, NULL, &never);
    /* A game in turns was stopped at the person's, so the bots have had their word. */
    if (solo->takes_turns && match->move_count > 0)
        table->live.floor.asked = seats_all(match->players);
    table_go_on(room, table);
    room_wake(room, now);
    return room;
}

bool solo_pass(Room *room, Millis now)
{
    Table *table = table_numbered(room, 1);
    bool has_speaker = table_is_playing(table) && table_due(room, table).bots;
    table->live.floor.asked = 0;
    table->live.bots_at = now;
    room_wake(room, now);
    return has_speaker;
}

const Match *solo_match(const Room *room)
{
    return &table_numbered(room, 1)->match;
}
