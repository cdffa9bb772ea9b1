/* `strong` imagines how the others will play what they probably hold, tries the plans for its own hand
 * against those games, and makes the move of the best opening. The openings race: one that falls clearly
 * behind drops out, and leaves its time to the rest. */
#include "games/cantwin/bots/bots.h"

#include "base/memory.h"
#include "games/cantwin/bots/most_wins.h"
#include "games/cantwin/bots/plans.h"

enum { STUDY_WORK = 26000, LAP_WORK = 7000, MOST_LAPS = 10 };

/* It would rather see nobody win than a rival, which settles the many moves that hardly change its own
 * chance. */
enum { POINTS_FOR_A_WIN = 8, POINTS_FOR_NO_WINNER = 1 };

static int points_of(const Opening *opening)
{
    return POINTS_FOR_A_WIN * opening->wins + POINTS_FOR_NO_WINNER * opening->nobody;
}

/* By two standard errors or more, since both meet the same games. */
static bool is_clearly_behind(const Opening *opening, const Opening *best)
{
    int64_t gap = points_of(best) - points_of(opening);
    int64_t variance =
        (int64_t)POINTS_FOR_A_WIN * POINTS_FOR_A_WIN * (best->wins + opening->wins) +
        (int64_t)POINTS_FOR_NO_WINNER * POINTS_FOR_NO_WINNER * (best->nobody + opening->nobody);
    return gap * gap > 3 * variance;
}

/* True while those that are left begin with different moves. */
static bool drop_stragglers(Plans *plans)
{
    Opening best = plans->openings[0];
    for (int i = 1; i < plans->opening_count; i++)
        best = points_of(&plans->openings[i]) > points_of(&best) ? plans->openings[i] : best;
    for (int i = plans->opening_count - 1; i >= 0; i--)
        if (is_clearly_behind(&plans->openings[i], &best))
            plans_drop_opening(plans, i);
    return plans->openings[0].move != plans->openings[plans->opening_count - 1].move;
}

CantWinMove cantwin_strong_move(const CantWinView *view, Rng *rng)
{
    CantWinMove moves[MOST_PLANS];
    if (cantwin_legal_moves(view, moves) == 1)
        return moves[0];
    /* Even in a lost game, ending on a gun would look like a blunder. */
    if (view->table.phase == PHASE_PICK && cards_count(view->own.hand) == 2 && view->own.hand & GUNS)
        return (CantWinMove){CANTWIN_PLAY, FIRST_GUN};

    Opponents *opponents = opponents_study(view, plans_rounds_to_study(view, STUDY_WORK), rng);
    Plans plans;
    plans_make(&plans, view, opponents);
    int laps = 0;
    do
        plans_try(&plans, view, opponents, plans_rounds_to_try(&plans, view, LAP_WORK), rng);
    while (drop_stragglers(&plans) && ++laps < MOST_LAPS);
    free(opponents);

    int points[MOST_PLANS];
    for (int i = 0; i < plans.opening_count; i++) {
        moves[i] = plans.moves[plans.openings[i].move];
        points[i] = points_of(&plans.openings[i]);
    }
    return move_that_wins_most(view, moves, points, plans.opening_count, rng);
}
