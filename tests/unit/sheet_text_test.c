/* Decks in text files, and the CSV that we write. */
#include "base/memory.h"
#include "sheet/csv_out.h"
#include "sheet/shipped.h"
#include "support/check.h"
#include "support/readings.h"

#include <iconv.h>
#include <string.h>

#define HEADER "number,name,rule\n"
#define FIVE_CARDS "2,B,odd\n3,C,\"2, 4 and 5\"\n4,D,5-6\n5,E,even\n6,F,primes\n"
#define CLEAN HEADER "1,Zoë's,3 can't win\n" FIVE_CARDS

static void check_as_clean(const char *text)
{
    check_same_deck(read_text(text), read_text(CLEAN));
}

/* The clean deck, with one string put for another throughout. */
static Text clean_with(const char *old, const char *new)
{
    Text text = {0};
    const char *rest = CLEAN;
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old)) {
        text_add_bytes(&text, rest, (size_t)(found - rest));
        text_add(&text, new);
    }
    assert_true(text.length > 0);
    text_add(&text, rest);
    return text;
}

static Reading read_with(const char *old, const char *new)
{
    Text text = clean_with(old, new);
    Reading reading = read_text(text.bytes);
    text_free(&text);
    return reading;
}

static Reading read_encoded(const char *text, const char *encoding)
{
    char bytes[1024];
    char *from = (char *)text;
    char *to = bytes;
    size_t length = strlen(text);
    size_t room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &length, &to, &room), 0);
    iconv_close(converter);
    Reading reading;
    deck_read(bytes, (size_t)(to - bytes), &reading);
    return reading;
}

TEST(what_programs_do_to_text_leaves_the_deck_the_same)
{
    static const char *const CHANGES[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\r\r\n"},
        {"\n", "\n\n,,\n \n"},
        {"\n", ",,,\n"},
        {"'", "’"},
        {"5-6", "5–6"},
        {"5-6", "5—6"},
        {"5-6", "'5-6"},
        {"5-6", "=\"5-6\""},
        {"odd", "“odd”"},
        {"3 can't", "3\u00A0\u200B can't"},
        {"2, 4 and", "2, 4\r\nand"},
        {"ë", "e\u0308"},
        {"\n2,", "\n2.0,"},
        {"\n2,", "\n\"2,00\","},
        {"\n2,", "\n 002 ,"},
        {"\n2,", "\n2.00E+00,"},
        {"\n2,", "\n２,"},
        {"\n2,", "\ntwo,"},
        {"\n4,", "\n" HEADER "4,"},
        {"\n4,", "\n# the high cards, at last\n4,"},
        {"primes\n", "primes"},
        {"primes\n", "primes\n\nTotal,6\nMade by Kim\n\x1A"},
        {HEADER, "\uFEFFMy deck; take two\n\n NUMBER ,Card_Name (optional),Rule:\n"},
        {HEADER, "No.,Name,Rules\n"},
    };
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        check_same_deck(read_with(CHANGES[i][0], CHANGES[i][1]), read_text(CLEAN));
}

TEST(the_header_gives_the_separator_and_the_order_of_columns)
{
    check_as_clean(
        "A, B, C\nrule;#;number;name\n3 can't win;9;1;Zoë's\nodd;9;2;B\n2, 4 and 5;9;3;C\n5-6;9;4;D\n"
        "even;9;5;E\nprimes;9;6;F");
    check_as_clean(
        "\tnumber\t\tname\trule\n\t1\t\tZoë's\t3 can't win\n\t2\t\"x\tB\todd\n\t3\t\tC\t2, 4 and 5\n"
        "\t4\t\tD\t5-6\n\t5\t\tE\teven\n\t6\t\tF\tprimes");
    check_as_clean(
        "sep=:\nnumber:name:rule\n1:Zoë's:3 can't win\n2:B:odd\n3:C:2, 4 and 5\n4:D:5-6\n5:E:even\n"
        "6:F:primes");
}

TEST(any_usual_encoding_gives_the_same_deck)
{
    static const char *const ENCODINGS[] = {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "WINDOWS-1252"};
    Text curly = clean_with("'", "’");
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++)
        check_same_deck(read_encoded(curly.bytes, ENCODINGS[i]), read_text(CLEAN));
    for (char *end = curly.bytes; (end = strchr(end, '\n'));)
        *end = '\r';
    check_same_deck(read_encoded(curly.bytes, "MACINTOSH"), read_text(CLEAN));
    text_free(&curly);
}

TEST(an_encoding_that_would_be_misread_is_refused)
{
    check_refused(read_encoded(HEADER "1,Корона,3\n" FIVE_CARDS, "WINDOWS-1251"), "save it as \"CSV UTF-8\"");
    check_refused(read_with(",B,", ",\xFF,"), "row 3, column B (name): the cell is not valid UTF-8");
}

