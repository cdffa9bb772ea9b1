/* The rules of You Can't Win, for a game in every lane. `planes` and `guns_fire_after` are constants wherever
 * they are passed. */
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

/* Of the traits of some cards. The lowest is kept one short, which puts NO_CARD out of the running. */
typedef struct {
    Bytes highest, below_lowest;
} Extremes;

/* A rule about the highest or the lowest card hits those whose traits, in these `bits`, are just so. */
typedef struct {
    Bytes bits, traits;
} Rank;

typedef struct {
    Rank highest, lowest;
} Ranks;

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
    extremes->highest = larger(extremes->highest, traits);
    extremes->below_lowest = smaller(extremes->below_lowest, traits - 1);
}

/* A card's rule never applies to that card. So a rank that is named once hits only the cards that don't name
 * it. One that is not named hits only the cards that do, and there are none. */
INLINE Rank rank_of(const Named *named, uint8_t rank, Bytes extreme)
{
    return (Rank){LEVEL_BITS | (rank & ~named->ranks_twice), (extreme & LEVEL_BITS) | (rank & ~named->ranks)};
}

INLINE Ranks ranks_of(const Named *named, Extremes extremes)
{
    return (Ranks){rank_of(named, NAMES_HIGHEST, extremes.highest),
                   rank_of(named, NAMES_LOWEST, extremes.below_lowest + 1)};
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

/* For a card whose own rule is among those that `named` gathers. */
INLINE Mask is_spared(const Named *named, const Ranks *ranks, Bytes card, Bytes traits, int planes)
{
    Mask ranked = equal(traits & ranks->highest.bits, ranks->highest.traits) |
                  equal(traits & ranks->lowest.bits, ranks->lowest.traits);
    return equal(bar_on(named, card, planes), all(0)) & ~ranked;
}

INLINE Bytes count_loot(const Bytes cards[], int players)
{
    Bytes count = {0};
    for (int seat = 0; seat < players; seat++)
        count = count_up(count, is_loot(cards[seat]));
    return count;
}

/* One turn's shots, as they pass along the seats. */
typedef struct {
    Bytes aim[2]; /* at the loot card with so many others before it */
    Bytes passed;
    Bytes *shot; /* to note the seats in, or NULL */
} Volley;

/* The guns from number `fired` up to `revealed` choose among so many `targets`, and holding fire. */
INLINE Volley take_aim(const Script *script, Bytes fired, Bytes revealed, Bytes targets, Bytes shot[2])
{
    Volley volley = {.shot = shot};
    for (int gun = 0; gun < 2; gun++) {
        Mask fires = greater(all(gun + 1), fired) & greater(revealed, all(gun));
        volley.aim[gun] = part_of(script->aims[gun], targets + 1) | only(~fires, all(UINT8_MAX));
    }
    return volley;
}

/* What is left of the next seat's card. */
INLINE Bytes fire_at(Volley *volley, int seat, Bytes card)
{
    Mask hit[2] = {equal(volley->aim[0], volley->passed), equal(volley->aim[1], volley->passed)};
    volley->passed = count_up(volley->passed, is_loot(card));
    for (int gun = 0; volley->shot && gun < 2; gun++)
        volley->shot[gun] = choose(hit[gun] & is_loot(card), all(seat + 1), volley->shot[gun]);
    return only(~(hit[0] | hit[1]), card);
}

/* How the games stand between turns. */
typedef struct {
    Named stacks;
    Bytes guns_fired;
    Bytes *top, *shot;
} Tables;

INLINE void stack_card(Tables *tables, int seat, Bytes card, const Face *face, Mask survived, int planes)
{
    tables->top[seat] = choose(survived, card, tables->top[seat]);
    add_rule(&tables->stacks, face, only(survived, all(UINT8_MAX)), planes);
}

/* Knock-outs happen all at once: a card that is knocked out still knocks others out. */
INLINE void play_turn(const Position *position, const Script *script, const Bytes picks[], Tables *tables,
                      bool guns_fire_after, int planes)
{
    int players = position->players;
    Bytes loot = count_loot(picks, players), fired = tables->guns_fired;
    tables->guns_fired += all(players) - loot;
    Volley volley = take_aim(script, fired, tables->guns_fired, loot, tables->shot);

    Bytes cards[CANTWIN_MOST_SEATS];
    Face faces[CANTWIN_MOST_SEATS];
    Named named = {.barred = {all(CARD(NO_CARD))}}; /* so that only loot is spared */
    Extremes extremes = {all(0), all(UINT8_MAX)};
    for (int seat = 0; seat < players; seat++) {
        cards[seat] = guns_fire_after ? picks[seat] : fire_at(&volley, seat, picks[seat]);
        read_face(position, cards[seat], &faces[seat], planes);
        add_rule(&named, &faces[seat], all(UINT8_MAX), planes);
        add_rival(&extremes, faces[seat].traits);
    }

    Ranks ranks = ranks_of(&named, extremes);
    for (int seat = 0; seat < players; seat++) {
        Mask spared = is_spared(&named, &ranks, cards[seat], faces[seat].traits, planes);
        if (guns_fire_after)
            cards[seat] = only(spared, cards[seat]);
        else
            stack_card(tables, seat, cards[seat], &faces[seat], spared, planes);
    }
    if (!guns_fire_after)
        return;
    volley = take_aim(script, fired, tables->guns_fired, count_loot(cards, players), tables->shot);
    for (int seat = 0; seat < players; seat++)
        stack_card(tables, seat, cards[seat], &faces[seat], is_loot(fire_at(&volley, seat, cards[seat])),
                   planes);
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
    Ranks ranks = ranks_of(stacks, extremes);
    Bytes best = all(1); /* above the 0 of those that can't win, and below every level */
    for (int seat = 0; seat < position->players; seat++) {
        Mask spared = is_spared(stacks, &ranks, endings->top[seat], traits[seat], planes);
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
    Tables tables = {
        .stacks = {.ranks = all(position->ranks), .ranks_twice = all(position->ranks_twice)},
        .top = endings->top,
        .shot = note_shots ? endings->shot : NULL,
    };
    for (int plane = 0; plane < planes; plane++)
        tables.stacks.barred[plane] = all(position->barred >> 8 * plane);
    for (int seat = 0; seat < players; seat++)
        endings->top[seat] = all(position->top[seat]);
    endings->shot[0] = endings->shot[1] = all(NO_SEAT);

    for (int turn = 0; turn < position->turns; turn++) {
        if (position->guns_fire_after)
            play_turn(position, script, &script->picks[turn * players], &tables, true, planes);
        else
            play_turn(position, script, &script->picks[turn * players], &tables, false, planes);
        if (watch && turn == 0)
            take_news(watch, &tables.stacks, endings->top[watch->seat], planes);
    }
    judge(position, &tables.stacks, &script->picks[(position->turns - 1) * players], endings, planes);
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
