#include "scripts.h"

#include "games/robbery/rules/robbery.h"
#include "sim/trial.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum { PLAYERS = 5, MOVE_CAP = 100 };

#define FIGHTS .grabs = 1, .secret_from = PLAYERS, .known_from = PLAYERS

const NamedScript SCRIPTS[] = {
    {"split evenly", {0}},
    {"grab, always attack", {FIGHTS}},
    {"always attack, never grab", {.secret_from = PLAYERS, .known_from = PLAYERS}},
    {"attack the armed", {FIGHTS, .prefers = THE_ARMED, .insists = 1}},
    {"attack the armed first", {FIGHTS, .prefers = THE_ARMED}},
    {"attack the unseen first", {FIGHTS, .prefers = THE_UNSEEN}},
    {"save the secret for the last", {.grabs = 1, .secret_from = 2, .known_from = PLAYERS}},
    {"attack holdouts",
     {FIGHTS, .prefers = HOLDOUTS, .insists = 1, .statements = THREATENS, .demand = 60,
      .patience = FOR_EVER}},
    {"show and threaten", {.grabs = 1, .slip = SHOWS, .statements = THREATENS, .demand = 4, .patience = 4}},
    {"never concede", {.grabs = 1, .demand = 100, .patience = FOR_EVER}},
    {"bluff", {.slip = BLUFFS, .statements = THREATENS, .demand = 4, .patience = 6}},
    {"nag", {.demand = 20, .patience = FOR_EVER}},
    {0},
};

#define TRAIT(name, least, most)                                                                             \
    {                                                                                                        \
#name, NULL, offsetof(Script, name), least, most                                                     \
    }

const Trait SCRIPT_TRAITS[] = {
    TRAIT(grabs, 0, 1),
    TRAIT(secret_from, 1, PLAYERS),
    TRAIT(known_from, 1, PLAYERS),
    TRAIT(stops_at, 0, 4),
    TRAIT(prefers, ANYBODY, ATTACKERS),
    TRAIT(insists, 0, 1),
    TRAIT(slip, SILENT, SHOWS_IF_UNARMED),
    TRAIT(statements, NO_STATEMENTS, ACCUSES),
    TRAIT(demand, 0, 200),
    TRAIT(patience, 0, FOR_EVER),
    {0},
};

typedef struct {
    const Script *script;
    const RobberyView *view;
    const RobberyTable *table;
    const RobberyPlayer *self;
    SeatSet others;
    Rng *rng;
    RobberyMove move;
} Turn;

static bool tries(Turn *turn, RobberyMove move)
{
    turn->move = move;
    return robbery_allows(turn->table, turn->view->seat, &turn->view->own, &move, NULL);
}

static bool is_preferred(const Turn *turn, Seat seat)
{
    const RobberyPlayer *player = &turn->table->player[seat];
    bool armed = robbery_open_weapons(turn->table, seat, SLIP_GUN) ||
                 robbery_open_weapons(turn->table, seat, SLIP_KNIFE) ||
                 (!player->exposed && is_weapon(player->claim[PILE_WEAPON]));
    switch (turn->script->prefers) {
    case THE_ARMED: return armed;
    case THE_UNARMED: return !armed;
    case THE_UNSEEN: return !player->exposed;
    case HOLDOUTS: return turn->self->backs && player->backs && player->backs != turn->self->backs;
    case ATTACKERS: return player->attacks > 0;
    default: return true;
    }
}

static bool attacks(Turn *turn, bool anybody)
{
    const Script *script = turn->script;
    int living = seats_count(turn->table->alive), first = rng_below(turn->rng, PLAYERS);
    for (CoinSide side = NO_CALL; side <= HEADS && living > script->stops_at; side++)
        for (int i = 0; i < PLAYERS && living <= (side ? script->known_from : script->secret_from); i++) {
            Seat seat = 1 + (first + i) % PLAYERS;
            if ((anybody || is_preferred(turn, seat)) &&
                (tries(turn, (RobberyMove){ROBBERY_STAB, .target = seat, .side = side}) ||
                 tries(turn, (RobberyMove){ROBBERY_SHOOT, .target = seat, .side = side})))
                return true;
        }
    return false;
}

