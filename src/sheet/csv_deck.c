/* Writes a reading back as CSV. */
#include "sheet/csv_out.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    bool has[FIELD_COUNT];
    json_t *others; /* their headings are its keys */
} Columns;

static Columns columns_of(const Reading *reading)
{
    Columns columns = {.others = json_object()};
    for (const CardRow *row = reading->rows; row < reading->rows + reading->row_count; row++) {
        for (Field field = 0; field < FIELD_COUNT; field++)
            columns.has[field] |= field < FIELD_CORE_COUNT || *row->text[field];
        if (row->other)
            json_object_update_missing(columns.others, row->other);
    }
    return columns;
}

/* With no `other`, the other cells are empty. */
static void write_row(Text *out, const Columns *columns, const char *const *text, const json_t *other)
{
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (columns->has[field])
            csv_out_text(out, text[field]);
    for (void *at = json_object_iter(columns->others); at; at = json_object_iter_next(columns->others, at)) {
        const char *heading = json_object_iter_key(at);
        const char *cell = text == FIELD_NAMES ? heading : json_string_value(json_object_get(other, heading));
        csv_out_verbatim(out, cell ? cell : "");
    }
    csv_out_end_row(out);
}

/* Writes the first of `cards`, with the copies after it that have the same rule, and returns the rest. */
static CardSet write_copies(Text *out, const Columns *columns, const CardRow *row, const Deck *deck,
                            CardSet cards)
{
    const CardText *first = &deck->cards[cards_first(cards)];
    int count = 0;
    for (; cards && strcmp(deck->cards[cards_first(cards)].rule, first->rule) == 0; cards &= cards - 1)
        count++;
    char number[16], copies[16];
    snprintf(number, sizeof number, "%d", first->number);
    snprintf(copies, sizeof copies, "%d", count);
    const char *text[FIELD_COUNT] = {number,
                                     first->name,
                                     first->rule,
                                     row->text[FIELD_TEXT],
                                     row->text[FIELD_FLAVOUR],
                                     row->text[FIELD_ART],
                                     *row->text[FIELD_COPIES] ? copies : ""};
    if (strcmp(first->rule, row->text[FIELD_RULE]) != 0)
        text[FIELD_TEXT] = "";
    write_row(out, columns, text, row->other);
    return cards;
}

void csv_out_reading(Text *out, const Reading *reading, const Deck *changed)
{
    Columns columns = columns_of(reading);
    write_row(out, &columns, FIELD_NAMES, NULL);
    for (const CardRow *row = reading->rows; row < reading->rows + reading->row_count; row++) {
        if (!row->cards)
            write_row(out, &columns, (const char *const *)row->text, row->other);
        for (CardSet left = row->cards; left;)
            left = write_copies(out, &columns, row, changed ? changed : reading->deck, left);
    }
    json_decref(columns.others);
    csv_out_finish(out);
}
