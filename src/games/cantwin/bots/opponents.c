#include "games/cantwin/bots/opponents.h"

#include <string.h>

/* Before it has revealed anything. */
static const float CHANCE_OF_CARELESS = 0.2F;

/* Between two imagined games. */
enum { SWAPS = 4 };

static float weigh_clues(const Opponents *opponents, const Opponent *opponent)
{
    float chosen = 1 - CHANCE_OF_CARELESS, in_hand = 1;
    for (int i = 0; i < opponents->clue_count; i++) {
        chosen *= (float)opponent->clues[i].chosen;
        in_hand *= (float)opponent->clues[i].in_hand;
    }
    return chosen / in_hand + opponents->careless_likelihood;
}

static void deal_unseen(Opponents *opponents, const CantWinView *view, Rng *rng)
{
    Card pile[SECOND_GUN];
    cantwin_shuffle(cantwin_unseen(view), chance_from_rng(rng), pile);
    FOR_EACH_SEAT (seat, seats_all(view->table.players) & ~SEAT(view->seat)) {
        Opponent *opponent = &opponents->each[opponents->count];
        opponent->seat = seat;
        bool discards = view->table.dealt_extra & SEAT(seat);
        for (int place = 0; place < opponents->hand_size + discards; place++) {
            opponent->cards[place] = kernel_card(pile[opponents->hidden_count]);
            opponents->hidden[opponents->hidden_count].opponent = opponents->count;
            opponents->hidden[opponents->hidden_count++].place = place;
        }
        opponents->count++;
    }
}

static void take_clue(Opponents *opponents, const TurnPlayouts *playouts, int turn)
{
    const CantWinTable *table = opponents->table;
    Urges *urges = &opponents->past[opponents->clue_count];
    *urges = urges_from(playouts, 0);
    for (Opponent *opponent = opponents->each; opponent < opponents->each + opponents->count; opponent++) {
        Clue *clue = &opponent->clues[opponents->clue_count];
        clue->chosen = urges->of[kernel_card(table->turns[turn].revealed[opponent->seat])];
        for (int since = turn; since < cantwin_turns_revealed(table); since++)
            clue->in_hand += urges->of[kernel_card(table->turns[since].revealed[opponent->seat])];
        for (int place = 0; place < opponents->hand_size; place++)
            clue->in_hand += urges->of[opponent->cards[place]];
    }
    opponents->careless_likelihood /= (float)(table->turn_count - turn);
    opponents->clue_count++;
}

void opponents_study(Opponents *opponents, const CantWinView *view, int rounds, Rng *rng)
{
    const CantWinTable *table = &view->table;
    int revealed = cantwin_turns_revealed(table);
    memset(opponents, 0, sizeof *opponents);
    opponents->table = table;
    opponents->hand_size = table->turn_count - revealed;
    opponents->careless_likelihood = CHANCE_OF_CARELESS;
    deal_unseen(opponents, view, rng);

    TurnPlayouts playouts;
    int first_clue = revealed > MOST_CLUES ? revealed - MOST_CLUES : 0;
    for (int turn = first_clue; turn < revealed && opponents->hand_size > 0; turn++) {
        playouts_of_turn(&playouts, table, turn, rounds, rng);
        take_clue(opponents, &playouts, turn);
    }
    for (int i = 0; i < opponents->count; i++)
        opponents->each[i].likelihood = weigh_clues(opponents, &opponents->each[i]);

    if (opponents->hand_size > 1)
        playouts_of_turn(&playouts, table, table->turn, rounds, rng);
    for (int pick = 0; pick < opponents->hand_size - 1; pick++)
        opponents->ahead[pick] = urges_from(&playouts, revealed - table->turn + pick);
}

/* From 0 up to 1. */
static float any_fraction(Rng *rng)
{
    return (float)(int32_t)(rng_next(rng) >> 40) * 0x1p-24F;
}

static void put_card(const Opponents *opponents, Opponent *opponent, int place, Card card)
{
    for (int i = 0; i < opponents->clue_count && place < opponents->hand_size; i++)
        opponent->clues[i].in_hand +=
            opponents->past[i].of[card] - opponents->past[i].of[opponent->cards[place]];
    opponent->cards[place] = card;
}

/* A step of Metropolis's method: in the long run each deal comes up in proportion to its likelihood. */
static void try_a_swap(Opponents *opponents, Rng *rng)
{
    int here = rng_below(rng, opponents->hidden_count), there = rng_below(rng, opponents->hidden_count);
    Opponent *one = &opponents->each[opponents->hidden[here].opponent];
    Opponent *other = &opponents->each[opponents->hidden[there].opponent];
    int place = opponents->hidden[here].place, other_place = opponents->hidden[there].place;
    Card card = one->cards[place], other_card = other->cards[other_place];

    put_card(opponents, one, place, other_card);
    put_card(opponents, other, other_place, card);
    float likelihood = weigh_clues(opponents, one), other_likelihood = weigh_clues(opponents, other);
    float before = one->likelihood * (one == other ? 1 : other->likelihood);
    float after = likelihood * (one == other ? 1 : other_likelihood);
    if (any_fraction(rng) * before <= after) {
        one->likelihood = likelihood;
        other->likelihood = other_likelihood;
    } else {
        put_card(opponents, other, other_place, other_card);
        put_card(opponents, one, place, card);
    }
}

static int pick_by_urge(const Urges *urges, const Card *hand, int size, Rng *rng)
{
    int up_to[CANTWIN_MOST_TURNS], total = 0;
    for (int i = 0; i < size; i++)
        up_to[i] = total += urges->of[hand[i]];
    int mark = rng_below(rng, total), chosen = 0;
    for (int i = 0; i < size; i++)
        chosen += up_to[i] <= mark;
    return chosen;
}

/* Puts the hand in the order in which it will be played. */
static void order_hand(const Opponents *opponents, Opponent *opponent, Rng *rng)
{
    bool careless = any_fraction(rng) * opponent->likelihood < opponents->careless_likelihood;
    for (int pick = 0; pick < opponents->hand_size - 1; pick++) {
        Card *hand = &opponent->cards[pick];
        int size = opponents->hand_size - pick;
        int chosen = careless ? rng_below(rng, size) : pick_by_urge(&opponents->ahead[pick], hand, size, rng);
        Card card = hand[chosen];
        hand[chosen] = hand[0];
        hand[0] = card;
    }
}

void opponents_imagine(Opponents *opponents, Rng *rng, KernelRound *round)
{
    const CantWinTable *table = opponents->table;
    bool aiming = table->phase == PHASE_AIM;
    for (Seat seat = 1; aiming && seat <= table->players; seat++)
        memset(round->pick[seat - 1], kernel_card(table->turns[table->turn].revealed[seat]), KERNEL_ROUND);

    for (int game = 0; game < KERNEL_ROUND && opponents->hand_size > 0; game++) {
        for (int i = 0; i < SWAPS; i++)
            try_a_swap(opponents, rng);
        for (Opponent *opponent = opponents->each; opponent < opponents->each + opponents->count;
             opponent++) {
            order_hand(opponents, opponent, rng);
            for (int pick = 0; pick < opponents->hand_size; pick++)
                round->pick[(aiming + pick) * table->players + opponent->seat - 1][game] =
                    opponent->cards[pick];
        }
    }
}
