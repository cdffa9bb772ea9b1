/* Chance for every lane, with no bias at all. What a lane draws depends on its own generator alone, so the
 * width of the vector changes nothing. */
#pragma once

/* Chris Doty-Humphrey's SFC64, which needs no multiplication. One generator serves eight lanes. */
typedef struct {
    Octets a, b, c, counter;
} Dice;

/* The dice of a round's games from `lane` on. */
INLINE Dice dice_from(const Seeds *seeds, int lane)
{
    return (Dice){
        .a = (Octets)load(&seeds->word[0][lane / 8]),
        .b = (Octets)load(&seeds->word[1][lane / 8]),
        .c = (Octets)load(&seeds->word[2][lane / 8]),
    };
}

INLINE Pairs roll(Dice *dice)
{
    Octets bits = dice->a + dice->b + dice->counter;
    dice->counter += 1;
    dice->a = dice->b ^ dice->b >> 11;
    dice->b = dice->c + (dice->c << 3);
    dice->c = (dice->c << 24 | dice->c >> 40) + bits;
    return (Pairs)bits;
}

/* Rare. It takes side streams, since moving the dice on would change the games in the other lanes. */
__attribute__((noinline)) static Pairs reroll(Pairs rolled, uint64_t unfair_bytes, Octets seeds,
                                              uint16_t outcomes, uint16_t excess)
{
    for (uint64_t left = unfair_bytes & UINT64_C(0x5555555555555555); left; left &= left - 1) {
        int pair = __builtin_ctzll(left) / 2;
        Rng spare = {seeds[pair / 4] + pair % 4};
        uint16_t again;
        do
            again = rng_next(&spare);
        while ((uint16_t)((uint32_t)again * outcomes) < excess);
        rolled[pair] = again;
    }
    return rolled;
}

/* Lemire's method: without the `excess` unfair rolls, as many of the 65536 are left for each outcome. */
INLINE Pairs roll_fairly(Dice *dice, uint16_t outcomes, uint16_t excess)
{
    Pairs rolled = roll(dice);
    uint64_t unfair = lane_bits(greater(all(0), (Bytes)(rolled * outcomes < excess)));
    return __builtin_expect(unfair != 0, 0) ? reroll(rolled, unfair, dice->b, outcomes, excess) : rolled;
}

/* A number from 0 to 1 in each lane, in 16 bits. */
typedef struct {
    Pairs even_lanes, odd_lanes;
} Fraction;

/* One that falls evenly into `outcomes` parts, and so into any number of parts that divides it. */
INLINE Fraction roll_fraction(Dice *dice, uint16_t outcomes, uint16_t excess)
{
    Fraction fraction;
    fraction.even_lanes = roll_fairly(dice, outcomes, excess);
    fraction.odd_lanes = roll_fairly(dice, outcomes, excess);
    return fraction;
}

/* Into which of so many parts it falls, from 0. */
INLINE Bytes part_of(Fraction fraction, Bytes parts)
{
    return (Bytes)(multiply_high(fraction.even_lanes, (Pairs)parts & 0xff) |
                   multiply_high(fraction.odd_lanes, (Pairs)parts >> 8) << 8);
}

/* The same for one number of parts. The fraction becomes the place within that part, to be used again. */
INLINE Bytes take_part(Fraction *fraction, Pairs parts)
{
    Pairs part = multiply_high(fraction->even_lanes, parts) | multiply_high(fraction->odd_lanes, parts) << 8;
    fraction->even_lanes *= parts;
    fraction->odd_lanes *= parts;
    return (Bytes)part;
}

/* draw_places works on this many draws side by side, and may fill `places` up to a multiple of it. */
enum { ABREAST = 4, MOST_PLACES = (MOST_CARDS_DEALT + ABREAST - 1) / ABREAST * ABREAST };

/* Each draw passes over an even share of what is left. */
INLINE void roll_passes(Dice *dice, const Shuffle *shuffle, Bytes passed[MOST_PLACES])
{
    Dice own = *dice; /* so that it stays in registers */
    Pairs left = all_pairs(shuffle->size);
    int draw = 0;
    for (int run = 0; draw < shuffle->draws; run++) {
        Fraction fraction = roll_fraction(&own, shuffle->runs[run].outcomes, shuffle->runs[run].excess);
        for (int end = draw + shuffle->runs[run].draws; draw < end; draw++, left -= 1)
            passed[draw] = take_part(&fraction, left);
    }
    for (; draw % ABREAST; draw++)
        passed[draw] = all(0);
    *dice = own;
}

/* A place among what was left after an earlier draw, as a place among what was left before it. */
INLINE Bytes step_over(Bytes place, Bytes passed_earlier)
{
    return count_up(place, greater(place, passed_earlier));
}

/* Different places from 1 to the shuffle's size, every order as likely. It decodes a Lehmer code, which
 * takes only comparisons: a swap would need each lane to reach into another vector. */
static void draw_places(Dice *dice, const Shuffle *shuffle, Bytes places[MOST_PLACES])
{
    Bytes passed[MOST_PLACES];
    roll_passes(dice, shuffle, passed);
    for (int first = 0; first < shuffle->draws; first += ABREAST) {
        Bytes place[ABREAST];
#pragma GCC unroll 4
        for (int i = 0; i < ABREAST; i++) {
            place[i] = passed[first + i] + 1;
            for (int earlier = i - 1; earlier >= 0; earlier--)
                place[i] = step_over(place[i], passed[first + earlier]);
        }
        for (int earlier = first - 1; earlier >= 0; earlier--) {
#pragma GCC unroll 4
            for (int i = 0; i < ABREAST; i++)
                place[i] = step_over(place[i], passed[earlier]);
        }
#pragma GCC unroll 4
        for (int i = 0; i < ABREAST; i++)
            places[first + i] = place[i];
    }
}
