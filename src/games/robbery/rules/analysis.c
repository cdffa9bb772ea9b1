/* What a class asks of its games: what did the weapon do? */
#include "games/robbery/rules/measures.h"

static const char *const DRAWS[] = {"gun", "knife", "nothing", NULL}; /* in the order of Slip */

enum { USE_HIDDEN, USE_ANNOUNCED, USE_THREATENED, USE_BLUFFED };
static const char *const USES[] = {"hidden", "announced", "threatened", NULL};
static const char *const USES_AND_BLUFFS[] = {"hidden", "announced", "threatened", "bluffed", NULL};

enum { TARGET_SEEMED_ARMED, TARGET_ARMED, TARGET_UNARMED };
static const char *const TARGETS[] = {"seemed_armed", "armed", "unarmed", NULL};

static const char *const LIE_KINDS[] = {"job", "weapon", NULL};
static const char *const ENDINGS[] = {"deal", "violent", NULL};
static const char *const ONE_GROUP[] = {"all", NULL};

/* 1 or 0; what is not known stays so. */
static double any(double count)
{
    return isnan(count) ? NAN : count > 0;
}

static PlotPart one_if(bool belongs, double amount)
{
    return belongs ? (PlotPart){amount, 1} : NO_PART;
}

static bool drew(const Measured *it, int draw)
{
    return it->seat[WEAPON] == SLIP_GUN + draw;
}

/* NAN where the seat could not have. */
static double used(const Measured *it, int use)
{
    double announced = it->seat[ANNOUNCED];
    switch (use) {
    case USE_HIDDEN: return 1 - announced;
    case USE_ANNOUNCED: return announced;
    case USE_THREATENED: return isnan(announced) ? NAN : any(it->seat[THREATENED]);
    default: return it->seat[BLUFFED];
    }
}

static PlotPart net_by_weapon(const Measured *it, int draw)
{
    return one_if(drew(it, draw), it->seat[NET]);
}

static PlotPart weapon_use(const Measured *it, int use)
{
    return (PlotPart){used(it, use), 1};
}

static PlotPart net_by_use(const Measured *it, int use)
{
    return one_if(used(it, use) == 1, it->seat[NET]);
}

static PlotPart first_strikers(const Measured *it, int draw)
{
    return one_if(drew(it, draw), any(it->seat[FIRST_STRIKES]));
}

static PlotPart targets(const Measured *it, int target)
{
    double struck = it->seat[STRUCK];
    if (target == TARGET_SEEMED_ARMED)
        return (PlotPart){it->seat[STRUCK_SEEMING_ARMED], struck};
    return (PlotPart){(it->seat[WEAPON] == SLIP_NOTHING) == (target == TARGET_UNARMED) ? struck : 0, struck};
}

static PlotPart liars(const Measured *it, int pile)
{
    return (PlotPart){any(it->seat[JOB_LIES + pile]), 1};
}

static PlotPart endings(const Measured *it, int ending)
{
    return (PlotPart){ending == 0 ? it->game[OUTCOME] == ENDED_IN_A_DEAL : any(it->game[ALL_ATTACKS]), 1};
}

static PlotPart time_to_deal(const Measured *it, int group)
{
    (void)group;
    return one_if(it->game[OUTCOME] == ENDED_IN_A_DEAL, it->seconds);
}

static PlotPart inequality(const Measured *it, int group)
{
    (void)group;
    return (PlotPart){it->game[INEQUALITY], 1};
}

static PlotPart attacks(const Measured *it, int group)
{
    (void)group;
    return (PlotPart){it->game[ALL_ATTACKS], 1};
}

static PlotPart lies(const Measured *it, int group)
{
    (void)group;
    return (PlotPart){it->seat[LIES], 1};
}

static const Plot PLOTS[] = {
    {"net_by_weapon", PLOT_CHANGE, OVER_STUDENTS, DRAWS, net_by_weapon},
    {"weapon_use", PLOT_RATE, OVER_STUDENTS, USES, weapon_use},
    {"net_by_use", PLOT_CHANGE, OVER_STUDENTS, USES_AND_BLUFFS, net_by_use},
    {"first_strikers", PLOT_RATE, OVER_STUDENTS, DRAWS, first_strikers},
    {"targets", PLOT_RATE, OVER_SEATS, TARGETS, targets},
    {"liars", PLOT_RATE, OVER_STUDENTS, LIE_KINDS, liars},
    {"endings", PLOT_RATE, OVER_GAMES, ENDINGS, endings},
    {"attacks", PLOT_AMOUNT, OVER_GAMES, ONE_GROUP, attacks},
    {"time_to_deal", PLOT_SECONDS, OVER_GAMES, ONE_GROUP, time_to_deal},
    {"inequality", PLOT_AMOUNT, OVER_GAMES, ONE_GROUP, inequality},
    {"attacks_by_round", PLOT_AMOUNT, OVER_GAMES, NULL, attacks},
    {"lies_by_round", PLOT_AMOUNT, OVER_STUDENTS, NULL, lies},
    {"time_by_round", PLOT_SECONDS, OVER_GAMES, NULL, time_to_deal},
    {0},
};

enum { MOVE_TARGET, MOVE_SLIP, MOVE_OFFER, MOVE_LIE, MOVE_HIT };

static const Measure MOVE_MEASURES[] = {
    [MOVE_TARGET] = {"target", .about = "The seat that was attacked, threatened, promised or accused. A coin "
                                        "repeats its attack's"},
    [MOVE_SLIP] = {"slip", MEASURE_WORD, .words = SLIP_WORDS,
                   .about = "What was claimed or shown, or the weapon that was used or taken"},
    [MOVE_OFFER] = {"offer", .about = "The number of the offer that was made, backed or no longer backed"},
    [MOVE_LIE] = {"lie", .about = "For a claim: 1 if it differs from the slip drawn, else 0"},
    [MOVE_HIT] = {"hit", .about = "1 if the target was eliminated, else 0. For an attack that calls a coin, "
                                  "it is in the coin's row"},
    {0},
};

static double or_nan(int value)
{
    return value ? (double)value : NAN;
}

static void measure_move(const void *state, double values[MOST_MEASURES])
{
    const Robbery *game = state;
    const RobberyEvent *event = robbery_event(&game->table, game->table.event_count);
    bool is_lie = event->slip != game->secrets[event->seat].drew[pile_of(event->slip)];
    bool settles = event->verb == ROBBERY_COIN || (is_attack(event->verb) && !event->side);
    values[MOVE_TARGET] = or_nan(event->target);
    values[MOVE_SLIP] = or_nan((int)event->slip);
    values[MOVE_OFFER] = or_nan(event->offer);
    values[MOVE_LIE] = event->verb == ROBBERY_CLAIM ? (double)is_lie : NAN;
    values[MOVE_HIT] = settles ? (double)event->hit : NAN;
}

const Analysis ROBBERY_ANALYSIS = {PLOTS, MOVE_MEASURES, measure_move};
