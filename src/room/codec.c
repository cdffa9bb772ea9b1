#include "room/codec.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/words.h"

#include <inttypes.h>

/* Any ARRAY, which is copied in and out since its own type is not known here. */
typedef ARRAY(char) AnyArray;

static AnyArray array_in(const void *value)
{
    AnyArray array;
    memcpy(&array, value, sizeof array);
    return array;
}

static void *item_at(const Codec *codec, AnyArray array, int at)
{
    return codec->kind == CODEC_BOXES ? ((void **)array.items)[at] : array.items + at * codec->item()->size;
}

static bool is_unset(const Codec *codec, const void *value)
{
    switch (codec->kind) {
    case CODEC_INT: return *(const int *)value == codec->unset;
    case CODEC_INT64: return *(const int64_t *)value == codec->unset;
    case CODEC_ARRAY:
    case CODEC_BOXES: return array_in(value).count == 0;
    case CODEC_STRUCT:
        for (const StoredField *field = codec->fields; field->codec; field++)
            if (!is_unset(field->codec(), (const char *)value + field->offset))
                return false;
        return true;
    default:
        for (size_t i = 0; i < codec->size; i++)
            if (((const char *)value)[i])
                return false;
        return true;
    }
}

void codec_write_keys(const Codec *codec, const void *value, Text *out)
{
    for (const StoredField *field = codec->fields; field->codec; field++) {
        const Codec *part = field->codec();
        const void *member = (const char *)value + field->offset;
        if (!field->key && part->kind == CODEC_STRUCT)
            codec_write_keys(part, member, out);
        else if (field->rule != IF_SET || !is_unset(part, member))
            codec_write(part, member, field->key, out);
    }
}

void codec_write(const Codec *codec, const void *value, const char *key, Text *out)
{
    switch (codec->kind) {
    case CODEC_BOOL: out_bool(out, key, *(const bool *)value); break;
    case CODEC_INT: out_int(out, key, *(const int *)value); break;
    case CODEC_INT64: out_int(out, key, *(const int64_t *)value); break;
    case CODEC_CHOICE: out_string(out, key, codec->words[*(const int *)value]); break;
    case CODEC_CHARS: out_string(out, key, value); break;
    case CODEC_STRING: out_string(out, key, *(char *const *)value); break;
    case CODEC_CUSTOM: codec->write(value, key, out); break;
    case CODEC_STRUCT:
        out_object(out, key);
        codec_write_keys(codec, value, out);
        out_object_end(out);
        break;
    case CODEC_ARRAY:
    case CODEC_BOXES:
        out_array(out, key);
        for (int i = 0; i < array_in(value).count; i++)
            codec_write(codec->item(), item_at(codec, array_in(value), i), NULL, out);
        out_array_end(out);
    }
}

static bool wrong(const char *key, const char *wanted, Error *error)
{
    return fail(error, "bad_value", "\"%s\" must be %s", key, wanted);
}

static void set_number(const Codec *codec, void *value, int64_t number)
{
    if (codec->kind == CODEC_INT64)
        *(int64_t *)value = number;
    else if (codec->kind == CODEC_INT)
        *(int *)value = (int)number;
}

static bool read_number(const Codec *codec, void *value, const json_t *json, const char *key, Error *error)
{
    int small = 0;
    bool is_small = in_as_int(json, INT32_MIN, INT32_MAX, &small);
    int64_t number = is_small ? small : json_integer_value(json);
    if (!(is_small || json_is_integer(json)) || number < codec->least || number > codec->most)
        return fail(error, "bad_value", "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, key,
                    codec->least, codec->most);
    set_number(codec, value, number);
    return true;
}

static bool read_word(const Codec *codec, void *value, const char *word, const char *key, Error *error)
{
    if (codec->kind == CODEC_STRING)
        *(char **)value = copy_string(word);
    else if (codec->kind == CODEC_CHARS && strlen(word) < codec->size)
        memcpy(value, word, strlen(word) + 1);
    else if (codec->kind == CODEC_CHOICE && word_index(word, codec->words) >= 0)
        *(int *)value = word_index(word, codec->words);
    else
        return fail(error, "bad_value", "\"%s\" can't be that string", key);
    return true;
}

static bool read_fields(const Codec *codec, char *value, const json_t *json, const CodecReader *reader)
{
    for (const StoredField *field = codec->fields; field->codec; field++) {
        const json_t *part = field->key ? json_object_get(json, field->key) : json;
        if (json_is_null(part) && field->rule == ALWAYS && !reader->is_update)
            part = NULL;
        if (part &&
            !codec_read(field->codec(), value + field->offset, part, field->key ? field->key : "", reader))
            return false;
        if (part || reader->is_update)
            continue;
        if (field->rule == REQUIRED)
            return in_require(json, field->key, reader->error);
        set_number(field->codec(), value + field->offset, field->codec()->unset);
    }
    return true;
}

static bool read_items(const Codec *codec, void *value, const json_t *json, const char *key,
                       const CodecReader *reader)
{
    size_t count = json_array_size(json), size = codec->item()->size;
    AnyArray array = {count ? allocate(count * (codec->kind == CODEC_BOXES ? sizeof(void *) : size)) : NULL,
                      (int)count};
    for (int i = 0; codec->kind == CODEC_BOXES && i < array.count; i++)
        ((void **)array.items)[i] = allocate(size);
    memcpy(value, &array, sizeof array);
    for (int i = 0; i < array.count; i++)
        if (!codec_read(codec->item(), item_at(codec, array, i), json_array_get(json, (size_t)i), key,
                        reader))
            return fail_at(reader->error, "\"%s\", item %d", key, i + 1);
    return true;
}

bool codec_read(const Codec *codec, void *value, const json_t *json, const char *key,
                const CodecReader *reader)
{
    Error *error = reader->error;
    switch (codec->kind) {
    case CODEC_BOOL:
        *(bool *)value = json_is_true(json);
        return json_is_boolean(json) || wrong(key, "true or false", error);
    case CODEC_INT:
    case CODEC_INT64: return read_number(codec, value, json, key, error);
    case CODEC_STRUCT:
        return json_is_object(json) ? read_fields(codec, value, json, reader)
                                    : wrong(key, "an object", error);
    case CODEC_ARRAY:
    case CODEC_BOXES:
        return json_is_array(json) ? read_items(codec, value, json, key, reader)
                                   : wrong(key, "a list", error);
    case CODEC_CUSTOM: return codec->read(value, json, reader) || (*key && fail_at(error, "\"%s\"", key));
    default:
        return json_is_string(json) ? read_word(codec, value, json_string_value(json), key, error)
                                    : wrong(key, "a string", error);
    }
}

void codec_free(const Codec *codec, void *value)
{
    if (codec->kind == CODEC_STRING)
        free(*(char **)value);
    if (codec->free)
        codec->free(value);
    for (const StoredField *field = codec->fields; field && field->codec; field++)
        codec_free(field->codec(), (char *)value + field->offset);
    if (codec->item) {
        AnyArray array = array_in(value);
        for (int i = 0; i < array.count; i++) {
            codec_free(codec->item(), item_at(codec, array, i));
            if (codec->kind == CODEC_BOXES)
                free(item_at(codec, array, i));
        }
        free(array.items);
    }
    memset(value, 0, codec->size);
}
