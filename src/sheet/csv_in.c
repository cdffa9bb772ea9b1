#include "sheet/csv_in.h"

#include "base/memory.h"
#include "sheet/header.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Workbook *book;
    bool well_quoted; /* the whole file is */
    int row, column;
    Cell runaway; /* the first that a stray quote ran on past its line */
    bool failed;
    Error *error;
} Splitting;

static void end_cell(void *bytes, size_t length, void *context)
{
    Splitting *splitting = context;
    const char *text = length ? bytes : "";
    Cell cell = {splitting->row, ++splitting->column, CELL_TEXT, ""};
    if (splitting->failed || !length)
        return;
    cell.text = workbook_keep(splitting->book, text);
    if (!splitting->well_quoted && !splitting->runaway.row && strchr(text, '\n') && strchr(text, '"'))
        splitting->runaway = cell;
    splitting->failed = !workbook_add_cell(splitting->book, cell, splitting->error);
}

static void end_row(int line_end, void *context)
{
    (void)line_end;
    Splitting *splitting = context;
    Sheet *sheet = &splitting->book->sheets[0];
    if (splitting->row <= SHEET_MOST_ROWS) {
        sheet->widths = array_grow(sheet->widths, splitting->row, sizeof(int));
        sheet->widths[splitting->row++] = splitting->column;
    }
    splitting->column = 0;
}

/* libcsv would take a tab for a space, and trim the empty cells off a line. */
static int is_plain_space(unsigned char byte)
{
    return byte == ' ';
}

static void start_parser(struct csv_parser *parser, char separator, unsigned char options, size_t length)
{
    csv_init(parser, options | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(parser, (unsigned char)separator);
    csv_set_space_func(parser, is_plain_space);
    csv_set_realloc_func(parser, reallocate);
    csv_set_blk_size(parser, length + 2);
}

static bool is_well_quoted(const char *text, char separator)
{
    struct csv_parser parser;
    size_t length = strlen(text);
    start_parser(&parser, separator, CSV_STRICT | CSV_STRICT_FINI, length);
    bool well =
        csv_parse(&parser, text, length, NULL, NULL, NULL) == length && !csv_fini(&parser, NULL, NULL, NULL);
    csv_free(&parser);
    return well;
}

/* A quote inside a cell, as in 12" Record, is let pass. One that swallows the rows below it is not. */
bool csv_in_split(const char *text, char separator, Workbook *book, Error *error)
{
    if (!workbook_add_sheet(book, "", false, error))
        return false;
    book->sheets[0].separator = separator;
    book->sheets[0].widths = allocate(sizeof(int));
    Splitting splitting = {book, is_well_quoted(text, separator), .row = 1, .error = error};
    struct csv_parser parser;
    size_t length = strlen(text);
    start_parser(&parser, separator, 0, length);
    if (separator == '\t' && !splitting.well_quoted)
        csv_set_quote(&parser, '\0'); /* many programs write tabs with no quoting at all */
    csv_parse(&parser, text, length, end_cell, end_row, &splitting);
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, end_cell, end_row, &splitting) != 0 && !splitting.runaway.row)
        splitting.runaway = (Cell){splitting.row, splitting.column + 1};
    csv_free(&parser);
    if (splitting.runaway.row && !splitting.failed)
        return fail(error, "open_quote",
                    "row %d, column %s: the quote (\") that opens this cell does not close it",
                    splitting.runaway.row, column_name(splitting.runaway.column).letters);
    return !splitting.failed;
}

/* Steps past a first line such as sep=; and returns its separator, or else 0. */
static char stated_separator(const char **text)
{
    const char *line = *text + (**text == '"');
    if (strncasecmp(line, "sep=", 4) != 0 || !line[4] || line[4] == '\n' || line[4] == '"')
        return 0;
    const char *end = line + 5 + strspn(line + 5, "\",;\t ");
    if (*end != '\n')
        return 0;
    *text = end + 1;
    return line[4];
}

/* Rules hold commas, so counting separators would mislead. Only the header can tell. */
static char likeliest_separator(const char *text)
{
    char best = ',';
    int best_score = -1;
    for (const char *separator = "\t;,|"; *separator; separator++) {
        if (!strchr(text, *separator))
            continue;
        Workbook trial = {0};
        Error ignored;
        csv_in_split(text, *separator, &trial, &ignored);
        HeaderRow header = header_find(&trial.sheets[0]);
        int score = header_score(&header);
        workbook_free(&trial);
        if (score > best_score) {
            best_score = score;
            best = *separator;
        }
    }
    return best;
}

bool csv_in_read(const char *text, Workbook *book, Error *error)
{
    char separator = stated_separator(&text);
    return csv_in_split(text, separator ? separator : likeliest_separator(text), book, error);
}
