/* The deck editor's routes: see docs/editor.md. They keep no deck. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "game/record.h"
#include "games/cantwin/print/print.h"
#include "games/cantwin/study/report.h"
#include "server/cantwin/deck_lab.h"
#include "server/cantwin/review_routes.h"
#include "server/tasks.h"
#include "sheet/csv_out.h"
#include "sheet/reading.h"
#include "sheet/shipped.h"

#include <stdio.h>
#include <string.h>

enum { DECK_MOST_BODY = 256 << 10 };

/* For each size of table. A game's cost grows with the square of the deck, so larger decks get fewer. */
enum { REPORT_GAMES = 4000, REPORT_FULL_DECK = 20 };

/* How an HTML form sends the same JSON. */
#define FORM_PREFIX "json="

typedef struct {
    json_t *body;
    Reading reading;
} PostedDeck;

static bool read_other(const json_t *json, TypedRow *row, Error *error)
{
    json_t *other = json_object_get(json, "other");
    bool fine = !other || (json_is_object(other) && json_object_size(other) <= OTHERS_MOST_COLUMNS);
    for (void *at = json_object_iter(other); at; at = json_object_iter_next(other, at))
        fine = fine && json_is_string(json_object_iter_value(at));
    row->other = other;
    return fine ||
           fail(error, "bad_value", "\"other\" must be an object of at most %d strings", OTHERS_MOST_COLUMNS);
}

static bool read_row(const json_t *json, TypedRow *row, char digits[static FIELD_COUNT][8], Error *error)
{
    if (!json_is_object(json))
        return fail(error, "bad_value", "a row must be an object");
    for (Field field = 0; field < FIELD_COUNT; field++) {
        int number;
        if ((field == FIELD_NUMBER || field == FIELD_COPIES) &&
            in_as_int(json_object_get(json, FIELD_NAMES[field]), 0, MOST_NUMBER, &number)) {
            snprintf(digits[field], 8, "%d", number);
            row->text[field] = digits[field];
        } else if (!in_string(json, FIELD_NAMES[field], &row->text[field], error)) {
            return false;
        }
    }
    return read_other(json, row, error);
}

static bool read_rows(const json_t *array, Reading *reading, Error *error)
{
    if (!json_is_array(array) || json_array_size(array) > READING_MOST_ROWS)
        return fail(error, "bad_value", "\"rows\" must be a list of at most %d rows", READING_MOST_ROWS);
    TypedRow rows[READING_MOST_ROWS] = {0};
    char digits[READING_MOST_ROWS][FIELD_COUNT][8];
    int count = (int)json_array_size(array);
    for (int i = 0; i < count; i++)
        if (!read_row(json_array_get(array, i), &rows[i], digits[i], error))
            return fail_at(error, "row %d", i + 1);
    deck_read_typed(rows, count, reading);
    return true;
}

/* End it with posted_free, after a failure too. */
static bool posted_read(const Request *request, PostedDeck *posted, Error *error)
{
    const char *text = text_string(&request->body);
    size_t skipped = strncmp(text, FORM_PREFIX, strlen(FORM_PREFIX)) == 0 ? strlen(FORM_PREFIX) : 0;
    *posted = (PostedDeck){.body = in_parse_object(text + skipped, request->body.length - skipped, error)};
    return posted->body && in_require(posted->body, "rows", error) &&
           read_rows(json_object_get(posted->body, "rows"), &posted->reading, error);
}

static bool posted_has_deck(const PostedDeck *posted, Error *error)
{
    if (!posted->reading.deck)
        reading_first_error(&posted->reading, error);
    return posted->reading.deck != NULL;
}

static void posted_free(PostedDeck *posted)
{
    json_decref(posted->body);
    reading_free(&posted->reading);
}

static void write_captions(const Reading *reading, Text *out)
{
    out_array(out, "captions");
    for (int i = 0; i < reading->row_count; i++) {
        const char *typed = reading->rows[i].text[FIELD_RULE];
        Rule rule;
        Text caption = {0};
        if (rule_parse(typed, &rule, &(Error){0}))
            rule_caption(&rule, typed, &caption);
        out_string(out, NULL, text_string(&caption));
        text_free(&caption);
    }
    out_array_end(out);
}

/* Adds its keys to an open object. */
static void add_reading(const Reading *reading, Text *out)
{
    reading_write_json(reading, out);
    out_array(out, "parsed");
    for (int i = 0; i < reading->row_count; i++) {
        Rule rule;
        RuleContext context = reading_context(reading, i + 1);
        if (rule_parse(reading->rows[i].text[FIELD_RULE], &rule, &(Error){0}))
            rule_write_json(&rule, &context, out, NULL);
        else
            out_null(out, NULL);
    }
    out_array_end(out);
    write_captions(reading, out);
    if (reading->deck)
        deck_write_json(reading->deck, out, "deck");
    else
        out_null(out, "deck");
}

static void write_reading(const Reading *reading, Text *out)
{
    out_object(out, NULL);
    add_reading(reading, out);
    out_object_end(out);
}

static bool check_deck(Task *task, Error *error)
{
    PostedDeck posted;
    out_object(&task->body, NULL);
    bool read = posted_read(task->request, &posted, error) &&
                lab_write_figures(posted.reading.deck, posted.body, &task->body, error);
    add_reading(&posted.reading, &task->body);
    out_object_end(&task->body);
    posted_free(&posted);
    return read;
}

