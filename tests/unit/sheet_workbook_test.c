/* Decks in xlsx and ods: files that LibreOffice wrote, and made-up ones for what only other programs write.
 */
#include "base/memory.h"
#include "support/check.h"
#include "support/readings.h"

#include <string.h>
#include <zip.h>

#define SHEETS "tests/sheets/"

typedef struct {
    const char *name, *contents;
} Part;

/* Reads an archive of these parts, less `cut` bytes at its end. */
static Reading read_zipped(const Part *parts, int count, size_t cut)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (int i = 0; i < count; i++) {
        zip_source_t *part = zip_source_buffer(zip, parts[i].contents, strlen(parts[i].contents), 0);
        zip_set_file_compression(zip, (zip_uint64_t)zip_file_add(zip, parts[i].name, part, 0), ZIP_CM_DEFLATE,
                                 1);
    }
    assert_int_equal(zip_close(zip), 0);
    char *bytes = allocate(SHEET_MOST_BYTES);
    zip_source_open(memory);
    size_t length = (size_t)zip_source_read(memory, bytes, SHEET_MOST_BYTES);
    zip_source_close(memory);
    zip_source_free(memory);
    Reading reading;
    deck_read(bytes, length - cut, &reading);
    free(bytes);
    return reading;
}

#define INLINE(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define ROW(number, rule) "<row><c><v>" number "</v></c>" INLINE(rule) "</row>"
#define TAB(name) "<sheet name='" name "' r:id='a'/>"

/* A workbook whose tabs all show one sheet: a header, five cards, and then `last_row`. */
static Reading read_xlsx(const char *tabs, const char *last_row)
{
    Text book = {0};
    Text sheet = {0};
    text_addf(&book, "<workbook><sheets>%s</sheets></workbook>", tabs);
    text_add(&sheet, "<x:worksheet><x:sheetData><row>" INLINE("number") INLINE("rule") "</row>");
    text_add(&sheet, ROW("1", "odd") ROW("2", "odd") ROW("3", "odd") ROW("4", "odd") ROW("5", "odd"));
    text_addf(&sheet, "<row>%s</row></x:sheetData></x:worksheet>", last_row);
    const Part parts[] = {
        {"xl/workbook.xml", book.bytes},
        {"xl/_rels/workbook.xml.rels",
         "<Relationships><Relationship Id='a' Type='x/worksheet' Target='/xl/a.xml'/>"
         "<Relationship Type='x/styles' Target='styles.xml'/></Relationships>"},
        {"xl/a.xml", sheet.bytes},
        {"xl/sharedStrings.xml",
         "<sst><si><r><t>ev</t></r><r><t>en_x000D_</t></r><rPh><t>guide</t></rPh></si></sst>"},
        {"xl/styles.xml", "<s><numFmts><numFmt numFmtId='164' formatCode='[Red]0.0 \"cards\"'/></numFmts>"
                          "<cellXfs><xf/><xf numFmtId='16'/><xf numFmtId='164'/></cellXfs></s>"},
    };
    Reading reading = read_zipped(parts, COUNT_OF(parts), 0);
    text_free(&book);
    text_free(&sheet);
    return reading;
}

static Reading read_plain(void)
{
    return read_text("number,rule\n1,odd\n2,odd\n3,odd\n4,odd\n5,odd\n6,even\n");
}

static Reading read_ods(const char *start, const char *filler, int repeats, const char *end)
{
    Text content = {0};
    text_add(&content, start);
    for (int i = 0; i < repeats; i++)
        text_add(&content, filler);
    text_add(&content, end);
    Reading reading = read_zipped(&(Part){"content.xml", content.bytes}, 1, 0);
    text_free(&content);
    return reading;
}

TEST(a_messy_workbook_gives_the_same_deck_as_a_clean_file)
{
    static const char *const PATHS[] = {SHEETS "messy.xlsx", SHEETS "messy.ods", SHEETS "messy.fods"};
    for (int i = 0; i < COUNT_OF(PATHS); i++)
        check_same_deck(read_file(PATHS[i]), read_file(SHEETS "clean.csv"));
}

TEST(saving_as_text_loses_only_a_merged_rule_and_that_is_warned_of)
{
    static const char *const PATHS[] = {SHEETS "messy-1252.csv", SHEETS "messy-utf16.txt"};
    const int merged = 6;
    Reading clean = read_file(SHEETS "clean.csv");
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Reading reading = read_file(PATHS[i]);
        assert_non_null(reading.deck);
        FOR_EACH_CARD (card, loot_all(&clean.deck->loot)) {
            const CardText *expected = &clean.deck->cards[card];
            assert_int_equal(reading.deck->cards[card].number, expected->number);
            assert_string_equal(reading.deck->cards[card].name, expected->name);
            assert_string_equal(reading.deck->cards[card].rule, card == merged ? "" : expected->rule);
        }
        char *problems = problems_of(reading);
        assert_contains(problems, "row 13, column B (rule): the rule names nothing");
        free(problems);
    }
    reading_free(&clean);
}

TEST(every_spoiled_cell_is_named_at_once_in_every_form)
{
    static const char *const PATHS[] = {SHEETS "spoiled.xlsx", SHEETS "spoiled.ods", SHEETS "spoiled.csv"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        char *problems = problems_of(read_file(PATHS[i]));
        assert_contains(problems, "row 4, column C (rule): the spreadsheet turned cell C4 into a date");
        assert_contains(problems, "row 5, column C (rule): cell C5 holds the decimal 5.6");
        assert_contains(problems, "row 6, column C (rule): -2 is what a spreadsheet makes of a range");
        assert_contains(problems, "row 9, column C (rule): its formula gives the error #DIV/0!");
        assert_contains(problems, "row 10, column A (number): \"5.5\" is not");
        assert_contains(problems,
                        "row 11, column C (rule): unknown word \"prims\"; did you mean \"primes\"?");
        free(problems);
    }
}

