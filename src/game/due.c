#include "game/due.h"

static bool talk_is_over(const Match *match, const Floor *floor, Sitting sitting, SeatSet bots)
{
    if (sitting.people)
        return !(sitting.people & ~sitting.ready);
    return !bots || floor->talk >= TALK_MOVES_FOR_A_SEAT * match->players;
}

Due due_next(const Match *match, const Floor *floor, Sitting sitting)
{
    Status status = match_status(match);
    SeatSet movers = status.open_floor ? seats_all(match->players) & ~status.out : status.awaited;
    SeatSet bots = movers & ~sitting.people & ~floor->quiet;
    bool is_silent = !bots && !(movers & sitting.people);
    if (status.over)
        return (Due){DUE_RESULT};
    if (match->move_count >= MATCH_MOST_MOVES)
        return (Due){DUE_GIVE_UP};
    if (status.chance == CHANCE_DUE ||
        (status.chance == CHANCE_WHEN_READY && talk_is_over(match, floor, sitting, bots)))
        return (Due){DUE_CHANCE, bots};
    if (sitting.out_of_time || (status.clock && is_silent))
        return (Due){DUE_TIME_UP};
    return (Due){bots ? DUE_BOT : is_silent ? DUE_GIVE_UP : DUE_PEOPLE, bots};
}

Seat floor_pass(Floor *floor, SeatSet bots)
{
    if (!(bots & ~floor->asked))
        floor->asked = 0;
    Seat next = seats_first(bots & ~floor->asked);
    floor->asked |= SEAT(next);
    return next;
}

Seat floor_draw(SeatSet bots, Rng *lots)
{
    for (int skipped = bots ? rng_below(lots, seats_count(bots)) : 0; skipped > 0; skipped--)
        bots &= bots - 1;
    return seats_first(bots);
}

void floor_note_move(Floor *floor, Seat mover)
{
    floor->quiet = 0;
    floor->talk = mover == CHANCE ? 0 : floor->talk + 1;
}