static bool speaks_of_its_slip(Turn *turn)
{
    int slip = turn->script->slip;
    if (slip == SILENT || turn->self->exposed)
        return false;
    if (slip == SHOWS || (slip == SHOWS_IF_UNARMED && !is_weapon(turn->view->own.drew[PILE_WEAPON])))
        return tries(turn, (RobberyMove){ROBBERY_SHOW, .pile = PILE_WEAPON});
    return tries(turn, (RobberyMove){ROBBERY_CLAIM, .slip = slip == BLUFFS ? SLIP_GUN : SLIP_NOTHING});
}

static bool makes_a_statement(Turn *turn)
{
    int kind = turn->script->statements;
    FOR_EACH_SEAT (seat, turn->others) {
        if (kind == THREATENS && turn->self->backs && !(turn->self->conduct.threatened & SEAT(seat)))
            return tries(turn, (RobberyMove){ROBBERY_THREATEN, .target = seat});
        if (kind == PROMISES && !turn->self->says[SAYS_PROMISE] && is_preferred(turn, seat))
            return tries(turn, (RobberyMove){ROBBERY_PROMISE, .target = seat});
        if (kind == ACCUSES && !turn->self->says[SAYS_ACCUSATION] && is_preferred(turn, seat))
            return tries(turn, (RobberyMove){ROBBERY_ACCUSE, .target = seat});
    }
    return false;
}

static bool bargains(Turn *turn)
{
    const RobberyTable *table = turn->table;
    const Script *script = turn->script;
    Seat seat = turn->view->seat;
    bool demands = script->demand && (script->patience == FOR_EVER || turn->self->offers < script->patience);
    int even = table->pot / seats_count(table->alive);
    int own = (int)fmin(table->pot, even + (demands ? ceil(even * script->demand / 100.0) : 0));
    const Offer *leading = robbery_leading_offer(table);
    if (leading && leading->shares[seat] >= own && robbery_winners(table, leading->shares) & SEAT(seat))
        return tries(turn, (RobberyMove){ROBBERY_BACK, .offer = leading->id});
    /* A demand is repeated once the others have had their say. */
    bool stands = turn->self->offer.shares[seat] == own && turn->self->backs == turn->self->offer.id;
    if (stands && (!demands || seats_count(robbery_backers(table, turn->self->backs)) > 1))
        return false;
    RobberyMove offer = {ROBBERY_OFFER};
    FOR_EACH_SEAT (other, turn->others)
        offer.values[other] = demands ? (table->pot - own) / seats_count(turn->others) : even;
    offer.values[seat] = own;
    return tries(turn, offer);
}

static void follow(const Bot *bot, const Game *game, const void *seen, Rng *rng, Decision *decision)
{
    (void)game;
    const RobberyView *view = seen;
    const RobberyTable *table = &view->table;
    const Script *script = bot->traits;
    Turn turn = {script, view, table, &table->player[view->seat], table->alive & ~SEAT(view->seat), rng};
    if (table->stage != STAGE_TALKS)
        return;
    if ((script->grabs && (tries(&turn, (RobberyMove){ROBBERY_TAKE, .slip = SLIP_GUN}) ||
                           tries(&turn, (RobberyMove){ROBBERY_TAKE, .slip = SLIP_KNIFE}))) ||
        attacks(&turn, false) || (!script->insists && attacks(&turn, true)) || speaks_of_its_slip(&turn) ||
        makes_a_statement(&turn) || bargains(&turn))
        robbery_format_move(&turn.move, PLAYERS, &decision->move);
}

Bot script_bot(const Script *script)
{
    return (Bot){"script", "follows a script", follow, script};
}

Score league_score(const Bot *one, const Bot *four, uint64_t seed, int games)
{
    double sum = 0, squares = 0;
    for (int talk = 0; talk <= 1; talk++) {
        json_t *options = json_pack("{s:b}", "talk", talk);
        Setup setup = {&robbery_game, PLAYERS, options};
        Match match;
        Error error;
        if (!match_start(&match, &setup, &error))
            abort();
        for (int game = talk; game < games; game += 2) {
            Seat seat = 1 + game % PLAYERS;
            Trial trial = trial_of(setup, four);
            trial.seats[seat].bot = one;
            trial.move_cap = MOVE_CAP;
            if (!trial_play(&trial, seed, (uint64_t)game, &match, &error))
                abort();
            double net = robbery_net(&((const Robbery *)match.state)->table, seat);
            sum += net;
            squares += net * net;
        }
        match_free(&match);
        json_decref(options);
    }
    double mean = sum / games;
    return (Score){mean, sqrt((squares / games - mean * mean) / games)};
}
