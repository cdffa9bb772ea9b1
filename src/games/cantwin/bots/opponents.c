#include "games/cantwin/bots/opponents.h"

#include "base/memory.h"

#include <string.h>

/* Before it has revealed anything. */
static const float CHANCE_OF_CARELESS = 0.15F;

enum {
    MOST_CLUES = 3, /* the latest turns; older picks say little about what is left */
    FIRST_SWAPS = 400,
    SWAPS = 2, /* between two imagined games */
    MEMO_BITS = 13,
};

/* As imagined now. */
typedef struct {
    CardSet hand, discard;
    float likelihood; /* of its clues */
} Holding;

typedef struct {
    Seat seat;
    Card clues[MOST_CLUES]; /* its revealed picks, the latest first */
    float careless;         /* the part of the likelihood that holds whatever the hand */
    Holding holding;
} Opponent;

/* Where an unseen card is imagined. */
typedef struct {
    Card card;
    uint8_t opponent;
    bool discarded;
} Place;

struct Opponents {
    const CantWinTable *table;
    Opponent each[CANTWIN_MOST_SEATS - 1];
    Place places[DECK_MOST_CARDS + 2];
    int count, place_count, hand_size, clue_count;
    bool discards_are_clues;
    Habits habits[MOST_CLUES + 1]; /* the present turn's, and then the earlier ones' */
    /* The same few hands come up again and again. A hand's size says in which turn it is held. */
    struct {
        CardSet hand;
        Odds odds;
    } memo[1 << MEMO_BITS];
};

static const Odds *odds_of(Opponents *opponents, CardSet hand, int size)
{
    size_t at = hand * UINT64_C(0x9e3779b97f4a7c15) >> (64 - MEMO_BITS);
    if (opponents->memo[at].hand != hand) {
        const CantWinTable *table = opponents->table;
        int turns_ago = size > table->turn_count ? table->turn : table->turn - (table->turn_count - size);
        opponents->memo[at].hand = hand;
        opponents->memo[at].odds = habits_odds(&opponents->habits[turns_ago > 0 ? turns_ago : 0], hand);
    }
    return &opponents->memo[at].odds;
}

static float chance_to_choose(Opponents *opponents, CardSet card, CardSet hand, int size)
{
    const uint8_t *up_to = odds_of(opponents, hand, size)->up_to;
    int at = cards_count(hand & (card - 1));
    return (float)(up_to[at] - (at ? up_to[at - 1] : 0)) * (1.0F / ODDS_WHOLE);
}

static void weigh_clues(Opponents *opponents, const Opponent *opponent, Holding *holding)
{
    float sensible = 1 - CHANCE_OF_CARELESS;
    CardSet hand = holding->hand;
    int size = opponents->hand_size;
    for (int i = 0; i < opponents->clue_count; i++) {
        hand |= CARD(opponent->clues[i]);
        sensible *= chance_to_choose(opponents, CARD(opponent->clues[i]), hand, ++size);
    }
    if (holding->discard && opponents->discards_are_clues)
        sensible *= chance_to_choose(opponents, holding->discard, hand | holding->discard, size + 1);
    holding->likelihood = sensible + opponent->careless;
}

/* From 0 up to 1. */
static float any_fraction(Rng *rng)
{
    return (float)(int32_t)(rng_next(rng) >> 40) * 0x1p-24F;
}

/* Adds those of `cards` that are not at this place, and takes away those that are. */
static void toggle(Holding *holding, const Place *place, CardSet cards)
{
    holding->hand ^= place->discarded ? 0 : cards;
    holding->discard ^= place->discarded ? cards : 0;
}

/* A step of Metropolis's method: in the long run each deal comes up in proportion to its likelihood. */
static void try_a_swap(Opponents *opponents, Rng *rng)
{
    Place *here = &opponents->places[rng_below(rng, opponents->place_count)];
    Place *there = &opponents->places[rng_below(rng, opponents->place_count)];
    Opponent *one = &opponents->each[here->opponent], *other = &opponents->each[there->opponent];
    if (one == other && here->discarded == there->discarded)
        return;

    Holding ones = one->holding, others = other->holding;
    CardSet both = CARD(here->card) | CARD(there->card);
    toggle(&ones, here, both);
    toggle(one == other ? &ones : &others, there, both);
    weigh_clues(opponents, one, &ones);
    weigh_clues(opponents, other, &others);
    float before = one->holding.likelihood * other->holding.likelihood;
    if (any_fraction(rng) * before > ones.likelihood * others.likelihood)
        return;
    other->holding = others;
    one->holding = ones;
    Card card = here->card;
    here->card = there->card;
    there->card = card;
}

