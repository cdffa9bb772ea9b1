#include "deck/deck.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <string.h>

void loot_set_rule(Loot *loot, Card card, const Rule *rule)
{
    loot->bars[card] = 0;
    FOR_EACH_CARD (other, loot_all(loot) & ~CARD(card))
        if (rule_names(rule, loot->number[card], loot->number[other]))
            loot->bars[card] |= CARD(other);
    loot->name_highest = (loot->name_highest & ~CARD(card)) | (rule_has(rule, TERM_HIGHEST) ? CARD(card) : 0);
    loot->name_lowest = (loot->name_lowest & ~CARD(card)) | (rule_has(rule, TERM_LOWEST) ? CARD(card) : 0);
}

static void write_card_text(const CardText *card, Text *out)
{
    out_int(out, "number", card->number);
    out_string(out, "name", card->name);
    out_string(out, "rule", card->rule);
    if (*card->text)
        out_string(out, "text", card->text);
    if (*card->flavour)
        out_string(out, "flavour", card->flavour);
    if (*card->art)
        out_string(out, "art", card->art);
}

static void write_caption(const char *typed, const Rule *rule, Text *out)
{
    Text caption = {0};
    rule_caption(rule, typed, &caption);
    if (strcmp(text_string(&caption), typed) != 0)
        out_string(out, "caption", caption.bytes);
    text_free(&caption);
}

static void write_card(const Deck *deck, Card card, const Rule *rule, Text *out)
{
    out_object(out, NULL);
    write_card_text(&deck->cards[card], out);
    out_array(out, "bars");
    FOR_EACH_CARD (other, deck->loot.bars[card])
        out_int(out, NULL, other);
    out_array_end(out);
    out_array(out, "ranks");
    if (deck->loot.name_highest & CARD(card))
        out_string(out, NULL, "highest");
    if (deck->loot.name_lowest & CARD(card))
        out_string(out, NULL, "lowest");
    out_array_end(out);
    RuleContext context = {deck->loot.number[card]};
    FOR_EACH_CARD (other, loot_all(&deck->loot) & ~CARD(card))
        context.others[context.count++] = deck->loot.number[other];
    rule_write_json(rule, &context, out, "parsed");
    write_caption(deck->cards[card].rule, rule, out);
    out_object_end(out);
}

/* Line breaks and tabs, which a spreadsheet's cell may hold, become spaces. */
static char *copy_on_one_line(const char *string)
{
    char *copy = copy_string(string ? string : "");
    for (char *byte = copy; *byte; byte++)
        if (*byte == '\n' || *byte == '\r' || *byte == '\t')
            *byte = ' ';
    return copy;
}

static bool read_card(const CardText *card, int format, Rule *rule, Error *error)
{
    if (card->number < 0 || card->number > MOST_NUMBER)
        return fail(error, "bad_deck", "the number must be from 0 to %d", MOST_NUMBER);
    return unicode_check(card->name, "a name", CARD_NAME_MOST_CHARACTERS, error) &&
           unicode_check(card->text, "a text", CARD_TEXT_MOST_CHARACTERS, error) &&
           unicode_check(card->flavour, "a flavour", CARD_TEXT_MOST_CHARACTERS, error) &&
           unicode_check(card->art, "a card's art", CARD_TEXT_MOST_CHARACTERS, error) &&
           unicode_check(card->rule, "a rule", RULE_MOST_CHARACTERS, error) &&
           (format == DECK_FORMAT ? rule_parse(card->rule, rule, error)
                                  : rule_parse_format_1(card->rule, rule));
}

static bool read_rules(Deck *deck, int format, Text *json, Error *error)
{
    out_array(json, NULL);
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        Rule rule;
        if (!read_card(&deck->cards[card], format, &rule, error))
            return fail_at(error, "card %d", card);
        loot_set_rule(&deck->loot, card, &rule);
        write_card(deck, card, &rule, json);
    }
    out_array_end(json);
    return true;
}

static bool plays_alike(const Loot *a, const Loot *b)
{
    return memcmp(a->bars, b->bars, sizeof a->bars) == 0 && a->name_highest == b->name_highest &&
           a->name_lowest == b->name_lowest;
}

