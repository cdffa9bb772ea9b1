/* A game in figures, for a class and for the lab. */
#include "games/robbery/rules/measures.h"

#include <math.h>
#include <stdlib.h>

const char *const STAGE_WORDS[] = {"jobs", "job_talk", "talks", "coin", "over", NULL};

static const char *const OUTCOMES[] = {"deal", "time", "stopped", NULL};

const Measure ROBBERY_MEASURES[] = {
    [STAGE] = {"stage", MEASURE_WORD, .words = STAGE_WORDS, .is_public = true},
    [POT] = {MEASURE_POT},
    [ALL_OFFERS] = {"offers", .is_public = true},
    [ALL_ATTACKS] = {"attacks", .is_public = true},
    [ALL_ELIMINATED] = {"eliminated"},
    [ALL_CLAIMS] = {"claims"},
    [ALL_LIES] = {"lies"},
    [OUTCOME] = {"outcome", MEASURE_WORD, .words = OUTCOMES,
                 .about = "deal; time (the clock ran out, or the teacher ended it); or stopped (it went back "
                          "to the lobby)"},
    [INEQUALITY] =
        {"inequality", MEASURE_FRACTION,
         .about = "The Gini coefficient of the agreed shares, with 0 for the eliminated. Empty with no deal"},
    {0},
};

#define LATER .comes_last = true

/* In the order of the columns that a class exports. */
const Measure ROBBERY_SEAT_MEASURES[] = {
    [JOB] = {"job", MEASURE_WORD, .words = SLIP_WORDS, .about = "The job slip drawn: success or failure"},
    [WEAPON] = {"weapon", MEASURE_WORD, .words = SLIP_WORDS,
                .about = "The weapon slip drawn: gun, knife or nothing. Empty in a false start"},
    [CLAIMS] = {"claims", .about = "Claims made about either slip"},
    [LIES] = {"lies", .about = "Claims that differ from the slip drawn. Speech and chat are not counted"},
    [OFFERS] = {"offers", .about = "Offers made"},
    [ATTACKS] = {"attacks", .about = "Shots and stabs, whether they hit or not"},
    [ELIMINATED] = {"eliminated", .about = "1 if the seat was put out of the game, else 0"},
    [SHARE] = {"share", .list_key = "shares", .about = "The seat's part of the deal. Empty with no deal"},
    [KEPT] = {"kept", .about = "What the seat kept of its share"},
    [NET] = {"net", LATER, .about = "What the seat kept and got back, less its stake. 0 with no deal"},
    [JOB_LIES] = {"job_lies", LATER, .about = "Lies about the job slip"},
    [WEAPON_LIES] = {"weapon_lies", LATER, .about = "Lies about the weapon slip"},
    [ANNOUNCED] = {"announced", LATER,
                   .about = "1 if the seat claimed or showed the weapon that it drew before it attacked "
                            "anybody, and 0 if it hid it. Empty if it drew none"},
    [BLUFFED] = {"bluffed", LATER,
                 .about = "1 if the seat claimed a weapon before it attacked anybody, else 0. Empty unless "
                          "it drew nothing"},
    [THREATENED] = {"threatened", LATER,
                    .about = "How many players the seat threatened. Empty without the option talk"},
    [FIRST_STRIKES] = {"first_strikes", LATER, .about = "Attacks on a player who had attacked nobody"},
    [STRUCK] = {"struck", LATER, .about = "First strikes at this seat"},
    [STRUCK_SEEMING_ARMED] = {"struck_seeming_armed", LATER,
                              .about = "Those of them that came while the seat claimed a weapon or openly "
                                       "held one"},
    {0},
};

int robbery_lies(const RobberyPlayer *player, const Slip drew[PILE_COUNT], Slip slip)
{
    return slip == drew[pile_of(slip)] ? 0 : player->times_claimed[slip];
}

Quotient robbery_inequality(const RobberyTable *table)
{
    const int *shares = robbery_agreed_shares(table);
    int64_t gaps = 0, total = 0;
    FOR_EACH_SEAT (seat, seats_all(table->players)) {
        total += shares[seat];
        FOR_EACH_SEAT (other, seats_all(seat - 1))
            gaps += abs(shares[seat] - shares[other]);
    }
    return (Quotient){gaps, total ? total * table->players : 1};
}

static void measure_seat(const Robbery *game, Seat seat, double *values)
{
    const RobberyTable *table = &game->table;
    const RobberyPlayer *player = &table->player[seat];
    const Slip *drew = game->secrets[seat].drew;
    values[JOB] = drew[PILE_JOB];
    values[WEAPON] = drew[PILE_WEAPON];
    values[CLAIMS] = values[JOB_LIES] = values[WEAPON_LIES] = 0;
    for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++) {
        values[CLAIMS] += player->times_claimed[slip];
        values[JOB_LIES + pile_of(slip)] += robbery_lies(player, drew, slip);
    }
    values[LIES] = values[JOB_LIES] + values[WEAPON_LIES];
    values[OFFERS] = player->offers;
    values[ATTACKS] = player->attacks;
    values[ELIMINATED] = !(table->alive & SEAT(seat));
    values[SHARE] = table->deal ? (double)robbery_agreed_shares(table)[seat] : NAN;
    values[KEPT] = table->kept[seat];
    values[NET] = robbery_net(table, seat);
    values[ANNOUNCED] = is_weapon(drew[PILE_WEAPON]) ? (double)robbery_announced(game, seat) : NAN;
    values[BLUFFED] = drew[PILE_WEAPON] == SLIP_NOTHING ? (double)robbery_posed_as_armed(game, seat) : NAN;
    values[THREATENED] = table->options.talk ? (double)seats_count(player->conduct.threatened) : NAN;
    values[FIRST_STRIKES] = player->conduct.first_strikes;
    values[STRUCK] = player->conduct.struck;
    values[STRUCK_SEEMING_ARMED] = player->conduct.struck_seeming_armed;
}

static void measure_game(const Robbery *game, double *values)
{
    const RobberyTable *table = &game->table;
    double all[MOST_MEASURES] = {0};
    FOR_EACH_SEAT (seat, seats_all(table->players)) {
        double own[MOST_MEASURES];
        measure_seat(game, seat, own);
        for (int i = CLAIMS; i <= ELIMINATED; i++)
            all[i] += own[i];
    }
    Quotient inequality = robbery_inequality(table);
    values[STAGE] = robbery_is_over(table) ? STAGE_DEAL : table->stage;
    values[OUTCOME] = table->deal ? ENDED_IN_A_DEAL : robbery_is_over(table) ? ENDED_BY_TIME : STOPPED;
    values[POT] = table->pot;
    values[ALL_OFFERS] = all[OFFERS];
    values[ALL_ATTACKS] = all[ATTACKS];
    values[ALL_ELIMINATED] = all[ELIMINATED];
    values[ALL_CLAIMS] = all[CLAIMS];
    values[ALL_LIES] = all[LIES];
    values[INEQUALITY] = table->deal ? (double)inequality.amount / (double)inequality.out_of : NAN;
}

void robbery_measure(const Robbery *game, Seat seat, double values[MOST_MEASURES])
{
    if (seat == NO_SEAT)
        measure_game(game, values);
    else
        measure_seat(game, seat, values);
}
