#include "base/memory.h"
#include "games/robbery/rules/robbery.h"
#include "games/robbery/words/story.h"

static const char *const HAVING[] = {
    [SLIP_SUCCESS] = STORY_DREW_SUCCESS, [SLIP_FAILURE] = STORY_DREW_FAILURE, [SLIP_GUN] = STORY_DREW_GUN,
    [SLIP_KNIFE] = STORY_DREW_KNIFE,     [SLIP_NOTHING] = STORY_DREW_NOTHING,
};

static const char *const SAYING[STATEMENT_KINDS] = {"threatens", "promises peace to", "accuses"};

static Text the_weapon(Slip kind)
{
    return blank_word(kind == SLIP_GUN ? STORY_THE_GUN : STORY_THE_KNIFE);
}

/* What a screen shows on the table, and a story in text has to say. */
static Text detail_of(const RobberyTable *table, const RobberyEvent *event, const Cast *cast)
{
    const RobberyOptions *options = &table->options;
    Text detail = {0};
    if (event->verb == ROBBERY_JOBS) {
        text_addf(&detail, ", and %d goes on the table", table->pot);
    } else if (event->verb == ROBBERY_WEAPONS) {
        text_addf(&detail, ", from %d with %d gun%s and %d kni%s among them", options->slips, options->guns,
                  options->guns == 1 ? "" : "s", options->knives, options->knives == 1 ? "fe" : "ves");
    } else {
        int told = 0;
        text_add(&detail, ": ");
        FOR_EACH_SEAT (seat, table->alive) {
            text_add_list_joint(&detail, told++, seats_count(table->alive));
            text_addf(&detail, "%d to ", table->player[event->seat].offer.shares[seat]);
            tell_seat(cast, seat, &detail);
        }
    }
    return detail;
}

static Text attack_sentence(const RobberyEvent *event, const Cast *cast)
{
    Text name = blank_seat(cast, event->seat), target = blank_seat(cast, event->target);
    bool shoots = event->verb == ROBBERY_SHOOT;
    if (event->verb != ROBBERY_COIN && event->hit)
        return (shoots ? story_shoots : story_stabs)(name, target);
    Text side = blank_word(SIDE_WORDS[event->side]);
    if (event->verb != ROBBERY_COIN)
        return (shoots ? story_shoots_at : story_stabs_at)(name, target, side);
    return event->hit ? story_right_call(name, target, side)
                      : story_wrong_call(name, target, side, the_weapon(event->slip));
}

static Text event_sentence(const RobberyTable *table, const RobberyEvent *event, const Cast *cast)
{
    Seat seat = event->seat;
    switch (event->verb) {
    case ROBBERY_JOBS: return story_jobs(detail_of(table, event, cast));
    case ROBBERY_WEAPONS: return story_weapons(detail_of(table, event, cast));
    case ROBBERY_TIME: return blank_word(STORY_TIME);
    case ROBBERY_CLAIM: return story_claims(blank_seat(cast, seat), blank_word(HAVING[event->slip]));
    case ROBBERY_SHOW:
        return (pile_of(event->slip) == PILE_JOB ? story_shows_job : story_shows_weapon)(
            blank_seat(cast, seat), blank_word(SLIP_WORDS[event->slip]));
    case ROBBERY_TAKE: return story_takes(blank_seat(cast, seat), the_weapon(event->slip));
    case ROBBERY_OFFER:
        return story_offers(blank_seat(cast, seat), blank_number(event->offer),
                            detail_of(table, event, cast));
    case ROBBERY_BACK: return story_backs(blank_seat(cast, seat), blank_number(event->offer));
    case ROBBERY_UNBACK: return story_unbacks(blank_seat(cast, seat), blank_number(event->offer));
    case ROBBERY_THREATEN: return story_threatens(blank_seat(cast, seat), blank_seat(cast, event->target));
    case ROBBERY_PROMISE: return story_promises(blank_seat(cast, seat), blank_seat(cast, event->target));
    case ROBBERY_ACCUSE: return story_accuses(blank_seat(cast, seat), blank_seat(cast, event->target));
    case ROBBERY_SHOOT:
    case ROBBERY_STAB:
    case ROBBERY_COIN: break;
    }
    return attack_sentence(event, cast);
}

static void tell_own_draw(const RobberyView *view, Pile pile, const Cast *cast, Text *out)
{
    tell_seat(cast, view->seat, out);
    text_addf(out, " draws \"%s\".\n", SLIP_WORDS[view->own.drew[pile]]);
}

