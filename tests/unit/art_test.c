#include "art/art.h"
#include "base/memory.h"
#include "deck/motifs.h"
#include "deck/picture.h"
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

static const char *motif_of(const char *name, const char *art)
{
    const char *motif = picture_motif(&(CardText){.name = name, .art = art});
    return motif ? art_drawing(motif)->name : "";
}

TEST(the_thing_that_a_card_is_called_chooses_the_motif)
{
    assert_string_equal(motif_of("Grandma's CAT!", ""), "cat");
    assert_string_equal(motif_of("Gold Watch", ""), "watch");
    assert_string_equal(motif_of("Diamond in a Hat", "ask Kim"), "diamond");
    assert_string_equal(motif_of("Gold Watch", "Crown"), "crown");
}

TEST(no_card_gets_an_unrelated_picture)
{
    static const char *const NAMES[] = {"Rusty Cutlass",  "Silver Spoons", "Watch Dog", "Bobcat",
                                        "Chocolate Bars", "金庫",          ""};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_string_equal(motif_of(NAMES[i], ""), "");
    assert_string_equal(motif_of("Gold Watch", "none"), "");
}

TEST(each_shipped_card_has_a_motif_of_its_own)
{
    Deck *deck = deck_shipped();
    for (int card = 1; card <= deck->loot.count; card++)
        assert_string_equal(motif_of(deck->cards[card].name, ""), MOTIFS[card - 1].drawing);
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
        cmocka_unit_test(the_thing_that_a_card_is_called_chooses_the_motif),
        cmocka_unit_test(no_card_gets_an_unrelated_picture),
        cmocka_unit_test(each_shipped_card_has_a_motif_of_its_own),
        cmocka_unit_test(a_drawing_is_written_as_svg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
