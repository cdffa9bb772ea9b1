/* Playouts from a view. */
#include "games/cantwin/kernel/engine.h"

#include <string.h>

static int choice_number(const CantWinView *view, CantWinMove move)
{
    if (view->table.phase == PHASE_AIM)
        return aim_number(cantwin_targets(&view->table), move.target);
    return cards_count(view->own.hand & (CARD(move.card) - 1));
}

void kernel_playouts(const CantWinView *view, int rounds, Rng *rng, KernelPath path,
                     int wins[CANTWIN_MOST_MOVES])
{
    const CantWinTable *table = &view->table;
    CantWinMove moves[CANTWIN_MOST_MOVES];
    int move_count = cantwin_legal_moves(view, moves);
    if (move_count == 0)
        return;

    bool aiming = table->phase == PHASE_AIM;
    Card revealed[CANTWIN_MOST_SEATS] = {0};
    for (Seat seat = 1; aiming && seat <= table->players; seat++)
        revealed[seat - 1] = kernel_card(table->turns[table->turn].revealed[seat]);

    CardSet unseen = cantwin_unseen(view);
    int later = cards_count(view->own.hand) - !aiming;
    Choice choice = {
        .phase = table->phase,
        .seat = view->seat - 1,
        .choices = move_count,
        .revealed = revealed,
        .hand = pile_of(view->own.hand),
        .unseen = pile_of(unseen),
        .seeds = seeds_from(rng),
        .rounds = rounds,
    };
    position_now(&choice.position, table);
    shuffle_plan(&choice.hand_shuffle, later, later);
    shuffle_plan(&choice.unseen_shuffle, cards_count(unseen),
                 (choice.position.turns - aiming) * (table->players - 1));

    int by_choice[CANTWIN_MOST_MOVES] = {0};
    engine_for(path)->try_choices(&choice, by_choice);
    for (int i = 0; i < move_count; i++)
        wins[i] = by_choice[choice_number(view, moves[i])];
}

void kernel_time_cards(const CantWinTable *table, CardSet unplayed, int rounds, Rng *rng, KernelPath path,
                       KernelTiming *timing)
{
    Block block = {.pile = pile_of(unplayed), .seeds = seeds_from(rng), .to = rounds * KERNEL_ROUND};
    position_now(&block.position, table);
    shuffle_plan(&block.shuffle, cards_count(unplayed), cards_count(unplayed));
    memset(timing, 0, sizeof *timing);
    engine_for(path)->time_cards(&block, timing);
}

void kernel_try_plans(const CantWinView *view, const KernelRound *round, const KernelPlan plans[], int count,
                      Rng *rng, KernelPath path, KernelScore scores[])
{
    PlanTrial trial = {
        .seat = view->seat - 1,
        .aiming = view->table.phase == PHASE_AIM,
        .targets = cantwin_targets(&view->table),
        .round = round,
        .plans = plans,
        .plan_count = count,
        .seeds = seeds_from(rng),
    };
    position_now(&trial.position, &view->table);
    engine_for(path)->try_plans(&trial, scores);
}
