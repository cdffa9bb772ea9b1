#include "games/cantwin/kernel/position.h"

#include <string.h>

/* A longer run needs fewer fractions, but its excess is the chance in 65536 that one must be drawn again. */
enum { MOST_EXCESS = 200 };

static uint8_t ranks_named(const Loot *loot, Card card)
{
    return (loot->name_highest & CARD(card) ? NAMES_HIGHEST : 0) |
           (loot->name_lowest & CARD(card) ? NAMES_LOWEST : 0);
}

static int level_of(const Loot *loot, Card card)
{
    int level = 1;
    for (int other = 1; other <= loot->count; other++)
        level += loot->number[other] < loot->number[card];
    return level;
}

void position_at_start(Position *position, const CantWinTable *table)
{
    const Loot *loot = &table->loot;
    *position = (Position){
        .planes = loot->count / 8 + 1,
        .players = table->players,
        .turns = cards_count(cantwin_cards_in_play(loot, table->players)) / table->players,
        .guns_fire_after = table->guns_fire_after,
    };
    FOR_EACH_CARD (card, loot_all(loot)) {
        position->traits.of[card] = level_of(loot, card) << LEVEL_SHIFT | ranks_named(loot, card);
        for (int plane = 0; plane < position->planes; plane++)
            position->bars[plane].of[card] = loot->bars[card] >> 8 * plane;
    }
}

void position_now(Position *position, const CantWinTable *table)
{
    position_at_start(position, table);
    position->turns -= table->turn;
    memcpy(position->top, &table->top[1], sizeof position->top);
    CardSet stacked = cantwin_stacked(table);
    FOR_EACH_CARD (card, stacked) {
        position->barred |= table->loot.bars[card];
        position->ranks_twice |= position->ranks & ranks_named(&table->loot, card);
        position->ranks |= ranks_named(&table->loot, card);
    }
}

void shuffle_plan(Shuffle *shuffle, int size, int draws)
{
    shuffle->size = size;
    shuffle->draws = draws;
    for (int drawn = 0, run = 0; drawn < draws; drawn += shuffle->runs[run++].draws) {
        uint32_t outcomes = size - drawn;
        for (int length = 1; drawn + length <= draws && outcomes <= UINT16_MAX; length++) {
            if (65536 % outcomes <= MOST_EXCESS) {
                shuffle->runs[run].draws = length;
                shuffle->runs[run].outcomes = outcomes;
                shuffle->runs[run].excess = 65536 % outcomes;
            }
            outcomes *= size - drawn - length;
        }
    }
}

Lookup pile_of(CardSet cards)
{
    Lookup pile = {0};
    int place = 1;
    FOR_EACH_CARD (card, cards & ~GUNS)
        pile.of[place++] = card;
    return pile;
}

Seeds seeds_from(Rng *rng)
{
    Seeds seeds;
    for (int word = 0; word < 3; word++)
        for (int generator = 0; generator < KERNEL_ROUND / 8; generator++)
            seeds.word[word][generator] = rng_next(rng);
    return seeds;
}
