#include "sim/shard.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_GAPS = 10000, RUN_MOST_VALUES = 4 * MOST_GAPS };

/* Another version's bots may play otherwise. */
static const char *const TERMS[] = {"version", "game", "players",  "options",
                                    "bots",    "seed", "move_cap", "deck"};

static json_t *options_in_full(const Setup *setup)
{
    Match match;
    if (!match_start(&match, setup, &(Error){0}))
        return NULL;
    void *view = match_view(&match, SPECTATOR);
    Text options = {0};
    out_object(&options, NULL);
    setup->game->write_options(view, &options);
    out_object_end(&options);
    json_t *json = json_loads(options.bytes, 0, NULL);
    text_free(&options);
    free(view);
    match_free(&match);
    return json;
}

static json_t *deck_as_json(const Deck *deck)
{
    Text cards = {0};
    deck_write_json(deck, &cards, NULL);
    json_t *json = json_loads(cards.bytes, 0, NULL);
    text_free(&cards);
    return json;
}

static json_t *terms_of(const Batch *batch, const Trial *trial)
{
    const Setup *setup = &trial->setup;
    json_t *bots = json_array();
    FOR_EACH_SEAT (seat, seats_all(setup->players))
        json_array_append_new(bots, json_string(entrant_name(trial->seats[seat])));
    /* The seed is a string, since many readers would round so large a number. */
    return json_pack("{s:s, s:s, s:i, s:o, s:o, s:o, s:i, s:o?}", "version", DIVVY_VERSION, "game",
                     setup->game->name, "players", setup->players, "options", options_in_full(setup), "bots",
                     bots, "seed", json_sprintf("%" PRIu64, batch->seed), "move_cap", trial->move_cap, "deck",
                     setup->deck ? deck_as_json(setup->deck) : NULL);
}

static uint64_t range_end(Range range)
{
    return range.first + range.games;
}

static bool add_range(Shard *shard, Range range, Error *error)
{
    if (!range.games)
        return true;
    if (shard->range_count > MOST_GAPS)
        return fail(error, "too_large", "the runs leave more than %d gaps", MOST_GAPS);
    int at = shard->range_count;
    while (at > 0 && shard->ranges[at - 1].first >= range_end(range))
        at--;
    if (at > 0 && range_end(shard->ranges[at - 1]) > range.first) {
        Range other = shard->ranges[at - 1];
        return fail(error, "overlap", "the runs overlap: games %" PRIu64 " to %" PRIu64 " would count twice",
                    other.first > range.first ? other.first : range.first,
                    (range_end(other) < range_end(range) ? range_end(other) : range_end(range)) - 1);
    }
    Range *ranges = shard->ranges =
        reallocate(shard->ranges, (size_t)(shard->range_count + 1) * sizeof range);
    memmove(&ranges[at + 1], &ranges[at], (size_t)(shard->range_count - at) * sizeof range);
    ranges[at] = range;
    int last = 0;
    for (int i = 1; i <= shard->range_count; i++)
        if (range_end(ranges[last]) == ranges[i].first)
            ranges[last].games += ranges[i].games;
        else
            ranges[++last] = ranges[i];
    shard->range_count = last + 1;
    return true;
}

bool shard_play(const Batch *batch, const Trial *trial, Shard *shard, Error *error)
{
    const Setup *setup = &trial->setup;
    *shard = (Shard){terms_of(batch, trial), setup->game, setup->players, deck_keep(setup->deck)};
    return batch_count(batch, trial, &shard->counts, error) &&
           add_range(shard, (Range){batch->first, shard->counts.games}, error);
}

void shard_free(Shard *shard)
{
    json_decref(shard->terms);
    deck_release(shard->deck);
    free(shard->ranges);
    *shard = (Shard){0};
}

static void write_counts(const Shard *shard, Text *out)
{
    const Counts *counts = &shard->counts;
    out_int(out, "games", (int64_t)counts->games);
    out_int(out, "nobody", (int64_t)counts->nobody);
    if (shard->game->for_money)
        out_int(out, "no_deal", (int64_t)counts->no_deal);
    out_array(out, "seats");
    FOR_EACH_SEAT (seat, seats_all(shard->players)) {
        out_object(out, NULL);
        if (shard_has_nets(shard))
            shard_write_net(counts, seat, out);
        out_int(out, "wins", (int64_t)counts->seat_wins[seat]);
        if (shard->game->for_money)
            out_int(out, "kept", (int64_t)counts->seat_kept[seat]);
        out_object_end(out);
    }
    out_array_end(out);
    if (!shard->deck)
        return;
    out_array(out, "cards");
    FOR_EACH_CARD (card, loot_all(&shard->deck->loot)) {
        out_object(out, NULL);
        out_int(out, "wins", (int64_t)counts->card_wins[card]);
        out_object_end(out);
    }
    out_array_end(out);
}

void shard_write(const Shard *shard, Text *out)
{
    out_object(out, NULL);
    write_counts(shard, out);
    out_array(out, "ranges");
    for (int i = 0; i < shard->range_count; i++) {
        out_object(out, NULL);
        out_int(out, "first", (int64_t)shard->ranges[i].first);
        out_int(out, "games", (int64_t)shard->ranges[i].games);
        out_object_end(out);
    }
    out_array_end(out);
    char *terms = json_dumps(shard->terms, JSON_COMPACT);
    out_json(out, "terms", terms);
    free(terms);
    out_object_end(out);
    text_add_char(out, '\n');
}

