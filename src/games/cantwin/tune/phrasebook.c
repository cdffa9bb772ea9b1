#include "games/cantwin/tune/phrasebook.h"

#include "base/memory.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Enough for every list of three in a deck of 20. */
enum { MOST_OF_A_PATTERN = 1200, MOST_TRIES = 8000 };
enum { LARGEST_DIVISOR = 10 };

#define BLANKS "#*?"

typedef struct {
    const char *text;
    double effort;
} Pattern;

/* Blanks: # is a number of the deck, each larger than the last; * is a divisor; ? is a digit.
 * Easier ones come first, because a phrase that names the same cards as an earlier one is left out. */
static const Pattern PATTERNS[] = {
    {"The highest number", 0.5},
    {"The lowest number", 0.5},
    {"Even numbers", 0.5},
    {"Odd numbers", 0.5},
    {"Primes", 0.5},
    {"Squares", 0.5},
    {"Single-digit numbers", 0.5},
    {"Two-digit numbers", 0.5},
    {"Numbers higher than this", 0.5},
    {"Numbers lower than this", 0.5},
    {"Multiples of *", 0.5},
    {"The number #", 0.8},
    {"Numbers ending in ?", 0.8},
    {"Numbers above #", 0.8},
    {"Numbers below #", 0.8},
    {"Numbers containing a ?", 1},
    {"# and #", 1},
    {"# to #", 1},
    {"The highest and lowest numbers", 1},
    {"Even single-digit numbers", 1.2},
    {"Odd single-digit numbers", 1.2},
    {"Single-digit primes", 1.2},
    {"Two-digit primes", 1.2},
    {"Even numbers higher than this", 1.2},
    {"Odd numbers higher than this", 1.2},
    {"Even numbers lower than this", 1.2},
    {"Odd numbers lower than this", 1.2},
    {"Even numbers above #", 1.3},
    {"Odd numbers above #", 1.3},
    {"Even numbers below #", 1.3},
    {"Odd numbers below #", 1.3},
    {"Primes above #", 1.5},
    {"Primes below #", 1.5},
    {"#, # and #", 1.7},
    {"Squares and #", 1.8},
    {"The highest number and #", 1.8},
    {"The lowest number and #", 1.8},
    {"Multiples of * or *", 2},
    {"Multiples of * above #", 2},
    {"Multiples of * except #", 2},
    {"Squares except #", 2},
    {"Primes except #", 2.2},
};

typedef struct {
    int count;
    int values[DECK_MOST_CARDS];
} Choices;

static Choices numbers_in_order(const Loot *loot)
{
    Choices numbers = {0};
    for (CardSet left = loot_all(loot); left; left &= ~loot_lowest(loot, left))
        numbers.values[numbers.count++] = loot->number[cards_first(loot_lowest(loot, left))];
    return numbers;
}

static Choices whole_numbers(int least, int most)
{
    Choices choices = {0};
    for (int value = least; value <= most; value++)
        choices.values[choices.count++] = value;
    return choices;
}

/* What each kind of blank may hold. */
typedef struct {
    Choices numbers, divisors, digits;
} Fillings;

static const Choices *choices_for(const Fillings *fillings, char blank)
{
    if (blank == '#')
        return &fillings->numbers;
    return blank == '*' ? &fillings->divisors : &fillings->digits;
}

static int ways_to_fill(const char *pattern, const Fillings *fillings)
{
    int ways = 1;
    for (const char *blank = pattern; (blank = strpbrk(blank, BLANKS)); blank++)
        ways *= choices_for(fillings, *blank)->count;
    return ways;
}

/* False when this way has its numbers out of order. */
static bool fill_blanks(const char *pattern, const Fillings *fillings, int way, Text *out)
{
    const Choices *last_choices = NULL;
    int last_value = 0;
    for (const char *letter = pattern; *letter; letter++) {
        if (!strchr(BLANKS, *letter)) {
            text_add_char(out, *letter);
            continue;
        }
        const Choices *choices = choices_for(fillings, *letter);
        assert(choices->count > 0);
        int value = choices->values[way % choices->count];
        if (choices == last_choices && value <= last_value)
            return false;
        if (*letter == '?' && value == 8 && letter[-2] == 'a') { /* "an 8" */
            text_truncate(out, out->length - 1);
            text_add(out, "n ");
        }
        text_addf(out, "%d", value);
        last_choices = choices;
        last_value = value;
        way /= choices->count;
    }
    text_add(out, " can't win");
    return true;
}

static bool spells_out(const Rule *rule, int number)
{
    for (const Term *term = rule->terms; term < rule->terms + rule->term_count; term++) {
        const int *values = rule->values + term->first_value;
        for (int i = 0; term->kind == TERM_LIST && !term->excepted && i < term->value_count; i++)
            if (values[i] == number)
                return true;
        if (term->kind == TERM_RANGE && number >= values[0] && number <= values[1])
            return true;
    }
    return false;
}

/* The term that stands for all of its kind. */
static TermKind family_of(TermKind kind)
{
    switch (kind) {
    case TERM_BOUNDS: return TERM_RANGE;
    case TERM_BELOW:
    case TERM_AT_LEAST:
    case TERM_AT_MOST: return TERM_ABOVE;
    case TERM_ODD:
    case TERM_PRIME:
    case TERM_SQUARE:
    case TERM_SINGLE_DIGIT:
    case TERM_TWO_DIGIT: return TERM_EVEN;
    case TERM_CONTAINING: return TERM_ENDING;
    case TERM_LOWER: return TERM_HIGHER;
    case TERM_LOWEST: return TERM_HIGHEST;
    default: return kind;
    }
}

/* A bit for each family of terms that it has, and one each for narrowing and for any other twist, such as
 * "except". */
