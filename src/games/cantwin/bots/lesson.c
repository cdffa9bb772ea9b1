/* The guided first game, for the shipped deck. Whatever the learner discards, plays and shoots:
 *
 * - cards are knocked out in the first turn, and a card that is knocked out still knocks out another;
 * - a card covers another, and one survives although a rule from an earlier turn names it;
 * - a bot plays its gun last and loses by it, and the card that it shoots knocks nothing out;
 * - in the end a top card is barred by a buried rule, and one by its owner's own stack.
 *
 * The learner holds the other gun and an extra card, and can win. */
#include "games/cantwin/bots/bots.h"

#include "base/memory.h"

enum { LOOT_CARDS = 20, PLAYERS = 5, TURNS = 4, DISCARD = TURNS, SHOT_SEAT = 3 };

/* What each seat plays in each turn, and then what it discards. The learner chooses. */
static const Card HANDS[PLAYERS + 1][TURNS + 1] = {
    [LEARNER] = {2, 3, 8, 9, FIRST_GUN}, [2] = {20, 11, 1, 19},     [3] = {10, 6, 7, 4},
    [4] = {15, 17, 13, FIRST_GUN},       [5] = {18, 14, 5, 12, 16},
};

static bool is_under_way(const void *state)
{
    const CantWinTable *table = &((const CantWin *)state)->table;
    return table->players == PLAYERS && table->loot.count == LOOT_CARDS;
}

static void deal(const void *state, Chance chance, MoveText *move)
{
    (void)state, (void)chance;
    CardSet hands[CANTWIN_MOST_SEATS + 1] = {0};
    for (Seat seat = 1; seat <= PLAYERS; seat++)
        for (int i = 0; i < COUNT_OF(HANDS[seat]) && HANDS[seat][i]; i++)
            hands[seat] |= CARD(HANDS[seat][i]);
    cantwin_format_deal(hands, PLAYERS, move);
}

/* House rules, or a game that was dealt with no lesson, may leave it without the move in its script. */
static CantWinMove scripted_move(const CantWinView *view, Rng *rng)
{
    const CantWinTable *table = &view->table;
    bool discards = table->phase == PHASE_DISCARD;
    Card card = HANDS[view->seat][discards ? DISCARD : table->turn];
    if (cantwin_targets(table) & SEAT(SHOT_SEAT))
        return (CantWinMove){CANTWIN_SHOOT, .target = SHOT_SEAT};
    if (table->phase != PHASE_AIM && view->own.hand & CARD(card))
        return (CantWinMove){discards ? CANTWIN_DISCARD : CANTWIN_PLAY, .card = card};
    return cantwin_easy_move(view, rng);
}

static void decide(const Bot *bot, const Game *game, const void *seen, Rng *rng, Decision *decision)
{
    (void)bot, (void)game;
    const CantWinView *view = seen;
    if (view->table.awaited & SEAT(view->seat))
        cantwin_format_move(scripted_move(view, rng), &decision->move);
}

const Lesson CANTWIN_LESSON = {is_under_way, deal, &(const Bot){"tutor", "follows the lesson", decide}};
