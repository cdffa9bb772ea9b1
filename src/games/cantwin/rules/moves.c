#include "games/cantwin/rules/cantwin.h"

#include <limits.h>
#include <string.h>

static const char *const VERBS[] = {"deal", "discard", "play", "shoot", "hold", NULL};

static bool read_card(const Loot *loot, const Words *words, int at, Card *card, Error *error)
{
    int id = 0;
    if (at < words->count && strcmp(words->word[at], "gun") == 0) {
        *card = FIRST_GUN;
        return true;
    }
    if (!words_number(words, at, "a card's id or \"gun\"", INT_MAX, &id, error))
        return false;
    if (id < 1 || id > loot->count)
        return fail(error, "no_such_card", "there is no card %d in a deck of %d", id, loot->count);
    *card = (Card)id;
    return true;
}

static bool play_deal(CantWin *game, const Words *words, Error *error)
{
    const int players = game->table.players;
    CardSet hands[CANTWIN_MOST_SEATS + 1] = {0};
    Seat seat = 1;
    for (int at = 1; at < words->count && seat <= players; at++) {
        Card card = NO_CARD;
        if (strcmp(words->word[at], "/") == 0) {
            seat++;
            continue;
        }
        if (!read_card(&game->table.loot, words, at, &card, error))
            return false;
        if (cantwin_with_card(hands[seat], card) == hands[seat])
            return card == FIRST_GUN ? fail(error, "bad_deal", "there are only two guns")
                                     : fail(error, "bad_deal", "card %d is dealt twice", card);
        hands[seat] = cantwin_with_card(hands[seat], card);
    }
    if (seat != players)
        return fail(error, "bad_deal", "a deal needs %d hands, with \" / \" between them", players);
    return cantwin_deal(game, hands, error);
}

bool cantwin_play_words(CantWin *game, Seat seat, const Words *words, Error *error)
{
    int verb = 0;
    if (!words_verb(words, seat, VERBS, CANTWIN_DISCARD, &verb, error))
        return false;
    CantWinMove move = {(CantWinVerb)verb};
    bool read = false;
    switch (move.verb) {
    case CANTWIN_DEAL: return play_deal(game, words, error);
    case CANTWIN_DISCARD:
    case CANTWIN_PLAY:
        read = read_card(&game->table.loot, words, 1, &move.card, error) && words_end(words, 2, error);
        break;
    case CANTWIN_SHOOT:
        read = words_number(words, 1, "a seat", INT_MAX, &move.target, error) && words_end(words, 2, error);
        break;
    case CANTWIN_HOLD: read = words_end(words, 1, error); break;
    }
    return read && cantwin_apply(game, seat, move, error);
}

static void add_card(MoveText *text, Card card)
{
    if (card >= FIRST_GUN)
        move_add_word(text, "gun");
    else
        move_add_number(text, card);
}

void cantwin_format_move(CantWinMove move, MoveText *text)
{
    text->text[0] = '\0';
    move_add_word(text, VERBS[move.verb]);
    if (move.verb == CANTWIN_SHOOT)
        move_add_number(text, move.target);
    else if (move.verb != CANTWIN_HOLD)
        add_card(text, move.card);
}

void cantwin_format_deal(const CardSet hands[CANTWIN_MOST_SEATS + 1], int players, MoveText *text)
{
    text->text[0] = '\0';
    for (Seat seat = 1; seat <= players; seat++) {
        move_add_word(text, seat == 1 ? VERBS[CANTWIN_DEAL] : "/");
        FOR_EACH_CARD (card, hands[seat])
            add_card(text, card);
    }
}

int cantwin_shuffle(CardSet cards, Chance chance, Card pile[SECOND_GUN])
{
    int count = 0;
    FOR_EACH_CARD (card, cards)
        pile[count++] = card == SECOND_GUN ? FIRST_GUN : card;
    chance_shuffle(chance, pile, count);
    return count;
}

void cantwin_roll_deal(const CantWinTable *table, Chance chance, MoveText *text)
{
    Card pile[SECOND_GUN];
    CardSet hands[CANTWIN_MOST_SEATS + 1] = {0};
    int count = cantwin_shuffle(cantwin_cards_in_play(&table->loot, table->players), chance, pile);
    int dealt_first = chance_below(chance, table->players);
    for (int i = 0; i < count; i++) {
        Seat seat = 1 + (dealt_first + i) % table->players;
        hands[seat] = cantwin_with_card(hands[seat], pile[i]);
    }
    cantwin_format_deal(hands, table->players, text);
}
