#include "base/memory.h"
#include "base/words.h"
#include "cli/cantwin/print_files.h"
#include "cli/deck_file.h"
#include "cli/destination.h"
#include "cli/print_flags.h"
#include "os/files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A sheet of ten columns stays within the 4096 pixels that tabletop programs ask for. */
enum { LEAST_DPI = 30, CARD_DPI = 300, CARD_MOST_DPI = 1200, SHEET_DPI = 160, SHEET_MOST_DPI = 300 };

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
    int format = job->into_folder ? FORMAT_PNG : FORMAT_PDF;
    const char *name = strrchr(job->output, '/'), *ending = strrchr(name ? name : job->output, '.');
    if (ending && !job->into_folder && !args_has(args, "format")) {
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
    const char *page_flags[] = {"paper", "flip", "offset"};
    for (int i = 0; i < COUNT_OF(page_flags); i++)
        if (!wants_pages(job) && args_has(args, page_flags[i]))
            return fail(error, "usage", "--%s is only for the PDF of a whole deck on sheets of paper",
                        page_flags[i]);
    if (args_has(args, "no-backs") && !wants_pages(job) && (job->into_folder || !wants_every_card(job)))
        return fail(error, "usage", "--no-backs is only for the PDF of a whole deck");
    if (args_has(args, "dpi") && job->picture.format != FORMAT_PNG)
        return fail(error, "usage", "--dpi is only for PNG");
    if (args_has(args, "bleed") && !job->card && !wants_pages(job))
        return fail(error, "usage",
                    "a sheet for virtual tabletops has no bleed; add --card all for single cards");
    return true;
}

/* With --card all, a name that ends in .pdf is one file and any other is a folder. */
static bool read_output(const Args *args, PrintJob *job, Error *error)
{
    job->output = args_text(args, "output", "");
    FileState old = file_state(job->output);
    int ending = old.exists && !old.is_plain ? -1 : format_by_ending(job->output, FORMAT_WORDS);
    bool is_piped = strcmp(job->output, "-") == 0;
    const char *format = args_text(args, "format", ending == FORMAT_PDF ? "pdf" : "png");
    if (!wants_every_card(job) || ((is_piped || ending == FORMAT_PDF) && strcmp(format, "pdf") == 0))
        return output_from_args(args, FORMAT_WORDS, &job->output, error);
    job->into_folder = true;
    return (*job->output && !is_piped && ending < 0) ||
           fail(error, "usage",
                "--card all writes one PDF or a folder of pictures, so -o must name a .pdf file or a folder");
}

static bool read_job(const Args *args, PrintJob *job, Error *error)
{
    *job = (PrintJob){args, .card = args_text(args, "card", NULL)};
    int flip = FLIP_LONG_EDGE, dpi = job->card ? CARD_DPI : SHEET_DPI;
    if (!read_output(args, job, error) || !read_format(args, job, error) ||
        !refuse_idle_flags(args, job, error) || !paper_from_args(args, &job->pages.paper, error) ||
        !read_bleed(args, &job->pages.bleed, error) || !read_offset(args, &job->pages, error) ||
        !language_from_args(args, &job->pages.language, error) ||
        !args_choice(args, "flip", FLIP_WORDS, &flip, error) ||
        !args_int(args, "dpi", LEAST_DPI, job->card ? CARD_MOST_DPI : SHEET_MOST_DPI, &dpi, error))
        return false;
    job->pages.flip = flip;
    job->picture.language = job->pages.language;
    job->pages.art = job->picture.art = &job->art;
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

static bool draw(const PrintJob *job, const Deck *deck, Text *file, Error *error)
{
    Face face;
    if (wants_every_card(job))
        return print_shop_pages(deck, &job->pages, file, error);
    if (job->card)
        return find_face(deck, job->card, &face, error) && print_card(deck, face, &job->picture, file, error);
    return wants_pages(job) ? print_deck(deck, &job->pages, file, error)
                            : print_tabletop_sheet(deck, &job->picture, file, error);
}

static bool write_one_file(const PrintJob *job, const Deck *deck, Error *error)
{
    Text file = {0};
    bool written = job_may_write(job, job->output, error) && draw(job, deck, &file, error) &&
                   file_write(job->output, file.bytes, file.length, error);
    text_free(&file);
    if (!written || job->card || wants_pages(job))
        return written;
    TabletopSheet sheet = tabletop_sheet(deck);
    fprintf(stderr, "%d columns, %d rows, %d cards; the last cell is the back\n", sheet.columns, sheet.rows,
            sheet.cards);
    return job_write_tabletop_object(job, deck, error);
}

static int run(const Args *args)
{
    Error error;
    PrintJob job;
    const char *input = args->operand_count ? args->operands[0] : NULL;
    Deck *deck = read_job(args, &job, &error) ? deck_from_path(input, &error) : NULL;
    if (deck)
        art_files_find(deck, input, &job.art);
    bool written = deck && (job.into_folder ? job_write_folder : write_one_file)(&job, deck, &error);
    art_files_free(&job.art);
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
        "With --card all, a PDF has one card on each page, and a TrimBox for a print shop.\n"
        "A PNG or SVG is one sheet of all cards for a virtual tabletop, or with --card a single card. A PNG "
        "sheet gets an object for Tabletop Simulator beside it.\n"
        "For The Robbery's slips and play money, see \"divvy kit\".",
    .flags =
        (const Flag[]){
            {"output", 'o', "FILE", "where to write; its ending chooses the format"},
            {"format", 0, "pdf|png|svg", "the format, where the name does not say"},
            FLAG_LANGUAGE,
            FLAG_PAPER,
            {"bleed", 0, "MM", "carry each card's ground this far past the cut"},
            FLAG_LOW_INK,
            {"no-backs", 0, NULL, "fronts only, for sleeves or one-sided printing"},
            {"flip", 0, "long|short", "the edge on which the printer turns the sheet (default long)"},
            {"offset", 0, "RIGHT,DOWN", "move the backs by so many millimetres"},
            {"card", 0, "CARD",
             "one card: its place in the deck, gun, facing-left, facing-right or back; or all, for a PDF "
             "with a page for each or a folder "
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
            {"divvy deck print --card all --bleed 3 -o shop.pdf", "Make a PDF for a print shop."},
            {"divvy deck print --card all --bleed 3 -o cards", "Make a PNG of each card."},
            {"divvy deck print -o sheet.png", "Make a sheet for a virtual tabletop."},
            {0},
        },
    .run = run,
};
