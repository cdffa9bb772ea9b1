#include "base/json_in.h"

#include "base/words.h"

#include <string.h>

bool in_check_size(const char *bytes, size_t length, size_t most_values, Error *error)
{
    size_t values = 1;
    int depth = 0;
    bool in_string = false;
    for (size_t at = 0; at < length; at++) {
        char byte = bytes[at];
        if (in_string || byte == '"') {
            in_string ^= byte == '"';
            at += byte == '\\';
            continue;
        }
        bool opens = byte == '[' || byte == '{', closes = byte == ']' || byte == '}';
        depth += opens - closes;
        values += opens || byte == ',';
        if (depth > JSON_MOST_DEPTH)
            return fail(error, "bad_json", "not valid JSON here: it may be nested at most %d deep",
                        JSON_MOST_DEPTH);
        if (values > most_values)
            return fail(error, "too_large", "this JSON may hold at most %zu values", most_values);
        if (closes && depth <= 0)
            break;
    }
    return true;
}

size_t in_mark_length(const char *bytes, size_t length)
{
    return length >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

json_t *in_parse_object(const char *bytes, size_t length, Error *error)
{
    return in_check_size(bytes, length, JSON_MOST_VALUES, error) ? in_parse_stored(bytes, length, error)
                                                                 : NULL;
}

const char *in_cause_of(const json_error_t *fault)
{
    switch (json_error_code(fault)) {
    case json_error_premature_end_of_input: return "it ends too soon; it may have been cut short";
    case json_error_end_of_input_expected: return "more follows after its end";
    case json_error_invalid_utf8: return "the text is not UTF-8";
    case json_error_null_character:
    case json_error_null_byte_in_key: return "a text holds the character \\u0000, which is not allowed";
    case json_error_duplicate_key: return "duplicate key: an object may have each only once";
    case json_error_numeric_overflow: return "a number is too large";
    case json_error_stack_overflow: return "it is nested too deep";
    default: return "something is missing or out of place; check the quotes, commas and brackets here";
    }
}

static bool is_empty(const char *bytes, size_t length)
{
    while (length > 0 && bytes[length - 1] && strchr(" \t\r\n", bytes[length - 1]))
        length--;
    return length == in_mark_length(bytes, length);
}

json_t *in_parse_stored(const char *bytes, size_t length, Error *error)
{
    size_t mark = in_mark_length(bytes, length);
    json_error_t fault;
    json_t *json = json_loadb(bytes ? bytes + mark : "", length - mark,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (!json && is_empty(bytes, length))
        error_set(error, "bad_json", "not valid JSON: line 1: it is empty");
    else if (!json)
        error_set(error, "bad_json", "not valid JSON: line %d, column %d: %s", fault.line, fault.column,
                  in_cause_of(&fault));
    else if (!json_is_object(json))
        error_set(error, "bad_json", "expected a JSON object, in { and }");
    else
        return json;
    json_decref(json);
    return NULL;
}

bool in_require(const json_t *object, const char *key, Error *error)
{
    return json_object_get(object, key) || fail(error, "missing_key", "\"%s\" is missing", key);
}

bool in_only(const json_t *object, const char *what, const char *const *keys, Error *error)
{
    json_t *members = (json_t *)object;
    for (void *member = json_object_iter(members); member; member = json_object_iter_next(members, member))
        if (word_index(json_object_iter_key(member), keys) < 0)
            return fail_unknown(error, "unknown_key", what, json_object_iter_key(member), keys);
    return true;
}

bool in_as_int(const json_t *json, int least, int most, int *value)
{
    double number = json_number_value(json);
    if (!json_is_number(json) || number < least || number > most || number != (int)number)
        return false;
    *value = (int)number;
    return true;
}

bool in_int(const json_t *object, const char *key, int least, int most, int *value, Error *error)
{
    const json_t *json = json_object_get(object, key);
    return !json || in_as_int(json, least, most, value) ||
           fail(error, "bad_value", "\"%s\" must be a whole number from %d to %d", key, least, most);
}

bool in_bool(const json_t *object, const char *key, bool *value, Error *error)
{
    const json_t *json = json_object_get(object, key);
    if (json_is_boolean(json))
        *value = json_is_true(json);
    return !json || json_is_boolean(json) || fail(error, "bad_value", "\"%s\" must be true or false", key);
}

bool in_string(const json_t *object, const char *key, const char **value, Error *error)
{
    const json_t *json = json_object_get(object, key);
    if (json_is_string(json))
        *value = json_string_value(json);
    return !json || json_is_string(json) || fail(error, "bad_value", "\"%s\" must be a string", key);
}

bool in_choice(const json_t *object, const char *key, const char *const *words, int *value, Error *error)
{
    const char *word = NULL;
    if (!in_string(object, key, &word, error))
        return false;
    if (!word)
        return true;
    int index = word_index(word, words);
    if (index < 0) {
        error_set_unknown(error, "bad_value", "value", word, words);
        return fail_at(error, "\"%s\"", key);
    }
    *value = index;
    return true;
}
