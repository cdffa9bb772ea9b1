#include "base/json_in.h"
#include "base/json_out.h"
#include "base/rng.h"
#include "base/unicode.h"
#include "base/words.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

TEST(written_json_reads_back_the_same)
{
    const char *awkward = "\"Zo\xc3\xab\" \\ \t <b>";
    Text out = {0};
    out_object(&out, NULL);
    out_string(&out, "name", awkward);
    out_array(&out, "list");
    out_int(&out, NULL, INT64_MIN);
    out_real(&out, NULL, 0.25);
    out_string(&out, NULL, "\xff");
    out_array_end(&out);
    out_object_end(&out);
    Error error;
    json_t *json = in_parse_object(out.bytes, out.length, &error);
    assert_ok(json, error);
    assert_string_equal(json_string_value(json_object_get(json, "name")), awkward);
    assert_contains(out.bytes, "[-9223372036854775808,0.25,null]");
    json_decref(json);
    text_free(&out);
}

TEST(bad_json_is_refused_with_its_cause)
{
    const char *cases[][2] = {
        {"{\n\"a\": }", "line 2"},
        {"{\"a\": 1, \"a\": 2}", "duplicate"},
        {"[1]", "object"},
        {"", "line 1"},
        {"{\"a\": [[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]}", "nested"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Error error;
        assert_null(in_parse_object(cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_joined_emoji_is_one_character)
{
    Error error;
    assert_ok(unicode_check("👨‍👩‍👧‍👦", "a name", 1, &error), error);
    assert_false(unicode_check("李雷", "a name", 1, &error));
}

TEST(control_codes_are_refused_and_never_quoted)
{
    Error error;
    assert_false(unicode_check("a\x1b[2J", "a name", 20, &error));
    assert_false(unicode_check("a\xc2\x9b", "a name", 20, &error));
    error_set(&error, "test", "bad \"%s\"", "\x1b[2J\xff");
    assert_string_equal(error.message, "bad \"?[2J?\"");
}

TEST(invisible_text_is_blank)
{
    assert_true(unicode_is_blank(" \u200b\u00a0\u3164\u2800"));
    assert_false(unicode_is_blank(" 李"));
}

TEST(texts_that_read_alike_fold_alike)
{
    char *folded = unicode_fold("  S\u200bAM \u00a0 Zoe\u0308 ");
    assert_string_equal(folded, "sam zo\u00eb");
    free(folded);
}

TEST(a_typing_slip_finds_the_nearest_word)
{
    const char *const words[] = {"primes", "squares", "odd", NULL};
    assert_string_equal(word_nearest("prmies", words), "primes");
    assert_null(word_nearest("bananas", words));
}

TEST(a_number_that_overflows_is_refused)
{
    uint64_t number = 0;
    assert_true(word_to_number("18446744073709551615", UINT64_MAX, &number));
    assert_false(word_to_number("18446744073709551616", UINT64_MAX, &number));
    assert_false(word_to_number("-1", UINT64_MAX, &number));
    assert_false(word_to_number("", UINT64_MAX, &number));
}

TEST(a_shuffle_favours_no_order)
{
    Rng rng = rng_seeded(1, 0);
    int seen[3][3] = {0};
    for (int round = 0; round < 30000; round++) {
        uint8_t items[] = {0, 1, 2};
        chance_shuffle(chance_from_rng(&rng), items, 3);
        for (int place = 0; place < 3; place++)
            seen[place][items[place]]++;
    }
    for (int cell = 0; cell < 9; cell++)
        assert_in_range(seen[cell / 3][cell % 3], 9700, 10300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(written_json_reads_back_the_same),
        cmocka_unit_test(bad_json_is_refused_with_its_cause),
        cmocka_unit_test(a_joined_emoji_is_one_character),
        cmocka_unit_test(control_codes_are_refused_and_never_quoted),
        cmocka_unit_test(invisible_text_is_blank),
        cmocka_unit_test(texts_that_read_alike_fold_alike),
        cmocka_unit_test(a_typing_slip_finds_the_nearest_word),
        cmocka_unit_test(a_number_that_overflows_is_refused),
        cmocka_unit_test(a_shuffle_favours_no_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
