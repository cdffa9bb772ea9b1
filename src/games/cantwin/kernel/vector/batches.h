/* Blocks of games between random players. */
#pragma once

#include "games/cantwin/kernel/vector/rules.h"

/* The lanes whose games the block asks for, when lane 0 holds game `first`. */
INLINE uint64_t lanes_wanted(const Block *block, int first)
{
    int from = block->from > first ? block->from - first : 0;
    int to = block->to < first + LANES ? block->to - first : LANES;
    return from < to ? UINT64_MAX >> (64 - (to - from)) << from : 0;
}

/* When all play at random, the order of play is one shuffle, and the cards left over are the discards. */
INLINE void script_at_random(const Block *block, Dice *dice, Script *script)
{
    draw_places(dice, &block->shuffle, script->picks);
    for (int pick = 0; pick < block->shuffle.draws; pick++)
        script->picks[pick] = look_up(&block->pile, block->shuffle.size + 1, script->picks[pick]);
    roll_aims(dice, script);
}

INLINE void count_endings(const Block *block, Endings *endings, uint64_t wanted, Counts *counts)
{
    int players = block->position.players;
    uint64_t won = 0, shared = 0;
    Bytes winner = all(NO_CARD);
    for (int seat = 0; seat < players; seat++) {
        uint64_t lanes = lanes_won(endings, seat) & wanted;
        counts->seat_wins[seat + 1] += count_lanes(lanes);
        shared |= won & lanes;
        won |= lanes;
        winner |= endings->won_with[seat];
    }
    counts->nobody += count_lanes(wanted & ~won);

    /* Unless some win is shared, one vector holds every winning card. */
    const Bytes *winners = shared ? endings->won_with : &winner;
    for (int i = 0; i < (shared ? players : 1); i++)
        for (int card = 1; card <= block->loot_count; card++)
            counts->card_wins[card] += count_lanes(lane_bits(equal(winners[i], all(card))) & wanted);
}

static void count(const Block *restrict block, Counts *restrict counts)
{
    for (int lane = 0; lane < KERNEL_ROUND; lane += LANES) {
        Dice dice = dice_from(&block->seeds, lane);
        for (int first = lane; first < block->to; first += KERNEL_ROUND) {
            Script script;
            Endings endings;
            script_at_random(block, &dice, &script);
            play(&block->position, &script, &endings);
            count_endings(block, &endings, lanes_wanted(block, first), counts);
        }
    }
}

static void transcribe_lane(const Block *block, const Script *script, const Endings *endings, int lane,
                            Transcript *transcript)
{
    *transcript = (Transcript){.shot = {endings->shot[0][lane], endings->shot[1][lane]}};
    for (int pick = 0; pick < block->shuffle.draws; pick++)
        transcript->picks[pick] = script->picks[pick][lane];
    for (int seat = 0; seat < block->position.players; seat++) {
        transcript->top[seat] = endings->top[seat][lane];
        transcript->winners |= endings->won_with[seat][lane] ? SEAT(seat + 1) : 0;
    }
}

static void transcribe(const Block *block, Transcript transcripts[])
{
    for (int lane = 0; lane < KERNEL_ROUND; lane += LANES) {
        Dice dice = dice_from(&block->seeds, lane);
        for (int first = lane; first < block->to; first += KERNEL_ROUND) {
            Script script;
            Endings endings;
            script_at_random(block, &dice, &script);
            if (!lanes_wanted(block, first))
                continue;
            play_in_planes(&block->position, &script, NULL, &endings, true, MOST_PLANES);
            for (uint64_t left = lanes_wanted(block, first); left; left &= left - 1) {
                int at = __builtin_ctzll(left);
                transcribe_lane(block, &script, &endings, at, &transcripts[first + at - block->from]);
            }
        }
    }
}

INLINE void time_winner(const Block *block, const Script *script, int seat, int lane, KernelTiming *timing)
{
    int players = block->position.players, turns = block->position.turns;
    const Bytes *own = &script->picks[seat];
    Card last = own[(turns - 1) * players][lane];
    timing->wins[PLAYED_NOW][last][own[0][lane]]++;
    for (int turn = 1; turn < turns - 2; turn++)
        timing->wins[PLAYED_BETWEEN][last][own[turn * players][lane]]++;
    timing->wins[PLAYED_NEXT_TO_LAST][last][own[(turns - 2) * players][lane]]++;
    for (int spare = turns * players; spare < block->shuffle.draws; spare++)
        timing->wins[NEVER_PLAYED][last][script->picks[spare][lane]]++;
}

static void time_cards(const Block *restrict block, KernelTiming *restrict timing)
{
    for (int lane = 0; lane < KERNEL_ROUND; lane += LANES) {
        Dice dice = dice_from(&block->seeds, lane);
        for (int first = lane; first < block->to; first += KERNEL_ROUND) {
            Script script;
            Endings endings;
            script_at_random(block, &dice, &script);
            play(&block->position, &script, &endings);
            for (int seat = 0; seat < block->position.players; seat++)
                for (uint64_t won = lanes_won(&endings, seat); won; won &= won - 1)
                    time_winner(block, &script, seat, __builtin_ctzll(won), timing);
        }
    }
}
