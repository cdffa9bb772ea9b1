/* What a seat sees, what it can do, and the slips that it can only guess at. */
#include "games/robbery/rules/robbery.h"

#include <string.h>

void robbery_observe(const Robbery *game, Seat seat, RobberyView *view)
{
    memset(view, 0, sizeof *view);
    view->table = game->table;
    view->seat = seat;
    if (seat != SPECTATOR)
        view->own = game->secrets[seat];
    if (robbery_is_over(&game->table))
        for (Seat other = 1; other <= game->table.players; other++)
            memcpy(view->drew[other], game->secrets[other].drew, sizeof view->drew[other]);
}

static void draw_slips(const RobberyTable *table, Pile pile, Chance chance, int slips[MOST_SEATS + 1])
{
    uint8_t left[ROBBERY_MOST_SLIPS] = {0};
    int count = 0;
    for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++) {
        int copies = pile_of(slip) == pile ? robbery_slips_in_pile(&table->options, slip) : 0;
        while (copies-- > 0)
            left[count++] = (uint8_t)slip;
    }
    chance_shuffle(chance, left, count);
    for (Seat seat = 1; seat <= table->players; seat++)
        slips[seat] = left[seat - 1];
}

void robbery_roll(const RobberyTable *table, Chance chance, RobberyMove *move)
{
    if (table->stage == STAGE_COIN) {
        *move = (RobberyMove){ROBBERY_COIN, .side = chance_below(chance, 2) ? TAILS : HEADS};
        return;
    }
    Pile pile = table->stage == STAGE_JOBS ? PILE_JOB : PILE_WEAPON;
    *move = (RobberyMove){pile == PILE_JOB ? ROBBERY_JOBS : ROBBERY_WEAPONS};
    draw_slips(table, pile, chance, move->values);
}

static Slip known_slip(const RobberyView *view, Seat seat, Pile pile)
{
    if (seat == view->seat)
        return view->own.drew[pile];
    return view->drew[seat][pile] ? view->drew[seat][pile] : robbery_proven(&view->table.player[seat], pile);
}

static void imagine_pile(const RobberyView *view, Pile pile, Rng *rng, Robbery *game)
{
    Slip slips[MOST_SEATS + 1] = {0};
    for (Seat seat = 1; seat <= view->table.players; seat++)
        slips[seat] = known_slip(view, seat, pile);
    robbery_guess_slips(&view->table, pile, rng, slips);
    for (Seat seat = 1; seat <= view->table.players; seat++) {
        RobberySecrets *secrets = &game->secrets[seat];
        secrets->drew[pile] = slips[seat];
        secrets->owned_up = is_weapon(slips[seat]) && view->table.player[seat].times_claimed[slips[seat]];
    }
}

void robbery_imagine(const RobberyView *view, Rng *rng, Robbery *game)
{
    memset(game, 0, sizeof *game);
    game->table = view->table;
    if (view->table.stage > STAGE_JOBS)
        imagine_pile(view, PILE_JOB, rng, game);
    if (view->table.stage > STAGE_JOB_TALK)
        imagine_pile(view, PILE_WEAPON, rng, game);
    game->secrets[view->seat] = view->own;
}

typedef struct {
    const RobberyView *view;
    RobberyMove *moves;
    int count;
} Listing;

static void consider(Listing *listing, RobberyMove move)
{
    const RobberyView *view = listing->view;
    if (robbery_allows(&view->table, view->seat, &view->own, &move, NULL))
        listing->moves[listing->count++] = move;
}

int robbery_legal_moves(const RobberyView *view, RobberyMove moves[MOST_LISTED_MOVES])
{
    const RobberyTable *table = &view->table;
    Listing listing = {view, moves, 0};
    if (view->seat == SPECTATOR)
        return 0;
    for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++)
        consider(&listing, (RobberyMove){ROBBERY_CLAIM, .slip = slip});
    for (Pile pile = PILE_JOB; pile < PILE_COUNT; pile++)
        consider(&listing, (RobberyMove){ROBBERY_SHOW, .pile = pile});
    for (RobberyVerb verb = ROBBERY_SHOOT; verb <= ROBBERY_STAB; verb++) {
        for (Seat target = 1; target <= table->players; target++)
            for (CoinSide side = NO_CALL; side <= TAILS; side++)
                consider(&listing, (RobberyMove){verb, .target = target, .side = side});
        consider(&listing, (RobberyMove){ROBBERY_TAKE, .slip = weapon_of(verb)});
    }
    consider(&listing, (RobberyMove){ROBBERY_OFFER});
    for (const Offer *offer = NULL; (offer = robbery_next_offer(table, offer));)
        consider(&listing, (RobberyMove){ROBBERY_BACK, .offer = offer->id});
    consider(&listing, (RobberyMove){ROBBERY_UNBACK});
    for (RobberyVerb verb = ROBBERY_THREATEN; verb <= ROBBERY_ACCUSE; verb++)
        FOR_EACH_SEAT (target, table->alive)
            consider(&listing, (RobberyMove){verb, .target = target});
    return listing.count;
}
