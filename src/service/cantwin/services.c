/* A game's review, and the deck editor's routes: see docs/editor.md. They keep no deck. */
#include "base/json_out.h"
#include "game/record.h"
#include "games/cantwin/review/review.h"
#include "games/cantwin/study/report.h"
#include "games/games.h"
#include "service/cantwin/deck_lab.h"
#include "service/cantwin/posted_deck.h"
#include "sheet/csv_out.h"
#include "sheet/shipped.h"

/* For each size of table. A game's cost grows with the square of the deck, so larger decks get fewer. */
enum { REPORT_GAMES = 4000, REPORT_FULL_DECK = 20 };

static bool write_review(Task *task, Error *error)
{
    int seat = 1;
    Match match;
    if (!query_int(task, "seat", MOST_SEATS, &seat, error) ||
        !record_read(text_string(task->input), task->input->length, GAMES, &match, error))
        return false;
    Review review;
    bool made = review_make(&review, &match, seat, error);
    if (made)
        review_write_json(&review, &task->body);
    match_free(&match);
    return made;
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
    bool read = posted_read(task->input, &posted, error) &&
                lab_write_figures(posted.reading.deck, posted.body, &task->body, error);
    add_reading(&posted.reading, &task->body);
    out_object_end(&task->body);
    posted_free(&posted);
    return read;
}

/* A file that can't be read is an answer too: its problems say why. */
static void read_bytes(void (*reader)(const void *, size_t, Reading *), const Text *bytes, Text *out)
{
    Reading reading;
    reader(text_string(bytes), bytes->length, &reading);
    write_reading(&reading, out);
    reading_free(&reading);
}

static void read_built_in(const char *name, Text *out)
{
    Reading reading;
    deck_read_built_in(name, &reading);
    write_reading(&reading, out);
    reading_free(&reading);
}

static bool read_shipped_deck(Task *task, Error *error)
{
    (void)error;
    read_built_in("shipped", &task->body);
    return true;
}

static bool read_patterns_deck(Task *task, Error *error)
{
    (void)error;
    read_built_in("patterns", &task->body);
    return true;
}

static bool read_deck_file(Task *task, Error *error)
{
    (void)error;
    read_bytes(deck_read, task->input, &task->body);
    return true;
}

static bool read_pasted_deck(Task *task, Error *error)
{
    (void)error;
    read_bytes(deck_read_pasted, task->input, &task->body);
    return true;
}

static bool make_deck_csv(Task *task, Error *error)
{
    PostedDeck posted;
    bool made = posted_read(task->input, &posted, error) && posted_has_deck(&posted, error);
    if (made)
        csv_out_reading(&task->body, &posted.reading, NULL);
    task->type = "text/csv; charset=utf-8";
    text_add(&task->headers, "Content-Disposition: attachment; filename=deck.csv\r\n");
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
        posted_read(task->input, &posted, error) && posted_has_deck(&posted, error) &&
        cantwin_report_page(posted.reading.deck, games_for_report(posted.reading.deck), &task->body, error);
    task->type = "text/html; charset=utf-8";
    text_add(&task->headers,
             "Content-Security-Policy: default-src 'none'; style-src 'unsafe-inline'; "
             "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n");
    posted_free(&posted);
    return made;
}

const Service cantwin_services[] = {
    {"/api/games/*/review", 0, write_review, EFFORT_QUICK},
    /* Anybody can make up records, so they must not hold up what the tables need. */
    {"/api/review", RECORD_MOST_BYTES, write_review, EFFORT_LONG},
    {"/api/decks/shipped", 0, read_shipped_deck, EFFORT_NONE},
    {"/api/decks/patterns", 0, read_patterns_deck, EFFORT_NONE},
    {"/api/decks/balance", DECK_MOST_BODY, .job = &BALANCING},
    {"/api/decks/check", DECK_MOST_BODY, check_deck, EFFORT_LIGHT},
    {"/api/decks/read", SHEET_MOST_BYTES, read_deck_file, EFFORT_LONG},
    {"/api/decks/paste", DECK_MOST_BODY, read_pasted_deck, EFFORT_LONG},
    {"/api/decks/csv", DECK_MOST_BODY, make_deck_csv, EFFORT_LONG},
    {"/api/decks/report", DECK_MOST_BODY, make_deck_report, EFFORT_LONG},
    {0},
};
