#include "games/cantwin/rules/cantwin.h"
#include "games/cantwin/words/story.h"

typedef struct {
    const CantWinTable *table;
    const Deck *deck;
    const Cast *cast;
    Text *out;
} Teller;

static void say(const Teller *teller, const char *words)
{
    text_add(teller->out, words);
}

static void say_seat(const Teller *teller, const char *before, Seat seat, const char *after)
{
    say(teller, before);
    tell_seat(teller->cast, seat, teller->out);
    say(teller, after);
}

static Text name_of(const Teller *teller, Seat seat)
{
    return blank_seat(teller->cast, seat);
}

static Text card_of(const Teller *teller, Card card)
{
    Text text = {0};
    if (card >= FIRST_GUN)
        return blank_word("a gun");
    deck_tell_card(teller->deck, card, &text);
    return text;
}

/* "Seat 2's 7 (Marked Bills)", for a loot card that was revealed. */
static Text played(const Teller *teller, Card card)
{
    const CantWinTable *table = teller->table;
    for (int turn = 0; turn < cantwin_turns_revealed(table); turn++) {
        SeatSet owner = cantwin_revealers(table, &table->turns[turn], CARD(card));
        if (owner)
            return story_owned(blank_seats(teller->cast, owner), card_of(teller, card));
    }
    return card_of(teller, card);
}

static Text list_of(const Teller *teller, CardSet cards, Text (*each)(const Teller *, Card))
{
    Text list = {0};
    int told = 0;
    FOR_EACH_CARD (card, cards) {
        text_add_list_joint(&list, told++, cards_count(cards));
        sentence_add(&list, "", each(teller, card), "");
    }
    return list;
}

static void say_card(const Teller *teller, Card card)
{
    sentence_add(teller->out, "", card_of(teller, card), "");
}

/* Under a heading. */
static void say_line(const Teller *teller, Text sentence)
{
    sentence_add(teller->out, "  ", sentence, "\n");
}

/* Gives each cause a line of its own with its rule. */
static void say_causes(const Teller *teller, CardSet causes)
{
    FOR_EACH_CARD (card, causes) {
        sentence_add(teller->out, "    ", story_by(played(teller, card)), "");
        text_addf(teller->out, ": \"%s\"\n", card_words(&teller->deck->cards[card]));
    }
}

static void tell_deal(const Teller *teller, const CantWinView *view)
{
    const CantWinTable *table = teller->table;
    text_addf(teller->out, "The cards are dealt, for %d turns.\n", table->turn_count);
    if (view->seat != SPECTATOR) {
        say_seat(teller, "", view->seat, " holds ");
        sentence_add(teller->out, "", list_of(teller, view->own.hand, card_of), ".\n");
    }
    if (table->dealt_extra) {
        tell_seats(teller->cast, table->dealt_extra, teller->out);
        say(teller, " must discard an extra card.\n");
    }
}

static void tell_discard(const Teller *teller, const CantWinView *before, const CantWinView *after)
{
    SeatSet still_to = after->table.phase == PHASE_DISCARD ? after->table.awaited : 0;
    Seat seat = seats_first(before->table.awaited & ~still_to);
    say_seat(teller, "", seat, " discards ");
    if (seat == after->seat)
        say_card(teller, after->own.discard);
    else
        say(teller, "a card, face down");
    say(teller, ".\n");
}

static void tell_reveal(const Teller *teller, int index)
{
    const CantWinTable *table = teller->table;
    sentence_add(teller->out, "\n", story_turn(blank_number(index + 1), blank_number(table->turn_count)),
                 "\n");
    for (Seat seat = 1; seat <= table->players; seat++)
        say_line(teller,
                 story_reveals(name_of(teller, seat), card_of(teller, table->turns[index].revealed[seat])));
}

static void tell_guns(const Teller *teller, const Turn *turn)
{
    SeatSet guns = cantwin_revealers(teller->table, turn, GUNS);
    FOR_EACH_SEAT (seat, guns) {
        Text name = name_of(teller, seat);
        Seat target = turn->target[seat];
        say_line(teller,
                 target ? story_shoots(name, played(teller, turn->revealed[target])) : story_holds(name));
    }
}

static void tell_knock_outs(const Teller *teller, const Turn *turn)
{
    if (!turn->knocked_out)
        say(teller, "  No card is knocked out.\n");
    FOR_EACH_CARD (card, turn->knocked_out) {
        say_line(teller, story_knocked_out(played(teller, card)));
        say_causes(teller, loot_naming(&teller->table->loot, turn->contest, turn->contest, card));
    }
}

static void tell_survivors(const Teller *teller, const Turn *turn)
{
    CardSet survivors = turn->contest & ~turn->knocked_out & ~turn->shot;
    say_line(teller,
             survivors ? story_stacked(list_of(teller, survivors, played)) : blank_word(STORY_NONE_STACKED));
}

