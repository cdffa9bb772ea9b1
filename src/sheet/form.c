#include "sheet/form.h"

#include "base/memory.h"
#include "sheet/reading.h"

#include <string.h>
#include <strings.h>

static bool starts_with(const char *bytes, size_t length, const char *start)
{
    return length >= strlen(start) && strncasecmp(bytes, start, strlen(start)) == 0;
}

static bool holds(const char *bytes, size_t length, const char *part)
{
    for (size_t at = 0; at + strlen(part) <= length; at++)
        if (bytes[at] == *part && memcmp(bytes + at, part, strlen(part)) == 0)
            return true;
    return false;
}

/* Before 1993 a workbook was bare records, of which the first says its version and its own length. */
static bool is_earliest_excel(const char *bytes, size_t length)
{
    static const char VERSIONS[] = {0, 2, 4, 8}, LENGTHS[] = {4, 6, 8, 16};
    return length >= 8 && bytes[0] == 9 && memchr(VERSIONS, bytes[1], sizeof VERSIONS) &&
           memchr(LENGTHS, bytes[2], sizeof LENGTHS) && !bytes[3];
}

static const char *unsupported_kind(const char *bytes, size_t length)
{
    static const struct {
        const char *start, *kind;
    } KINDS[] = {
        {"\xD0\xCF\x11\xE0", "an Excel 97-2003 workbook (.xls), or one with a password"},
        {"%PDF-", "a PDF"},
        {"\x89PNG", "a picture"},
        {"\xFF\xD8\xFF", "a picture"},
        {"\x1F\x8B", "compressed with gzip"},
        {"GIF8", "a picture"},
        {"7z\xBC\xAF", "a 7-Zip archive"},
        {"Rar!\x1A", "a RAR archive"},
        {"SQLite format 3", "an SQLite database"},
        {"{\\rtf", "a rich text (RTF) document"},
        {"<!doctype html", "a web page"},
        {"<html", "a web page"},
        {"<table", "a web page"},
        {"<?xml", "XML"},
        {"{\"", "JSON"},
        {"{\n", "JSON"},
        {"[{", "JSON"},
        {"[\n", "JSON"},
    };
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (starts_with(bytes, length, KINDS[i].start))
            return KINDS[i].kind;
    return is_earliest_excel(bytes, length) ? "an old Excel workbook (.xls)" : NULL;
}

bool form_of(const char *bytes, size_t length, Form *form, Error *error)
{
    if (length > SHEET_MOST_BYTES)
        return fail(error, "too_large", "the file is larger than the limit of %d MiB",
                    SHEET_MOST_BYTES >> 20);
    if (starts_with(bytes, length, "PK\3\4") || starts_with(bytes, length, "PK\5\6"))
        *form = FORM_ZIP;
    else if (starts_with(bytes, length, "<?xml") && holds(bytes, length, "<office:spreadsheet"))
        *form = FORM_FLAT_ODS;
    else
        *form = FORM_TEXT;
    const char *kind = *form == FORM_TEXT ? unsupported_kind(bytes, length) : NULL;
    return !kind || fail(error, "unsupported", "the file is %s, which can't be read", kind);
}
