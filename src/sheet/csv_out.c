#include "sheet/csv_out.h"

#include "base/memory.h"

#include <csv.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { DIGITS_THAT_SPREADSHEETS_KEEP = 11 };

static bool starts_a_formula(const char *text)
{
    text += strspn(text, " ");
    return *text && strchr("=+-@\t\r", *text);
}

static bool is_plain_number(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    return !text[digits] && digits <= DIGITS_THAT_SPREADSHEETS_KEEP && (text[0] != '0' || digits == 1);
}

/* The length of the word at `text` if it can be part of a date, a time or a number; else 0. */
static size_t value_word(const char *text)
{
    static const char *const WORDS[] = {
        "january",   "february", "march",    "april",    "may", "june", "july", "august",
        "september", "october",  "november", "december", "am",  "pm",   "e",
    };
    size_t length = 0;
    while ((text[length] | ' ') >= 'a' && (text[length] | ' ') <= 'z')
        length++;
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strncasecmp(text, WORDS[i], length) == 0 && (length >= 3 || !WORDS[i][length]))
            return length;
    return 0;
}

static bool looks_like_a_value(const char *text)
{
    if (!strpbrk(text, DIGITS))
        return strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0;
    if (is_plain_number(text))
        return false;
    for (size_t step = 1; *text && step; text += step)
        step = strspn(text, DIGITS " .,:/-+%$()") + value_word(text);
    return !*text;
}

/* Apostrophes that the text had already are looked past, so that taking one off is never a guess. */
static bool needs_guard(const char *text)
{
    text += strspn(text, "'");
    return starts_a_formula(text) || looks_like_a_value(text);
}

const char *csv_unguarded(const char *text)
{
    return text[0] == '\'' && needs_guard(text) ? text + 1 : text;
}

static bool at_row_start(const Text *out)
{
    return out->length == 0 || out->bytes[out->length - 1] == '\n';
}

static void start_cell(Text *out)
{
    if (!at_row_start(out))
        text_add_char(out, ',');
}

static void add_quoted(Text *out, const Text *cell)
{
    size_t size = csv_write(NULL, 0, text_string(cell), cell->length);
    char *quoted = allocate(size);
    text_add_bytes(out, quoted, csv_write(quoted, size, text_string(cell), cell->length));
    free(quoted);
}

static void add_cell(Text *out, const char *text, bool guard)
{
    Text cell = {0};
    text_addf(&cell, "%s%s", guard ? "'" : "", text);
    /* Some spreadsheets split at semicolons and tabs too. An empty first cell must leave a trace. */
    bool quote = strpbrk(text, ",;\t\"\r\n") || (!*text && at_row_start(out));
    start_cell(out);
    if (quote)
        add_quoted(out, &cell);
    else
        text_add(out, text_string(&cell));
    text_free(&cell);
}

void csv_out_text(Text *out, const char *text)
{
    add_cell(out, text, needs_guard(text));
}

void csv_out_verbatim(Text *out, const char *text)
{
    bool is_signed_number = (*text == '-' || *text == '+') && !text[1 + strspn(text + 1, DIGITS ".,%")];
    add_cell(out, text, starts_a_formula(text) && !is_signed_number);
}

void csv_out_int(Text *out, int64_t value)
{
    start_cell(out);
    text_addf(out, "%" PRId64, value);
}

void csv_out_real(Text *out, double value)
{
    if (!isfinite(value)) {
        csv_out_text(out, "");
        return;
    }
    start_cell(out);
    text_addf(out, "%.6g", value);
}

void csv_out_end_row(Text *out)
{
    text_add_char(out, '\n');
}

void csv_out_finish(Text *out)
{
    size_t ascii = 0;
    while (ascii < out->length && (unsigned char)out->bytes[ascii] < 0x80)
        ascii++;
    if (ascii == out->length)
        return;
    Text marked = {0};
    text_add(&marked, "\xEF\xBB\xBF");
    text_add_bytes(&marked, out->bytes, out->length);
    text_free(out);
    *out = marked;
}
