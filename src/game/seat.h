/* Seats count from 1. Seat 0 is chance when it moves, and a spectator when it looks. */
#pragma once

#include "base/text.h"

#include <stdint.h>

typedef int Seat;
enum { NO_SEAT = 0, CHANCE = 0, SPECTATOR = 0, MOST_SEATS = 12 };

/* Bit N is seat N. */
typedef uint32_t SeatSet;
#define SEAT(seat) ((SeatSet)1 << (seat))

static inline SeatSet seats_all(int players)
{
    return SEAT(players + 1) - SEAT(1);
}

static inline Seat seats_first(SeatSet seats)
{
    return seats ? __builtin_ctz(seats) : NO_SEAT;
}

static inline int seats_count(SeatSet seats)
{
    return __builtin_popcount(seats);
}

#define FOR_EACH_SEAT(seat, seats)                                                                           \
    for (Seat seat = seats_first(seats); (seat) != NO_SEAT; (seat) = seats_first((seats) & -SEAT((seat) + 1)))

/* [1, 3, 4] */
void out_seats(Text *out, const char *key, SeatSet seats);

/* What prose calls each seat, from 1. A name that is NULL becomes "Seat 3". */
typedef struct {
    const char *name[MOST_SEATS + 1];
} Cast;

void tell_seat(const Cast *cast, Seat seat, Text *out);
/* "Ann, Bo and Seat 3" */
void tell_seats(const Cast *cast, SeatSet seats, Text *out);