/* Here the guns are two cards. A single unseen one is the first, so a revealed one is the second. */
static void take_clues(Opponents *opponents)
{
    const CantWinTable *table = opponents->table;
    Card gun = SECOND_GUN;
    for (Opponent *opponent = opponents->each; opponent < opponents->each + opponents->count; opponent++) {
        opponent->careless = CHANCE_OF_CARELESS;
        for (int i = 0; i < opponents->clue_count; i++) {
            Card card = table->turns[cantwin_turns_revealed(table) - 1 - i].revealed[opponent->seat];
            opponent->clues[i] = card == FIRST_GUN ? gun-- : card;
            opponent->careless /= (float)(opponents->hand_size + 1 + i);
        }
        if (opponent->holding.discard && opponents->discards_are_clues)
            opponent->careless /= (float)(table->turn_count + 1);
        weigh_clues(opponents, opponent, &opponent->holding);
    }
}

/* In any order: the swaps shuffle them. */
static void deal_unseen(Opponents *opponents, const CantWinView *view)
{
    CardSet unseen = cantwin_unseen(view);
    FOR_EACH_SEAT (seat, seats_all(view->table.players) & ~SEAT(view->seat)) {
        Opponent *opponent = &opponents->each[opponents->count];
        opponent->seat = seat;
        bool discards = view->table.dealt_extra & SEAT(seat);
        for (int i = 0; i < opponents->hand_size + discards; i++, unseen &= unseen - 1) {
            Place *place = &opponents->places[opponents->place_count++];
            *place = (Place){cards_first(unseen), (uint8_t)opponents->count, i == opponents->hand_size};
            toggle(&opponent->holding, place, CARD(place->card));
        }
        opponents->count++;
    }
}

Opponents *opponents_study(const CantWinView *view, int rounds, Rng *rng)
{
    const CantWinTable *table = &view->table;
    int revealed = cantwin_turns_revealed(table);
    Opponents *opponents = allocate(sizeof *opponents);
    opponents->table = table;
    opponents->hand_size = table->turn_count - revealed;
    deal_unseen(opponents, view);
    if (opponents->hand_size == 0)
        return opponents;

    opponents->clue_count = revealed < MOST_CLUES ? revealed : MOST_CLUES;
    opponents->discards_are_clues = revealed <= MOST_CLUES;
    for (int turn = revealed - opponents->clue_count; turn <= table->turn; turn++)
        if (turn < table->turn_count - 1)
            habits_study(&opponents->habits[table->turn - turn], table, turn,
                         turn == table->turn ? rounds : 1 + rounds / 3, rng);
    take_clues(opponents);
    for (int i = 0; i < FIRST_SWAPS; i++)
        try_a_swap(opponents, rng);
    return opponents;
}

const Habits *opponents_habits(const Opponents *opponents)
{
    return &opponents->habits[0];
}

static Card pick_from(Opponents *opponents, CardSet hand, int size, bool careless, Rng *rng)
{
    if (size == 1)
        return cards_first(hand);
    const uint8_t *up_to = odds_of(opponents, hand, size)->up_to;
    int mark = rng_below(rng, careless ? size : ODDS_WHOLE);
    for (int i = 0; i < size - 1; i++)
        hand &= hand - (mark >= (careless ? i + 1 : up_to[i]));
    return cards_first(hand);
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
        for (const Opponent *opponent = opponents->each; opponent < opponents->each + opponents->count;
             opponent++) {
            bool careless = any_fraction(rng) * opponent->holding.likelihood < opponent->careless;
            CardSet hand = opponent->holding.hand;
            for (int pick = 0; pick < opponents->hand_size; pick++) {
                Card card = pick_from(opponents, hand, opponents->hand_size - pick, careless, rng);
                round->pick[(aiming + pick) * table->players + opponent->seat - 1][game] = kernel_card(card);
                hand &= ~CARD(card);
            }
        }
    }
}