TEST(what_is_ambiguous_or_spoiled_is_named_with_its_cell)
{
    static const char *const FAULTS[][3] = {
        {"odd", "5-Mar", "row 3, column C (rule): the spreadsheet turned cell C3 into a date; type a range"},
        {"odd", "Mar-05", "into a date"},
        {"odd", "05. Mrz", "into a date"},
        {"odd", "3/5", "into a date"},
        {"odd", "2026-03-05", "into a date"},
        {"odd", "05.03.26", "into a date"},
        {"odd", "46086", "into a date"},
        {"odd", "7.14", "the decimal 7.14"},
        {"odd", "#NAME?", "gives the error #NAME?"},
        {"odd", "=A1", "formula with no value"},
        {"odd", "7, 14 and 17", "row 3, column D: the row has more cells than the header"},
        {"odd", "\"odd", "row 3, column C: the quote"},
        {"primes", "\"primes", "row 7, column C: the quote"},
        {"\n2,", "\n\"2,000\",", "write 2 or 2000"},
        {"\n2,", "\n2.5,", "row 3, column A (number): \"2.5\" is not"},
        {"\n2,", "\n-2,", "from 0 to 9999"},
        {"\n2,", "\n10000,", "too large"},
        {"\n2,", "\n,", "the number is missing"},
        {"\n2,", "\ngun,", "does not list the guns"},
        {",B,", ",\x1B[31m,", "control code"},
        {HEADER, "\nnumbr,name,rule\n", "row 2, column A: no column is headed \"number\"; did you mean"},
        {HEADER, "number,name\n", "no column is headed \"rule\""},
        {HEADER, "number,rule,Rule\n", "columns B and C are both headed \"rule\""},
        {HEADER, "\n", "no header row"},
        {"2,B,odd\n", "\n", "this has 5; add 1 more"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        check_refused(read_with(FAULTS[i][0], FAULTS[i][1]), FAULTS[i][2]);
}

TEST(rows_count_as_a_spreadsheet_shows_them)
{
    check_refused(read_text("sep=,\nTitle\n\n" HEADER "1,\"two\nlines\",odd\n\n7,G,evn\n" FIVE_CARDS),
                  "row 6, column C (rule): unknown word \"evn\"; did you mean \"even\"?");
}

TEST(seven_comma_zero_is_a_list_unless_the_sheet_has_decimal_commas)
{
    Reading reading = read_text("number;rule\n0;3.0\n1,0;3,0\n2;3,0\n3;odd\n4;odd\n5;odd\n");
    assert_string_equal(reading.rows[0].text[FIELD_RULE], "3");
    assert_int_equal(reading.rows[1].bars, CARD(4));
    assert_int_equal(reading.rows[2].bars, CARD(4) | CARD(1));
    reading_free(&reading);
}

static void check_warning(const char *text, const char *part)
{
    Reading reading = read_text(text);
    assert_non_null(reading.deck);
    char *problems = problems_of(reading);
    assert_contains(problems, part);
    free(problems);
}

TEST(doubtful_cards_get_warnings_and_still_make_a_deck)
{
    check_warning(HEADER "1,A,17\n" FIVE_CARDS,
                  "row 2, column C (rule): the rule names nothing in this deck");
    check_warning(HEADER "1,A,\n" FIVE_CARDS, "row 2, column C (rule): the rule names nothing");
    check_warning(HEADER "4,A,odd\n" FIVE_CARDS,
                  "row 5, column A (number): the number 4 is repeated from row 2");
    check_warning("number,rule\n1,6\n2,6\n3,highest\n4,even\n5,6\n6,1\n",
                  "row 7, column A (number): the 6 can never");
    check_warning("number,rule\n1,\n2,1 and 3\n3,\n4,\n5,\n6,\n", "names it or beats it");
    check_warning("number,nmae,rule\n1,A,3\n" FIVE_CARDS, "did you mean that by \"nmae\"?");
}

TEST(the_shipped_and_starter_decks_have_no_problems)
{
    static const char *const PATHS[] = {"decks/starter.csv", "decks/shipped.csv"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        char *problems = problems_of(read_file(PATHS[i]));
        assert_string_equal(problems, "");
        free(problems);
    }
    Deck *deck = deck_shipped();
    assert_int_equal(deck->loot.count, 20);
    FOR_EACH_CARD (card, loot_all(&deck->loot))
        assert_int_equal(deck->loot.number[card], card);
    deck_release(deck);
}

TEST(an_editor_gets_its_rows_back_with_all_that_could_be_read)
{
    TypedRow rows[] = {{{"1", "A", "even"}}, {{"2", NULL, "evn"}}, {{0}}, {{"4", "", "lowest"}}};
    Reading reading;
    deck_read_typed(rows, COUNT_OF(rows), &reading);
    Text json = {0};
    reading_write_json(&reading, &json);
    assert_null(reading.deck);
    assert_contains(json.bytes,
                    "{\"row\":1,\"number\":\"1\",\"name\":\"A\",\"rule\":\"even\",\"bars\":[2,4],");
    assert_contains(json.bytes, "\"ranks\":[\"lowest\"]");
    assert_contains(json.bytes,
                    "\"row\":2,\"column\":\"C\",\"card\":2,\"field\":\"rule\",\"code\":\"bad_rule\"");
    assert_contains(json.bytes, "\"fix\":\"did you mean \\\"even\\\"?\"");
    text_free(&json);
    reading_free(&reading);
}

TEST(pasted_cells_need_no_header)
{
    const char *pasted =
        "Zoë's\t1\t3 can't win\nB\t2\todd\nC\t3\t2, 4 and 5\nD\t4\t5-6\nE\t5\teven\nF\t6\tprimes\n";
    Reading reading;
    deck_read_pasted(pasted, strlen(pasted), &reading);
    check_same_deck(reading, read_text(CLEAN));
}

TEST(text_past_a_limit_is_refused)
{
    static const char *const FILLERS[][2] = {
        {"1,A,odd\n", "this has 30006; take out 29946"},
        {"a,b,c,d,e\n", "limit of 100000 filled cells"},
        {"x", "far too long"},
        {"a line that is long enough to make the whole file larger than two mebibytes\n", "limit of 2 MiB"},
    };
    for (int i = 0; i < COUNT_OF(FILLERS); i++) {
        Text text = {0};
        text_add(&text, CLEAN);
        for (int count = 0; count < 30000; count++)
            text_add(&text, FILLERS[i][0]);
        check_refused(read_text(text.bytes), FILLERS[i][1]);
        text_free(&text);
    }
}

TEST(written_cells_stay_text_in_a_spreadsheet)
{
    static const char *const CELLS[][2] = {
        {"=1+1", "'=1+1"},    {"@Kim", "'@Kim"},    {" +1", "' +1"},
        {"3-5", "'3-5"},      {"5,6", "\"'5,6\""},  {"007", "'007"},
        {"May 5", "'May 5"},  {"1e5", "'1e5"},      {"true", "'true"},
        {"'=x", "''=x"},      {"7", "7"},           {"'Tis", "'Tis"},
        {"3 to 5", "3 to 5"}, {"a;=1", "\"a;=1\""}, {"a\"b", "\"a\"\"b\""},
    };
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        Text out = {0};
        csv_out_text(&out, CELLS[i][0]);
        assert_string_equal(out.bytes, CELLS[i][1]);
        text_free(&out);
    }
}

TEST(a_written_deck_reads_back_the_same)
{
    const TypedRow rows[] = {{{"0", "=1+1", "3-5"}}, {{"3", "''=x", "5,9999"}},  {{"4", "金庫", ""}},
                             {{"5", "-", "3"}},      {{"5", "\"A\", B", "odd"}}, {{"9999", "", "highest"}}};
    Reading made;
    deck_read_typed(rows, COUNT_OF(rows), &made);
    assert_string_equal(made.deck->cards[2].name, "'=x");
    Text out = {0};
    csv_out_reading(&out, &made, NULL);
    assert_memory_equal(out.bytes, "\uFEFF" HEADER, strlen("\uFEFF" HEADER));
    check_same_deck(read_text(out.bytes), made);
    text_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_programs_do_to_text_leaves_the_deck_the_same),
        cmocka_unit_test(the_header_gives_the_separator_and_the_order_of_columns),
        cmocka_unit_test(any_usual_encoding_gives_the_same_deck),
        cmocka_unit_test(an_encoding_that_would_be_misread_is_refused),
        cmocka_unit_test(what_is_ambiguous_or_spoiled_is_named_with_its_cell),
        cmocka_unit_test(rows_count_as_a_spreadsheet_shows_them),
        cmocka_unit_test(seven_comma_zero_is_a_list_unless_the_sheet_has_decimal_commas),
        cmocka_unit_test(doubtful_cards_get_warnings_and_still_make_a_deck),
        cmocka_unit_test(the_shipped_and_starter_decks_have_no_problems),
        cmocka_unit_test(an_editor_gets_its_rows_back_with_all_that_could_be_read),
        cmocka_unit_test(pasted_cells_need_no_header),
        cmocka_unit_test(text_past_a_limit_is_refused),
        cmocka_unit_test(written_cells_stay_text_in_a_spreadsheet),
        cmocka_unit_test(a_written_deck_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
