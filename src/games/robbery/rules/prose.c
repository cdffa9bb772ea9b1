#include "games/robbery/rules/robbery.h"

static const char *const HAVING[] = {
    [SLIP_SUCCESS] = "success", [SLIP_FAILURE] = "failure",   [SLIP_GUN] = "a gun",
    [SLIP_KNIFE] = "a knife",   [SLIP_NOTHING] = "no weapon",
};

static void tell_shares(const RobberyTable *table, const Offer *offer, const Cast *cast, Text *out)
{
    int told = 0;
    FOR_EACH_SEAT (seat, table->alive) {
        text_add_list_joint(out, told++, seats_count(table->alive));
        text_addf(out, "%d to ", offer->shares[seat]);
        tell_seat(cast, seat, out);
    }
}

static void tell_draw(const RobberyView *view, Pile pile, const Cast *cast, Text *out)
{
    const RobberyOptions *options = &view->table.options;
    if (pile == PILE_JOB)
        text_addf(out, "Everybody draws a job slip, and %d goes on the table.\n", view->table.pot);
    else
        text_addf(out, "Everybody draws a weapon slip, from %d with %d gun%s and %d kni%s among them.\n",
                  options->slips, options->guns, options->guns == 1 ? "" : "s", options->knives,
                  options->knives == 1 ? "fe" : "ves");
    if (view->seat != SPECTATOR) {
        tell_seat(cast, view->seat, out);
        text_addf(out, " draws \"%s\".\n", SLIP_WORDS[view->own.drew[pile]]);
    }
}

static void tell_elimination(const RobberyTable *before, const RobberyTable *after, const RobberyEvent *event,
                             const Cast *cast, Text *out)
{
    tell_seat(cast, event->target, out);
    text_add(out, " is eliminated.\n");
    for (int at = 0; at < after->weapon_count; at++) {
        const OpenWeapon *weapon = &after->weapons[at];
        if (weapon->holder != NO_SEAT || weapon->dropped_by != event->target || weapon->barred != event->seat)
            continue;
        text_addf(out, "  Their %s falls on the table, for anybody but ", SLIP_WORDS[weapon->kind]);
        tell_seat(cast, event->seat, out);
        text_add(out, " to take.\n");
    }
    if (robbery_leading_offer(before))
        text_add(out, "  An elimination clears all offers.\n");
}

static void tell_attack(const RobberyEvent *event, const Cast *cast, Text *out)
{
    text_add(out, event->verb == ROBBERY_SHOOT ? " shoots " : " stabs ");
    text_add(out, event->hit ? "" : "at ");
    tell_seat(cast, event->target, out);
    if (event->hit)
        text_addf(out, " with a secret %s, which always hits: ", SLIP_WORDS[event->slip]);
    else
        text_addf(out, " with a known %s, and calls %s.\n", SLIP_WORDS[event->slip], SIDE_WORDS[event->side]);
}

static void tell_coin(const RobberyEvent *event, const Cast *cast, Text *out)
{
    text_addf(out, "The coin falls %s, so the call was %s: ", SIDE_WORDS[event->side],
              event->hit ? "right" : "wrong");
    if (!event->hit) {
        tell_seat(cast, event->seat, out);
        text_addf(out, " drops the %s on the table.\n", SLIP_WORDS[event->slip]);
    }
}

static void tell_event(const RobberyView *view, const RobberyEvent *event, const Cast *cast, Text *out)
{
    if (event->verb >= ROBBERY_CLAIM)
        tell_seat(cast, event->seat, out);
    switch (event->verb) {
    case ROBBERY_JOBS: tell_draw(view, PILE_JOB, cast, out); break;
    case ROBBERY_WEAPONS: tell_draw(view, PILE_WEAPON, cast, out); break;
    case ROBBERY_COIN: tell_coin(event, cast, out); break;
    case ROBBERY_TIME: text_add(out, "Time runs out.\n"); break;
    case ROBBERY_CLAIM: text_addf(out, " claims %s.\n", HAVING[event->slip]); break;
    case ROBBERY_SHOW:
        text_addf(out, " shows their %s slip: %s.\n", PILE_WORDS[pile_of(event->slip)],
                  SLIP_WORDS[event->slip]);
        break;
    case ROBBERY_SHOOT:
    case ROBBERY_STAB: tell_attack(event, cast, out); break;
    case ROBBERY_TAKE: text_addf(out, " takes the %s.\n", SLIP_WORDS[event->slip]); break;
    case ROBBERY_OFFER:
        text_addf(out, " makes offer %d: ", event->offer);
        tell_shares(&view->table, &view->table.player[event->seat].offer, cast, out);
        text_add(out, ".\n");
        break;
    case ROBBERY_BACK: text_addf(out, " backs offer %d.\n", event->offer); break;
    case ROBBERY_UNBACK: text_addf(out, " no longer backs offer %d.\n", event->offer); break;
    }
}

