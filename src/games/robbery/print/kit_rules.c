/* The kit's two pages of prose. The rules are worded for a real table, and say only what its options make
 * true. */
#include "games/robbery/print/kit.h"

#include "base/memory.h"
#include "game/sentence.h"

#include <string.h>

#define FILL(pattern, ...)                                                                                   \
    sentence_fill(pattern, (Text[]){__VA_ARGS__}, sizeof((Text[]){__VA_ARGS__}) / sizeof(Text))

static Text list_stakes(const KitPrint *kit)
{
    Text all_but_last = {0};
    for (int seat = 1; seat < kit->players; seat++)
        text_addf(&all_but_last, "%s%d", seat > 1 ? ", " : "", kit->options.stakes[seat]);
    return FILL(kit_words(kit)->both, all_but_last, blank_number(kit->options.stakes[kit->players]));
}

static void tell_money(const KitPrint *kit, Text *out)
{
    const RobberyOptions *options = &kit->options;
    const PaperWords *words = kit_words(kit);
    bool even = true;
    for (int seat = 2; seat <= kit->players; seat++)
        even &= options->stakes[seat] == options->stakes[1];
    sentence_add(out, " ", FILL(words->pot, blank_number((int)robbery_pot(options))), "");
    if (even && options->stakes[1] > 0)
        sentence_add(out, " ", FILL(words->even_stakes, blank_number(options->stakes[1])), "");
    if (!even)
        sentence_add(out, " ", FILL(words->uneven_stakes, list_stakes(kit)), "");
    if (options->bank > 0)
        sentence_add(out, " ", FILL(words->bank, blank_number(options->bank)), "");
}

static Text count_slips(const PaperWords *words, int count, const char *slip)
{
    return count == 1 ? FILL(words->one_says, blank_word(slip))
                      : FILL(words->some_say, blank_number(count), blank_word(slip));
}

static void tell_slips_and_clock(const KitPrint *kit, Text *out)
{
    const RobberyOptions *options = &kit->options;
    const PaperWords *words = kit_words(kit);
    Text weapons = count_slips(words, options->guns, words->gun);
    if (options->knives > 0)
        weapons = FILL(words->both, weapons, count_slips(words, options->knives, words->knife));
    Text jobs = count_slips(words, options->failures, words->failure);
    sentence_add(out, "", FILL(words->piles, blank_number(options->slips), jobs, weapons), "");
    if (options->clock > 0) {
        Text time = {0};
        text_addf(&time, "%d:%02d", options->clock / 60, options->clock % 60);
        sentence_add(out, " ", FILL(words->clock, time), "");
    }
}

static void add_credit(const PaperWords *words, Text *out)
{
    text_addf(
        out,
        "%s %s\nhttps://experimentalgamedesign.sites.northeastern.edu/2021/12/11/final-project-the-robbery/",
        words->credit, words->unofficial);
}

static const char *preset_name(const KitPrint *kit)
{
    const PaperWords *words = kit_words(kit);
    return strcmp(kit->preset, "peaceful") == 0   ? words->peaceful
           : strcmp(kit->preset, "stakes") == 0   ? words->stakes
           : strcmp(kit->preset, "standard") == 0 ? words->standard
                                                  : kit->preset;
}

static unsigned features_of(const RobberyOptions *options)
{
    return (options->guns ? 0 : TABLE_NO_GUNS) | (options->knives ? 0 : TABLE_NO_KNIVES) |
           (options->empty_seats_block ? TABLE_EMPTY_SEATS_BLOCK : 0) |
           (options->fumbler_may_take ? 0 : TABLE_NO_REGRAB) |
           (options->payout == PAYOUT_RETURNED ? TABLE_ALL_RETURNED : 0) |
           (options->payout == PAYOUT_SHARES ? TABLE_SHARES_KEPT : 0) |
           (options->ties_lose ? TABLE_TIES_LOSE : 0);
}

void kit_draw_rules(Canvas *canvas, const KitPrint *kit)
{
    const PaperWords *words = kit_words(kit);
    Text table = {0}, footnote = {0};
    Text subtitle = FILL(words->subtitle, blank_number(kit->players), blank_word(preset_name(kit)));
    tell_slips_and_clock(kit, &table);
    tell_money(kit, &table);
    text_addf(&footnote, "%s\n", words->ruling);
    add_credit(words, &footnote);
    leaflet_draw(canvas, &(Leaflet){"The Robbery", subtitle.bytes, "success",
                                    &(Section){words->this_table, table.bytes}, 1,
                                    .rules = {words->rules, features_of(&kit->options), kit->gentle},
                                    .credit = footnote.bytes});
    canvas_end_page(canvas);
    text_free(&table);
    text_free(&subtitle);
    text_free(&footnote);
}

/* They are worded to suit the gentle kit too. */
void kit_draw_questions(Canvas *canvas, const KitPrint *kit)
{
    const PaperWords *words = kit_words(kit);
    const Section questions[] = {
        {words->before_title, words->before},     {words->fairness_title, words->fairness},
        {words->power_title, words->power},       {words->trust_title, words->trust},
        {words->striking_title, words->striking}, {words->beyond_title, words->beyond},
        {words->designer_title, words->designer},
    };
    Text footnote = {0};
    add_credit(words, &footnote);
    leaflet_draw(canvas, &(Leaflet){words->teacher, words->teacher_subtitle, "facing-left", questions,
                                    COUNT_OF(questions), .credit = footnote.bytes});
    canvas_end_page(canvas);
    text_free(&footnote);
}
