/* The rule language against tests/cases/wordings.txt, which explains its own layout. */
#include "base/json_in.h"
#include "base/words.h"
#include "deck/rule.h"
#include "os/files.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { OWN = 10, CARDS = 30 };

typedef struct {
    uint64_t numbers;
    bool highest, lowest, warns;
} Meaning;

static Meaning meaning_of_label(const char *label)
{
    Meaning meaning = {0, strstr(label, "highest"), strstr(label, "lowest"), strchr(label, '?')};
    for (char *next = NULL; (label = strpbrk(label, "0123456789")); label = next) {
        long first = strtol(label, &next, 10);
        long last = *next == '-' ? strtol(next + 1, &next, 10) : first;
        long step = *next == '/' ? strtol(next + 1, &next, 10) : 1;
        for (long number = first; number <= last; number += step)
            meaning.numbers |= number == OWN ? 0 : CARD(number);
    }
    return meaning;
}

static RuleContext usual_context(void)
{
    RuleContext context = {OWN};
    for (int number = 1; number <= CARDS; number++)
        if (number != OWN)
            context.others[context.count++] = number;
    return context;
}

static Meaning meaning_of_rule(const Rule *rule)
{
    RuleContext context = usual_context();
    Meaning meaning = {0, rule_has(rule, TERM_HIGHEST), rule_has(rule, TERM_LOWEST),
                       rule_warns(rule, &context, &(Error){0})};
    for (int i = 0; i < context.count; i++)
        meaning.numbers |= rule_names(rule, OWN, context.others[i]) ? CARD(context.others[i]) : 0;
    return meaning;
}

/* As a program that knows only the first release's kinds reads `parsed`. */
static void add_groups(const json_t *groups, bool excepted, Rule *rule)
{
    static const char *const KINDS[] = {"list",         "range",     "above",    "below",  "at_least",
                                        "at_most",      "even",      "odd",      "prime",  "square",
                                        "single_digit", "two_digit", "multiple", "ending", "containing",
                                        "higher",       "lower",     "highest",  "lowest", NULL};
    size_t i = 0, j = 0;
    const json_t *group = NULL, *term = NULL;
    json_array_foreach (groups, i, group)
        json_array_foreach (group, j, term) {
            int kind = word_index(json_string_value(json_array_get(term, 0)), KINDS);
            int count = (int)json_array_size(term) - 1;
            assert_true(kind >= 0);
            rule->terms[rule->term_count++] =
                (Term){(TermKind)kind, j > 0, excepted, (uint8_t)rule->value_count, (uint8_t)count};
            for (int value = 1; value <= count; value++) {
                assert_true(json_integer_value(json_array_get(term, (size_t)value)) >= 0);
                rule->values[rule->value_count++] =
                    (int)json_integer_value(json_array_get(term, (size_t)value));
            }
        }
}

static Rule through_json(const Rule *rule)
{
    RuleContext context = usual_context();
    Text text = {0};
    Rule told = {0};
    rule_write_json(rule, &context, &text, NULL);
    json_t *json = json_loads(text.bytes, 0, NULL);
    add_groups(json_object_get(json, "any"), false, &told);
    add_groups(json_object_get(json, "except"), true, &told);
    json_decref(json);
    text_free(&text);
    return told;
}

static bool name_alike(Meaning a, Meaning b)
{
    return a.numbers == b.numbers && a.highest == b.highest && a.lowest == b.lowest;
}

/* NULL when the wording is read as its label says. */
static const char *fault_of(const char *wording, const char *label, Rule *rule, Error *error)
{
    bool parsed = rule_parse(wording, rule, error);
    if (*label == '!' && parsed)
        return "accepted";
    if (!parsed)
        return *label == '!' && strstr(error->message, label + 2) ? NULL : error->message;
    Rule told = through_json(rule);
    Meaning wanted = meaning_of_label(label), read = meaning_of_rule(rule);
    if (!name_alike(read, wanted))
        return read.warns ? "misread, with a warning" : "MISREAD IN SILENCE";
    if (read.warns != wanted.warns)
        return read.warns ? rule->doubt : "no warning";
    return name_alike(meaning_of_rule(&told), read) ? NULL : "its parsed form means something else";
}

static char *trimmed(char *words)
{
    for (size_t length = strlen(words); length > 0 && words[length - 1] == ' '; length--)
        words[length - 1] = '\0';
    return words + strspn(words, " ");
}

TEST(every_wording_is_read_as_a_player_would)
{
    Text file = {0};
    Error error;
    Rule rule;
    assert_ok(file_read("tests/cases/wordings.txt", 1 << 20, &file, &error), error);
    const char *label = "";
    int count = 0, faults = 0;
    for (char *rest = file.bytes, *line = NULL; (line = word_cut(&rest, '\n'));) {
        if (*line == '=' || *line == '!')
            label = line;
        for (char *wording = NULL; line && !strchr("=!#", *line) && (wording = word_cut(&line, '|'));
             count++) {
            const char *fault = fault_of(trimmed(wording), label, &rule, &error);
            if (fault)
                print_error("%s: %s\n", trimmed(wording), fault);
            faults += fault != NULL;
        }
    }
    text_free(&file);
    print_message("%d of %d wordings are read right\n", count - faults, count);
    assert_true(count > 400);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_wording_is_read_as_a_player_would)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
