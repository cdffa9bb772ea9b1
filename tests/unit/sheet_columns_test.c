/* The columns beyond number, name and rule, and what designers leave among their cards. */
#include "base/memory.h"
#include "sheet/csv_out.h"
#include "sheet/workbook.h"
#include "support/check.h"
#include "support/readings.h"

#include <string.h>

#define SHEETS "tests/sheets/"

/* Six sound cards. The first three have the cells given, under `headings`. */
static Reading read_with(const char *headings, const char *first, const char *second, const char *third)
{
    Text csv = {0};
    text_addf(&csv, "number,rule,%s\n1,5 and 6,%s\n2,odd,%s\n3,highest,%s\n4,1 and 2\n5,6\n6,even\n",
              headings, first, second, third);
    Reading reading = read_text(csv.bytes);
    text_free(&csv);
    return reading;
}

/* It has a deck of so many cards, and exactly these warnings about how it was read, as "code@C4 code@3". */
static void check(Reading reading, int cards, const char *expected)
{
    Text found = {0};
    for (const Problem *problem = reading.problems; problem < reading.problems + reading.problem_count;
         problem++)
        if (strcmp(problem->code, "never_wins") != 0 && strcmp(problem->code, "names_nothing") != 0)
            text_addf(&found, "%s%s@%s%d", found.length ? " " : "", problem->code,
                      column_name(problem->column).letters, problem->row);
    assert_string_equal(text_string(&found), expected);
    assert_int_equal(reading.deck ? reading.deck->loot.count : 0, cards);
    text_free(&found);
    reading_free(&reading);
}

static void check_written(const Reading *reading, const Deck *changed, const char *start)
{
    Text csv = {0};
    csv_out_reading(&csv, reading, changed);
    text_truncate(&csv, csv.length < strlen(start) ? csv.length : strlen(start));
    assert_string_equal(csv.bytes, start);
    text_free(&csv);
}

TEST(a_card_has_its_own_words_flavour_and_art)
{
    Reading reading =
        read_with("Text,Flavor,Art", "Half a dozen or one less,Dented.,crown", ",,cup.PNG", ",,none");
    assert_contains(reading.deck->json,
                    "\"text\":\"Half a dozen or one less\",\"flavour\":\"Dented.\",\"art\":\"crown\"");
    assert_contains(reading.deck->json, "\"rule\":\"even\",\"bars\"");
    assert_string_equal(card_words(&reading.deck->cards[2]), "odd");
    check(reading, 6, "");
}

TEST(a_record_carries_what_a_card_shows_and_passes_over_what_it_cannot)
{
    Reading reading = read_with("text,flavour,art", "Big ones,Dented.,crown", "", "");
    Text cards = {0};
    deck_write_json(reading.deck, &cards, NULL);
    json_t *json = json_loads(cards.bytes, 0, NULL);
    json_object_set_new(json_array_get(json, 1), "text",
                        json_sprintf("%0*d", CARD_TEXT_MOST_CHARACTERS + 1, 0));
    json_object_set_new(json_array_get(json, 1), "art", json_integer(7));
    check_same_deck((Reading){.deck = deck_from_json(json, &(Error){0})}, reading);
    json_decref(json);
    text_free(&cards);
}

TEST(a_row_makes_as_many_cards_as_it_has_copies)
{
    Reading reading = read_with("copies", "3", "0", "");
    assert_int_equal(reading.rows[0].cards, CARD(1) | CARD(2) | CARD(3));
    assert_int_equal(reading.rows[1].cards, 0);
    assert_int_equal(reading.deck->loot.number[4], 3);
    check(reading, 7, "");
    check(read_with("Qty", "3", "0", "1.0"), 7, "copies@C1");
    check(read_with("count,quantity", "1,2", "", ""), 6, "two_columns@D1");
    check(read_text("number,rule,copies\n1,2,3\n2,1,3\n3,unfinished,0\n"), 6, "");
    check_refused(read_text("number,rule,copies\n1,2,5\n2,1,three\n"), "row 3, column C (copies): \"three\"");
}

TEST(a_deck_with_notes_under_one_of_our_headings_still_opens)
{
    char essay[CARD_TEXT_MOST_CHARACTERS + 2] = "";
    memset(essay, 'a', sizeof essay - 1);
    check(read_with("count", "often", "2", ""), 6, "notes_column@C1");
    check(read_with("count", "40", "31", ""), 6, "notes_column@C1");
    check(read_with("copies", "0", "0", ""), 6, "notes_column@C1");
    check(read_with("title", essay, "", ""), 6, "notes_column@C1");
    check(read_with("art", "ask the printer", "", ""), 6, "unknown_art@C2");
    check(read_with("text", essay, "even", "The highest number can't win"), 6, "too_long@C2 text_differs@C3");
    check(read_with("rule text", "a note", "", ""), 6, "");
    check(read_with("nombre,title", "Taza,Cup", "", ""), 6, "");
}

TEST(headings_may_be_in_any_of_our_languages)
{
    static const char *const HEADERS[] = {"Number,Title,Rule",    "Zahl,Name,Regel",  "Número,Nombre,Regla",
                                          "numero,Título,reglas", "Nr.,Titel,Regeln", "number,name,text"};
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        Text csv = {0};
        text_addf(&csv, "%s\n1,A,2\n2,B,3\n3,C,4\n4,D,5\n5,E,6\n6,F,1\n", HEADERS[i]);
        check_same_deck(read_text(csv.bytes),
                        read_text("number,name,rule\n1,A,2\n2,B,3\n3,C,4\n4,D,5\n5,E,6\n6,F,1\n"));
        text_free(&csv);
    }
}

