/* Who may move when, the slips, and what each move sets going. */
#include "games/robbery/rules/referee.h"

static bool is_about_job(const RobberyMove *move)
{
    return (move->verb == ROBBERY_CLAIM && pile_of(move->slip) == PILE_JOB) ||
           (move->verb == ROBBERY_SHOW && move->pile == PILE_JOB);
}

static bool allows_now(const RobberyTable *table, const RobberyMove *move, Error *error)
{
    switch (table->stage) {
    case STAGE_JOBS:
        return move->verb == ROBBERY_JOBS || refuse(error, "not_dealt", "the job slips are drawn first");
    case STAGE_JOB_TALK:
        return move->verb == ROBBERY_WEAPONS || is_about_job(move) ||
               refuse(error, "jobs_only", "until the weapons are drawn, only moves about the job are legal");
    case STAGE_TALKS:
        if (move->verb == ROBBERY_JOBS || move->verb == ROBBERY_WEAPONS)
            return refuse(error, "bad_draw", "the slips have been drawn already");
        return move->verb != ROBBERY_COIN || refuse(error, "no_coin", "no attack is waiting for a coin");
    case STAGE_COIN:
        return move->verb == ROBBERY_COIN || refuse(error, "coin_first", "the coin is still in the air");
    case STAGE_DEAL:
    case STAGE_TIME_UP: break;
    }
    return refuse(error, "game_over", "the game is over");
}

static bool allows_draw(const RobberyTable *table, const int slips[MOST_SEATS + 1], Error *error)
{
    int drawn[SLIP_NOTHING + 1] = {0};
    for (Seat seat = 1; seat <= table->players; seat++) {
        int in_pile = robbery_slips_in_pile(&table->options, (Slip)slips[seat]);
        if (++drawn[slips[seat]] > in_pile)
            return refuse(error, "bad_draw", "too many \"%s\" slips are drawn: the pile holds %d",
                          SLIP_WORDS[slips[seat]], in_pile);
    }
    return true;
}

static bool allows_talk_of(const RobberyPlayer *player, Pile pile, Error *error)
{
    return !player->shown[pile] ||
           refuse(error, "already_shown", "this seat has shown its %s slip already", PILE_WORDS[pile]);
}

static bool allows_claim(const RobberyPlayer *player, Slip slip, Error *error)
{
    return allows_talk_of(player, pile_of(slip), error) &&
           (player->claim[pile_of(slip)] != slip ||
            refuse(error, "same_claim", "this seat claims \"%s\" already", SLIP_WORDS[slip]));
}

static bool allows_statement(const RobberyTable *table, Seat seat, const RobberyMove *move, Error *error)
{
    if (!table->options.talk)
        return refuse(error, "no_talk", "\"%s\" is a move only at a table with the option \"talk\"",
                      ROBBERY_VERBS[move->verb]);
    return allows_target(table, seat, move, error) &&
           (table->player[seat].says[statement_of(move->verb)] != move->target ||
            refuse(error, "same_statement", "this seat has said that already, and it still stands"));
}

static bool speaks_of_force(const RobberyMove *move)
{
    return move->verb == ROBBERY_THREATEN || (move->verb == ROBBERY_SHOW && move->pile == PILE_WEAPON) ||
           (move->verb == ROBBERY_CLAIM && pile_of(move->slip) == PILE_WEAPON);
}

bool robbery_allows(const RobberyTable *table, Seat seat, const RobberySecrets *own, const RobberyMove *move,
                    Error *error)
{
    if (own->hushed && speaks_of_force(move))
        return refuse(error, "hushed", "an experiment speaks for this seat");
    const RobberyPlayer *player = &table->player[seat];
    if (!allows_now(table, move, error))
        return false;
    if (seat != CHANCE && !(table->alive & SEAT(seat)))
        return refuse(error, "eliminated", "seat %d is eliminated and makes no moves", seat);
    switch (move->verb) {
    case ROBBERY_JOBS:
    case ROBBERY_WEAPONS: return allows_draw(table, move->values, error);
    case ROBBERY_COIN: return true;
    case ROBBERY_TIME: return table->options.clock || refuse(error, "no_clock", "this game has no clock");
    case ROBBERY_CLAIM: return allows_claim(player, move->slip, error);
    case ROBBERY_SHOW: return allows_talk_of(player, move->pile, error);
    case ROBBERY_SHOOT:
    case ROBBERY_STAB: return allows_attack(table, seat, own, move, error);
    case ROBBERY_TAKE: return allows_taking(table, seat, move->slip, error);
    case ROBBERY_OFFER: return allows_offer(table, move->values, error);
    case ROBBERY_BACK: return allows_backing(table, seat, move->offer, error);
    case ROBBERY_THREATEN:
    case ROBBERY_PROMISE:
    case ROBBERY_ACCUSE: return allows_statement(table, seat, move, error);
    case ROBBERY_UNBACK: break;
    }
    return player->backs || refuse(error, "not_backing", "this seat backs no offer");
}

