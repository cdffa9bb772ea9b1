#include "games/cantwin/bots/plans.h"

#include <string.h>

static void add_plan(Plans *plans, int move, const KernelPlan *plan, int turns)
{
    const Opening *latest = plans->opening_count ? &plans->openings[plans->opening_count - 1] : NULL;
    if (!latest || latest->move != move || plans->each[latest->first].pick[0] != plan->pick[0])
        plans->openings[plans->opening_count++] = (Opening){move, plans->count};
    Opening *opening = &plans->openings[plans->opening_count - 1];
    KernelPlan *added = &plans->each[plans->count++];
    *added = *plan;
    opening->count++;
    /* The plans of an opening must sort the news alike, so all watch the last cards of the first. */
    for (int i = 0; i < MOST_WATCHED && i < turns - 1; i++)
        added->watched[i] = plans->each[opening->first].pick[turns - 1 - i];
}

/* Adds `plan` with its picks from `from` on in every order. */
static void add_orders(Plans *plans, int move, KernelPlan plan, int from, int turns)
{
    if (from >= turns - 1) {
        add_plan(plans, move, &plan, turns);
        return;
    }
    for (int i = from; i < turns; i++) {
        Card card = plan.pick[i];
        plan.pick[i] = plan.pick[from];
        plan.pick[from] = card;
        add_orders(plans, move, plan, from + 1, turns);
    }
}

/* The move, and then the rest of the hand with the best cards last. */
static KernelPlan obvious_plan(const CantWinView *view, CantWinMove move, const Habits *habits)
{
    KernelPlan plan = {.pick = {kernel_card(move.card)}, .target = move.target};
    int first = move.verb != CANTWIN_DISCARD, end = first;
    FOR_EACH_CARD (held, view->own.hand & ~CARD(move.card)) {
        Card card = kernel_card(held);
        int at = end++;
        for (; at > first && habits->chance[plan.pick[at - 1]] >= habits->chance[card]; at--)
            plan.pick[at] = plan.pick[at - 1];
        plan.pick[at] = card;
    }
    return plan;
}

/* A small hand is tried in every order; a large one in every order of its last cards, which matter most. */
void plans_make(Plans *plans, const CantWinView *view, const Opponents *opponents)
{
    *plans = (Plans){0};
    plans->move_count = cantwin_legal_moves(view, plans->moves);
    int turns = view->table.turn_count - view->table.turn;
    int open = turns - (view->table.phase != PHASE_DISCARD), varied = 0;
    for (int size = plans->move_count; varied < open && size * (varied + 1) <= MOST_PLANS; size *= varied)
        varied++;
    for (int i = 0; i < plans->move_count; i++)
        add_orders(plans, i, obvious_plan(view, plans->moves[i], opponents_habits(opponents)), turns - varied,
                   turns);
}

static void score_opening(Opening *opening, const KernelScore scores[])
{
    opening->wins = opening->nobody = 0;
    for (int news = 0; news < NEWS_KINDS; news++) {
        int most = 0;
        for (int i = 0; i < opening->count; i++)
            most = scores[i].wins[news] > most ? scores[i].wins[news] : most;
        opening->wins += most;
    }
    for (int i = 0; i < opening->count; i++)
        opening->nobody += scores[i].nobody;
    opening->nobody /= opening->count;
}

void plans_try(Plans *plans, const CantWinView *view, Opponents *opponents, int rounds, Rng *rng)
{
    KernelRound round = {0};
    for (int i = 0; i < rounds; i++) {
        opponents_imagine(opponents, rng, &round);
        kernel_try_plans(view, &round, plans->each, plans->count, rng, KERNEL_FASTEST, plans->scores);
    }
    for (int i = 0; i < plans->opening_count; i++)
        score_opening(&plans->openings[i], &plans->scores[plans->openings[i].first]);
}

void plans_drop_opening(Plans *plans, int opening)
{
    int first = plans->openings[opening].first, count = plans->openings[opening].count;
    size_t later = (size_t)((plans->count -= count) - first);
    memmove(&plans->each[first], &plans->each[first + count], later * sizeof *plans->each);
    memmove(&plans->scores[first], &plans->scores[first + count], later * sizeof *plans->scores);
    plans->opening_count--;
    for (int i = opening; i < plans->opening_count; i++) {
        plans->openings[i] = plans->openings[i + 1];
        plans->openings[i].first -= count;
    }
}

int plans_rounds_to_study(const CantWinView *view, int work)
{
    return 1 + work / (view->table.turn_count * view->table.players);
}

int plans_rounds_to_try(const Plans *plans, const CantWinView *view, int work)
{
    int turns = view->table.turn_count - view->table.turn;
    int to_imagine = 10 + turns * turns / 2; /* a round costs as much as playing it so many times */
    return 1 + work / (turns * view->table.players * (plans->count + to_imagine));
}
