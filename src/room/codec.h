/* A type's codec writes it as JSON, reads it back and frees it. A stored struct is declared by a
 * list of fields, from which come both its members and its codec, so that the two can't drift apart:
 *
 *     #define NOTE_FIELDS(FIELD) FIELD(String, words, "text", REQUIRED) FIELD(bool, is_read, "read", IF_SET)
 *     STORED_STRUCT(Note, NOTE_FIELDS)
 *
 * gives the type Note and Note_codec(). A field whose key is NULL puts its own keys among its owner's. */
#pragma once

#include "game/game.h"
#include "room/array.h"

typedef struct Codec Codec;

typedef enum {
    REQUIRED, /* text without it is damaged */
    ALWAYS,   /* written, but not missed */
    IF_SET,   /* written unless it is zero or empty: right for any new field, as old rooms lack it */
} FieldRule;

typedef struct {
    const char *key;
    size_t offset;
    const Codec *(*codec)(void);
    FieldRule rule;
} StoredField;

typedef struct {
    const Game *const *games;
    const Game *game; /* whose measures are read */
    bool is_update;   /* a missing key keeps its value */
    Error *error;
} CodecReader;

typedef enum {
    CODEC_BOOL,
    CODEC_INT,    /* from `least` to `most` */
    CODEC_INT64,  /* the same */
    CODEC_CHOICE, /* an int: its place in `words` */
    CODEC_CHARS,  /* a string in an array of char */
    CODEC_STRING, /* one that is allocated, or NULL */
    CODEC_STRUCT, /* of `fields` */
    CODEC_ARRAY,  /* of `item` */
    CODEC_BOXES,  /* an array of pointers, each to an `item` */
    CODEC_CUSTOM, /* by `write`, `read` and `free` */
} CodecKind;

struct Codec {
    size_t size;
    CodecKind kind;
    int64_t least, most;
    int64_t unset; /* the number that a missing key stands for */
    const char *const *words;
    const StoredField *fields; /* ends in {0} */
    const Codec *(*item)(void);
    void (*write)(const void *value, const char *key, Text *out);
    bool (*read)(void *value, const json_t *json, const CodecReader *reader);
    void (*free)(void *value); /* or NULL */
};

void codec_write(const Codec *codec, const void *value, const char *key, Text *out);
/* A struct's keys alone, for an object that carries more. */
void codec_write_keys(const Codec *codec, const void *value, Text *out);
/* Into a zeroed value. It trusts nothing; errors name `key`. Call codec_free even after a failure. */
bool codec_read(const Codec *codec, void *value, const json_t *json, const char *key,
                const CodecReader *reader);
/* Frees what the value owns, and zeroes it. */
void codec_free(const Codec *codec, void *value);

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */

#define AS_MEMBER(Type, member, key, rule) Type member;
#define AS_FIELD(Type, member, key, rule) {key, offsetof(Whole, member), Type##_codec, rule},

#define CODEC_OF(Type, ...)                                                                                  \
    static inline const Codec *Type##_codec(void)                                                            \
    {                                                                                                        \
        static const Codec codec = {sizeof(Type), __VA_ARGS__};                                              \
        return &codec;                                                                                       \
    }

/* In a .c file. Takes `write`, `read` and perhaps `free`. */
#define CUSTOM_CODEC(Type, ...)                                                                              \
    const Codec *Type##_codec(void)                                                                          \
    {                                                                                                        \
        static const Codec codec = {sizeof(Type), CODEC_CUSTOM, .write = __VA_ARGS__};                       \
        return &codec;                                                                                       \
    }

/* For a struct that has live members beside those of FIELDS. */
#define CODEC_OF_STRUCT(Type, FIELDS)                                                                        \
    static inline const Codec *Type##_codec(void)                                                            \
    {                                                                                                        \
        typedef Type Whole;                                                                                  \
        static const StoredField fields[] = {FIELDS(AS_FIELD){0}};                                           \
        static const Codec codec = {sizeof(Type), CODEC_STRUCT, .fields = fields};                           \
        return &codec;                                                                                       \
    }

#define STORED_STRUCT(Type, FIELDS)                                                                          \
    typedef struct {                                                                                         \
        FIELDS(AS_MEMBER)                                                                                    \
    } Type;                                                                                                  \
    CODEC_OF_STRUCT(Type, FIELDS)

#define STORED_ARRAY(Type, Item)                                                                             \
    typedef ARRAY(Item) Type;                                                                                \
    CODEC_OF(Type, CODEC_ARRAY, .item = Item##_codec)

/* For items that must keep their addresses. */
#define STORED_BOXES(Type, Item)                                                                             \
    typedef ARRAY(Item *) Type;                                                                              \
    CODEC_OF(Type, CODEC_BOXES, .item = Item##_codec)

/* NOLINTEND(bugprone-macro-parentheses) */
