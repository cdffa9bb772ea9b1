/* From a view's JSON back to a game: deals the cards that it shows, makes up the rest, and has the referee
 * play its turns. So no JSON can make a state that the rules could not. */
#include "games/cantwin/rules/cantwin.h"

#include "base/json_in.h"

#include <string.h>

typedef struct {
    CantWin *game;
    const json_t *view, *turns;
    Seat viewer;
    SeatSet awaited;
    CardSet hands[CANTWIN_MOST_SEATS + 1], undealt;
    Card discards[CANTWIN_MOST_SEATS + 1];
} Reenactment;

/* NO_CARD for all else. */
static Card card_in(const json_t *json)
{
    int card = NO_CARD;
    if (json_is_string(json))
        return FIRST_GUN;
    return in_as_int(json, 1, DECK_MOST_CARDS, &card) ? (Card)card : NO_CARD;
}

static int number_in(const json_t *json)
{
    int number = 0;
    return in_as_int(json, 0, CANTWIN_MOST_SEATS, &number) ? number : 0;
}

static const json_t *of_seat(const json_t *seats, Seat seat, const char *key)
{
    return json_object_get(json_array_get(seats, (size_t)seat - 1), key);
}

static bool is_in_phase(const Reenactment *story, CantWinPhase phase)
{
    const char *name = json_string_value(json_object_get(story->view, "phase"));
    return name && strcmp(name, CANTWIN_PHASE_NAMES[phase]) == 0;
}

static Card give(Reenactment *story, Seat seat, Card card)
{
    if (card == NO_CARD)
        return NO_CARD;
    story->undealt &= ~CARD(card >= FIRST_GUN ? cards_first(story->undealt & GUNS) : card);
    card = card > FIRST_GUN ? FIRST_GUN : card;
    story->hands[seat] = cantwin_with_card(story->hands[seat], card);
    return card;
}

static void give_what_is_known(Reenactment *story, Seat seat)
{
    for (size_t turn = 0; turn < json_array_size(story->turns); turn++)
        give(story, seat, card_in(of_seat(json_array_get(story->turns, turn), seat, "card")));
    const json_t *discard = of_seat(json_object_get(story->view, "seats"), seat, "discard");
    if (seat == story->viewer) {
        const json_t *hand = json_object_get(story->view, "hand");
        for (size_t i = 0; i < json_array_size(hand); i++)
            give(story, seat, card_in(json_array_get(hand, i)));
        give(story, seat, card_in(json_object_get(story->view, "pick")));
        discard = json_object_get(story->view, "discard");
    }
    story->discards[seat] = give(story, seat, card_in(discard));
}

static bool deal(Reenactment *story, Error *error)
{
    const CantWinTable *table = &story->game->table;
    SeatSet all = seats_all(table->players), others = all & ~SEAT(story->viewer);
    SeatSet yet_to_discard = is_in_phase(story, PHASE_DISCARD) ? story->awaited : 0;
    story->undealt = cantwin_cards_in_play(&table->loot, table->players);
    int turn_count = cards_count(story->undealt) / table->players;
    FOR_EACH_SEAT (seat, all)
        give_what_is_known(story, seat);
    FOR_EACH_SEAT (seat, others) {
        int size = turn_count + ((yet_to_discard & SEAT(seat)) != 0);
        for (int held = cards_count(story->hands[seat]); held < size; held++)
            give(story, seat, cards_first(story->undealt));
    }
    /* A view does not say who has discarded, until the end. */
    FOR_EACH_SEAT (seat, others & ~yet_to_discard)
        if (story->undealt)
            story->discards[seat] = give(story, seat, cards_first(story->undealt));
    return cantwin_deal(story->game, story->hands, error);
}

static bool play_turn(Reenactment *story, const json_t *turn, bool is_latest, Error *error)
{
    const CantWinTable *table = &story->game->table;
    bool fine = true;
    for (Seat seat = 1; fine && seat <= table->players; seat++)
        fine = cantwin_apply(story->game, seat,
                             (CantWinMove){CANTWIN_PLAY, card_in(of_seat(turn, seat, "card"))}, error);
    bool pending = is_latest && is_in_phase(story, PHASE_AIM);
    SeatSet guns = table->phase == PHASE_AIM ? table->awaited & ~(pending ? story->awaited : 0) : 0;
    FOR_EACH_SEAT (seat, guns) {
        bool is_secret = pending && seat == story->viewer;
        Seat target =
            number_in(is_secret ? json_object_get(story->view, "aim") : of_seat(turn, seat, "target"));
        CantWinMove move = {target ? CANTWIN_SHOOT : CANTWIN_HOLD, .target = target};
        fine = fine && cantwin_apply(story->game, seat, move, error);
    }
    return fine;
}

bool cantwin_reenact(CantWin *game, const json_t *view, Error *error)
{
    Reenactment story = {game, view, json_object_get(view, "turns"),
                         number_in(json_object_get(view, "seat"))};
    const json_t *awaited = json_object_get(view, "awaited");
    for (size_t i = 0; i < json_array_size(awaited); i++)
        story.awaited |= SEAT(number_in(json_array_get(awaited, i)));
    if (is_in_phase(&story, PHASE_DEAL))
        return true;

    bool fine = deal(&story, error);
    SeatSet all = seats_all(game->table.players);
    FOR_EACH_SEAT (seat, all)
        if (fine && story.discards[seat])
            fine = cantwin_apply(game, seat, (CantWinMove){CANTWIN_DISCARD, story.discards[seat]}, error);
    for (size_t turn = 0, count = json_array_size(story.turns); fine && turn < count; turn++)
        fine = play_turn(&story, json_array_get(story.turns, turn), turn + 1 == count, error);
    SeatSet picked = is_in_phase(&story, PHASE_PICK) ? all & ~story.awaited : 0;
    FOR_EACH_SEAT (seat, picked) {
        Card pick = seat == story.viewer ? card_in(json_object_get(view, "pick"))
                                         : cards_first(game->secrets[seat].hand);
        fine = fine && cantwin_apply(game, seat, (CantWinMove){CANTWIN_PLAY, pick}, error);
    }
    return fine;
}
