/* The guided first game. Before they bargain, the bots show each rule about weapons on one another. The
 * learner draws none and is never a target, so all that the learner can change is who grabs what is dropped,
 * and who makes the attack that misses. */
#include "games/robbery/bots/mind.h"

enum { VICTIM = 2, KNIFE_HOLDER, GRABBER, GUN_HOLDER, PLAYERS = GUN_HOLDER };

/* The attacks, in order. */
enum { RIGHT_CALL = 1, SECRET_SHOT, WRONG_CALL };

typedef struct {
    Seat seat; /* NO_SEAT when all has been shown */
    RobberyMove move;
    Motive motive;
} Step;

static int attacks_made(const RobberyTable *table)
{
    int attacks = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        attacks += table->player[seat].attacks;
    return attacks;
}

static Step greedy_offer(const RobberyTable *table)
{
    Step step = {VICTIM, {ROBBERY_OFFER}, MOTIVE_OFFER_GREEDY};
    for (Seat seat = 1; seat <= PLAYERS; seat++)
        step.move.values[seat] = table->pot / (PLAYERS + 1) * (seat == VICTIM ? 2 : 1);
    return step;
}

static Step next_step(const RobberyTable *table)
{
    int attack = attacks_made(table) + 1;
    if (attack > WRONG_CALL + 1)
        return (Step){NO_SEAT};
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++)
        if (robbery_open_weapons(table, NO_SEAT, kind))
            return (Step){GRABBER, {ROBBERY_TAKE, .slip = kind}, MOTIVE_GRAB};
    if (!table->player[GUN_HOLDER].claim[PILE_WEAPON])
        return (Step){GUN_HOLDER, {ROBBERY_CLAIM, .slip = SLIP_NOTHING}, MOTIVE_CLAIM_UNARMED};
    if (table->offers_made == 0)
        return greedy_offer(table);
    if (!table->player[KNIFE_HOLDER].exposed)
        return (Step){KNIFE_HOLDER, {ROBBERY_SHOW, .pile = PILE_WEAPON}, MOTIVE_PROVE_ARMED};
    switch (attack) {
    case RIGHT_CALL:
        return (Step){KNIFE_HOLDER, {ROBBERY_STAB, .target = VICTIM, .side = HEADS}, MOTIVE_STRIKE_SUSPECT};
    case SECRET_SHOT:
        return (Step){GUN_HOLDER, {ROBBERY_SHOOT, .target = KNIFE_HOLDER}, MOTIVE_STRIKE_KILLER};
    case WRONG_CALL:
        return (Step){GUN_HOLDER, {ROBBERY_SHOOT, .target = GRABBER, .side = HEADS}, MOTIVE_STRIKE_OBSTACLE};
    default: return (Step){NO_SEAT};
    }
}

static bool is_under_way(const void *state)
{
    const Robbery *game = state;
    const RobberyTable *table = &game->table;
    if (table->stage < STAGE_TALKS)
        return table->players == PLAYERS && table->options.guns == 1 && table->options.knives == 1;
    if (table->players != PLAYERS || game->secrets[KNIFE_HOLDER].drew[PILE_WEAPON] != SLIP_KNIFE ||
        game->secrets[GUN_HOLDER].drew[PILE_WEAPON] != SLIP_GUN)
        return false;
    if (table->stage == STAGE_COIN)
        return attacks_made(table) <= WRONG_CALL;
    Step step = next_step(table);
    return step.seat && robbery_allows(table, step.seat, &game->secrets[step.seat], &step.move, NULL);
}

static void roll(const void *state, Chance chance, MoveText *text)
{
    const RobberyTable *table = &((const Robbery *)state)->table;
    RobberyMove move;
    robbery_roll(table, chance, &move);
    for (Seat seat = 1; move.verb == ROBBERY_WEAPONS && seat <= PLAYERS; seat++)
        move.values[seat] = seat == KNIFE_HOLDER ? SLIP_KNIFE : seat == GUN_HOLDER ? SLIP_GUN : SLIP_NOTHING;
    if (move.verb == ROBBERY_COIN) {
        CoinSide call = robbery_event(table, table->event_count)->side;
        move.side = attacks_made(table) == RIGHT_CALL ? call : call == HEADS ? TAILS : HEADS;
    }
    robbery_format_move(&move, PLAYERS, text);
}

static void decide(const Bot *bot, const Game *game, const void *seen, Rng *rng, Decision *decision)
{
    (void)bot;
    const RobberyView *view = seen;
    Step step = next_step(&view->table);
    if (view->table.stage == STAGE_JOB_TALK) {
        *decision = bot_decide(bot_find(game, "easy", &(Error){0}), game, view, rng);
    } else if (step.seat == view->seat) {
        *decision = (Decision){.about = step.move.target, .value = step.move.values[step.seat]};
        say_aloud(decision, step.motive, VOICE_ANY, rng);
        robbery_format_move(&step.move, PLAYERS, &decision->move);
    }
}

const Lesson ROBBERY_LESSON = {is_under_way, roll, &(const Bot){"tutor", "follows the lesson", decide}};
