#include "games/cantwin/bots/urges.h"

/* An urge stays within this factor of the middling one, which is the same number. */
enum { WIDEST_URGE = 256 };

/* Only the stacks and the turn go back, which is all that playouts look at. */
static CantWinTable table_before(const CantWinTable *table, int turn)
{
    CantWinTable then = *table;
    then.turn = turn;
    for (Seat seat = 1; seat <= table->players; seat++) {
        then.stack[seat] = 0;
        then.top[seat] = NO_CARD;
        for (int earlier = 0; earlier < turn; earlier++) {
            Card card = table->turns[earlier].revealed[seat];
            if (table->stack[seat] & CARD(card)) {
                then.stack[seat] |= CARD(card);
                then.top[seat] = card;
            }
        }
    }
    return then;
}

static CardSet unplayed_before(const CantWinTable *table, int turn)
{
    CardSet cards = cantwin_cards_in_play(&table->loot, table->players);
    for (int earlier = 0; earlier < turn; earlier++)
        for (Seat seat = 1; seat <= table->players; seat++) {
            Card card = table->turns[earlier].revealed[seat];
            cards &= ~CARD(cards & CARD(card) ? card : SECOND_GUN);
        }
    return cards;
}

void playouts_of_turn(TurnPlayouts *playouts, const CantWinTable *table, int turn, int rounds, Rng *rng)
{
    CantWinTable then = table_before(table, turn);
    playouts->unplayed = unplayed_before(table, turn);
    playouts->turns_left = table->turn_count - turn;
    kernel_time_cards(&then, playouts->unplayed, rounds, rng, KERNEL_FASTEST, &playouts->timing);
}

/* The mean over the turns `from` to `to` - 1. */
static float wins_a_turn(const TurnPlayouts *playouts, Card card, int from, int to)
{
    int wins = 0;
    for (int turn = from; turn < to; turn++)
        wins += playouts->timing.wins[turn][card];
    return (float)wins / (float)(to - from);
}

/* How firmly a player follows the playouts, fitted to the picks of `normal`. With few cards the rest of the
 * hand matters more, and a later pick will answer to things that have not happened yet. */
static int firmness(int hand_size, int turns_on)
{
    int now = hand_size == 2 ? 3 : hand_size == 3 ? 6 : 8;
    return turns_on == 0 ? now : now / 2;
}

Urges urges_from(const TurnPlayouts *playouts, int turns_on)
{
    /* A quarter of an average card's wins on both sides keeps small counts from making wild ratios. */
    float ballast = 1;
    for (int card = NO_CARD; card <= DECK_MOST_CARDS; card++)
        ballast += (float)playouts->timing.wins[0][card] / (float)(4 * cards_count(playouts->unplayed));

    Urges urges = {0};
    FOR_EACH_CARD (unplayed, playouts->unplayed) {
        Card card = kernel_card(unplayed);
        float now = ballast + wins_a_turn(playouts, card, turns_on, turns_on + 1);
        float later = ballast + wins_a_turn(playouts, card, turns_on + 1, playouts->turns_left);
        float urge = 1; /* by plain arithmetic: powf may differ from one machine to the next */
        for (int i = firmness(playouts->turns_left - turns_on, turns_on); i > 0; i--)
            urge *= now / later;
        urges.of[card] = 1 + (int)(WIDEST_URGE * (urge < WIDEST_URGE ? urge : WIDEST_URGE));
    }
    return urges;
}