static void post_deck_check(const Call *call)
{
    task_start_light(call, check_deck);
}

static void post_deck_balance(const Call *call)
{
    PostedDeck posted;
    Error error;
    if (!posted_read(call->request, &posted, &error) || !posted_has_deck(&posted, &error) ||
        !lab_start_balancing(call, &posted.reading, posted.body, &error))
        request_refuse(call->request, 400, &error);
    posted_free(&posted);
}

/* A file that can't be read is an answer too: its problems say why. */
static void read_bytes(void (*reader)(const void *, size_t, Reading *), const Text *bytes, Text *out)
{
    Reading reading;
    reader(text_string(bytes), bytes->length, &reading);
    write_reading(&reading, out);
    reading_free(&reading);
}

static void answer_built_in(const Call *call, const char *name)
{
    Text json = {0};
    Reading reading;
    deck_read_built_in(name, &reading);
    write_reading(&reading, &json);
    answer_json(call->request, 200, &json);
    reading_free(&reading);
}

static void get_shipped_deck(const Call *call)
{
    answer_built_in(call, "shipped");
}

static void get_patterns_deck(const Call *call)
{
    answer_built_in(call, "patterns");
}

static bool read_deck_file(Task *task, Error *error)
{
    (void)error;
    read_bytes(deck_read, &task->request->body, &task->body);
    return true;
}

static bool read_pasted_deck(Task *task, Error *error)
{
    (void)error;
    read_bytes(deck_read_pasted, &task->request->body, &task->body);
    return true;
}

static bool make_deck_csv(Task *task, Error *error)
{
    PostedDeck posted;
    bool made = posted_read(task->request, &posted, error) && posted_has_deck(&posted, error);
    if (made)
        csv_out_reading(&task->body, &posted.reading, NULL);
    task->type = "text/csv; charset=utf-8";
    text_add(&task->headers, "Content-Disposition: attachment; filename=deck.csv\r\n");
    posted_free(&posted);
    return made;
}

static bool read_print(const json_t *body, DeckPrint *print, Error *error)
{
    int paper = PAPER_A4, flip = FLIP_LONG_EDGE, language = LANGUAGE_ENGLISH;
    bool backs = true;
    *print = (DeckPrint){0};
    bool read = in_choice(body, "paper", PAPER_WORDS, &paper, error) &&
                in_choice(body, "language", LANGUAGE_WORDS, &language, error) &&
                in_choice(body, "flip", FLIP_WORDS, &flip, error) &&
                in_bool(body, "low_ink", &print->low_ink, error) && in_bool(body, "backs", &backs, error);
    print->paper = paper;
    print->flip = flip;
    print->language = language;
    print->no_backs = !backs;
    return read;
}

static bool make_deck_pdf(Task *task, Error *error)
{
    PostedDeck posted;
    DeckPrint print;
    bool made = posted_read(task->request, &posted, error) && posted_has_deck(&posted, error) &&
                read_print(posted.body, &print, error) &&
                print_deck(posted.reading.deck, &print, &task->body, error);
    task->type = "application/pdf";
    text_add(&task->headers, "Content-Disposition: attachment; filename=deck.pdf\r\n");
    posted_free(&posted);
    return made;
}

static int games_for_report(const Deck *deck)
{
    int cards = deck->loot.count > REPORT_FULL_DECK ? deck->loot.count : REPORT_FULL_DECK;
    return REPORT_GAMES * REPORT_FULL_DECK * REPORT_FULL_DECK / (cards * cards) / 100 * 100;
}

static bool make_deck_report(Task *task, Error *error)
{
    PostedDeck posted;
    bool made =
        posted_read(task->request, &posted, error) && posted_has_deck(&posted, error) &&
        cantwin_report_page(posted.reading.deck, games_for_report(posted.reading.deck), &task->body, error);
    task->type = "text/html; charset=utf-8";
    text_add(&task->headers,
             "Content-Security-Policy: default-src 'none'; style-src 'unsafe-inline'; "
             "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n");
    posted_free(&posted);
    return made;
}

const Route cantwin_routes[] = {
    {METHOD_GET, "/api/games/*/review", get_game_review},
    {METHOD_POST, "/api/review", post_review, RECORD_MOST_BYTES},
    {METHOD_GET, "/editor", get_page},
    {METHOD_GET, "/api/decks/shipped", get_shipped_deck},
    {METHOD_GET, "/api/decks/patterns", get_patterns_deck},
    {METHOD_POST, "/api/decks/balance", post_deck_balance, DECK_MOST_BODY},
    {METHOD_POST, "/api/decks/check", post_deck_check, DECK_MOST_BODY},
    {METHOD_POST, "/api/decks/read", .most_body = SHEET_MOST_BYTES, .work = read_deck_file},
    {METHOD_POST, "/api/decks/paste", .most_body = DECK_MOST_BODY, .work = read_pasted_deck},
    {METHOD_POST, "/api/decks/csv", .most_body = DECK_MOST_BODY, .work = make_deck_csv},
    {METHOD_POST, "/api/decks/pdf", .most_body = DECK_MOST_BODY, .work = make_deck_pdf},
    {METHOD_POST, "/api/decks/report", .most_body = DECK_MOST_BODY, .work = make_deck_report},
    {0},
};