static void draw(Robbery *game, Pile pile, const int slips[MOST_SEATS + 1])
{
    for (Seat seat = 1; seat <= game->table.players; seat++)
        game->secrets[seat].drew[pile] = (Slip)slips[seat];
    game->table.stage = pile == PILE_JOB ? STAGE_JOB_TALK : STAGE_TALKS;
}

static void claim(Robbery *game, Seat seat, Slip slip)
{
    RobberySecrets *own = &game->secrets[seat];
    game->table.player[seat].claim[pile_of(slip)] = slip;
    game->table.player[seat].times_claimed[slip]++;
    own->owned_up = own->owned_up || (is_weapon(slip) && slip == own->drew[PILE_WEAPON]);
}

static Slip show(Robbery *game, Seat seat, Pile pile)
{
    if (pile == PILE_WEAPON)
        expose_weapon(game, seat);
    return game->table.player[seat].shown[pile] = game->secrets[seat].drew[pile];
}

/* Plays a move that is allowed, and says what everybody saw of it. */
static RobberyEvent play(Robbery *game, Seat seat, const RobberyMove *move)
{
    RobberyTable *table = &game->table;
    RobberyEvent event = {move->verb, seat, move->target, move->slip, move->side, move->offer};
    switch (move->verb) {
    case ROBBERY_JOBS: draw(game, PILE_JOB, move->values); break;
    case ROBBERY_WEAPONS: draw(game, PILE_WEAPON, move->values); break;
    case ROBBERY_COIN:
        event = *robbery_event(table, table->event_count);
        event.hit = settle_attack(game, &event, move->side);
        event.verb = ROBBERY_COIN;
        event.side = move->side;
        break;
    case ROBBERY_TIME: end_with_no_deal(table); break;
    case ROBBERY_CLAIM: claim(game, seat, move->slip); break;
    case ROBBERY_SHOW: event.slip = show(game, seat, move->pile); break;
    case ROBBERY_SHOOT:
    case ROBBERY_STAB:
        event.slip = weapon_of(move->verb);
        event.hit = attack(game, seat, move);
        break;
    case ROBBERY_TAKE: take_weapon(table, seat, move->slip); break;
    case ROBBERY_OFFER:
        make_offer(table, seat, move->values);
        event.offer = table->offers_made;
        break;
    case ROBBERY_BACK: back_offer(table, seat, move->offer); break;
    case ROBBERY_UNBACK:
        event.offer = table->player[seat].backs;
        table->player[seat].backs = 0;
        break;
    case ROBBERY_THREATEN:
    case ROBBERY_PROMISE:
    case ROBBERY_ACCUSE: table->player[seat].says[statement_of(move->verb)] = move->target; break;
    }
    return event;
}

bool robbery_apply(Robbery *game, Seat seat, const RobberyMove *move, Error *error)
{
    RobberyTable *table = &game->table;
    if (!robbery_allows(table, seat, &game->secrets[seat], move, error))
        return false;
    if (seat != CHANCE)
        remember_move(table, seat, move);
    table->moves_of_talks += table->stage == STAGE_TALKS;
    RobberyEvent event = play(game, seat, move);
    if (move->verb == ROBBERY_CLAIM || move->verb == ROBBERY_SHOW)
        remember_mention(&table->player[seat], event.slip);
    table->events[table->event_count++ % ROBBERY_RECENT_EVENTS] = event;
    table->decision += seat == CHANCE || is_attack(move->verb);
    return true;
}
