/* Blocks of games between random players. */
#pragma once

#include "games/cantwin/kernel/vector/rules.h"

/* When all play at random, the order of play is one shuffle, and the cards left over are the discards. */
INLINE void script_at_random(const Block *block, Dice *dice, Script *script)
{
    draw_places(dice, &block->shuffle, script->picks);
    if (block->shuffle.size < 32) /* a constant size unrolls the look-up */
        for (int pick = 0; pick < block->shuffle.draws; pick++)
            script->picks[pick] = look_up(&block->pile, 32, script->picks[pick]);
    else
        for (int pick = 0; pick < block->shuffle.draws; pick++)
            script->picks[pick] = look_up(&block->pile, 64, script->picks[pick]);
    roll_aims(dice, script);
}

/* A card for each game of a block, by the game's number. */
typedef union {
    Card of_game[KERNEL_BLOCK];
    Bytes vectors[KERNEL_BLOCK / LANES];
} CardRow;

/* A lane counts no more than one game of each vector, so it fits a byte. */
INLINE int count_games_with(const CardRow *row, Card card)
{
    Bytes in_lane = {0};
#pragma GCC unroll 16
    for (int i = 0; i < KERNEL_BLOCK / LANES; i++)
        in_lane = count_up(in_lane, equal(row->vectors[i], all(card)));
    int count = 0;
    for (int lane = 0; lane < LANES; lane++)
        count += in_lane[lane];
    return count;
}

INLINE void count_wins(const Block *block, CardRow won_with[], Counts *counts)
{
    int players = block->position.players, seat_wins = 0;
    CardRow winner = {0};
    for (int seat = 0; seat < players; seat++) {
        memset(won_with[seat].of_game, NO_CARD, block->from);
        memset(won_with[seat].of_game + block->to, NO_CARD, KERNEL_BLOCK - block->to);
        int wins = KERNEL_BLOCK - count_games_with(&won_with[seat], NO_CARD);
        counts->seat_wins[seat + 1] += wins;
        seat_wins += wins;
        for (int i = 0; i < KERNEL_BLOCK / LANES; i++)
            winner.vectors[i] |= won_with[seat].vectors[i];
    }
    int games_won = KERNEL_BLOCK - count_games_with(&winner, NO_CARD);
    counts->nobody += block->to - block->from - games_won;

    /* Unless some win is shared, one row holds every winning card. */
    bool shared = seat_wins > games_won;
    for (int i = 0; i < (shared ? players : 1); i++)
        for (int card = 1; card <= block->loot_count; card++)
            counts->card_wins[card] += count_games_with(shared ? &won_with[i] : &winner, card);
}

static void count(const Block *restrict block, Counts *restrict counts)
{
    CardRow won_with[CANTWIN_MOST_SEATS];
    for (int lane = 0; lane < KERNEL_ROUND; lane += LANES) {
        Dice dice = dice_from(&block->seeds, lane);
        for (int first = lane; first < block->to; first += KERNEL_ROUND) {
            Script script;
            Endings endings;
            script_at_random(block, &dice, &script);
            play(&block->position, &script, &endings);
            for (int seat = 0; seat < block->position.players; seat++)
                won_with[seat].vectors[first / LANES] = endings.won_with[seat];
        }
    }
    count_wins(block, won_with, counts);
}

/* The lanes whose games the block asks for, when lane 0 holds game `first`. */
INLINE uint64_t lanes_wanted(const Block *block, int first)
{
    int from = block->from > first ? block->from - first : 0;
    int to = block->to < first + LANES ? block->to - first : LANES;
    return from < to ? UINT64_MAX >> (64 - (to - from)) << from : 0;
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