RuleShape shape_of(const Rule *rule)
{
    RuleShape shape = 0;
    for (const Term *term = rule->terms; term < rule->terms + rule->term_count; term++)
        shape |= UINT64_C(4) << family_of(term->kind) | (term->narrows ? 2U : 0U) |
                 (term->excepted || term->negated || term->measure != MEASURE_NUMBER ? 1U : 0U);
    return rule_needs_own(rule) ? shape | UINT64_C(4) << TERM_HIGHER : shape;
}

/* The text is parsed like any other, so a phrase can't mean anything but what it says. */
static Phrase phrase_of(const char *text, double effort, const Loot *loot)
{
    Rule rule;
    Error error;
    bool parsed = rule_parse(text, &rule, &error);
    assert(parsed);
    Phrase phrase = {
        .kind = rule.terms[0].kind,
        .shape = shape_of(&rule),
        .effort = effort,
        .highest = rule_has(&rule, TERM_HIGHEST),
        .lowest = rule_has(&rule, TERM_LOWEST),
        .higher = rule_has(&rule, TERM_HIGHER),
        .lower = rule_has(&rule, TERM_LOWER),
    };
    snprintf(phrase.text, sizeof phrase.text, "%s", text);
    int own_that_narrows_nothing = phrase.higher ? -1 : MOST_NUMBER + 1;
    FOR_EACH_CARD (card, loot_all(loot)) {
        if (rule_names(&rule, own_that_narrows_nothing, loot->number[card]))
            phrase.named |= CARD(card);
        if (spells_out(&rule, loot->number[card]))
            phrase.listed |= CARD(card);
    }
    return phrase;
}

static bool is_new(const Phrasebook *book, const Phrase *phrase)
{
    for (const Phrase *old = book->phrases; old < book->phrases + book->count; old++)
        if (old->named == phrase->named && old->highest == phrase->highest && old->lowest == phrase->lowest &&
            old->higher == phrase->higher && old->lower == phrase->lower &&
            (!book->by_shape || old->shape == phrase->shape))
            return false;
    return true;
}

static void add_pattern(Phrasebook *book, const Pattern *pattern, const Fillings *fillings, const Loot *loot,
                        Rng *rng)
{
    int ways = ways_to_fill(pattern->text, fillings);
    int room = book->count + MOST_OF_A_PATTERN;
    book->phrases = reallocate(book->phrases, (size_t)room * sizeof(Phrase));
    Text text = {0};
    for (int try = 0; try < ways && try < MOST_TRIES && book->count < room; try++) {
        text_truncate(&text, 0);
        if (!fill_blanks(pattern->text, fillings, ways <= MOST_TRIES ? try : rng_below(rng, ways), &text))
            continue;
        Phrase phrase = phrase_of(text.bytes, pattern->effort, loot);
        if ((phrase.named || phrase.highest || phrase.lowest) && is_new(book, &phrase))
            book->phrases[book->count++] = phrase;
    }
    text_free(&text);
}

static int compare_by_shape(const void *one, const void *other)
{
    const Phrase *a = one, *b = other;
    if (a->shape != b->shape)
        return a->shape < b->shape ? -1 : 1;
    if (a->effort != b->effort)
        return a->effort < b->effort ? -1 : 1;
    return strcmp(a->text, b->text);
}

Phrasebook phrasebook_make(const Loot *loot, bool by_shape, Rng *rng)
{
    Phrasebook book = {.by_shape = by_shape};
    Fillings fillings = {numbers_in_order(loot), whole_numbers(3, LARGEST_DIVISOR), whole_numbers(0, 9)};
    for (int i = 0; i < COUNT_OF(PATTERNS); i++)
        add_pattern(&book, &PATTERNS[i], &fillings, loot, rng);
    if (by_shape)
        qsort(book.phrases, (size_t)book.count, sizeof(Phrase), compare_by_shape);
    return book;
}

Phrasebook phrasebook_chapter(const Phrasebook *book, RuleShape shape)
{
    Phrasebook chapter = {.by_shape = true, .phrases = book->phrases};
    for (const Phrase *phrase = book->phrases; phrase < book->phrases + book->count; phrase++) {
        chapter.phrases += phrase->shape < shape;
        chapter.count += phrase->shape == shape;
    }
    return chapter;
}

void phrasebook_free(Phrasebook *book)
{
    free(book->phrases);
    *book = (Phrasebook){0};
}

CardSet phrase_bars(const Phrase *phrase, const Loot *loot, Card card)
{
    CardSet bars = phrase->named & ~CARD(card);
    if (phrase->higher || phrase->lower)
        FOR_EACH_CARD (other, bars) {
            int lead = loot->number[other] - loot->number[card];
            if (phrase->higher ? lead <= 0 : lead >= 0)
                bars &= ~CARD(other);
        }
    return bars;
}

bool phrase_suits(const Phrase *phrase, const Loot *loot, Card card)
{
    if (phrase->listed & CARD(card))
        return false;
    /* The deck's highest card is the highest at any table, and never names itself. */
    CardSet all = loot_all(loot);
    if ((phrase->highest && loot_highest(loot, all) == CARD(card)) ||
        (phrase->lowest && loot_lowest(loot, all) == CARD(card)))
        return false;
    int named = cards_count(phrase_bars(phrase, loot, card));
    return (named > 0 || phrase->highest || phrase->lowest) && named <= loot->count / 2 + 1;
}

void phrase_put(const Phrase *phrase, Loot *loot, Card card)
{
    loot->bars[card] = phrase_bars(phrase, loot, card);
    loot->name_highest = (loot->name_highest & ~CARD(card)) | (phrase->highest ? CARD(card) : 0);
    loot->name_lowest = (loot->name_lowest & ~CARD(card)) | (phrase->lowest ? CARD(card) : 0);
}
