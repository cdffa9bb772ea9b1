/* The rules of You Can't Win, for a game in every lane. `planes` is a constant wherever it is passed. */
#pragma once

#include "games/cantwin/kernel/vector/dice.h"

/* All that the players will do. */
typedef struct {
    Bytes picks[MOST_PLACES]; /* turn by turn, a card for each seat */
    Fraction
        aims[2]; /* for the first gun to be revealed and the second: a target, or the last part to hold */
} Script;

/* A gun has from 1 to 10 choices, and all of those divide this. */
enum { AIM_OUTCOMES = 2520 };

INLINE void roll_aims(Dice *dice, Script *script)
{
    for (int gun = 0; gun < 2; gun++)
        script->aims[gun] = roll_fraction(dice, AIM_OUTCOMES, 65536 % AIM_OUTCOMES);
}

typedef struct {
    Bytes top[CANTWIN_MOST_SEATS];
    Bytes won_with[CANTWIN_MOST_SEATS]; /* the top, or NO_CARD for a seat that lost */
    Bytes shot[2];                      /* by each gun: a seat from 1, or NO_SEAT */
} Endings;

/* What is printed on a card. All of it is 0 for NO_CARD. */
typedef struct {
    Bytes traits;
    Bytes bars[MOST_PLANES];
} Face;

/* What the rules of some cards name between them. */
typedef struct {
    Bytes barred[MOST_PLANES];
    Bytes ranks, ranks_twice;
} Named;

/* Among some cards. The lowest is kept one short, which puts NO_CARD out of the running. */
typedef struct {
    Bytes highest, below_lowest;
} Extremes;

INLINE Mask is_loot(Bytes card)
{
    return greater(card, all(NO_CARD));
}

INLINE uint64_t lanes_won(const Endings *endings, int seat)
{
    return lane_bits(is_loot(endings->won_with[seat]));
}

INLINE void read_face(const Position *position, Bytes card, Face *face, int planes)
{
    face->traits = look_up(&position->traits, 8 * planes, card);
    for (int plane = 0; plane < planes; plane++)
        face->bars[plane] = look_up(&position->bars[plane], 8 * planes, card);
}

INLINE void add_rule(Named *named, const Face *face, Bytes in_force, int planes)
{
    for (int plane = 0; plane < planes; plane++)
        named->barred[plane] |= face->bars[plane] & in_force;
    named->ranks_twice |= named->ranks & face->traits & in_force;
    named->ranks |= face->traits & in_force;
}

INLINE void add_rival(Extremes *extremes, Bytes traits)
{
    extremes->highest = larger(extremes->highest, traits & LEVEL_BITS);
    extremes->below_lowest = smaller(extremes->below_lowest, (traits & LEVEL_BITS) - 1);
}

/* Not 0 where a rule names the card whatever is on the table. */
INLINE Bytes bar_on(const Named *named, Bytes card, int planes)
{
    static const Lookup BIT = {{1, 2, 4, 8, 16, 32, 64, 128}};
    Bytes barred = named->barred[0];
    for (int plane = 1; plane < planes; plane++)
        barred = choose(greater(card, all(8 * plane - 1)), named->barred[plane], barred);
    return barred & look_up(&BIT, 8, card & 7);
}

/* For a card whose own rule is among those that `named` gathers: that rule never applies to it. */
INLINE Mask is_spared(const Named *named, Extremes extremes, Bytes card, Bytes traits, int planes)
{
    Bytes level = traits & LEVEL_BITS;
    Bytes ranks_held = only(equal(level, extremes.highest), all(NAMES_HIGHEST)) |
                       only(equal(level, extremes.below_lowest + 1), all(NAMES_LOWEST));
    Bytes ranks_named = named->ranks_twice | (named->ranks & ~traits);
    return equal(bar_on(named, card, planes) | (ranks_held & ranks_named), all(0));
}

/* All at once: a card that is knocked out still knocks others out. */
INLINE void knock_out(const Position *position, Bytes cards[], Face faces[], int planes)
{
    Named named = {0};
    Extremes extremes = {all(0), all(UINT8_MAX)};
    for (int seat = 0; seat < position->players; seat++) {
        read_face(position, cards[seat], &faces[seat], planes);
        add_rule(&named, &faces[seat], all(UINT8_MAX), planes);
        add_rival(&extremes, faces[seat].traits);
    }
    for (int seat = 0; seat < position->players; seat++)
        cards[seat] = only(is_spared(&named, extremes, cards[seat], faces[seat].traits, planes), cards[seat]);
}

INLINE Bytes count_loot(const Bytes cards[], int players)
{
    Bytes count = {0};
    for (int seat = 0; seat < players; seat++)
        count = count_up(count, is_loot(cards[seat]));
    return count;
}

