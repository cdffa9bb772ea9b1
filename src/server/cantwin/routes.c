/* The deck editor's page, and its PDF. Its other routes are services. */
#include "base/json_in.h"
#include "games/cantwin/print/print.h"
#include "server/tasks.h"
#include "service/cantwin/posted_deck.h"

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
    bool made = posted_read(task->input, &posted, error) && posted_has_deck(&posted, error) &&
                read_print(posted.body, &print, error) &&
                print_deck(posted.reading.deck, &print, &task->body, error);
    task->type = "application/pdf";
    text_add(&task->headers, "Content-Disposition: attachment; filename=deck.pdf\r\n");
    posted_free(&posted);
    return made;
}

static void post_deck_pdf(const Call *call)
{
    task_start(call, make_deck_pdf, EFFORT_LONG);
}

const Route cantwin_routes[] = {
    {METHOD_GET, "/editor", get_page},
    {METHOD_POST, "/api/decks/pdf", post_deck_pdf, DECK_MOST_BODY},
    {0},
};