TEST(a_column_of_names_is_not_left_out_in_silence)
{
    check(read_text(
              "number,Loot,set,rule\n1,Cup,a,2\n2,Rope,a,3\n3,Map,a,4\n4,Key,b,5\n5,Lamp,b,6\n6,Kite,b,1\n"),
          6, "names_left_out@B1");
}

TEST(every_column_and_row_is_written_back)
{
    Reading reading = read_with("Notes,copies,Cost,Notes,text,Empty,",
                                "\"two\nlines\",3,-2.50,=1+1,Big ones,,x", "cut,0,2026-03-05", "");
    const char *header = "number,name,rule,text,copies,Notes,Cost,\"Notes, column F\",Empty,column I\n";
    Text expected = {0};
    text_addf(&expected,
              "%s1,,5 and 6,Big "
              "ones,3,\"two\nlines\",-2.50,'=1+1,,x\n2,,odd,,0,cut,2026-03-05,,,\n3,,highest,,,,,,,\n",
              header);
    check_written(&reading, NULL, expected.bytes);

    CardText cards[DECK_MOST_CARDS];
    memcpy(cards, reading.deck->cards + 1, sizeof cards);
    cards[2].rule = "4";
    Deck *changed = deck_make(cards, reading.deck->loot.count, &(Error){0});
    text_truncate(&expected, strlen(header));
    text_add(&expected, "1,,5 and 6,Big ones,2,\"two\nlines\",-2.50,'=1+1,,x\n1,,4,,1,\"two\nlines\"");
    check_written(&reading, changed, expected.bytes);
    deck_release(changed);
    text_free(&expected);
    reading_free(&reading);
}

TEST(a_list_that_may_be_a_shortened_decimal_gets_a_warning)
{
    check(read_text("number;rule\n1;5,1\n2;5,10\n3;5, 1\n4;odd\n5;odd\n10;odd\n"), 6, "decimal_comma@B2");
}

TEST(what_is_struck_out_or_hidden_counts_with_a_warning)
{
    check(read_file(SHEETS "struck-out.xlsx"), 7,
          "struck_out@C3 struck_out@C5 struck_out@A8 struck_out@B8 struck_out@C8");
    check(read_file(SHEETS "hidden-row.xlsx"), 7, "hidden@8");
    check(read_file(SHEETS "marked.fods"), 6, "hidden@B1 struck_out@C2 struck_out@A3 hidden@4 note@8");
}

TEST(a_total_is_no_card)
{
    check(read_file(SHEETS "total-row.xlsx"), 6, "notes_column@A1 note@8");
    check(read_text("set,number,rule\n,1,2\n,2,3\n,3,4\n,4,5\n,5,6\n,6,1\nSumme:,21,\n"), 6, "note@8");
    check(read_text("set,number,rule\n,1,2\n,2,3\n,3,4\n,4,5\n,5,6\n,6,1\nTotal,42,\n"), 6, "note@8");
    check(read_text("name,number,rule\n,1,2\n,2,3\n,3,4\n,4,5\n,5,6\n,6,1\nTotal,21,\n"), 6, "note@8");
    check(read_text("name,number,rule\n,1,2\n,2,3\n,3,4\n,4,5\n,5,6\n,6,1\nTotal,7,\n"), 7, "");
}

TEST(formulas_that_were_never_computed_are_not_zeros)
{
    check_refused(read_file(SHEETS "formula-zero.xlsx"),
                  "row 3, column A (number): its formula was never computed");
}

TEST(a_name_is_the_text_of_its_cell)
{
    static const char *const NAMES[][2] = {{SHEETS "surrogates.xlsx", "Cash 💰"},
                                           {SHEETS "marked.fods", "Cup"},
                                           {SHEETS "backslashes.xlsx", "Tin Cup"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Reading reading = read_file(NAMES[i][0]);
        assert_non_null(reading.deck);
        assert_string_equal(reading.deck->cards[1].name, NAMES[i][1]);
        reading_free(&reading);
    }
}

TEST(the_earliest_workbooks_are_named)
{
    static const char STARTS[][8] = {"\x09\0\4\0\2\0\x10", "\x09\2\6\0\0\0\x10", "\x09\4\6\0\0\0\x10",
                                     "\x09\x08\x10\0\0\6\x05"};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        Reading reading;
        deck_read(STARTS[i], sizeof STARTS[i], &reading);
        check_refused(reading, "an old Excel workbook (.xls)");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_has_its_own_words_flavour_and_art),
        cmocka_unit_test(a_record_carries_what_a_card_shows_and_passes_over_what_it_cannot),
        cmocka_unit_test(a_row_makes_as_many_cards_as_it_has_copies),
        cmocka_unit_test(a_deck_with_notes_under_one_of_our_headings_still_opens),
        cmocka_unit_test(headings_may_be_in_any_of_our_languages),
        cmocka_unit_test(a_column_of_names_is_not_left_out_in_silence),
        cmocka_unit_test(every_column_and_row_is_written_back),
        cmocka_unit_test(a_list_that_may_be_a_shortened_decimal_gets_a_warning),
        cmocka_unit_test(what_is_struck_out_or_hidden_counts_with_a_warning),
        cmocka_unit_test(a_total_is_no_card),
        cmocka_unit_test(formulas_that_were_never_computed_are_not_zeros),
        cmocka_unit_test(a_name_is_the_text_of_its_cell),
        cmocka_unit_test(the_earliest_workbooks_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
