#include "games/cantwin/bots/habits.h"

#include "base/memory.h"

#include <math.h>

/* So many wins are added to those of each pair of cards, in the proportion that the one card shows with all
 * others: it keeps small counts from making wild ratios. */
static const float BALLAST = 50;

/* How firmly a player goes for the better chance, fitted to the moves of `normal`. A later pick will answer
 * to things that have not happened yet. */
static const float FIRM_NOW = 38, FIRM_LATER = 24;

/* Only the stacks and the turn go back, which is all that playouts look at. */
static CantWinTable table_before(const CantWinTable *table, int turn)
{
    CantWinTable then = *table;
    then.turn = turn;
    for (Seat seat = 1; seat <= table->players; seat++) {
        then.stack[seat] = 0;
        then.top[seat] = NO_CARD;
        for (int earlier = 0; earlier < turn; earlier++) {
            Card card = table->turns[earlier].revealed[seat];
            if (table->stack[seat] & CARD(card)) {
                then.stack[seat] |= CARD(card);
                then.top[seat] = card;
            }
        }
    }
    return then;
}

static CardSet unplayed_before(const CantWinTable *table, int turn)
{
    CardSet cards = cantwin_cards_in_play(&table->loot, table->players);
    for (int earlier = 0; earlier < turn; earlier++)
        for (Seat seat = 1; seat <= table->players; seat++) {
            Card card = table->turns[earlier].revealed[seat];
            cards &= ~CARD(cards & CARD(card) ? card : SECOND_GUN);
        }
    return cards;
}

/* `slots` of a winner's cards had the fate that `wins` counts. */
static void find_effects(Effects *effects, int wins[][KERNEL_CARDS], int slots, const float won[],
                         const int copies[], int unplayed, int loot_count)
{
    for (int card = NO_CARD; card <= loot_count; card++) {
        float share = (float)(slots * copies[card]) / (float)(unplayed - 1);
        float seen = BALLAST, expected = BALLAST;
        for (int last = 1; last <= loot_count; last++) {
            seen += (float)wins[last][card];
            expected += last == card ? 0 : won[last] * share;
        }
        for (int last = NO_CARD; last <= loot_count; last++)
            effects->of[last][card] =
                ((float)wins[last][card] + BALLAST * seen / expected) / (won[last] * share + BALLAST);
    }
}

void habits_study(Habits *habits, const CantWinTable *table, int turn, int rounds, Rng *rng)
{
    CantWinTable then = table_before(table, turn);
    CardSet unplayed = unplayed_before(table, turn);
    KernelTiming *timing = allocate(sizeof *timing);
    kernel_time_cards(&then, unplayed, rounds, rng, KERNEL_FASTEST, timing);

    int count = cards_count(unplayed), loot_count = table->loot.count, copies[KERNEL_CARDS] = {0};
    FOR_EACH_CARD (card, unplayed)
        copies[kernel_card(card)]++;
    float won[KERNEL_CARDS] = {0};
    for (int last = NO_CARD; last <= loot_count; last++) {
        for (int card = NO_CARD; card <= loot_count; card++) {
            won[last] += (float)timing->wins[PLAYED_NOW][last][card];
            timing->wins[PLAYED_BETWEEN][last][card] += timing->wins[PLAYED_NEXT_TO_LAST][last][card];
        }
        habits->chance[last] = won[last] * (float)count / (float)(rounds * KERNEL_ROUND * table->players);
    }

    int turns = habits->hand_size = table->turn_count - turn;
    int slots[FATE_COUNT] = {[PLAYED_NOW] = 1,
                             [PLAYED_BETWEEN] = turns > 2 ? turns - 2 : 1,
                             [PLAYED_NEXT_TO_LAST] = 1,
                             [NEVER_PLAYED] = count - turns * table->players};
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        find_effects(&habits->effects[fate], timing->wins[fate], slots[fate], won, copies, count, loot_count);
    free(timing);
}

/* The chance of winning after giving up each card, when the rest follow in any order. */
static void weigh_hand(const Habits *habits, const Card cards[], int size, float chances[])
{
    Fate fate = size > habits->hand_size    ? NEVER_PLAYED
                : size == habits->hand_size ? PLAYED_NOW
                : size == 2                 ? PLAYED_NEXT_TO_LAST
                                            : PLAYED_BETWEEN;
    for (int last = 0; last < size; last++) {
        const float *kept = habits->effects[PLAYED_BETWEEN].of[cards[last]];
        const float *given_up = habits->effects[fate].of[cards[last]];
        float chance = habits->chance[cards[last]] / (float)(size - 1);
        for (int i = 0; i < size; i++)
            chance *= i == last ? 1 : kept[cards[i]];
        for (int i = 0; i < size; i++)
            chances[i] += i == last ? 0 : chance * given_up[cards[i]] / kept[cards[i]];
    }
}

/* Near e to the power of -x, by plain arithmetic: expf may differ from one machine to the next. */
static float fade(float x)
{
    float root = 1 / (1 + x / 16);
    for (int i = 0; i < 4; i++)
        root *= root;
    return root;
}

Odds habits_odds(const Habits *habits, CardSet hand)
{
    Card cards[CANTWIN_MOST_MOVES];
    int size = 0;
    FOR_EACH_CARD (card, hand)
        cards[size++] = kernel_card(card);
    float weights[CANTWIN_MOST_MOVES] = {0}, best = 0, total = 0;
    weigh_hand(habits, cards, size, weights);

    /* A count of wins is as uncertain as its root is large, so a player tells roots apart equally well. */
    for (int i = 0; i < size; i++) {
        weights[i] = sqrtf(weights[i]);
        best = weights[i] > best ? weights[i] : best;
    }
    float firmness = size < habits->hand_size ? FIRM_LATER : FIRM_NOW;
    for (int i = 0; i < size; i++) {
        bool ends_on_gun = size == 2 && hand & GUNS && cards[i] != NO_CARD;
        total += weights[i] = ends_on_gun ? 0 : fade(firmness * (best - weights[i]));
    }

    Odds odds = {0};
    float sum = 0;
    for (int i = 0; i < size; i++) {
        sum += weights[i];
        odds.up_to[i] = (uint8_t)(i + 1 + (int)(sum / total * (float)(ODDS_WHOLE - size)));
    }
    return odds;
}