static void tell_result(const Teller *teller, Seat seat)
{
    const CantWinTable *table = teller->table;
    Card top = table->top[seat];
    if (cantwin_ended_on_gun(table, seat)) {
        say_line(teller, story_ended_on_gun(name_of(teller, seat)));
    } else if (top == NO_CARD) {
        say_line(teller, story_no_stack(name_of(teller, seat)));
    } else if (cantwin_barred_by(table, top)) {
        say_line(teller, story_barred(played(teller, top)));
        say_causes(teller, cantwin_barred_by(table, top));
    } else {
        sentence_add(teller->out, "  ", played(teller, top), " can win.\n");
    }
}

static void tell_end(const Teller *teller, const CantWinView *view)
{
    const CantWinTable *table = teller->table;
    say(teller, "\n" STORY_THE_END "\n");
    FOR_EACH_SEAT (seat, table->dealt_extra)
        say_line(teller, story_had_discarded(name_of(teller, seat), card_of(teller, view->discards[seat])));
    for (Seat seat = 1; seat <= table->players; seat++)
        tell_result(teller, seat);
    if (!table->winners) {
        say(teller, "Nobody wins. The box did warn you.\n");
        return;
    }
    Text names = blank_seats(teller->cast, table->winners);
    Text number = blank_number(table->loot.number[table->top[seats_first(table->winners)]]);
    Text why = blank_word(", the highest number that can win.");
    bool shared = seats_count(table->winners) > 1;
    sentence_add(teller->out, "", (shared ? story_share_win : story_wins)(names, number, why), "\n");
}

void cantwin_tell(const CantWinView *before, const CantWinView *after, const Deck *deck, const Cast *cast,
                  Text *out)
{
    const CantWinTable *table = &after->table;
    const Teller teller = {table, deck, cast, out};
    const Turn *turn = &table->turns[before->table.turn];
    if (before->table.phase == PHASE_DEAL)
        tell_deal(&teller, after);
    if (before->table.phase == PHASE_DISCARD)
        tell_discard(&teller, before, after);
    if (cantwin_turns_revealed(table) > cantwin_turns_revealed(&before->table)) {
        tell_reveal(&teller, before->table.turn);
        if (table->guns_fire_after)
            tell_knock_outs(&teller, turn);
    }
    if (table->turn > before->table.turn) {
        tell_guns(&teller, turn);
        if (!table->guns_fire_after)
            tell_knock_outs(&teller, turn);
        tell_survivors(&teller, turn);
    }
    if (table->phase == PHASE_OVER)
        tell_end(&teller, after);
}

/* "top 7, barred by 12 and 3; under it 4 and 9": numbers alone, so that a seat takes one line. */
static void describe_stack(const Teller *teller, Seat seat)
{
    const CantWinTable *table = teller->table;
    Card top = table->top[seat];
    if (top == NO_CARD) {
        say(teller, "no stack");
        return;
    }
    text_addf(teller->out, "top %d", table->loot.number[top]);
    const CardSet lists[] = {cantwin_barred_by(table, top), table->stack[seat] & ~CARD(top)};
    const char *const leads[] = {", barred by ", "; under it "};
    for (int list = 0; list < 2; list++) {
        int told = 0;
        FOR_EACH_CARD (card, lists[list]) {
            say(teller, told ? "" : leads[list]);
            text_add_list_joint(teller->out, told++, cards_count(lists[list]));
            text_addf(teller->out, "%d", table->loot.number[card]);
        }
    }
}

static void describe_card(const Teller *teller, Card card)
{
    if (card >= FIRST_GUN) {
        say(teller, "  gun: shoot a card revealed with it; as your last card, it loses\n");
        return;
    }
    const char *rule = card_words(&teller->deck->cards[card]);
    CardSet barred_by = cantwin_barred_for_good_by(teller->table, card);
    say(teller, "  ");
    say_card(teller, card);
    if (teller->table->loot.number[card] != card)
        text_addf(teller->out, ", id %d", card);
    text_addf(teller->out, ": %s", rule[0] ? rule : "no rule");
    if (barred_by)
        text_addf(teller->out, " [barred by %d]", teller->table->loot.number[cards_first(barred_by)]);
    say(teller, "\n");
}

void cantwin_describe(const CantWinView *view, const Deck *deck, const Cast *cast, Text *out)
{
    static const char *const awaited_to[PHASE_OVER + 1] = {
        [PHASE_DISCARD] = " (to discard)", [PHASE_PICK] = " (to pick)", [PHASE_AIM] = " (to aim)"};
    const CantWinTable *table = &view->table;
    const Teller teller = {table, deck, cast, out};
    if (table->phase != PHASE_DEAL && table->phase != PHASE_OVER)
        sentence_add(out, "", story_turn(blank_number(table->turn + 1), blank_number(table->turn_count)),
                     "\n");
    for (Seat seat = 1; seat <= table->players; seat++) {
        text_addf(out, "%3d ", seat);
        say_seat(&teller, "", seat, table->awaited & SEAT(seat) ? awaited_to[table->phase] : "");
        say(&teller, ": ");
        describe_stack(&teller, seat);
        say(&teller, "\n");
    }
    if (view->own.pick) {
        say(&teller, "Your pick:\n");
        describe_card(&teller, view->own.pick);
    }
    if (view->own.hand)
        say(&teller, "Your hand:\n");
    FOR_EACH_CARD (card, view->own.hand)
        describe_card(&teller, card);
}
