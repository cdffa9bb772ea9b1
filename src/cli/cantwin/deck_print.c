#include "base/memory.h"
#include "base/words.h"
#include "cli/deck_file.h"
#include "cli/destination.h"
#include "cli/print_flags.h"
#include "games/cantwin/print/print.h"
#include "os/files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A sheet of ten columns stays within the 4096 pixels that tabletop programs ask for. */
enum { LEAST_DPI = 30, CARD_DPI = 300, CARD_MOST_DPI = 1200, SHEET_DPI = 160, SHEET_MOST_DPI = 300 };

/* In the order of their values, from FACE_GUN. */
static const char *const FACE_WORDS[] = {"gun", "facing-left", "facing-right", "back", NULL};

typedef struct {
    const Args *args;
    const char *output;
    const char *card; /* NULL for the whole deck in one file */
    DeckPrint pages;
    PicturePrint picture;
} PrintJob;

static bool wants_every_card(const PrintJob *job)
{
    return job->card && strcmp(job->card, "all") == 0;
}

static bool wants_pages(const PrintJob *job)
{
    return !job->card && job->picture.format == FORMAT_PDF;
}

/* Returns what follows the length, or NULL when there is none in the range. */
static const char *read_length(const char *text, double least, double most, double *length)
{
    char *end;
    *length = strtod(text, &end);
    if (end == text || isnan(*length) || *length < least || *length > most)
        return NULL;
    return strncmp(end, "mm", 2) == 0 ? end + 2 : end;
}

static bool read_bleed(const Args *args, double *bleed, Error *error)
{
    const char *rest = read_length(args_text(args, "bleed", "0"), 0, PRINT_MOST_BLEED, bleed);
    return (rest && !*rest) ||
           fail(error, "usage", "--bleed takes 0 to %d millimetres, as in --bleed 3", PRINT_MOST_BLEED);
}

static bool read_offset(const Args *args, DeckPrint *pages, Error *error)
{
    const int most = PRINT_MOST_OFFSET;
    const char *rest = read_length(args_text(args, "offset", "0"), -most, most, &pages->offset_right);
    if (rest && *rest == ',')
        rest = read_length(rest + 1, -most, most, &pages->offset_down);
    return (rest && !*rest) ||
           fail(error, "usage",
                "--offset takes millimetres right and down, each -%d to %d, as in --offset 1,-0.5", most,
                most);
}

static bool read_format(const Args *args, PrintJob *job, Error *error)
{
    int format = wants_every_card(job) ? FORMAT_PNG : FORMAT_PDF;
    const char *name = strrchr(job->output, '/'), *ending = strrchr(name ? name : job->output, '.');
    if (ending && !wants_every_card(job) && !args_has(args, "format")) {
        format = format_by_ending(ending, FORMAT_WORDS);
        if (format < 0)
            return fail(error, "usage", "can't write a %s file; end the name in .pdf, .png or .svg", ending);
    }
    bool known = args_choice(args, "format", FORMAT_WORDS, &format, error);
    job->picture.format = format;
    return known;
}

/* A flag that would do nothing is a mistake that the user would otherwise find on paper. */
static bool refuse_idle_flags(const Args *args, const PrintJob *job, Error *error)
{
    const char *page_flags[] = {"paper", "no-backs", "flip", "offset"};
    for (int i = 0; i < COUNT_OF(page_flags); i++)
        if (!wants_pages(job) && args_has(args, page_flags[i]))
            return fail(error, "usage", "--%s is only for the PDF of a whole deck", page_flags[i]);
    if (args_has(args, "dpi") && job->picture.format != FORMAT_PNG)
        return fail(error, "usage", "--dpi is only for PNG");
    if (args_has(args, "bleed") && !job->card && !wants_pages(job))
        return fail(error, "usage",
                    "a sheet for virtual tabletops has no bleed; add --card all for single cards");
    return true;
}

static bool read_output(const Args *args, PrintJob *job, Error *error)
{
    if (!wants_every_card(job))
        return output_from_args(args, FORMAT_WORDS, &job->output, error);
    job->output = args_text(args, "output", "");
    return (*job->output && strcmp(job->output, "-") != 0) ||
           fail(error, "usage", "--card all writes many files, so -o must name a folder");
}

static bool read_job(const Args *args, PrintJob *job, Error *error)
{
    *job = (PrintJob){args, .card = args_text(args, "card", NULL)};
    int flip = FLIP_LONG_EDGE, dpi = job->card ? CARD_DPI : SHEET_DPI;
    if (!read_output(args, job, error) || !read_format(args, job, error) ||
        !refuse_idle_flags(args, job, error) || !paper_from_args(args, &job->pages.paper, error) ||
        !read_bleed(args, &job->pages.bleed, error) || !read_offset(args, &job->pages, error) ||
        !args_choice(args, "flip", FLIP_WORDS, &flip, error) ||
        !args_int(args, "dpi", LEAST_DPI, job->card ? CARD_MOST_DPI : SHEET_MOST_DPI, &dpi, error))
        return false;
    job->pages.flip = flip;
    job->pages.no_backs = args_has(args, "no-backs");
    job->pages.low_ink = job->picture.low_ink = args_has(args, "low-ink");
    job->picture.bleed = job->pages.bleed;
    job->picture.dots_per_inch = dpi;
    return true;
}

