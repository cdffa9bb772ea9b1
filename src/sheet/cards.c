#include "sheet/cards.h"

#include "base/memory.h"
#include "deck/picture.h"
#include "sheet/fields.h"
#include "sheet/problems.h"

#include <string.h>

/* What could be made of a row. */
typedef struct {
    bool has_number, has_rule;
    bool shows[FIELD_COUNT]; /* of the text, the flavour and the art: it is fit for the card */
    int number, copies;
    Rule rule;
} RowReading;

static bool read_field(const CellRow *cells, Field field, CardRow *row, RowReading *draft, Error *error)
{
    const Cell *cell = &cells->cells[field];
    if (!field_text(cell, field, &row->text[field], error))
        return false;
    if (field == FIELD_NUMBER)
        return draft->has_number = field_number(cell, row->text[field], &draft->number, error);
    if (field == FIELD_NAME)
        return field_name(row->text[field], error);
    if (field == FIELD_COPIES)
        return field_copies(row->text[field], &draft->copies, error);
    if (field != FIELD_RULE)
        return draft->shows[field] = field_shown(row->text[field], field, error);
    bool decimal_commas = strchr(row->text[FIELD_NUMBER], ',');
    return draft->has_rule = field_rule(cell, row->text[field], decimal_commas, &draft->rule, error);
}

static void read_card(Reading *reading, int card, const CellRow *cells, RowReading *draft)
{
    CardRow *row = &reading->rows[card - 1];
    row->row = cells->cells[FIELD_NUMBER].row;
    Error error;
    draft->copies = 1;
    if (!read_field(cells, FIELD_COPIES, row, draft, &error))
        reading_note(reading, error_at(reading, card, FIELD_COPIES), &error);
    for (Field field = 0; field < FIELD_COPIES; field++) {
        /* A card with no copies may be unfinished. */
        if (read_field(cells, field, row, draft, &error) || draft->copies == 0)
            continue;
        if (field >= FIELD_CORE_COUNT)
            error_locate(&error, "left off the card");
        reading_note(reading, (field < FIELD_CORE_COUNT ? error_at : warning_at)(reading, card, field),
                     &error);
    }
    if (draft->copies == 0)
        draft->has_number = draft->has_rule = false;
    row->number = draft->has_number ? draft->number : -1;
    row->names_highest = draft->has_rule && rule_has(&draft->rule, TERM_HIGHEST);
    row->names_lowest = draft->has_rule && rule_has(&draft->rule, TERM_LOWEST);
}

static void check_size(Reading *reading, int count)
{
    Error error;
    if (count < DECK_LEAST_CARDS)
        error_set(&error, "deck_size", "a deck has %d to %d loot cards, and this has %d; add %d more",
                  DECK_LEAST_CARDS, DECK_MOST_CARDS, count, DECK_LEAST_CARDS - count);
    else if (count > DECK_MOST_CARDS)
        error_set(&error, "deck_size", "a deck has %d to %d loot cards, and this has %d; take out %d",
                  DECK_LEAST_CARDS, DECK_MOST_CARDS, count, count - DECK_MOST_CARDS);
    else
        return;
    reading_refuse(reading, &error);
}

/* `drafts` counts from 1, as cards do. */
static void find_bars(Reading *reading, const RowReading *drafts, int count)
{
    for (int card = 1; card <= count; card++) {
        const RowReading *own = &drafts[card];
        if (!own->has_rule || (!own->has_number && rule_needs_own(&own->rule)))
            continue;
        for (int other = 1; other <= count; other++)
            if (other != card && drafts[other].has_number &&
                rule_names(&own->rule, own->number, drafts[other].number))
                reading->rows[card - 1].bars |= CARD(other);
    }
}

static void warn_of_repeated_number(Reading *reading, const RowReading *drafts, int card)
{
    int first = 1;
    while (first < card && !(drafts[first].has_number && drafts[first].number == drafts[card].number))
        first++;
    if (first == card)
        return;
    Error warning;
    error_set(&warning, "repeated_number",
              "the number %d is repeated from row %d; change one, unless the two cards are meant to tie",
              drafts[card].number, reading->rows[first - 1].row);
    reading_note(reading, warning_at(reading, card, FIELD_NUMBER), &warning);
}

