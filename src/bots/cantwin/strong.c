/* `strong` runs more playouts than `normal`. */
#include "bots/cantwin/bots.h"
#include "kernel/kernel.h"

enum { PLAYOUTS_A_MOVE = 8192 };

CantWinMove cantwin_strong_move(const CantWinView *view, Rng *rng)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    int count = cantwin_legal_moves(view, moves), wins[CANTWIN_MOST_MOVES], best = 0;
    kernel_playouts(view, PLAYOUTS_A_MOVE / KERNEL_ROUND, rng, KERNEL_FASTEST, wins);
    for (int move = 1; move < count; move++)
        if (wins[move] > wins[best])
            best = move;
    return moves[best];
}
