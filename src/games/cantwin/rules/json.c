#include "base/json_out.h"
#include "games/cantwin/rules/cantwin.h"

const char *const CANTWIN_PHASE_NAMES[] = {"deal", "discard", "pick", "aim", "over"};

void cantwin_out_card(Text *out, const char *key, Card card)
{
    if (card == NO_CARD)
        out_null(out, key);
    else if (card >= FIRST_GUN)
        out_string(out, key, "gun");
    else
        out_int(out, key, card);
}

static void out_cards(Text *out, const char *key, CardSet cards)
{
    out_array(out, key);
    FOR_EACH_CARD (card, cards)
        cantwin_out_card(out, NULL, card);
    out_array_end(out);
}

static void write_fate(const CantWinTable *table, int index, Seat seat, Text *out)
{
    const Turn *turn = &table->turns[index];
    Card card = turn->revealed[seat];
    if (turn->knocked_out & CARD(card)) {
        out_string(out, "fate", "knocked_out");
        out_cards(out, "by", loot_naming(&table->loot, turn->contest, turn->contest, card));
    } else if (turn->shot & CARD(card)) {
        out_string(out, "fate", "shot");
        out_seats(out, "by", cantwin_shooters(table, turn, seat));
    } else if (index == table->turn) {
        out_string(out, "fate", "pending");
    } else if (turn->target[seat] != NO_SEAT) {
        out_string(out, "fate", "fired");
        out_int(out, "target", turn->target[seat]);
    } else {
        out_string(out, "fate", card == FIRST_GUN ? "held" : "stacked");
    }
}

static void write_turns(const CantWinTable *table, Text *out)
{
    out_array(out, "turns");
    for (int index = 0; index < cantwin_turns_revealed(table); index++) {
        out_array(out, NULL);
        for (Seat seat = 1; seat <= table->players; seat++) {
            out_object(out, NULL);
            cantwin_out_card(out, "card", table->turns[index].revealed[seat]);
            write_fate(table, index, seat, out);
            out_object_end(out);
        }
        out_array_end(out);
    }
    out_array_end(out);
}

static const char *result_of(const CantWinTable *table, Seat seat, CardSet barred_by)
{
    if (table->winners & SEAT(seat))
        return "won";
    if (cantwin_ended_on_gun(table, seat))
        return "gun";
    if (table->top[seat] == NO_CARD)
        return "no_stack";
    return barred_by ? "barred" : "beaten";
}

static void write_seat(const CantWinView *view, Seat seat, Text *out)
{
    const CantWinTable *table = &view->table;
    CardSet barred_by = table->top[seat] ? cantwin_barred_by(table, table->top[seat]) : 0;
    out_object(out, NULL);
    out_array(out, "stack");
    for (int turn = 0; turn < table->turn; turn++)
        if (table->stack[seat] & CARD(table->turns[turn].revealed[seat]))
            cantwin_out_card(out, NULL, table->turns[turn].revealed[seat]);
    out_array_end(out);
    out_int(out, "cards", cantwin_hand_size(table, seat));
    out_cards(out, "barred_by", barred_by);
    if (table->phase == PHASE_OVER) {
        out_string(out, "result", result_of(table, seat, barred_by));
        cantwin_out_card(out, "discard", view->discards[seat]);
    }
    out_object_end(out);
}

static void write_own(const CantWinView *view, Text *out)
{
    const CantWinSecrets *own = &view->own;
    out_cards(out, "hand", own->hand);
    cantwin_out_card(out, "pick", own->pick);
    cantwin_out_card(out, "discard", own->discard);
    if (cantwin_has_aimed(&view->table, view->seat))
        out_int(out, "aim", own->aim);
    else
        out_null(out, "aim");
    out_array(out, "barred");
    FOR_EACH_CARD (card, (own->hand | CARD(own->pick)) & loot_all(&view->table.loot)) {
        CardSet by = cantwin_barred_for_good_by(&view->table, card);
        if (!by)
            continue;
        out_object(out, NULL);
        cantwin_out_card(out, "card", card);
        out_cards(out, "by", by);
        out_object_end(out);
    }
    out_array_end(out);
}

void cantwin_write_view(const CantWinView *view, const Deck *deck, Text *out)
{
    const CantWinTable *table = &view->table;
    out_string(out, "phase", CANTWIN_PHASE_NAMES[table->phase]);
    out_int(out, "turn", table->turn + (table->phase != PHASE_OVER));
    out_int(out, "turn_count", table->turn_count);
    write_own(view, out);
    out_array(out, "seats");
    for (Seat seat = 1; seat <= table->players; seat++)
        write_seat(view, seat, out);
    out_array_end(out);
    write_turns(table, out);
    out_json(out, "deck", deck->json);
}