RuleContext reading_context(const Reading *reading, int card)
{
    RuleContext context = {reading->rows[card - 1].number < 0 ? 0 : reading->rows[card - 1].number};
    for (int other = 1; other <= reading->row_count && context.count < DECK_MOST_CARDS; other++)
        if (other != card && reading->rows[other - 1].number >= 0)
            context.others[context.count++] = reading->rows[other - 1].number;
    return context;
}

static void warn_of_ambiguous_rule(Reading *reading, const RowReading *draft, int card)
{
    RuleContext context = reading_context(reading, card);
    Error warning;
    if (draft->has_rule && rule_warns(&draft->rule, &context, &warning))
        reading_note(reading, warning_at(reading, card, FIELD_RULE), &warning);
}

static void warn_of_idle_rule(Reading *reading, const RowReading *draft, int card)
{
    const CardRow *row = &reading->rows[card - 1];
    if (row->bars || row->names_highest || row->names_lowest ||
        (draft->copies > 1 && rule_names(&draft->rule, draft->number, draft->number)))
        return;
    Error warning;
    error_set(&warning, "names_nothing", "the rule names nothing%s",
              draft->rule.term_count
                  ? " in this deck; check its numbers, since a rule never names its own card"
                  : "; give the card a rule, unless it is meant to be harmless");
    reading_note(reading, warning_at(reading, card, FIELD_RULE), &warning);
}

static bool name_alike(const Rule *one, const Rule *other, const RowReading *drafts, int count, int own)
{
    for (int card = 1; card <= count; card++) {
        int number = drafts[card].number;
        if (drafts[card].has_number && number != own &&
            rule_names(one, own, number) != rule_names(other, own, number))
            return false;
    }
    return rule_has(one, TERM_HIGHEST) == rule_has(other, TERM_HIGHEST) &&
           rule_has(one, TERM_LOWEST) == rule_has(other, TERM_LOWEST);
}

static void warn_of_words(Reading *reading, const RowReading *drafts, int card)
{
    char *const *text = reading->rows[card - 1].text;
    const RowReading *own = &drafts[card];
    Rule shown;
    Error warning;
    if (reading->has_decimal_commas && field_rule_may_be_decimal(text[FIELD_RULE], &warning))
        reading_note(reading, warning_at(reading, card, FIELD_RULE), &warning);
    if (own->shows[FIELD_ART] && picture_choice(text[FIELD_ART]) == PICTURE_UNKNOWN) {
        error_set(&warning, "unknown_art",
                  "\"%.60s\" is not a picture, and is left off the card; type a motif such as \"crown\", "
                  "\"none\", or the name of a PNG, JPEG or SVG file",
                  text[FIELD_ART]);
        reading_note(reading, warning_at(reading, card, FIELD_ART), &warning);
    }
    if (*text[FIELD_TEXT] && own->shows[FIELD_TEXT] && rule_parse(text[FIELD_TEXT], &shown, &warning) &&
        !name_alike(&shown, &own->rule, drafts, reading->row_count, own->number)) {
        error_set(&warning, "text_differs",
                  "the card shows \"%.60s\" but plays as \"%.60s\", which names other cards; mend one, or "
                  "rename the column if it holds your notes",
                  text[FIELD_TEXT], text[FIELD_RULE]);
        reading_note(reading, warning_at(reading, card, FIELD_TEXT), &warning);
    }
}

/* To win, a card needs a rival on top of another stack that does not name it and does not beat it. (Or no
 * rival with a stack at all, a freak that is left out of account.) Gives the reason why there is none. */
static const char *why_hopeless(const Loot *loot, Card card)
{
    CardSet all = loot_all(loot);
    CardSet friends = all & ~CARD(card);
    FOR_EACH_CARD (other, all)
        if (loot->bars[other] & CARD(card))
            friends &= ~CARD(other);
    if (loot_highest(loot, all) & CARD(card))
        friends &= ~loot->name_highest;
    if (loot_lowest(loot, all) & CARD(card))
        friends &= ~loot->name_lowest;
    if (!friends)
        return "every other card names it; take it out of some of their rules";
    FOR_EACH_CARD (rival, friends)
        if (loot->number[rival] <= loot->number[card] ||
            ((loot->name_highest | loot->name_lowest) & (friends | CARD(card)) & ~CARD(rival)) ||
            loot_named_by(loot, friends | CARD(card), CARD(rival)))
            return NULL;
    return "every other card names it or beats it; give it a rule that names higher cards";
}

