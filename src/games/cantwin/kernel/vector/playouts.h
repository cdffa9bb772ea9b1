/* One seat's choices and plans, tried against the same games. */
#pragma once

#include "games/cantwin/kernel/vector/rules.h"

/* Two guns fire together, so the chooser's may as well be the first. */
INLINE void fix_aim(Script *script, int chosen, int choices)
{
    Pairs middle_of_part = all_pairs((2 * chosen + 1) * 32768 / choices);
    script->aims[0] = (Fraction){middle_of_part, middle_of_part};
}

/* What has been revealed, and the unseen cards at random. The chooser's own picks are left open. */
INLINE void script_the_others(const Choice *choice, Dice *dice, Script *script)
{
    Bytes places[MOST_PLACES];
    draw_places(dice, &choice->unseen_shuffle, places);
    roll_aims(dice, script);
    Bytes *pick = script->picks;
    const Bytes *place = places;
    for (int turn = 0; turn < choice->position.turns; turn++)
        for (int seat = 0; seat < choice->position.players; seat++, pick++) {
            if (turn == 0 && choice->phase == PHASE_AIM)
                *pick = all(choice->revealed[seat]);
            else if (seat != choice->seat)
                *pick = look_up(&choice->unseen, choice->unseen_shuffle.size + 1, *place++);
        }
}

/* Makes the choice, then plays what is left of the hand in the order of `places`. */
INLINE void script_the_chooser(const Choice *choice, int chosen, const Bytes places[], Script *script)
{
    int players = choice->position.players, later = choice->hand_shuffle.size;
    Bytes *own = &script->picks[choice->seat];
    if (choice->phase == PHASE_AIM) {
        fix_aim(script, chosen, choice->choices);
    } else if (choice->phase == PHASE_PICK) {
        *own = all(choice->hand.of[chosen + 1]);
    }
    for (int i = 0; i < later; i++) {
        Bytes place = choice->phase == PHASE_AIM ? places[i] : step_over(places[i], all(chosen));
        own[(choice->position.turns - later + i) * players] = look_up(&choice->hand, later + 2, place);
    }
}

static void try_choices(const Choice *choice, int wins[])
{
    for (int lane = 0; lane < KERNEL_ROUND; lane += LANES) {
        Dice dice = dice_from(&choice->seeds, lane);
        for (int round = 0; round < choice->rounds; round++) {
            Script script;
            Bytes places[MOST_PLACES];
            script_the_others(choice, &dice, &script);
            draw_places(&dice, &choice->hand_shuffle, places);
            for (int chosen = 0; chosen < choice->choices; chosen++) {
                Endings endings;
                script_the_chooser(choice, chosen, places, &script);
                play(&choice->position, &script, &endings);
                wins[chosen] += count_lanes(lanes_won(&endings, choice->seat));
            }
        }
    }
}

INLINE void score_endings(const Endings *endings, const Watch *watch, int players, KernelScore *score)
{
    Bytes winner = all(NO_CARD);
    for (int seat = 0; seat < players; seat++)
        winner |= endings->won_with[seat];
    score->nobody += LANES - count_lanes(lane_bits(is_loot(winner)));
    for (uint64_t won = lanes_won(endings, watch->seat); won; won &= won - 1)
        score->wins[watch->news[__builtin_ctzll(won)]]++;
}

static void try_plans(const PlanTrial *restrict trial, KernelScore *restrict scores)
{
    int players = trial->position.players, turns = trial->position.turns;
    for (int lane = 0; lane < KERNEL_ROUND; lane += LANES) {
        Dice dice = dice_from(&trial->seeds, lane);
        Script script;
        roll_aims(&dice, &script);
        for (int pick = 0; pick < turns * players; pick++)
            script.picks[pick] = load(&trial->round->pick[pick][lane]);
        for (int i = 0; i < trial->plan_count; i++) {
            const KernelPlan *plan = &trial->plans[i];
            for (int turn = 0; turn < turns; turn++)
                script.picks[turn * players + trial->seat] = all(plan->pick[turn]);
            if (trial->aiming)
                fix_aim(&script, aim_number(trial->targets, plan->target), seats_count(trial->targets) + 1);
            Endings endings;
            Watch watch = {trial->seat, plan->watched};
            play_any_deck(&trial->position, &script, &watch, &endings);
            score_endings(&endings, &watch, players, &scores[i]);
        }
    }
}
