#include "room/values.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "game/record.h"

static char *text_of(const json_t *json)
{
    return json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15));
}

void out_tree(Text *out, const char *key, const json_t *object)
{
    char *text = json_object_size(object) ? text_of(object) : NULL;
    out_json(out, key, text ? text : "{}");
    free(text);
}

static void write_text(const void *text, const char *key, Text *out)
{
    out_json(out, key, *(const JsonText *)text);
}

static bool read_text(void *text, const json_t *json, const CodecReader *reader)
{
    *(JsonText *)text = text_of(json);
    return json_object_size(json) > 0 || fail(reader->error, "bad_value", "not an object with keys");
}

static void free_text(void *text)
{
    free(*(JsonText *)text);
}

static void write_object(const void *object, const char *key, Text *out)
{
    out_tree(out, key, *(const JsonObject *)object);
}

static bool read_object(void *object, const json_t *json, const CodecReader *reader)
{
    *(JsonObject *)object = json_incref((json_t *)json);
    return json_is_object(json) || fail(reader->error, "bad_value", "not an object");
}

static void free_object(void *object)
{
    json_decref(*(JsonObject *)object);
}

/* A bare list of cards is in the first format. */
static void write_deck(const void *kept, const char *key, Text *out)
{
    const Deck *deck = *(const KeptDeck *)kept;
    if (deck->format == DECK_FIRST_FORMAT) {
        deck_write_json(deck, out, key);
        return;
    }
    out_object(out, key);
    out_int(out, "format", deck->format);
    deck_write_json(deck, out, "cards");
    out_object_end(out);
}

static bool read_deck(void *deck, const json_t *json, const CodecReader *reader)
{
    int format = DECK_FIRST_FORMAT;
    bool is_bare = !json_is_object(json);
    if (!is_bare && !in_int(json, "format", DECK_FIRST_FORMAT, DECK_FORMAT, &format, reader->error))
        return false;
    *(KeptDeck *)deck =
        deck_from_stored(is_bare ? json : json_object_get(json, "cards"), format, reader->error);
    return *(KeptDeck *)deck != NULL;
}

static void free_deck(void *deck)
{
    deck_release(*(KeptDeck *)deck);
}

static void write_game(const void *game, const char *key, Text *out)
{
    out_string(out, key, (*(const GameKind *)game)->name);
}

static bool read_game(void *game, const json_t *json, const CodecReader *reader)
{
    const char *name = json_is_string(json) ? json_string_value(json) : "";
    return (*(GameKind *)game = game_find(reader->games, name, reader->error)) != NULL;
}

static void write_match(const void *match, const char *key, Text *out)
{
    if (((const Match *)match)->game)
        record_write(match, out, key);
}

static bool read_match(void *match, const json_t *json, const CodecReader *reader)
{
    return record_from_json(json, reader->games, match, reader->error);
}

static void free_match(void *match)
{
    match_free(match);
}

static void write_seats(const void *seats, const char *key, Text *out)
{
    out_seats(out, key, *(const SeatSet *)seats);
}

static bool read_seats(void *seats, const json_t *json, const CodecReader *reader)
{
    Seat seat = NO_SEAT;
    size_t at = 0;
    for (; in_as_int(json_array_get(json, at), 1, MOST_SEATS, &seat); at++)
        *(SeatSet *)seats |= SEAT(seat);
    return (json_is_array(json) && at == json_array_size(json)) ||
           fail(reader->error, "bad_value", "not a list of seats");
}

CUSTOM_CODEC(JsonText, write_text, read_text, free_text)
CUSTOM_CODEC(JsonObject, write_object, read_object, free_object)
CUSTOM_CODEC(KeptDeck, write_deck, read_deck, free_deck)
CUSTOM_CODEC(GameKind, write_game, read_game)
CUSTOM_CODEC(Match, write_match, read_match, free_match)
CUSTOM_CODEC(SeatSet, write_seats, read_seats)
