#include "support/tables.h"

#include "base/json_in.h"
#include "base/memory.h"
#include "base/words.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

static json_t *parse_options(const char *options)
{
    char *json = copy_string(options ? options : "{}");
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    Error error;
    json_t *parsed = in_parse_object(json, strlen(json), &error);
    assert_ok(parsed, error);
    free(json);
    return parsed;
}

static bool try_table(const Game *game, int players, const char *options, Deck *deck, Match *match,
                      Error *error)
{
    json_t *parsed = parse_options(options);
    bool started = match_start(match, &(Setup){game, players, parsed, deck}, error);
    json_decref(parsed);
    deck_release(deck);
    return started;
}

Match table_of(const Game *game, int players, const char *options, Deck *deck)
{
    Match match;
    Error error;
    assert_ok(try_table(game, players, options, deck, &match, &error), error);
    return match;
}

Deck *deck_of_rules(const char *const *cards)
{
    CardText texts[DECK_MOST_CARDS];
    int count = 0;
    for (; cards[count]; count++) {
        char *colon = NULL;
        int number = (int)strtol(cards[count], &colon, 10);
        texts[count] = (CardText){number, "", colon + strspn(colon, ": ")};
    }
    Error error;
    Deck *deck = deck_make(texts, count, &error);
    assert_ok(deck, error);
    return deck;
}

void play_all(Match *match, const char *moves)
{
    char *copy = copy_string(moves);
    for (char *rest = copy, *line; (line = word_cut(&rest, ';'));) {
        Error error;
        if (!match_play_line(match, line, &error))
            fail_msg("%s: %s", line, error.message);
    }
    free(copy);
}

void assert_refused(Match *match, const char *line, const char *code)
{
    void *before = memcpy(allocate(match->game->state_size), match->state, match->game->state_size);
    Error error;
    if (match_play_line(match, line, &error))
        fail_msg("%s was accepted", line);
    assert_string_equal(error.code, code);
    assert_memory_equal(before, match->state, match->game->state_size);
    free(before);
}

char *view_json(const Match *match, Seat seat)
{
    Text json = {0};
    match_write_view(match, seat, &json, NULL);
    return text_release(&json);
}

char *prose_of(const Match *match)
{
    Text prose = {0};
    record_tell(match, SPECTATOR, NULL, &prose);
    return text_release(&prose);
}

Deck *any_deck(Rng *rng)
{
    static const char *const patterns[] = {
        "%d",
        "%d, %d and 3",
        "above %d",
        "highest",
        "lowest",
        "odd numbers below %d",
        "multiples of %d",
        "nothing",
        "primes except %d",
        "higher than this and lowest",
    };
    CardText cards[DECK_MOST_CARDS];
    char rules[DECK_MOST_CARDS][40];
    int count = DECK_LEAST_CARDS + rng_below(rng, rng_percent(rng, 20) ? 55 : 20);
    bool repeats = rng_percent(rng, 30);
    for (int i = 0; i < count; i++) {
        int first = rng_below(rng, count);
        snprintf(rules[i], sizeof rules[i], patterns[rng_below(rng, COUNT_OF(patterns))], first,
                 rng_below(rng, count));
        cards[i] = (CardText){repeats ? rng_below(rng, count / 2) : i + 1, "Loot", rules[i]};
    }
    Error error;
    Deck *deck = deck_make(cards, count, &error);
    assert_ok(deck, error);
    return deck;
}

/* Each game accepts only some of these, and some only at some sizes. */
static const char *const OPTIONS[] = {
    "{}",
    "{'guns_fire': 'after'}",
    "{'talk': true}",
    "{'talk': true, 'payout': 'shares', 'slips': 12, 'guns': 5, 'knives': 4, 'bank': 3}",
    "{'preset': 'peaceful'}",
    "{'preset': 'stakes', 'ties': 'nobody', 'clock': 60}",
    "{'guns': 0, 'knives': 0, 'stake': 0, 'bank': 1}",
    "{'guns': 2, 'knives': 3, 'knife_reach': 'seat', 'fumbler_may_take': false}",
    "{'slips': 12, 'guns': 6, 'knives': 6, 'stake': 7, 'bank': 999999000}",
    "{'stakes': [0, 1, 333333333, 17], 'bank': 5, 'slips': 64, 'guns': 20}",
};

Match any_table(const Game *game, Rng *rng)
{
    for (;;) {
        Match match;
        Error error;
        int players = game->least_players + rng_below(rng, game->most_players - game->least_players + 1);
        const char *options = OPTIONS[rng_below(rng, COUNT_OF(OPTIONS))];
        if (try_table(game, players, options, game->uses_deck ? any_deck(rng) : NULL, &match, &error))
            return match;
    }
}