/* The guns from number `fired` up to `revealed` choose among the loot in `cards`, and fire together. */
INLINE void fire_guns(const Script *script, Bytes fired, Bytes revealed, int players, Bytes cards[],
                      Bytes shot[2])
{
    Bytes choices = count_loot(cards, players) + 1;
    Bytes aim[2];
    for (int gun = 0; gun < 2; gun++) {
        Mask fires = greater(all(gun + 1), fired) & greater(revealed, all(gun));
        aim[gun] = choose(fires, part_of(script->aims[gun], choices), all(UINT8_MAX));
    }
    Bytes target = {0};
    for (int seat = 0; seat < players; seat++) {
        Mask there = is_loot(cards[seat]);
        Mask hit[2] = {equal(aim[0], target), equal(aim[1], target)};
        cards[seat] = choose(hit[0] | hit[1], all(NO_CARD), cards[seat]);
        target = count_up(target, there);
        for (int gun = 0; shot && gun < 2; gun++)
            shot[gun] = choose(hit[gun] & there, all(seat + 1), shot[gun]);
    }
}

INLINE void stack_survivors(int players, const Bytes cards[], const Face faces[], Bytes top[], Named *stacks,
                            int planes)
{
    for (int seat = 0; seat < players; seat++) {
        Mask survived = is_loot(cards[seat]);
        top[seat] = choose(survived, cards[seat], top[seat]);
        add_rule(stacks, &faces[seat], only(survived, all(UINT8_MAX)), planes);
    }
}

/* The highest number that can win, wins. A player whose last card was a gun loses. */
INLINE void judge(const Position *position, const Named *stacks, const Bytes last_picks[], Endings *endings,
                  int planes)
{
    Bytes traits[CANTWIN_MOST_SEATS], able[CANTWIN_MOST_SEATS];
    Extremes extremes = {all(0), all(UINT8_MAX)};
    for (int seat = 0; seat < position->players; seat++) {
        traits[seat] = look_up(&position->traits, 8 * planes, endings->top[seat]);
        add_rival(&extremes, traits[seat]);
    }
    Bytes best = all(1); /* above the 0 of those that can't win, and below every level */
    for (int seat = 0; seat < position->players; seat++) {
        Mask spared = is_spared(stacks, extremes, endings->top[seat], traits[seat], planes);
        able[seat] = only(spared & is_loot(last_picks[seat]), traits[seat] & LEVEL_BITS);
        best = larger(best, able[seat]);
    }
    for (int seat = 0; seat < position->players; seat++)
        endings->won_with[seat] = only(equal(able[seat], best), endings->top[seat]);
}

/* One seat's eye on the present turn: see NEWS_KINDS. */
typedef struct {
    int seat;
    const Card *cards;
    Bytes news;
} Watch;

INLINE void take_news(Watch *watch, const Named *stacks, Bytes top, int planes)
{
    watch->news = only(is_loot(top) & equal(bar_on(stacks, top, planes), all(0)), all(1 << MOST_WATCHED));
    for (int i = 0; i < MOST_WATCHED; i++)
        watch->news |= only(~equal(bar_on(stacks, all(watch->cards[i]), planes), all(0)), all(1 << i));
}

/* `watch` may be NULL. */
INLINE void play_in_planes(const Position *position, const Script *script, Watch *watch, Endings *endings,
                           bool note_shots, int planes)
{
    int players = position->players;
    Named stacks = {.ranks = all(position->ranks), .ranks_twice = all(position->ranks_twice)};
    for (int plane = 0; plane < planes; plane++)
        stacks.barred[plane] = all(position->barred >> 8 * plane);
    for (int seat = 0; seat < players; seat++)
        endings->top[seat] = all(position->top[seat]);
    endings->shot[0] = endings->shot[1] = all(NO_SEAT);
    Bytes *shot = note_shots ? endings->shot : NULL;

    Bytes guns_fired = {0};
    for (int turn = 0; turn < position->turns; turn++) {
        Bytes cards[CANTWIN_MOST_SEATS];
        Face faces[CANTWIN_MOST_SEATS];
        Bytes guns_revealed = guns_fired;
        for (int seat = 0; seat < players; seat++) {
            cards[seat] = script->picks[turn * players + seat];
            guns_revealed = count_up(guns_revealed, equal(cards[seat], all(NO_CARD)));
        }
        if (!position->guns_fire_after)
            fire_guns(script, guns_fired, guns_revealed, players, cards, shot);
        knock_out(position, cards, faces, planes);
        if (position->guns_fire_after)
            fire_guns(script, guns_fired, guns_revealed, players, cards, shot);
        stack_survivors(players, cards, faces, endings->top, &stacks, planes);
        guns_fired = guns_revealed;
        if (watch && turn == 0)
            take_news(watch, &stacks, endings->top[watch->seat], planes);
    }
    judge(position, &stacks, &script->picks[(position->turns - 1) * players], endings, planes);
}

/* Small decks get code of their own, with fewer planes to look up. */
INLINE void play_any_deck(const Position *position, const Script *script, Watch *watch, Endings *endings)
{
    if (position->planes <= 3)
        play_in_planes(position, script, watch, endings, false, 3);
    else if (position->planes <= 4)
        play_in_planes(position, script, watch, endings, false, 4);
    else
        play_in_planes(position, script, watch, endings, false, MOST_PLANES);
}

/* Plays to the end. */
static void play(const Position *restrict position, const Script *restrict script, Endings *restrict endings)
{
    play_any_deck(position, script, NULL, endings);
}
