#include "support/cantwin_tables.h"

#include "cli/deck_file.h"
#include "support/check.h"

Deck *starter_deck(void)
{
    Error error;
    Deck *deck = deck_from_path("decks/starter.csv", &error);
    assert_ok(deck, error);
    return deck;
}

static CantWin opening_with(Deck *deck, int players)
{
    CantWin game;
    Error error;
    assert_ok(game_start(&(Setup){&cantwin_game, players, NULL, deck}, &game, &error), error);
    return game;
}

CantWin starter_opening(int players)
{
    Deck *deck = starter_deck();
    CantWin game = opening_with(deck, players);
    deck_release(deck);
    return game;
}

static CardSet some_of(CardSet cards, int percent, Rng *rng)
{
    CardSet chosen = 0;
    FOR_EACH_CARD (card, cards)
        chosen |= rng_percent(rng, percent) ? CARD(card) : 0;
    return chosen;
}

static Loot random_loot(Rng *rng)
{
    Loot loot = {.count = DECK_LEAST_CARDS + rng_below(rng, DECK_MOST_CARDS - DECK_LEAST_CARDS + 1)};
    int numbers = rng_percent(rng, 50) ? MOST_NUMBER + 1 : 1 + rng_below(rng, loot.count);
    int density = rng_below(rng, 300 / loot.count);
    FOR_EACH_CARD (card, loot_all(&loot)) {
        loot.number[card] = rng_below(rng, numbers);
        loot.bars[card] = some_of(loot_all(&loot) & ~CARD(card), density, rng);
    }
    loot.name_highest = some_of(loot_all(&loot), rng_below(rng, 20), rng);
    loot.name_lowest = some_of(loot_all(&loot), rng_below(rng, 20), rng);
    return loot;
}

CantWin random_opening(Rng *rng)
{
    Deck deck = {.loot = random_loot(rng)};
    int least, most;
    Error error;
    assert_ok(game_player_range(&(Setup){&cantwin_game, .deck = &deck}, &least, &most, &error), error);
    CantWin game = opening_with(&deck, least + rng_below(rng, most - least + 1));
    game.table.guns_fire_after = rng_percent(rng, 50);
    return game;
}

CantWin dealt(const CantWin *opening, Rng *rng)
{
    CantWin game = *opening;
    MoveText deal = {0};
    Words words;
    Error error;
    cantwin_game.roll(&game, chance_from_rng(rng), &deal);
    assert_ok(words_split(deal.text, &words, &error) && cantwin_game.apply(&game, CHANCE, &words, &error),
              error);
    return game;
}

void move_at_random(CantWin *game, Seat seat, Rng *rng)
{
    CantWinMove move = {game->table.phase == PHASE_DISCARD ? CANTWIN_DISCARD : CANTWIN_PLAY};
    if (game->table.phase == PHASE_AIM) {
        SeatSet targets = cantwin_targets(&game->table);
        for (int skip = rng_below(rng, seats_count(targets) + 1); skip > 0; skip--)
            targets &= targets - 1;
        move = (CantWinMove){targets ? CANTWIN_SHOOT : CANTWIN_HOLD, .target = seats_first(targets)};
    } else {
        CardSet hand = game->secrets[seat].hand;
        for (int skip = rng_below(rng, cards_count(hand)); skip > 0; skip--)
            hand &= hand - 1;
        move.card = hand & ~GUNS ? cards_first(hand) : FIRST_GUN;
    }
    Error error;
    assert_ok(cantwin_apply(game, seat, move, &error), error);
}

void play_on_at_random(CantWin *game, Rng *rng)
{
    while (game->table.phase != PHASE_OVER)
        move_at_random(game, seats_first(game->table.awaited), rng);
}

CantWin random_game(Rng *rng, CantWinPhase phase)
{
    for (;;) {
        CantWin opening = random_opening(rng), game = dealt(&opening, rng), chosen;
        int seen = 0;
        while (game.table.phase != PHASE_OVER) {
            if (game.table.phase == phase && rng_below(rng, ++seen) == 0)
                chosen = game;
            move_at_random(&game, seats_first(game.table.awaited), rng);
        }
        if (seen)
            return chosen;
    }
}

CantWinView random_view(Rng *rng, CantWinPhase phase)
{
    CantWin game = random_game(rng, phase);
    CantWinView view;
    cantwin_observe(&game, seats_first(game.table.awaited), &view);
    return view;
}
