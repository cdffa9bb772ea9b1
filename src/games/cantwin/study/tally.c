#include "games/cantwin/study/tally.h"

#include "sim/counts.h"

static bool is_gun(Card card)
{
    return CARD(card) & GUNS;
}

static void tally_knock_outs(CantWinTally *tally, uint64_t number, const Match *match)
{
    const CantWinTable *table = &((const CantWin *)match->state)->table;
    int given[DECK_MOST_CARDS + 1] = {0};
    for (const Turn *turn = table->turns; turn < table->turns + table->turn_count; turn++) {
        FOR_EACH_CARD (card, turn->shot)
            tally->cards[card].shot++;
        FOR_EACH_CARD (victim, turn->knocked_out) {
            tally->cards[victim].knocked_out++;
            example_game_see(&tally->cards[victim].fell, number, match);
            FOR_EACH_CARD (card, loot_naming(&table->loot, turn->contest, turn->contest, victim)) {
                tally->cards[card].knocks_out[victim]++;
                given[card]++;
            }
        }
    }
    FOR_EACH_CARD (card, loot_all(&table->loot))
        sample_add(&tally->cards[card].knock_outs, given[card], 1);
}

static void tally_tops(CantWinTally *tally, uint64_t number, const Match *match)
{
    const CantWinTable *table = &((const CantWin *)match->state)->table;
    CardSet winning = winning_cards(match);
    FOR_EACH_CARD (top, cantwin_tops(table)) {
        CardTally *card = &tally->cards[top];
        bool won = winning & CARD(top);
        card->on_top++;
        card->wins += won;
        card->barred += cantwin_barred_by(table, top) != 0;
        example_game_see(won ? &card->won : &card->lost_on_top, number, match);
    }
}

/* What became of the guns in one game. */
typedef struct {
    int dealt, fired, discarded, played_last, hit_highest;
    SeatSet armed, shooters;
} Gunplay;

static void follow_turn(const CantWinTable *table, const Turn *turn, Gunplay *guns)
{
    CardSet revealed = 0;
    FOR_EACH_SEAT (seat, seats_all(table->players))
        revealed |= CARD(turn->revealed[seat]) & ~GUNS;
    FOR_EACH_SEAT (seat, seats_all(table->players)) {
        if (!is_gun(turn->revealed[seat]))
            continue;
        guns->dealt++;
        guns->armed |= SEAT(seat);
        if (turn->target[seat] == NO_SEAT)
            continue;
        guns->fired++;
        guns->shooters |= SEAT(seat);
        guns->hit_highest +=
            (loot_highest(&table->loot, revealed) & CARD(turn->revealed[turn->target[seat]])) != 0;
    }
}

static Gunplay follow_guns(const CantWin *game)
{
    const CantWinTable *table = &game->table;
    Gunplay guns = {0};
    for (int turn = 0; turn < table->turn_count; turn++)
        follow_turn(table, &table->turns[turn], &guns);
    FOR_EACH_SEAT (seat, seats_all(table->players)) {
        guns.played_last += cantwin_ended_on_gun(table, seat);
        if (is_gun(game->secrets[seat].discard)) {
            guns.dealt++;
            guns.discarded++;
            guns.armed |= SEAT(seat);
        }
    }
    return guns;
}

static void tally_guns(GunTally *tally, uint64_t number, const Match *match)
{
    const CantWin *game = match->state;
    Gunplay guns = follow_guns(game);
    SeatSet winners = game->table.winners;
    SeatSet unarmed = seats_all(match->players) & ~guns.armed;
    sample_add(&tally->fired, guns.fired, guns.dealt);
    sample_add(&tally->discarded, guns.discarded, guns.dealt);
    sample_add(&tally->played_last, guns.played_last, guns.dealt);
    sample_add(&tally->hit_highest, guns.hit_highest, guns.fired);
    sample_add(&tally->armed_wins, seats_count(winners & guns.armed), seats_count(guns.armed));
    sample_add(&tally->unarmed_wins, seats_count(winners & unarmed), seats_count(unarmed));
    if (winners & guns.shooters)
        example_game_see(&tally->shooter_won, number, match);
}

void tally_game(CantWinTally *tally, uint64_t number, const Match *match)
{
    SeatSet winners = match_status(match).winners;
    tally->games++;
    tally->nobody += !winners;
    if (!winners)
        example_game_see(&tally->nobody_won, number, match);
    FOR_EACH_SEAT (seat, winners)
        tally->seat_wins[seat]++;
    tally_knock_outs(tally, number, match);
    tally_tops(tally, number, match);
    tally_guns(&tally->guns, number, match);
}

void tally_skill(SkillTally *tally, const Match *match)
{
    SeatSet winners = match_status(match).winners;
    int won = seats_count(winners & SEAT(1));
    int rivals_won = seats_count(winners) - won;
    int rivals = match->players - 1;
    sample_add(&tally->wins, won, 1);
    sample_add(&tally->rival_wins, rivals_won, rivals);
    sample_add(&tally->ratio, won * rivals, rivals_won);
}

static CardSet winning_or_nobody(const Match *match)
{
    CardSet cards = winning_cards(match);
    return cards ? cards : CARD(NO_CARD);
}

void tally_rival(RivalTally *tally, const Match *match, const Match *rival)
{
    CardSet ours = winning_or_nobody(match);
    CardSet theirs = winning_or_nobody(rival);
    for (int card = NO_CARD; card <= DECK_MOST_CARDS; card++) {
        int they_won = (theirs & CARD(card)) != 0;
        tally->wins[card] += (uint64_t)they_won;
        sample_add(&tally->change[card], they_won - ((ours & CARD(card)) != 0), 1);
    }
}

void tally_free(CantWinTally *tally)
{
    for (int card = 1; card <= DECK_MOST_CARDS; card++) {
        example_game_free(&tally->cards[card].won);
        example_game_free(&tally->cards[card].lost_on_top);
        example_game_free(&tally->cards[card].fell);
    }
    example_game_free(&tally->guns.shooter_won);
    example_game_free(&tally->nobody_won);
}

double tally_average_wins(const CantWinTally *tally, const Loot *loot)
{
    uint64_t wins = 0;
    FOR_EACH_CARD (card, loot_all(loot))
        wins += tally->cards[card].wins;
    return (double)wins / (double)tally->games / loot->count;
}

Standing tally_standing(const CantWinTally *tally, const Loot *loot, Card card)
{
    static const double WEAK = 1.0 / 3, STRONG = 2.5;
    Estimate wins = estimate_rate(tally->cards[card].wins, tally->games);
    double average = tally_average_wins(tally, loot);
    if (!tally->cards[card].wins)
        return CARD_NEVER_WINS;
    if (wins.high < average * WEAK)
        return CARD_IS_WEAK;
    return wins.low > average * STRONG ? CARD_IS_STRONG : CARD_IS_FAIR;
}

Card tally_best_card(const CantWinTally *tally, const Loot *loot)
{
    Card best = 1;
    FOR_EACH_CARD (card, loot_all(loot))
        if (tally->cards[card].wins > tally->cards[best].wins)
            best = card;
    return best;
}

Card tally_worst_card(const CantWinTally *tally, const Loot *loot)
{
    Card worst = 1;
    FOR_EACH_CARD (card, loot_all(loot))
        if (tally->cards[card].wins < tally->cards[worst].wins)
            worst = card;
    return worst;
}
