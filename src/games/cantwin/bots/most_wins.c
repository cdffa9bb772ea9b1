#include "games/cantwin/bots/most_wins.h"

CantWinMove move_that_wins_most(const CantWinView *view, const CantWinMove moves[], const int wins[],
                                int count, Rng *rng)
{
    /* Chance breaks ties, since the order of the moves would favour some seats and cards. */
    int best = 0, tied = 1;
    for (int i = 1; i < count; i++) {
        if (wins[i] > wins[best])
            tied = 0;
        if (wins[i] >= wins[best] && rng_below(rng, ++tied) == 0)
            best = i;
    }
    /* In a lost game every move is as good, but one that saves a gun for last would look like a blunder. */
    return wins[best] > 0 ? moves[best] : cantwin_easy_move(view, rng);
}
