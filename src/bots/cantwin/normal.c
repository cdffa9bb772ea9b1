/* `normal` is flat Monte Carlo: the move that wins most random playouts over deals that fit its view. */
#include "bots/cantwin/bots.h"
#include "kernel/kernel.h"

enum { PLAYOUTS_A_MOVE = 256 };

CantWinMove cantwin_normal_move(const CantWinView *view, Rng *rng)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    int count = cantwin_legal_moves(view, moves);
    if (count == 1)
        return moves[0];

    int wins[CANTWIN_MOST_MOVES];
    kernel_playouts(view, PLAYOUTS_A_MOVE / KERNEL_ROUND, rng, KERNEL_FASTEST, wins);

    /* Ties are common once a game is lost, and to break them by order would favour some seats and cards. */
    int best = 0, tied = 1;
    for (int move = 1; move < count; move++) {
        if (wins[move] > wins[best])
            best = move, tied = 1;
        else if (wins[move] == wins[best] && rng_below(rng, ++tied) == 0)
            best = move;
    }
    return moves[best];
}
