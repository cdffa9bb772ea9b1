/* jansson can only build a whole tree. So here it reads each key, string and number, and we step over the
 * punctuation between them. */
#include "base/json_skim.h"

#include <string.h>

typedef struct {
    const char *start, *at, *end;
    Error *error;
} Skim;

static bool fail_here(const Skim *skim, const char *cause)
{
    int line = 1, column = 1;
    for (const char *byte = skim->start; byte < skim->at; byte++) {
        line += *byte == '\n';
        column = *byte == '\n' ? 1 : column + ((*byte & 0xc0) != 0x80);
    }
    return fail(skim->error, "bad_json", "not valid JSON: line %d, column %d: %s", line, column, cause);
}

/* The next byte that is not white space, or 0 at the end. */
static char peek(Skim *skim)
{
    for (; skim->at < skim->end; skim->at++)
        if (!*skim->at || !strchr(" \t\r\n", *skim->at))
            return *skim->at;
    return 0;
}

static bool take(Skim *skim, char mark)
{
    bool found = peek(skim) == mark;
    skim->at += found;
    return found;
}

static json_t *read_scalar(Skim *skim)
{
    json_error_t fault;
    json_t *json =
        json_loadb(skim->at, skim->end - skim->at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &fault);
    if (json)
        skim->at += fault.position;
    else
        fail_here(skim, in_cause_of(&fault));
    return json;
}

static bool is_wildcard(const JsonPart *part)
{
    return strcmp(part->key, "*") == 0;
}

/* `key` is NULL for an item of a list. */
static const JsonPart *part_for(const JsonPart *parts, const char *key)
{
    for (const JsonPart *part = parts; part && part->key; part++)
        if (is_wildcard(part) || (key && strcmp(part->key, key) == 0))
            return part;
    return NULL;
}

static json_t *read_value(Skim *skim, const JsonPart *parts);

/* Reads one item of a list, or with a `key` the value of one member, and adds it if it is wanted. */
static bool read_into(Skim *skim, json_t *container, const char *key, const JsonPart *parts)
{
    const JsonPart *part = part_for(parts, key);
    if (part && is_wildcard(part) && json_array_size(container) + json_object_size(container) >= part->most) {
        if (part->refuses_more)
            return fail(skim->error, "too_large", "a list can have at most %zu items here", part->most);
        part = NULL;
    }
    json_t *value = read_value(skim, part ? part->parts : NULL);
    if (!value)
        return key && strcmp(skim->error->code, "too_large") == 0 && fail_at(skim->error, "\"%.40s\"", key);
    if (!part)
        json_decref(value);
    else if (key)
        json_object_set_new(container, key, value);
    else
        json_array_append_new(container, value);
    return true;
}

static bool read_member(Skim *skim, json_t *object, const JsonPart *parts)
{
    if (peek(skim) != '"')
        return fail_here(skim, "a key expected");
    json_t *json = read_scalar(skim);
    const char *key = json_string_value(json);
    bool read = key && (!json_object_get(object, key) || fail_here(skim, "duplicate object key")) &&
                (take(skim, ':') || fail_here(skim, "':' expected")) && read_into(skim, object, key, parts);
    json_decref(json);
    return read;
}

static json_t *read_value(Skim *skim, const JsonPart *parts)
{
    bool is_object = take(skim, '{');
    if (!is_object && !take(skim, '['))
        return read_scalar(skim);
    json_t *container = is_object ? json_object() : json_array();
    char end = is_object ? '}' : ']';
    for (bool first = true; !take(skim, end); first = false) {
        if (!(first || take(skim, ',') || fail_here(skim, is_object ? "'}' expected" : "']' expected")) ||
            !(is_object ? read_member(skim, container, parts) : read_into(skim, container, NULL, parts))) {
            json_decref(container);
            return NULL;
        }
    }
    return container;
}

json_t *in_skim_object(const char *bytes, size_t length, const JsonPart *parts, Error *error)
{
    if (in_check_size(bytes, length, JSON_MOST_VALUES, error))
        return in_parse_stored(bytes, length, error);
    Skim skim = {bytes, bytes + in_mark_length(bytes, length), bytes + length, error};
    if (!in_check_size(bytes, length, SIZE_MAX, error)) /* its depth, since read_value calls itself */
        return NULL;
    if (peek(&skim) != '{') {
        error_set(error, "bad_json", "expected a JSON object, in { and }");
        return NULL;
    }
    json_t *json = read_value(&skim, parts);
    if (json && (peek(&skim) || skim.at < skim.end)) {
        fail_here(&skim, "end of file expected");
        json_decref(json);
        return NULL;
    }
    return json;
}