static void warn_of_hopeless_cards(Reading *reading)
{
    const Loot *loot = &reading->deck->loot;
    for (int row = 1; row <= reading->row_count; row++) {
        Card card = cards_first(reading->rows[row - 1].cards);
        const char *reason = card ? why_hopeless(loot, card) : NULL;
        if (!reason)
            continue;
        Error warning;
        error_set(&warning, "never_wins", "the %d can never win against another stack, because %s",
                  loot->number[card], reason);
        reading_note(reading, warning_at(reading, row, FIELD_NUMBER), &warning);
    }
}

static void make_deck(Reading *reading, const RowReading *drafts)
{
    CardText cards[DECK_MOST_CARDS];
    int count = 0;
    for (int i = 0; i < reading->row_count; i++) {
        char *const *text = reading->rows[i].text;
        const RowReading *draft = &drafts[i + 1];
        for (int copy = 0; copy < draft->copies; copy++) {
            cards[count++] = (CardText){draft->number,
                                        text[FIELD_NAME],
                                        text[FIELD_RULE],
                                        .text = draft->shows[FIELD_TEXT] ? text[FIELD_TEXT] : NULL,
                                        .flavour = draft->shows[FIELD_FLAVOUR] ? text[FIELD_FLAVOUR] : NULL,
                                        .art = draft->shows[FIELD_ART] ? text[FIELD_ART] : NULL};
            reading->rows[i].cards |= CARD(count);
        }
    }
    Error error;
    reading->deck = deck_make(cards, count, &error);
    if (reading->deck)
        warn_of_hopeless_cards(reading);
    else
        reading_refuse(reading, &error);
}

void reading_take_cards(Reading *reading, const CellRow *rows, int count)
{
    RowReading *drafts = allocate((READING_MOST_ROWS + 1) * sizeof *drafts);
    reading->row_count = count < READING_MOST_ROWS ? count : READING_MOST_ROWS;
    bool all_numbered = count <= DECK_MOST_CARDS;
    int cards = count - reading->row_count;
    for (int card = 1; card <= reading->row_count; card++) {
        read_card(reading, card, &rows[card - 1], &drafts[card]);
        all_numbered = all_numbered && (drafts[card].has_number || drafts[card].copies == 0);
        cards += drafts[card].copies;
    }
    check_size(reading, count > READING_MOST_ROWS ? count : cards);
    find_bars(reading, drafts, count < DECK_MOST_CARDS ? count : DECK_MOST_CARDS);
    for (int card = 1; card <= reading->row_count; card++) {
        if (!drafts[card].has_number)
            continue;
        warn_of_repeated_number(reading, drafts, card);
        if (drafts[card].has_rule)
            warn_of_words(reading, drafts, card);
        warn_of_ambiguous_rule(reading, &drafts[card], card);
        if (drafts[card].has_rule && (all_numbered || drafts[card].rule.term_count == 0))
            warn_of_idle_rule(reading, &drafts[card], card);
    }
    if (!reading_has_errors(reading))
        make_deck(reading, drafts);
    free(drafts);
}

void deck_read_typed(const TypedRow *rows, int count, Reading *reading)
{
    *reading = (Reading){.column = {1, 2, 3, 4, 5, 6, 7}};
    CellRow cells[READING_MOST_ROWS];
    for (int i = 0; i < count && i < READING_MOST_ROWS; i++)
        for (int field = 0; field < FIELD_COUNT; field++) {
            const char *text = rows[i].text[field];
            cells[i].cells[field] = (Cell){i + 1, field + 1, CELL_TEXT, text ? text : ""};
        }
    reading_take_cards(reading, cells, count);
    for (int i = 0; i < reading->row_count; i++)
        reading->rows[i].other = json_deep_copy(rows[i].other);
}