static void tell_winners(const RobberyTable *table, const Cast *cast, Text *out)
{
    if (table->stage == STAGE_TIME_UP) {
        text_add(out, "There is no deal, so nobody wins and everything goes back.\n");
        return;
    }
    const Offer *deal = &table->player[robbery_offer_author(table, table->deal)].offer;
    int largest = 0;
    FOR_EACH_SEAT (seat, table->alive)
        largest = deal->shares[seat] > largest ? deal->shares[seat] : largest;
    text_addf(out, "All the living back offer %d: it is a deal.\n", deal->id);
    if (!table->winners) {
        text_addf(out, "Nobody wins: %s.\n",
                  largest ? "at this table a tie for the largest share loses" : "a share of 0 wins nothing");
        return;
    }
    bool several = seats_count(table->winners) > 1;
    tell_seats(cast, table->winners, out);
    text_addf(out, " %s with the largest share, %d, ", several ? "win" : "wins", largest);
    if (table->options.all_returned)
        text_add(out, "but at this table all the money goes back.\n");
    else
        text_addf(out, "and %s it. The rest goes back to where it came from.\n",
                  several ? "each keeps" : "keeps");
}

static void tell_truth(const RobberyView *view, Seat seat, const Cast *cast, Text *out)
{
    const RobberyTable *table = &view->table;
    text_add(out, "  ");
    tell_seat(cast, seat, out);
    text_addf(out, " keeps %d and gets %d back; drew", table->kept[seat], table->refund[seat]);
    for (Pile pile = PILE_JOB; pile < PILE_COUNT; pile++) {
        Slip claim = table->player[seat].claim[pile];
        text_addf(out, "%s %s", pile == PILE_JOB ? "" : " and", HAVING[view->drew[seat][pile]]);
        if (claim && claim != view->drew[seat][pile])
            text_addf(out, " (but claimed %s)", HAVING[claim]);
    }
    text_add(out, ".\n");
}

void robbery_tell(const RobberyView *before, const RobberyView *after, const Cast *cast, Text *out)
{
    const RobberyTable *table = &after->table;
    const RobberyEvent *event = robbery_event(table, table->event_count);
    tell_event(after, event, cast, out);
    if (event->hit)
        tell_elimination(&before->table, table, event, cast, out);
    if (!robbery_is_over(table))
        return;
    text_add(out, "\nThe end\n");
    for (Seat seat = 1; seat <= table->players; seat++)
        tell_truth(after, seat, cast, out);
    if (table->options.bank)
        text_addf(out, "  The bank gets %d back.\n", table->bank_refund);
    tell_winners(table, cast, out);
}

static void describe_seat(const RobberyTable *table, Seat seat, const Cast *cast, Text *out)
{
    const RobberyPlayer *player = &table->player[seat];
    const char *joint = ": ";
    text_addf(out, "%3d ", seat);
    tell_seat(cast, seat, out);
    if (player->eliminated_by) {
        text_add(out, ": eliminated\n");
        return;
    }
    for (Pile pile = PILE_JOB; pile < PILE_COUNT; pile++) {
        Slip proven = robbery_proven(player, pile);
        if (!proven && !player->claim[pile])
            continue;
        text_addf(out, "%s%s %s", joint, proven ? "drew" : "claims",
                  HAVING[proven ? proven : player->claim[pile]]);
        joint = ", ";
    }
    for (int at = 0; at < table->weapon_count; at++)
        if (table->weapons[at].holder == seat) {
            text_addf(out, "%sholds %s", joint, HAVING[table->weapons[at].kind]);
            joint = ", ";
        }
    if (player->backs)
        text_addf(out, "%sbacks offer %d", joint, player->backs);
    text_add(out, "\n");
}

static void describe_own(const RobberyView *view, Text *out)
{
    const RobberySecrets *own = &view->own;
    if (!own->drew[PILE_JOB])
        return;
    text_addf(out, " You drew %s", HAVING[own->drew[PILE_JOB]]);
    if (own->drew[PILE_WEAPON])
        text_addf(out, " and %s", HAVING[own->drew[PILE_WEAPON]]);
    if (robbery_hidden_weapon(&view->table, view->seat, own))
        text_add(out, own->owned_up ? ", which is known" : ", which is secret");
    text_add(out, ".");
}

void robbery_describe(const RobberyView *view, const Cast *cast, Text *out)
{
    const RobberyTable *table = &view->table;
    text_addf(out, "The pot is %d.", table->pot);
    describe_own(view, out);
    text_add(out, "\n");
    for (Seat seat = 1; seat <= table->players; seat++)
        describe_seat(table, seat, cast, out);
    for (int at = 0; at < table->weapon_count; at++)
        if (table->weapons[at].holder == NO_SEAT)
            text_addf(out, "On the table: %s\n", HAVING[table->weapons[at].kind]);
    for (const Offer *offer = NULL; (offer = robbery_next_offer(table, offer));) {
        text_addf(out, "Offer %d, backed by %d of %d:", offer->id,
                  seats_count(robbery_backers(table, offer->id)), seats_count(table->alive));
        for (Seat seat = 1; seat <= table->players; seat++)
            text_addf(out, " %d", offer->shares[seat]);
        text_add(out, "\n");
    }
}
