/* `strong` imagines how the others will play what they probably hold, tries whole orders of its own hand
 * against those games, and makes the move that begins the best order. */
#include "games/cantwin/bots/bots.h"

#include "games/cantwin/bots/most_wins.h"
#include "games/cantwin/bots/opponents.h"

enum { MOST_PLANS = 128 };

/* The budget, in rounds of playouts at a table with 20 picks to a game. Longer games get fewer. */
enum { STUDY_ROUNDS = 256, IMAGINED_ROUNDS = 24, USUAL_PICKS = 20 };

typedef struct {
    KernelPlan each[MOST_PLANS];
    CantWinMove first_move[MOST_PLANS];
    int count;
} Plans;

/* Adds `plan` with its picks from `from` on in every order. */
static void add_orders(Plans *plans, CantWinMove move, KernelPlan plan, int from, int turns)
{
    if (from >= turns - 1) {
        plans->first_move[plans->count] = move;
        plans->each[plans->count++] = plan;
        return;
    }
    for (int i = from; i < turns; i++) {
        Card card = plan.pick[i];
        plan.pick[i] = plan.pick[from];
        plan.pick[from] = card;
        add_orders(plans, move, plan, from + 1, turns);
    }
}

/* The move, and then the rest of the hand with the most urgent cards first. */
static KernelPlan obvious_plan(const CantWinView *view, CantWinMove move, const Urges *urges)
{
    KernelPlan plan = {.pick = {kernel_card(move.card)}, .target = move.target};
    int first = move.verb != CANTWIN_DISCARD, end = first;
    FOR_EACH_CARD (held, view->own.hand & ~CARD(move.card)) {
        Card card = kernel_card(held);
        int at = end++;
        for (; at > first && urges->of[plan.pick[at - 1]] < urges->of[card]; at--)
            plan.pick[at] = plan.pick[at - 1];
        plan.pick[at] = card;
    }
    return plan;
}

/* A small hand is tried in every order; a large one in every order of its last cards, which matter most. */
static void make_plans(Plans *plans, const CantWinView *view, const CantWinMove moves[], int count,
                       const Urges *urges)
{
    int turns = view->table.turn_count - view->table.turn;
    int open = turns - (view->table.phase != PHASE_DISCARD), varied = 0;
    for (int size = count; varied < open && size * (varied + 1) <= MOST_PLANS; size *= varied)
        varied++;
    for (int i = 0; i < count; i++)
        add_orders(plans, moves[i], obvious_plan(view, moves[i], urges), turns - varied, turns);
}

static int budget(int usual_rounds, const CantWinTable *table)
{
    int picks = table->turn_count * table->players;
    return picks > USUAL_PICKS ? usual_rounds * USUAL_PICKS / picks : usual_rounds;
}

CantWinMove cantwin_strong_move(const CantWinView *view, Rng *rng)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    int count = cantwin_legal_moves(view, moves);
    if (count == 1)
        return moves[0];

    Opponents opponents;
    opponents_study(&opponents, view, budget(STUDY_ROUNDS, &view->table), rng);
    Plans plans = {0};
    make_plans(&plans, view, moves, count, &opponents.ahead[0]);

    int wins[MOST_PLANS] = {0};
    KernelRound round = {0};
    for (int left = budget(IMAGINED_ROUNDS, &view->table); left > 0; left--) {
        opponents_imagine(&opponents, rng, &round);
        kernel_try_plans(view, &round, plans.each, plans.count, rng, KERNEL_FASTEST, wins);
    }
    return move_that_wins_most(view, plans.first_move, wins, plans.count, rng);
}
