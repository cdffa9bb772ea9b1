#include "sim/counts.h"

void counts_add(Counts *total, const Counts *part)
{
    total->games += part->games;
    total->nobody += part->nobody;
    total->no_deal += part->no_deal;
    for (Seat seat = 1; seat <= MOST_SEATS; seat++) {
        total->seat_wins[seat] += part->seat_wins[seat];
        total->seat_kept[seat] += part->seat_kept[seat];
        total->seat_sole_wins[seat] += part->seat_sole_wins[seat];
        total->seat_net[seat] += part->seat_net[seat];
        total->seat_net_squares[seat] += part->seat_net_squares[seat];
    }
    for (int card = 1; card <= DECK_MOST_CARDS; card++)
        total->card_wins[card] += part->card_wins[card];
}

bool ended_with_no_deal(const Match *match)
{
    Status status = match_status(match);
    return !status.over || status.out_of_time;
}

CardSet winning_cards(const Match *match)
{
    SeatSet winners = match->deck ? match_status(match).winners : 0;
    CardSet cards = 0;
    FOR_EACH_SEAT (seat, winners)
        cards |= CARD((Card)match_measure(match, seat, MEASURE_CARD));
    return cards;
}

void counts_add_game(Counts *counts, const Match *match)
{
    SeatSet winners = match_status(match).winners;
    CardSet cards = winning_cards(match);
    counts->games++;
    counts->nobody += !winners;
    counts->no_deal += ended_with_no_deal(match);
    FOR_EACH_SEAT (seat, seats_all(match->players)) {
        counts->seat_wins[seat] += (winners & SEAT(seat)) != 0;
        if (!match->game->for_money)
            continue;
        int64_t net = match->game->net(match->state, seat);
        counts->seat_sole_wins[seat] += winners == SEAT(seat);
        counts->seat_kept[seat] += (uint64_t)match->game->payoff(match->state, seat);
        counts->seat_net[seat] += net;
        counts->seat_net_squares[seat] += (__int128)net * net;
    }
    FOR_EACH_CARD (card, cards)
        counts->card_wins[card]++;
}
