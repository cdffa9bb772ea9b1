/* `normal` is flat Monte Carlo: the move that wins most random playouts over deals that fit its view. */
#include "games/cantwin/bots/bots.h"
#include "games/cantwin/bots/most_wins.h"
#include "games/cantwin/kernel/kernel.h"

enum { PLAYOUTS_A_MOVE = 256 };

CantWinMove cantwin_normal_move(const CantWinView *view, Rng *rng)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    int count = cantwin_legal_moves(view, moves);
    if (count == 1)
        return moves[0];

    int wins[CANTWIN_MOST_MOVES];
    kernel_playouts(view, PLAYOUTS_A_MOVE / KERNEL_ROUND, rng, KERNEL_FASTEST, wins);
    return move_that_wins_most(view, moves, wins, count, rng);
}