TEST(xlsx_cells_are_read_however_they_are_stored)
{
    static const char *const ROWS[] = {
        "<c><v>6.0</v></c><c t='s'><v>0</v></c>",
        "<c s='2'><f>0.6/0.1</f><v>5.9999999999999991</v></c><c t='str'><f>X1</f><v>even</v></c>",
        "<c r='B9' t='inlineStr'><is><r><t>e</t></r><r><t>ven</t></r></is></c><c r='A9'><v>6</v></c>",
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        check_same_deck(read_xlsx(TAB("One"), ROWS[i]), read_plain());
}

TEST(xlsx_cells_that_hold_no_rule_are_not_taken_for_empty)
{
    static const char *const ROWS[][2] = {
        {"<c><v>6</v></c><c s='1'><v>46086</v></c>", "turned cell B7 into a date"},
        {"<c><v>6</v></c><c t='d'><v>2026-03-05</v></c>", "turned cell B7 into a date"},
        {"<c><v>6</v></c><c><f>X1</f><v/></c>", "row 7, column B (rule): its formula was never computed"},
        {"<c><v>6</v></c><c><v>100200</v></c>", "made one number, 100200"},
        {"<c><v>6</v></c><c t='s'><v>1</v></c>", "the text of cell B7 is missing"},
        {"<c r='A99999999999'><v>6</v></c>", "past the limit of 1048576 rows"},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        check_refused(read_xlsx(TAB("One"), ROWS[i][0]), ROWS[i][1]);
}

TEST(of_two_decks_in_a_workbook_none_is_guessed)
{
    const char *row = "<c><v>6</v></c>" INLINE("even");
    check_refused(read_xlsx(TAB("One") TAB("Two"), row), "the sheets \"One\" and \"Two\" both hold a deck");
    check_same_deck(read_xlsx(TAB("One") TAB("Deck"), row), read_plain());
    check_refused(read_xlsx("<sheet name='Old' state='hidden' r:id='a'/>" TAB("New"), "<c><v>0.5</v></c>"),
                  "sheet \"New\", row 7");
}

TEST(a_workbook_past_a_limit_is_refused)
{
    char spaces[1024] = "";
    memset(spaces, ' ', sizeof spaces - 1);
    check_refused(read_ods("<a>", spaces, 17 << 10, "</a>"), "unpacks to more than the limit of 16 MiB");
    check_refused(read_ods("", "<a>", 1000, ""), "nested deeper than the limit of 64");
    check_refused(read_ods("<!DOCTYPE a [<!ENTITY e 'x'>]><a>", "&e;", 9, "</a>"), "DOCTYPE");
    check_refused(read_ods("<spreadsheet>", "<table/>", 101, "</spreadsheet>"), "limit of 100 sheets");
    check_refused(read_ods("<spreadsheet><table>",
                           "<table-row number-rows-repeated='999999999999'>"
                           "<table-cell number-columns-repeated='9999'><p>x</p></table-cell></table-row>",
                           1, "</table></spreadsheet>"),
                  "limit of 100000 filled cells");
}

TEST(empty_rows_and_columns_cost_nothing_however_many)
{
    check_refused(read_ods("<spreadsheet><table>",
                           "<table-row number-rows-repeated='999999999999'>"
                           "<table-cell number-columns-repeated='999999999'/></table-row>",
                           1000, "</table></spreadsheet>"),
                  "the file is empty");
}

TEST(other_kinds_of_file_are_named)
{
    const Part locked[] = {{"content.xml", "\x01"}, {"META-INF/manifest.xml", "<m><m:encryption-data/></m>"}};
    const Part letter = {"_rels/.rels", "<r><Relationship Type='x/officeDocument' Target='word/a.xml'/></r>"};
    check_refused(read_text("\xD0\xCF\x11\xE0\xA1\xB1"), "(.xls), or one with a password");
    check_refused(read_text("%PDF-1.7"), "the file is a PDF, which can't be read; save the deck as CSV");
    check_refused(read_text(""), "the file is empty");
    check_refused(read_zipped(locked, 2, 0), "protected by a password");
    check_refused(read_zipped(&letter, 1, 0), "a Word or PowerPoint document");
    check_refused(read_zipped(&letter, 1, 9), "damaged or cut short");
    check_refused(read_zipped(&(Part){"Index/Document.iwa", "x"}, 1, 0), "Apple's Numbers");
    check_refused(read_zipped(&(Part){"deck.csv", "x"}, 1, 0), "a zip archive, but not");
    check_refused(read_ods("<text/>", "", 0, ""), "no sheets");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_messy_workbook_gives_the_same_deck_as_a_clean_file),
        cmocka_unit_test(saving_as_text_loses_only_a_merged_rule_and_that_is_warned_of),
        cmocka_unit_test(every_spoiled_cell_is_named_at_once_in_every_form),
        cmocka_unit_test(xlsx_cells_are_read_however_they_are_stored),
        cmocka_unit_test(xlsx_cells_that_hold_no_rule_are_not_taken_for_empty),
        cmocka_unit_test(of_two_decks_in_a_workbook_none_is_guessed),
        cmocka_unit_test(a_workbook_past_a_limit_is_refused),
        cmocka_unit_test(empty_rows_and_columns_cost_nothing_however_many),
        cmocka_unit_test(other_kinds_of_file_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
