#include "sheet/problems.h"

#include "base/json_out.h"
#include "base/memory.h"
#include "sheet/workbook.h"

#include <string.h>

const char *const FIELD_NAMES[] = {"number", "name", "rule", "text", "flavour", "art", "copies", NULL};

/* For errors from the layers below, which don't know that a person made a deck. */
static const char *usual_fix(const char *code)
{
    static const struct {
        const char *code, *fix;
    } FIXES[] = {
        {"too_large", "copy the deck alone into a new file"},
        {"damaged", "open it in a spreadsheet program and save it again"},
        {"unsupported", "save the deck as CSV, xlsx or ods, with no password"},
        {"encoding", "save it as \"CSV UTF-8\", xlsx or ods"},
        {"open_quote", "end the cell with a quote, and double each quote inside it"},
        {"too_long", "shorten it"},
        {"bad_text", "type the cell again"},
        {"bad_rule", "write it like \"7 and 14\", \"8 to 11\" or \"odd numbers above 10\""},
    };
    for (int i = 0; i < COUNT_OF(FIXES); i++)
        if (strcmp(code, FIXES[i].code) == 0)
            return FIXES[i].fix;
    return "";
}

/* Where the fix starts: at the first "; " that is not inside quoted text. */
static char *find_joint(char *message)
{
    bool quoted = false;
    for (; *message; message++) {
        quoted ^= *message == '"';
        if (!quoted && strncmp(message, "; ", 2) == 0)
            return message;
    }
    return NULL;
}

static bool comes_before(const Problem *a, const Problem *b)
{
    if (a->is_error != b->is_error)
        return a->is_error;
    return a->row != b->row ? a->row < b->row : a->column < b->column;
}

void reading_note(Reading *reading, Problem place, const Error *error)
{
    /* Warnings must not crowd out errors. */
    if (reading->problem_count >= (place.is_error ? READING_MOST_PROBLEMS : READING_MOST_PROBLEMS / 2))
        return;
    if (!place.column && place.field != NO_FIELD)
        place.column = reading->column[place.field];
    place.code = error->code;
    place.message = copy_string(error->message);
    char *joint = find_joint(place.message);
    place.fix = copy_string(joint ? joint + 2 : usual_fix(error->code));
    if (joint)
        *joint = '\0';

    reading->problems = array_grow(reading->problems, reading->problem_count, sizeof place);
    int at = reading->problem_count++;
    for (; at > 0 && comes_before(&place, &reading->problems[at - 1]); at--)
        reading->problems[at] = reading->problems[at - 1];
    reading->problems[at] = place;
}

void reading_refuse(Reading *reading, const Error *error)
{
    reading_note(reading, (Problem){.is_error = true, .field = NO_FIELD}, error);
}

Problem error_at(const Reading *reading, int card, Field field)
{
    return (Problem){.is_error = true, .row = reading->rows[card - 1].row, .card = card, .field = field};
}

Problem warning_at(const Reading *reading, int card, Field field)
{
    return (Problem){.row = reading->rows[card - 1].row, .card = card, .field = field};
}

bool reading_has_errors(const Reading *reading)
{
    return reading->problem_count > 0 && reading->problems[0].is_error;
}

void reading_free(Reading *reading)
{
    deck_release(reading->deck);
    free(reading->sheet);
    for (int i = 0; i < reading->row_count; i++) {
        for (Field field = 0; field < FIELD_COUNT; field++)
            free(reading->rows[i].text[field]);
        json_decref(reading->rows[i].other);
    }
    for (int i = 0; i < reading->problem_count; i++) {
        free(reading->problems[i].message);
        free(reading->problems[i].fix);
    }
    free(reading->problems);
    *reading = (Reading){0};
}

void reading_tell_problem(const Reading *reading, const Problem *problem, Text *out)
{
    if (problem->row) {
        if (reading->sheet)
            text_addf(out, "sheet \"%s\", ", reading->sheet);
        text_addf(out, "row %d", problem->row);
        if (problem->column)
            text_addf(out, ", column %s", column_name(problem->column).letters);
        if (problem->field != NO_FIELD)
            text_addf(out, " (%s)", FIELD_NAMES[problem->field]);
        text_add(out, ": ");
    }
    text_addf(out, "%s%s%s", problem->message, *problem->fix ? "; " : "", problem->fix);
}

void reading_first_error(const Reading *reading, Error *error)
{
    int more = 0;
    for (int i = 1; i < reading->problem_count; i++)
        more += reading->problems[i].is_error;
    Text line = {0};
    reading_tell_problem(reading, &reading->problems[0], &line);
    if (more)
        text_addf(&line, " (and %d more %s)", more, more == 1 ? "error" : "errors");
    error_set(error, reading->problems[0].code, "%s", line.bytes);
    text_free(&line);
}

static void write_row(const CardRow *row, Text *out)
{
    out_object(out, NULL);
    out_int(out, "row", row->row);
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (field < FIELD_CORE_COUNT || *row->text[field])
            out_string(out, FIELD_NAMES[field], row->text[field]);
    out_array(out, "bars");
    FOR_EACH_CARD (card, row->bars)
        out_int(out, NULL, card);
    out_array_end(out);
    out_array(out, "ranks");
    if (row->names_highest)
        out_string(out, NULL, "highest");
    if (row->names_lowest)
        out_string(out, NULL, "lowest");
    out_array_end(out);
    out_array(out, "cards");
    FOR_EACH_CARD (card, row->cards)
        out_int(out, NULL, card);
    out_array_end(out);
    if (json_object_size(row->other)) {
        char *other = json_dumps(row->other, JSON_COMPACT);
        out_json(out, "other", other);
        free(other);
    }
    out_object_end(out);
}

static void write_place(Text *out, const char *key, int place)
{
    if (place)
        out_int(out, key, place);
    else
        out_null(out, key);
}

static void write_problem(const Problem *problem, Text *out)
{
    out_object(out, NULL);
    out_string(out, "level", problem->is_error ? "error" : "warning");
    write_place(out, "row", problem->row);
    out_string(out, "column", problem->column ? column_name(problem->column).letters : NULL);
    write_place(out, "card", problem->card);
    out_string(out, "field", FIELD_NAMES[problem->field]);
    out_string(out, "code", problem->code);
    out_string(out, "message", problem->message);
    out_string(out, "fix", problem->fix);
    out_object_end(out);
}

void reading_write_json(const Reading *reading, Text *out)
{
    out_array(out, "rows");
    for (int i = 0; i < reading->row_count; i++)
        write_row(&reading->rows[i], out);
    out_array_end(out);
    out_array(out, "problems");
    for (int i = 0; i < reading->problem_count; i++)
        write_problem(&reading->problems[i], out);
    out_array_end(out);
}