static void tell_elimination(const RobberyTable *before, const RobberyTable *after, const RobberyEvent *event,
                             const Cast *cast, Text *out)
{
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

/* "+15", "-4" or "0" */
static void tell_net(int net, Text *out)
{
    text_addf(out, "%s%d", net > 0 ? "+" : "", net);
}

static void tell_nets(const RobberyTable *table, const int shares[MOST_SEATS + 1], const Cast *cast,
                      Text *out)
{
    Settlement settlement = robbery_settle(table, shares);
    text_add(out, "Net of stakes: ");
    for (Seat seat = 1; seat <= table->players; seat++) {
        text_add(out, seat > 1 ? ", " : "");
        tell_seat(cast, seat, out);
        text_add(out, " ");
        tell_net(settlement.net[seat], out);
    }
    text_add(out, ".\n");
}

/* A record from before there was `talk` or `shares` is told as it always was. */
static bool tells_nets(const RobberyTable *table)
{
    return table->options.talk || table->options.payout == PAYOUT_SHARES;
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
    if (robbery_breaks_even(table, deal->shares)) {
        text_add(out, "It is an even split. " STORY_EVEN "\n");
        return;
    }
    bool several = seats_count(table->winners) > 1;
    tell_seats(cast, table->winners, out);
    text_addf(out, " %s with the largest share, %d, ", several ? "win" : "wins", largest);
    if (table->options.payout == PAYOUT_RETURNED)
        text_add(out, "but at this table all the money goes back.\n");
    else if (table->options.payout == PAYOUT_SHARES)
        text_add(out, "and everybody keeps their share. Any rest goes back to where it came from.\n");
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

static void tell_conduct(const RobberyView *view, Seat seat, const Cast *cast, Text *out)
{
    const RobberyPlayer *player = &view->table.player[seat];
    const struct {
        SeatSet targets;
        Text (*sentence)(Text name, Text targets);
    } deeds[] = {{player->conduct.carried_out, story_carried_out},
                 {robbery_bluffed(player, view->drew[seat]), story_bluffed},
                 {player->conduct.betrayed, story_broke_promise}};
    for (int i = 0; i < COUNT_OF(deeds); i++)
        if (deeds[i].targets)
            sentence_add(out, "    ",
                         deeds[i].sentence(blank_seat(cast, seat), blank_seats(cast, deeds[i].targets)),
                         "\n");
}

void robbery_tell(const RobberyView *before, const RobberyView *after, const Cast *cast, Text *out)
{
    const RobberyTable *table = &after->table;
    const RobberyEvent *event = robbery_event(table, table->event_count);
    sentence_add(out, "", event_sentence(table, event, cast), "\n");
    if ((event->verb == ROBBERY_JOBS || event->verb == ROBBERY_WEAPONS) && after->seat != SPECTATOR)
        tell_own_draw(after, event->verb == ROBBERY_JOBS ? PILE_JOB : PILE_WEAPON, cast, out);
    if (event->verb == ROBBERY_OFFER && tells_nets(table) && !robbery_is_over(table)) {
        text_add(out, "  ");
        tell_nets(table, table->player[event->seat].offer.shares, cast, out);
    }
    if (event->hit)
        tell_elimination(&before->table, table, event, cast, out);
    if (!robbery_is_over(table))
        return;
    text_add(out, "\nThe end\n");
    for (Seat seat = 1; seat <= table->players; seat++) {
        tell_truth(after, seat, cast, out);
        tell_conduct(after, seat, cast, out);
    }
    if (table->options.bank)
        text_addf(out, "  The bank gets %d back.\n", table->bank_refund);
    tell_winners(table, cast, out);
    if (tells_nets(table) && table->deal && !robbery_breaks_even(table, robbery_agreed_shares(table)))
        tell_nets(table, robbery_agreed_shares(table), cast, out);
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
    for (Statement kind = SAYS_THREAT; kind < STATEMENT_KINDS; kind++)
        if (player->says[kind]) {
            text_addf(out, "%s%s ", joint, SAYING[kind]);
            tell_seat(cast, player->says[kind], out);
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

static void describe_nets(const RobberyTable *table, const Offer *offer, Text *out)
{
    if (robbery_breaks_even(table, offer->shares)) {
        text_add(out, ". " STORY_EVEN "\n");
        return;
    }
    Settlement settlement = robbery_settle(table, offer->shares);
    text_add(out, "; net");
    for (Seat seat = 1; seat <= table->players; seat++) {
        text_add(out, " ");
        tell_net(settlement.net[seat], out);
    }
    text_add(out, "\n");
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
        describe_nets(table, offer, out);
    }
}
