#include "base/json_out.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

/* Adds any comma and the key, and returns where a value of `length` bytes goes. It grows the text only once,
 * since a move on the server comes here a thousand times. */
static char *begin_value(Text *out, const char *key, size_t length)
{
    char last = out->length ? out->bytes[out->length - 1] : '\n';
    bool comma = last != '{' && last != '[' && last != '\n';
    char *at = text_extend(out, comma + (key ? strlen(key) + strlen("\"\":") : 0) + length);
    if (comma)
        *at++ = ',';
    if (key) {
        *at++ = '"';
        while (*key)
            *at++ = *key++;
        *at++ = '"';
        *at++ = ':';
    }
    return at;
}

static void out_bytes(Text *out, const char *key, const char *bytes, size_t length)
{
    memcpy(begin_value(out, key, length), bytes, length);
}

void out_json(Text *out, const char *key, const char *json)
{
    out_bytes(out, key, json, strlen(json));
}

void out_object(Text *out, const char *key)
{
    *begin_value(out, key, 1) = '{';
}

void out_object_end(Text *out)
{
    text_add_char(out, '}');
}

void out_array(Text *out, const char *key)
{
    *begin_value(out, key, 1) = '[';
}

void out_array_end(Text *out)
{
    text_add_char(out, ']');
}

void out_int(Text *out, const char *key, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    char *end = digits + sizeof digits, *first = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        *--first = '-';
    out_bytes(out, key, first, end - first);
}

void out_bool(Text *out, const char *key, bool value)
{
    out_json(out, key, value ? "true" : "false");
}

void out_null(Text *out, const char *key)
{
    out_json(out, key, "null");
}

static int append(const char *bytes, size_t length, void *out)
{
    text_add_bytes(out, bytes, length);
    return 0;
}

/* Takes the value over. */
static void out_by_jansson(Text *out, const char *key, json_t *value)
{
    begin_value(out, key, 0);
    json_dump_callback(value ? value : json_null(), append, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    json_decref(value);
}

void out_real(Text *out, const char *key, double value)
{
    out_by_jansson(out, key, isfinite(value) ? json_real(value) : NULL);
}

static bool needs_no_escape(const char *string)
{
    for (; *string; string++)
        if (*string < ' ' || *string > '~' || *string == '"' || *string == '\\')
            return false;
    return true;
}

void out_string(Text *out, const char *key, const char *value)
{
    if (!value || !needs_no_escape(value)) {
        out_by_jansson(out, key, json_string(value));
        return;
    }
    char *at = begin_value(out, key, strlen(value) + strlen("\"\""));
    *at = '"';
    *stpcpy(at + 1, value) = '"';
}

void out_error(Text *out, const Error *error)
{
    out_string(out, "code", error->code);
    out_string(out, "message", error->message);
    if (!error->option.key)
        return;
    out_string(out, "option", error->option.key);
    out_string(out, "problem", error->option.problem);
    out_int(out, "least", error->option.least);
    out_int(out, "most", error->option.most);
}