static bool read_count(const json_t *object, const char *key, uint64_t most, uint64_t *count, Error *error)
{
    const json_t *json = json_object_get(object, key);
    *count = (uint64_t)json_integer_value(json);
    return (json_is_integer(json) && *count <= most) ||
           fail(error, "bad_value", "\"%s\" must be a whole number from 0 to %" PRIu64, key, most);
}

/* Reads `key` from each of the `count` objects of a list, into `counts[1]` on. */
static bool read_list(const json_t *run, const char *list, int count, const char *key, uint64_t most,
                      uint64_t *counts, Error *error)
{
    const json_t *items = json_object_get(run, list);
    if (json_array_size(items) != (size_t)count)
        return fail(error, "bad_value", "\"%s\" must be a list of %d", list, count);
    for (int i = 0; i < count; i++)
        if (!read_count(json_array_get(items, (size_t)i), key, most, &counts[i + 1], error))
            return fail_at(error, "\"%s\", item %d", list, i + 1);
    return true;
}

static bool read_money(const Shard *total, const json_t *run, Counts *counts, Error *error)
{
    if (!read_count(run, "no_deal", counts->nobody, &counts->no_deal, error) ||
        !read_list(run, "seats", total->players, "kept", INT64_MAX, counts->seat_kept, error))
        return false;
    FOR_EACH_SEAT (seat, seats_all(total->players))
        if (counts->seat_kept[seat] > INT64_MAX - total->counts.seat_kept[seat])
            return fail(error, "bad_value", "the money kept would overflow");
    return true;
}

static bool read_nets(Shard *total, const json_t *run, Counts *counts, Error *error)
{
    const json_t *seats = json_object_get(run, "seats");
    if (!json_object_get(json_array_get(seats, 0), "net")) {
        total->lacks_nets = true;
        return true;
    }
    FOR_EACH_SEAT (seat, seats_all(total->players))
        if (!shard_read_net(json_array_get(seats, (size_t)seat - 1), seat, &total->counts, counts, error))
            return fail_at(error, "\"seats\", item %d", seat);
    return read_list(run, "seats", total->players, "sole_wins", counts->games, counts->seat_sole_wins, error);
}

static bool read_counts(Shard *total, const json_t *run, Counts *counts, Error *error)
{
    const Deck *deck = total->deck;
    return read_count(run, "games", BATCH_MOST_GAMES - total->counts.games, &counts->games, error) &&
           read_count(run, "nobody", counts->games, &counts->nobody, error) &&
           read_list(run, "seats", total->players, "wins", counts->games, counts->seat_wins, error) &&
           (!deck ||
            read_list(run, "cards", deck->loot.count, "wins", counts->games, counts->card_wins, error)) &&
           (!total->game->for_money ||
            (read_money(total, run, counts, error) && read_nets(total, run, counts, error)));
}

static bool read_ranges(Shard *total, const json_t *ranges, uint64_t games, Error *error)
{
    for (size_t i = 0; i < json_array_size(ranges); i++) {
        const json_t *json = json_array_get(ranges, i);
        Range range;
        if (!read_count(json, "games", games, &range.games, error) ||
            !read_count(json, "first", BATCH_MOST_END - range.games, &range.first, error))
            return fail_at(error, "\"ranges\", item %zu", i + 1);
        if (!add_range(total, range, error))
            return false;
        games -= range.games;
    }
    return !games || fail(error, "bad_value", "\"ranges\" does not add up to \"games\"");
}

static bool adopt_terms(Shard *total, const Game *const *games, json_t *terms, Error *error)
{
    const char *name = "";
    if (!in_string(terms, "game", &name, error) || !(total->game = game_find(games, name, error)) ||
        !in_int(terms, "players", 1, MOST_SEATS, &total->players, error))
        return false;
    if (total->game->uses_deck && !(total->deck = deck_from_json(json_object_get(terms, "deck"), error)))
        return false;
    total->terms = json_incref(terms);
    return true;
}

static bool match_terms(Shard *total, const Game *const *games, json_t *terms, Error *error)
{
    if (!json_is_object(terms))
        return fail(error, "bad_value", "not the output of \"divvy sim --json\": it has no \"terms\"");
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        if (!in_require(terms, TERMS[i], error))
            return false;
        if (total->terms &&
            !json_equal(json_object_get(terms, TERMS[i]), json_object_get(total->terms, TERMS[i])))
            return fail(error, "mismatch", "the runs do not match: they differ in \"%s\"", TERMS[i]);
    }
    return total->terms || adopt_terms(total, games, terms, error);
}

static bool merge_run(Shard *total, const Game *const *games, const json_t *run, Error *error)
{
    Counts counts = {0};
    if (!match_terms(total, games, json_object_get(run, "terms"), error) ||
        !read_counts(total, run, &counts, error) ||
        !read_ranges(total, json_object_get(run, "ranges"), counts.games, error))
        return false;
    counts_add(&total->counts, &counts);
    return true;
}

bool shard_merge(Shard *total, const Game *const *games, const char *bytes, size_t length, Error *error)
{
    size_t at = 0;
    int number = 1;
    do {
        if (!in_check_size(bytes + at, length - at, RUN_MOST_VALUES, error))
            return number > 1 ? fail_at(error, "run %d", number) : false;
        json_error_t fault;
        json_t *run =
            json_loadb(bytes + at, length - at, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &fault);
        bool merged = run ? merge_run(total, games, run, error)
                          : fail(error, "bad_json", "not the output of \"divvy sim --json\": %s", fault.text);
        json_decref(run);
        if (!merged)
            return number > 1 ? fail_at(error, "run %d", number) : false;
        number++;
        at += (size_t)fault.position;
        while (at < length && bytes[at] && strchr(" \t\r\n", bytes[at]))
            at++;
    } while (at < length);
    return true;
}