static bool find_face(const Deck *deck, const char *word, Face *face, Error *error)
{
    uint64_t id = 0;
    int index = word_index(word, FACE_WORDS);
    if (index < 0 && (!word_to_number(word, deck->loot.count, &id) || id == 0))
        return fail(error, "usage",
                    "--card takes a place in the deck (1 to %d), gun, facing-left, facing-right, back or all",
                    deck->loot.count);
    *face = index < 0 ? (Face)id : FACE_GUN + index;
    return true;
}

static bool write_one_file(const PrintJob *job, const Deck *deck, Error *error)
{
    Text file = {0};
    Face face;
    bool drawn = job->card ? find_face(deck, job->card, &face, error) &&
                                 print_card(deck, face, &job->picture, &file, error)
                 : wants_pages(job) ? print_deck(deck, &job->pages, &file, error)
                                    : print_tabletop_sheet(deck, &job->picture, &file, error);
    bool written = drawn && file_write(job->output, file.bytes, file.length, error);
    text_free(&file);
    if (written && !job->card && !wants_pages(job)) {
        TabletopSheet sheet = tabletop_sheet(deck);
        fprintf(stderr, "%d columns, %d rows, %d cards; the last cell is the back\n", sheet.columns,
                sheet.rows, sheet.cards);
    }
    return written;
}

static void name_file(const PrintJob *job, Face face, Text *path)
{
    if (face < FACE_GUN)
        text_addf(path, "%s/%02d", job->output, face);
    else
        text_addf(path, "%s/%s", job->output, FACE_WORDS[face - FACE_GUN]);
    text_addf(path, ".%s", FORMAT_WORDS[job->picture.format]);
}

/* All are drawn before any is written, so that a card that can't be printed leaves nothing behind. */
static bool write_every_card(const PrintJob *job, const Deck *deck, Error *error)
{
    Text paths[FACE_BACK] = {0}, files[FACE_BACK] = {0};
    int count = 0;
    bool fine = true;
    for (Face face = 1; fine && face <= FACE_BACK; face = face == deck->loot.count ? FACE_GUN : face + 1) {
        name_file(job, face, &paths[count]);
        fine = destination_spares_inputs(job->args, paths[count].bytes, error) &&
               print_card(deck, face, &job->picture, &files[count], error);
        count++;
    }
    fine = fine && folder_make_public(job->output, error);
    for (int i = 0; i < count; i++) {
        fine = fine && file_write(paths[i].bytes, files[i].bytes, files[i].length, error);
        text_free(&paths[i]);
        text_free(&files[i]);
    }
    return fine;
}

static int run(const Args *args)
{
    Error error;
    PrintJob job;
    const char *input = args->operand_count ? args->operands[0] : NULL;
    Deck *deck = read_job(args, &job, &error) ? deck_from_path(input, &error) : NULL;
    bool written = deck && (wants_every_card(&job) ? write_every_card : write_one_file)(&job, deck, &error);
    deck_release(deck);
    return written ? EXIT_DONE : report(args, &error);
}

const Command deck_print_command = {
    .name = "deck print",
    .operands = "[FILE]",
    .summary = "Make a print-and-play PDF, or pictures of the cards",
    .details =
        "A PDF holds the loot, two guns and two facing cards at 63 x 88 mm, their backs, and the rules. "
        "Print it at actual size. With no FILE it is the shipped deck.\n"
        "A PNG or SVG is one sheet of all cards for a virtual tabletop, or with --card a single card.\n"
        "For The Robbery's slips and play money, see \"divvy kit\".",
    .flags =
        (const Flag[]){
            {"output", 'o', "FILE", "where to write; its ending chooses the format"},
            {"format", 0, "pdf|png|svg", "the format, where the name does not say"},
            FLAG_PAPER,
            {"bleed", 0, "MM", "carry each card's ground this far past the cut"},
            FLAG_LOW_INK,
            {"no-backs", 0, NULL, "fronts only, for sleeves or one-sided printing"},
            {"flip", 0, "long|short", "the edge on which the printer turns the sheet (default long)"},
            {"offset", 0, "RIGHT,DOWN", "move the backs by so many millimetres"},
            {"card", 0, "CARD",
             "one card: its place in the deck, gun, facing-left, facing-right or back; or all, for a folder "
             "with a file for each"},
            {"dpi", 0, "N", "a PNG's dots per inch (default 300 for a card, 160 for a sheet)"},
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy deck print -o cards.pdf", "Print the shipped deck on A4."},
            {"divvy deck print my.csv -o cards.pdf --paper letter --low-ink",
             "Print your own deck, cheaply."},
            {"divvy deck print --card 7 -o seven.svg", "Draw one card."},
            {"divvy deck print --card all --bleed 3 -o cards", "Make a PNG of each card, for a print shop."},
            {"divvy deck print -o sheet.png", "Make a sheet for a virtual tabletop."},
            {0},
        },
    .run = run,
};
