#include "base/json_out.h"
#include "games/robbery/rules/robbery.h"

static void out_slip(Text *out, const char *key, Slip slip)
{
    if (slip)
        out_string(out, key, SLIP_WORDS[slip]);
    else
        out_null(out, key);
}

static void out_slips(Text *out, const char *key, Slip job, Slip weapon)
{
    out_object(out, key);
    out_slip(out, "job", job);
    out_slip(out, "weapon", weapon);
    out_object_end(out);
}

static void write_holding(const RobberyTable *table, Seat seat, Slip hidden, Text *out)
{
    out_array(out, "holding");
    for (Slip kind = SLIP_GUN; seat != SPECTATOR && kind <= SLIP_KNIFE; kind++)
        for (int count = robbery_open_weapons(table, seat, kind) + (hidden == kind); count > 0; count--)
            out_slip(out, NULL, kind);
    out_array_end(out);
}

static void write_own(const RobberyView *view, Text *out)
{
    Slip hidden = robbery_hidden_weapon(&view->table, view->seat, &view->own);
    out_slip(out, "job", view->own.drew[PILE_JOB]);
    out_slip(out, "weapon", view->own.drew[PILE_WEAPON]);
    out_bool(out, "secret", hidden && !view->own.owned_up);
    write_holding(&view->table, view->seat, hidden, out);
}

static void write_seat(const RobberyView *view, Seat seat, Text *out)
{
    const RobberyTable *table = &view->table;
    const RobberyPlayer *player = &table->player[seat];
    out_object(out, NULL);
    out_bool(out, "alive", table->alive & SEAT(seat));
    out_int(out, "eliminated_by", player->eliminated_by);
    out_slips(out, "claims", player->claim[PILE_JOB], player->claim[PILE_WEAPON]);
    out_slips(out, "proven", robbery_proven(player, PILE_JOB), robbery_proven(player, PILE_WEAPON));
    write_holding(table, seat, NO_SLIP, out);
    out_int(out, "backs", player->backs);
    out_int(out, "attacks", player->attacks);
    out_int(out, "threatens", player->says[SAYS_THREAT]);
    out_int(out, "promises", player->says[SAYS_PROMISE]);
    out_int(out, "accuses", player->says[SAYS_ACCUSATION]);
    out_seats(out, "attacked", player->conduct.attacked);
    out_seats(out, "threatened", player->conduct.threatened);
    out_seats(out, "threats_carried_out", player->conduct.carried_out);
    out_seats(out, "promises_broken", player->conduct.betrayed);
    if (robbery_is_over(table)) {
        out_int(out, "kept", table->kept[seat]);
        out_int(out, "refund", table->refund[seat]);
        out_int(out, "net", robbery_net(table, seat));
        out_slips(out, "drew", view->drew[seat][PILE_JOB], view->drew[seat][PILE_WEAPON]);
        out_seats(out, "bluffed", robbery_bluffed(player, view->drew[seat]));
        out_array(out, "false_claims");
        for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++)
            if (robbery_lies(player, view->drew[seat], slip))
                out_slip(out, NULL, slip);
        out_array_end(out);
    }
    out_object_end(out);
}

static void write_dropped_weapons(const RobberyTable *table, Text *out)
{
    out_array(out, "table");
    for (int at = 0; at < table->weapon_count; at++) {
        if (table->weapons[at].holder != NO_SEAT)
            continue;
        out_object(out, NULL);
        out_slip(out, "weapon", table->weapons[at].kind);
        out_int(out, "barred", table->weapons[at].barred);
        out_object_end(out);
    }
    out_array_end(out);
}

static void out_amounts(Text *out, const char *key, const int amounts[MOST_SEATS + 1], int players)
{
    out_array(out, key);
    for (Seat seat = 1; seat <= players; seat++)
        out_int(out, NULL, amounts[seat]);
    out_array_end(out);
}

static void write_offer(const RobberyTable *table, const Offer *offer, Text *out)
{
    out_object(out, NULL);
    out_int(out, "id", offer->id);
    out_int(out, "by", robbery_offer_author(table, offer->id));
    Settlement settlement = robbery_settle(table, offer->shares);
    out_amounts(out, "shares", offer->shares, table->players);
    out_amounts(out, "nets", settlement.net, table->players);
    out_bool(out, "even", robbery_breaks_even(table, offer->shares));
    out_seats(out, "backers", robbery_backers(table, offer->id));
    out_seats(out, "winners", robbery_winners(table, offer->shares));
    out_object_end(out);
}

static void write_event(const RobberyEvent *event, int number, Text *out)
{
    out_object(out, NULL);
    out_int(out, "n", number);
    out_int(out, "seat", event->seat);
    out_string(out, "verb", ROBBERY_VERBS[event->verb]);
    if (event->slip)
        out_slip(out, "slip", event->slip);
    if (event->target)
        out_int(out, "target", event->target);
    if (event->side)
        out_string(out, "side", SIDE_WORDS[event->side]);
    if (event->hit || event->verb == ROBBERY_COIN)
        out_bool(out, "hit", event->hit);
    if (event->offer)
        out_int(out, "offer", event->offer);
    out_object_end(out);
}

void robbery_write_view(const RobberyView *view, Text *out)
{
    const RobberyTable *table = &view->table;
    out_string(out, "phase", STAGE_WORDS[robbery_is_over(table) ? STAGE_DEAL : table->stage]);
    out_int(out, "pot", table->pot);
    write_own(view, out);
    out_array(out, "seats");
    for (Seat seat = 1; seat <= table->players; seat++)
        write_seat(view, seat, out);
    out_array_end(out);
    write_dropped_weapons(table, out);
    out_int(out, "offers_made", table->offers_made);
    out_array(out, "offers");
    for (const Offer *offer = NULL; (offer = robbery_next_offer(table, offer));)
        write_offer(table, offer, out);
    out_array_end(out);
    out_array(out, "events");
    for (int number = robbery_oldest_event(table); number <= table->event_count; number++)
        write_event(robbery_event(table, number), number, out);
    out_array_end(out);
    if (robbery_is_over(table)) {
        out_int(out, "deal", table->deal);
        out_int(out, "bank_refund", table->bank_refund);
    }
}
