/* What each instruction set in paths/ supplies: the tasks in vector/tasks.h, compiled for it. Private to the
 * kernel. */
#pragma once

#include "games/cantwin/kernel/position.h"

/* Games `from` to `to` - 1 of one block of a batch. */
typedef struct {
    Position position;
    Shuffle shuffle;
    Lookup pile;
    int loot_count;
    Seeds seeds;
    int from, to;
} Block;

/* One game as the vector code played it. */
typedef struct {
    Card picks[MOST_CARDS_DEALT]; /* turn by turn, a card for each seat */
    uint8_t shot[2];              /* by the first gun to be revealed and the second */
    Card top[CANTWIN_MOST_SEATS];
    SeatSet winners;
} Transcript;

/* One seat's choice, to be tried in playouts. */
typedef struct {
    Position position;
    CantWinPhase phase;
    int seat;
    int choices;          /* a card at each place in the hand; or each target and then holding fire */
    const Card *revealed; /* by seat, while guns aim */
    Lookup hand, unseen;
    Shuffle hand_shuffle, unseen_shuffle;
    Seeds seeds;
    int rounds;
} Choice;

/* One seat's plans, to be tried in imagined games. */
typedef struct {
    Position position;
    int seat;
    bool aiming;
    SeatSet targets;
    const KernelRound *round;
    const KernelPlan *plans;
    int plan_count;
    Seeds seeds;
} PlanTrial;

/* The vector code numbers a gun's choices from 0: each target, and then holding fire. */
static inline int aim_number(SeatSet targets, Seat target)
{
    return seats_count(target == NO_SEAT ? targets : targets & (SEAT(target) - 1));
}

/* Each adds to what its last argument holds, but for `transcribe`, which fills it. */
typedef struct {
    void (*count)(const Block *block, Counts *counts);
    void (*transcribe)(const Block *block, Transcript transcripts[]);
    void (*time_cards)(const Block *block, KernelTiming *timing);
    void (*try_choices)(const Choice *choice, int wins[]);
    void (*try_plans)(const PlanTrial *trial, KernelScore scores[]);
} Engine;

extern const Engine PORTABLE_ENGINE, SSSE3_ENGINE, AVX2_ENGINE, AVX512_ENGINE, AVX512_VBMI_ENGINE;

/* The portable one when this processor lacks the path. */
const Engine *engine_for(KernelPath path);
