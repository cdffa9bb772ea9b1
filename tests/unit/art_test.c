#include "art/art.h"
#include "base/memory.h"
#include "sheet/shipped.h"
#include "support/check.h"

#include <math.h>

static double channel(Colour colour, int shift)
{
    double value = ((colour >> shift) & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour)
{
    return 0.2126 * channel(colour, 16) + 0.7152 * channel(colour, 8) + 0.0722 * channel(colour, 0);
}

static void assert_contrast(const char *group, const char *front, const char *ground, double least)
{
    double one = luminance(art_colour(group, front)) + 0.05;
    double other = luminance(art_colour(group, ground)) + 0.05;
    if (fmax(one / other, other / one) < least)
        fail_msg("%s: %s on %s is under %g:1", group, front, ground, least);
}

TEST(text_meets_wcag_aa_in_both_themes)
{
    const char *themes[] = {"light", "dark"}, *grounds[] = {"page", "surface"};
    const char *texts[] = {"text", "muted", "accent", "good", "bad"};
    for (int theme = 0; theme < COUNT_OF(themes); theme++) {
        assert_contrast(themes[theme], "onAction", "action", 4.5);
        for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
            for (int text = 0; text < COUNT_OF(texts); text++)
                assert_contrast(themes[theme], texts[text], grounds[ground], 4.5);
            assert_contrast(themes[theme], "border", grounds[ground], 3);
            assert_contrast(themes[theme], "focus", grounds[ground], 3);
        }
    }
}

TEST(text_on_cards_meets_wcag_aa)
{
    assert_contrast("paints", "paper", "night", 4.5);
    assert_contrast("paints", "paper", "red", 4.5);
    assert_contrast("paints", "brass", "night", 4.5);
}

TEST(a_whole_word_of_the_name_chooses_the_motif)
{
    assert_string_equal(art_motif("Grandma's CAT!", 1)->name, "cat");
    assert_string_equal(art_motif("Certificate", 1)->name, "mints");
}

TEST(any_other_card_gets_a_motif_by_its_number)
{
    assert_string_equal(art_motif("金庫", 20)->name, "crown");
    assert_string_equal(art_motif("", 0)->name, "crown");
    assert_string_equal(art_motif("", 9999)->name, "diamond");
}

TEST(each_shipped_card_has_a_motif_of_its_own)
{
    Deck *deck = deck_shipped();
    for (int card = 1; card <= deck->loot.count; card++)
        assert_ptr_equal(art_motif(deck->cards[card].name, 0), art_motif("", card));
    deck_release(deck);
}

TEST(a_drawing_is_written_as_svg)
{
    Text svg = {0};
    art_write_svg(&svg, art_drawing("diamond"), 32);
    assert_contains(text_string(&svg), "<path d=\"M16 13L48 13L60 27L32 59L4 27Z\" fill=\"#c4e4f2\"");
    text_free(&svg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_meets_wcag_aa_in_both_themes),
        cmocka_unit_test(text_on_cards_meets_wcag_aa),
        cmocka_unit_test(a_whole_word_of_the_name_chooses_the_motif),
        cmocka_unit_test(any_other_card_gets_a_motif_by_its_number),
        cmocka_unit_test(each_shipped_card_has_a_motif_of_its_own),
        cmocka_unit_test(a_drawing_is_written_as_svg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