/* Where both readings agree, the first is kept, so that a game and its record give the same views. */
static bool read_in_format(Deck *deck, int format, Error *error)
{
    Text first = {0}, latest = {0};
    bool is_first = read_rules(deck, DECK_FIRST_FORMAT, &first, &(Error){0}), read = true;
    if (!is_first || format != DECK_FIRST_FORMAT) {
        Loot as_first = deck->loot;
        read = read_rules(deck, DECK_FORMAT, &latest, error);
        is_first = is_first && plays_alike(&as_first, &deck->loot);
    }
    deck->format = is_first ? DECK_FIRST_FORMAT : DECK_FORMAT;
    deck->json = text_release(is_first ? &first : &latest);
    text_free(is_first ? &latest : &first);
    return read;
}

static bool check_size(size_t count, Error *error)
{
    return (count >= DECK_LEAST_CARDS && count <= DECK_MOST_CARDS) ||
           fail(error, "bad_deck", "a deck has %d to %d loot cards, not %zu", DECK_LEAST_CARDS,
                DECK_MOST_CARDS, count);
}

static Deck *make_in_format(const CardText *cards, int count, int format, Error *error)
{
    if (!check_size((size_t)count, error))
        return NULL;
    Deck *deck = allocate(sizeof *deck);
    deck->holders = 1;
    deck->loot.count = count;
    for (int row = 0; row < count; row++) {
        const CardText *card = &cards[row];
        deck->cards[row + 1] = (CardText){card->number,
                                          copy_on_one_line(card->name),
                                          copy_on_one_line(card->rule),
                                          copy_on_one_line(card->text),
                                          copy_on_one_line(card->flavour),
                                          copy_on_one_line(card->art)};
        deck->loot.number[row + 1] = (uint16_t)card->number;
    }
    if (read_in_format(deck, format, error))
        return deck;
    deck_release(deck);
    return NULL;
}

Deck *deck_make(const CardText *cards, int count, Error *error)
{
    return make_in_format(cards, count, DECK_FORMAT, error);
}

/* Other programs may keep their own notes under these keys, so what does not fit a card is passed over. */
static const char *shown_string(const json_t *json, const char *key)
{
    const char *string = json_string_value(json_object_get(json, key));
    char *line = copy_on_one_line(string);
    bool fits = unicode_check(line, key, CARD_TEXT_MOST_CHARACTERS, &(Error){0});
    free(line);
    return fits ? string : NULL;
}

static bool card_from_json(const json_t *json, CardText *card, Error *error)
{
    *card = (CardText){.name = "", .rule = ""};
    if (!json_is_object(json))
        return fail(error, "bad_deck", "a card is an object with \"number\", \"rule\" and \"name\"");
    card->text = shown_string(json, "text");
    card->flavour = shown_string(json, "flavour");
    card->art = shown_string(json, "art");
    return in_require(json, "number", error) &&
           in_int(json, "number", 0, MOST_NUMBER, &card->number, error) && in_require(json, "rule", error) &&
           in_string(json, "rule", &card->rule, error) && in_string(json, "name", &card->name, error);
}

Deck *deck_from_stored(const json_t *array, int format, Error *error)
{
    CardText cards[DECK_MOST_CARDS];
    if (!json_is_array(array)) {
        error_set(error, "bad_deck", "a deck is a list of cards");
        return NULL;
    }
    if (!check_size(json_array_size(array), error))
        return NULL;
    int count = (int)json_array_size(array);
    for (int row = 0; row < count; row++)
        if (!card_from_json(json_array_get(array, (size_t)row), &cards[row], error)) {
            error_locate(error, "card %d", row + 1);
            return NULL;
        }
    return make_in_format(cards, count, format, error);
}

Deck *deck_from_json(const json_t *array, Error *error)
{
    return deck_from_stored(array, DECK_FORMAT, error);
}

void deck_write_json(const Deck *deck, Text *out, const char *key)
{
    out_array(out, key);
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        out_object(out, NULL);
        write_card_text(&deck->cards[card], out);
        out_object_end(out);
    }
    out_array_end(out);
}

Deck *deck_keep(Deck *deck)
{
    if (deck)
        deck->holders++;
    return deck;
}

void deck_release(Deck *deck)
{
    if (!deck || --deck->holders > 0)
        return;
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        free((char *)deck->cards[card].name);
        free((char *)deck->cards[card].rule);
        free((char *)deck->cards[card].text);
        free((char *)deck->cards[card].flavour);
        free((char *)deck->cards[card].art);
    }
    free((char *)deck->json);
    free(deck);
}

void deck_tell_card(const Deck *deck, Card card, Text *out)
{
    text_addf(out, "%d", deck->cards[card].number);
    if (deck->cards[card].name[0])
        text_addf(out, " (%s)", deck->cards[card].name);
}
