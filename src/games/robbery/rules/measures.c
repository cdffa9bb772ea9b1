/* A game in figures, for a class and for the lab. */
#include "games/robbery/rules/robbery.h"

#include <math.h>
#include <stdlib.h>

enum { STAGE, POT, ALL_OFFERS, ALL_ATTACKS, ALL_ELIMINATED, ALL_CLAIMS, ALL_LIES, OUTCOME, INEQUALITY };
enum { JOB, WEAPON, CLAIMS, LIES, OFFERS, ATTACKS, ELIMINATED, SHARE, KEPT };

const char *const STAGE_WORDS[] = {"jobs", "job_talk", "talks", "coin", "over", NULL};

enum { ENDED_IN_A_DEAL, ENDED_BY_TIME, STOPPED };
static const char *const OUTCOMES[] = {"deal", "time", "stopped", NULL};

const Measure ROBBERY_MEASURES[] = {
    [STAGE] = {"stage", MEASURE_WORD, .words = STAGE_WORDS, .is_public = true},
    [POT] = {MEASURE_POT},
    [ALL_OFFERS] = {"offers", .is_public = true},
    [ALL_ATTACKS] = {"attacks", .is_public = true},
    [ALL_ELIMINATED] = {"eliminated"},
    [ALL_CLAIMS] = {"claims"},
    [ALL_LIES] = {"lies"},
    [OUTCOME] = {"outcome", MEASURE_WORD, .words = OUTCOMES},
    [INEQUALITY] = {"inequality", MEASURE_FRACTION},
    {0},
};

/* In the order of the columns that a class exports. */
const Measure ROBBERY_SEAT_MEASURES[] = {
    [JOB] = {"job", MEASURE_WORD, .words = SLIP_WORDS},
    [WEAPON] = {"weapon", MEASURE_WORD, .words = SLIP_WORDS},
    [CLAIMS] = {"claims"},
    [LIES] = {"lies"},
    [OFFERS] = {"offers"},
    [ATTACKS] = {"attacks"},
    [ELIMINATED] = {"eliminated"},
    [SHARE] = {"share", .list_key = "shares"},
    [KEPT] = {"kept"},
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
    values[CLAIMS] = values[LIES] = 0;
    for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++) {
        values[CLAIMS] += player->times_claimed[slip];
        values[LIES] += robbery_lies(player, drew, slip);
    }
    values[OFFERS] = player->offers;
    values[ATTACKS] = player->attacks;
    values[ELIMINATED] = !(table->alive & SEAT(seat));
    values[SHARE] = table->deal ? (double)robbery_agreed_shares(table)[seat] : NAN;
    values[KEPT] = table->kept[seat];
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
