#include "server/cantwin/deck_routes.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "games/cantwin/print/print.h"
#include "games/cantwin/study/report.h"
#include "sheet/csv_out.h"
#include "sheet/reading.h"
#include "sheet/shipped.h"

#include <stdio.h>
#include <string.h>

/* For each size of table. A game's cost grows with the square of the deck, so larger decks get fewer. */
enum { REPORT_GAMES = 4000, REPORT_FULL_DECK = 20 };

/* How an HTML form sends the same JSON. */
#define FORM_PREFIX "json="

typedef struct {
    json_t *body;
    Reading reading;
} PostedDeck;

static bool read_row(const json_t *json, TypedRow *row, char digits[static 8], Error *error)
{
    if (!json_is_object(json))
        return fail(error, "bad_value", "a row must be an object");
    int number;
    bool is_numeric = in_as_int(json_object_get(json, "number"), 0, MOST_NUMBER, &number);
    if (is_numeric) {
        snprintf(digits, 8, "%d", number);
        row->text[FIELD_NUMBER] = digits;
    }
    for (Field field = is_numeric ? FIELD_NAME : FIELD_NUMBER; field < FIELD_COUNT; field++)
        if (!in_string(json, FIELD_NAMES[field], &row->text[field], error))
            return false;
    return true;
}

static bool read_rows(const json_t *array, Reading *reading, Error *error)
{
    if (!json_is_array(array) || json_array_size(array) > READING_MOST_ROWS)
        return fail(error, "bad_value", "\"rows\" must be a list of at most %d rows", READING_MOST_ROWS);
    TypedRow rows[READING_MOST_ROWS] = {0};
    char digits[READING_MOST_ROWS][8];
    int count = (int)json_array_size(array);
    for (int i = 0; i < count; i++)
        if (!read_row(json_array_get(array, i), &rows[i], digits[i], error))
            return fail_at(error, "row %d", i + 1);
    deck_read_typed(rows, count, reading);
    return true;
}

/* End it with draft_free, after a failure too. */
static bool draft_read(const Request *request, PostedDeck *draft, Error *error)
{
    const char *text = text_string(&request->body);
    size_t skipped = strncmp(text, FORM_PREFIX, strlen(FORM_PREFIX)) == 0 ? strlen(FORM_PREFIX) : 0;
    *draft = (PostedDeck){.body = in_parse_object(text + skipped, request->body.length - skipped, error)};
    return draft->body && in_require(draft->body, "rows", error) &&
           read_rows(json_object_get(draft->body, "rows"), &draft->reading, error);
}

static bool draft_has_deck(const PostedDeck *draft, Error *error)
{
    if (!draft->reading.deck)
        reading_first_error(&draft->reading, error);
    return draft->reading.deck != NULL;
}

static void draft_free(PostedDeck *draft)
{
    json_decref(draft->body);
    reading_free(&draft->reading);
}

static void write_reading(const Reading *reading, Text *out)
{
    out_object(out, NULL);
    reading_write_json(reading, out);
    out_array(out, "parsed");
    for (int i = 0; i < reading->row_count; i++) {
        Rule rule;
        if (rule_parse(reading->rows[i].text[FIELD_RULE], &rule, &(Error){0}))
            rule_write_json(&rule, out, NULL);
        else
            out_null(out, NULL);
    }
    out_array_end(out);
    if (reading->deck)
        deck_write_json(reading->deck, out, "deck");
    else
        out_null(out, "deck");
    out_object_end(out);
}

static bool check_deck(Task *task, Error *error)
{
    PostedDeck draft;
    bool read = draft_read(task->request, &draft, error);
    if (read)
        write_reading(&draft.reading, &task->body);
    draft_free(&draft);
    return read;
}

void post_deck_check(const Call *call)
{
    task_start_light(call, check_deck);
}

/* A file that can't be read is an answer too: its problems say why. */
static void read_bytes(void (*reader)(const void *, size_t, Reading *), const Text *bytes, Text *out)
{
    Reading reading;
    reader(text_string(bytes), bytes->length, &reading);
    write_reading(&reading, out);
    reading_free(&reading);
}

void get_shipped_deck(const Call *call)
{
    Text csv = {0}, json = {0};
    Deck *deck = deck_shipped();
    csv_out_deck(&csv, deck);
    read_bytes(deck_read_csv, &csv, &json);
    answer_json(call->request, 200, &json);
    deck_release(deck);
    text_free(&csv);
}

bool read_deck_file(Task *task, Error *error)
{
    (void)error;
    read_bytes(deck_read, &task->request->body, &task->body);
    return true;
}

bool read_pasted_deck(Task *task, Error *error)
{
    (void)error;
    read_bytes(deck_read_pasted, &task->request->body, &task->body);
    return true;
}

bool make_deck_csv(Task *task, Error *error)
{
    PostedDeck draft;
    bool made = draft_read(task->request, &draft, error) && draft_has_deck(&draft, error);
    if (made)
        csv_out_deck(&task->body, draft.reading.deck);
    task->type = "text/csv; charset=utf-8";
    text_add(&task->headers, "Content-Disposition: attachment; filename=deck.csv\r\n");
    draft_free(&draft);
    return made;
}

static bool read_print(const json_t *body, DeckPrint *print, Error *error)
{
    int paper = PAPER_A4, flip = FLIP_LONG_EDGE;
    bool backs = true;
    *print = (DeckPrint){0};
    bool read = in_choice(body, "paper", PAPER_WORDS, &paper, error) &&
                in_choice(body, "flip", FLIP_WORDS, &flip, error) &&
                in_bool(body, "low_ink", &print->low_ink, error) && in_bool(body, "backs", &backs, error);
    print->paper = paper;
    print->flip = flip;
    print->no_backs = !backs;
    return read;
}

bool make_deck_pdf(Task *task, Error *error)
{
    PostedDeck draft;
    DeckPrint print;
    bool made = draft_read(task->request, &draft, error) && draft_has_deck(&draft, error) &&
                read_print(draft.body, &print, error) &&
                print_deck(draft.reading.deck, &print, &task->body, error);
    task->type = "application/pdf";
    text_add(&task->headers, "Content-Disposition: attachment; filename=deck.pdf\r\n");
    draft_free(&draft);
    return made;
}

static int games_for_report(const Deck *deck)
{
    int cards = deck->loot.count > REPORT_FULL_DECK ? deck->loot.count : REPORT_FULL_DECK;
    return REPORT_GAMES * REPORT_FULL_DECK * REPORT_FULL_DECK / (cards * cards) / 100 * 100;
}

bool make_deck_report(Task *task, Error *error)
{
    PostedDeck draft;
    bool made =
        draft_read(task->request, &draft, error) && draft_has_deck(&draft, error) &&
        cantwin_report_page(draft.reading.deck, games_for_report(draft.reading.deck), &task->body, error);
    task->type = "text/html; charset=utf-8";
    text_add(&task->headers,
             "Content-Security-Policy: default-src 'none'; style-src 'unsafe-inline'; "
             "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n");
    draft_free(&draft);
    return made;
}
