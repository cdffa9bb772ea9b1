#include "base/memory.h"
#include "deck/rule.h"
#include "support/check.h"

/* Each case is a rule on card 10, and the numbers from 0 to 21 that it names. */
static void check_names(const char *const (*cases)[2], int count)
{
    for (int i = 0; i < count; i++) {
        Rule rule;
        Error error;
        Text named = {0};
        if (!rule_parse(cases[i][0], &rule, &error))
            fail_msg("%s: %s", cases[i][0], error.message);
        text_addf(&named, "%s:", cases[i][0]);
        for (int number = 0; number <= 21; number++)
            if (rule_names(&rule, 10, number))
                text_addf(&named, " %d", number);
        Text wanted = {0};
        text_addf(&wanted, "%s:%s%s", cases[i][0], cases[i][1][0] ? " " : "", cases[i][1]);
        assert_string_equal(named.bytes, wanted.bytes);
        text_free(&named);
        text_free(&wanted);
    }
}

TEST(each_kind_of_rule_names_its_numbers)
{
    static const char *const cases[][2] = {
        {"7, 14 and 17", "7 14 17"},
        {"5 or six", "5 6"},
        {"8-11", "8 9 10 11"},
        {"between 8 and 9 and 12 to 13", "8 9 12 13"},
        {"over 19", "20 21"},
        {"less than 2", "0 1"},
        {"20 or higher", "20 21"},
        {"at most 1", "0 1"},
        {"primes", "2 3 5 7 11 13 17 19"},
        {"squares", "0 1 4 9 16"},
        {"single-digit odd numbers", "1 3 5 7 9"},
        {"two-digit squares", "16"},
        {"divisible by 8", "0 8 16"},
        {"multiples of 0", "0"},
        {"ending in 7", "7 17"},
        {"containing a 2", "2 12 20 21"},
        {"containing a zero", "0 10 20"},
        {"even numbers lower than this", "0 2 4 6 8"},
        {"nothing", ""},
        {" ", ""},
    };
    check_names(cases, COUNT_OF(cases));
}

TEST(parts_bind_as_the_rulings_say)
{
    static const char *const cases[][2] = {
        {"multiples of 7 or 9", "0 7 9 14 18 21"},
        {"multiples of 7, 9, or 10 above 15", "18 20 21"},
        {"multiples of 9 and 2-3", "0 2 3 9 18"},
        {"multiples of 9 or 20 or more", "0 9 18 20 21"},
        {"multiples of 9 and two-digit primes", "0 9 11 13 17 18 19"},
        {"squares, or 19", "0 1 4 9 16 19"},
        {"5, 7 or 1 or less", "0 1 5 7"},
        {"4 or higher than 19", "4 20 21"},
        {"4 or lower than this card", "0 1 2 3 4 5 6 7 8 9"},
        {"odd 3 or 4", "3 4"},
        {"squares and 5, except 0 and odd numbers", "4 16"},
        {"1-5 except 2 except 4", "1 3 5"},
        {"7 and the highest card", "7"},
        {"lower than this one below 3", "0 1 2"},
    };
    check_names(cases, COUNT_OF(cases));
}

TEST(typography_and_optional_words_change_nothing)
{
    static const char *const cases[][2] = {
        {"THE NUMBERS 8–9 CAN’T WIN.", "8 9"},
        {"Cards\u00a08 — 9\ncannot win", "8 9"},
        {"“8 and 9 can´t win”", "8 9"},
    };
    check_names(cases, COUNT_OF(cases));
}

TEST(a_bad_rule_is_refused_with_the_word_at_fault)
{
    static const char *const cases[][2] = {
        {"Prmies can't win", "\"Prmies\"; did you mean \"primes\"?"},
        {"multipels of 3", "did you mean \"multiples\""},
        {"bananas", "\"bananas\""},
        {"multiples 3", "\"multiples\" is out of place"},
        {"above", "missing after \"above\""},
        {"7 and", "missing after \"and\""},
        {"except 3", "\"except\" is out of place"},
        {"7 14", "put a comma"},
        {"twenty-one", "in digits"},
        {"above twenty five", "in digits"},
        {"11-8", "did you mean \"8-11\""},
        {"1,000", "\"000\""},
        {"3.5", "\".\" is out of place"},
        {"99999999999999999999", "too large"},
        {"can't win", "write \"nothing\""},
        {"nothing and 3", "\"and\" is out of place"},
        {"the highest odd number", "\"highest\" can't be narrowed"},
        {"primes except the lowest", "\"lowest\" can't be used together with \"except\""},
        {"highest and primes except 2", "\"highest\" can't be used"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rule rule;
        Error error;
        if (rule_parse(cases[i][0], &rule, &error))
            fail_msg("%s was accepted", cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(the_parsed_form_keeps_groups_and_exceptions)
{
    Rule rule;
    Error error;
    Text json = {0};
    assert_ok(rule_parse("odd numbers above 10, 2 and 4 except 11-13", &rule, &error), error);
    rule_write_json(&rule, &(RuleContext){0}, &json, NULL);
    assert_string_equal(
        json.bytes,
        "{\"any\":[[[\"odd\"],[\"above\",10]],[[\"list\",2,4]]],\"except\":[[[\"range\",11,13]]]}");
    text_free(&json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_rule_names_its_numbers),
        cmocka_unit_test(parts_bind_as_the_rulings_say),
        cmocka_unit_test(typography_and_optional_words_change_nothing),
        cmocka_unit_test(a_bad_rule_is_refused_with_the_word_at_fault),
        cmocka_unit_test(the_parsed_form_keeps_groups_and_exceptions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
