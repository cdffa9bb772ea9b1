/* The kit's two pages of prose. The rules are worded for a real table, and say only what its options make
 * true. */
#include "games/robbery/print/kit.h"

#include "base/memory.h"
#include "games/robbery/words/rules.h"
#include "print/leaflet.h"

#define FOOTNOTE                                                                                             \
    CREDIT " This kit, printed with Divvy, is unofficial.\n"                                                 \
           "https://experimentalgamedesign.sites.northeastern.edu/2021/12/11/final-project-the-robbery/"

static const RulePoint RULES[] = {RULE_POINTS};

static void tell_money(const KitPrint *kit, Text *out)
{
    const RobberyOptions *options = &kit->options;
    bool even = true;
    for (int seat = 2; seat <= kit->players; seat++)
        even &= options->stakes[seat] == options->stakes[1];
    text_addf(out, "The pot is %d. ", (int)robbery_pot(options));
    if (even && options->stakes[1] > 0)
        text_addf(out, "Each player puts in %d. ", options->stakes[1]);
    if (!even) {
        text_add(out, "In the order of their seats, the players put in ");
        for (int seat = 1; seat <= kit->players; seat++) {
            text_add_list_joint(out, seat - 1, kit->players);
            text_addf(out, "%d", options->stakes[seat]);
        }
        text_add(out, ". ");
    }
    if (options->bank > 0)
        text_addf(out, "The bank, who does not play, puts in %d.", options->bank);
}

static void tell_count(Text *out, int count, const char *name)
{
    text_addf(out, "%d %s \"%s\"", count, count == 1 ? "says" : "say", name);
}

static void tell_slips_and_clock(const KitPrint *kit, Text *out)
{
    const RobberyOptions *options = &kit->options;
    const KitWording *words = kit_wording(kit);
    text_addf(out, "Each pile has %d slips. Of the job slips, ", options->slips);
    tell_count(out, options->failures, "failure");
    text_addf(out, ". Of the %s slips, ", words->weapon);
    tell_count(out, options->guns, words->gun.name);
    if (options->knives > 0) {
        text_add(out, " and ");
        tell_count(out, options->knives, words->knife.name);
    }
    text_add(out, ". ");
    if (options->clock > 0)
        text_addf(out, "With no deal after %d:%02d minutes, nobody wins and all the money goes back.* ",
                  options->clock / 60, options->clock % 60);
}

static unsigned features_of(const RobberyOptions *options)
{
    return (options->guns ? 0 : TABLE_NO_GUNS) | (options->knives ? 0 : TABLE_NO_KNIVES) |
           (options->empty_seats_block ? TABLE_EMPTY_SEATS_BLOCK : 0) |
           (options->fumbler_may_take ? 0 : TABLE_NO_REGRAB) |
           (options->payout == PAYOUT_RETURNED ? TABLE_ALL_RETURNED : 0) |
           (options->ties_lose ? TABLE_TIES_LOSE : 0);
}

void kit_draw_rules(Canvas *canvas, const KitPrint *kit)
{
    Text table = {0}, subtitle = {0};
    tell_slips_and_clock(kit, &table);
    tell_money(kit, &table);
    text_addf(&subtitle, "Agree how to split the money. For %d players and a coin; preset \"%s\".",
              kit->players, kit->preset);
    leaflet_draw(canvas, &(Leaflet){"The Robbery", text_string(&subtitle), "success",
                                    &(Section){"This table", text_string(&table)}, 1,
                                    .rules = {RULES, features_of(&kit->options), kit->gentle},
                                    .credit = "* Our ruling, where the rulebook is silent.\n" FOOTNOTE});
    canvas_end_page(canvas);
    text_free(&table);
    text_free(&subtitle);
}

/* Worded to suit the gentle kit too. */
static const Section QUESTIONS[] = {
    {"Before", "Say that the game involves lying and putting players out, and let anyone who would rather "
               "not play observe a table instead. Observers note the time to a deal, each threat, each "
               "player put out, and the shares. Keep this page from the players."},
    {"Fairness", "1. What did your table call a fair split? Did the job slips change that, although they "
                 "change no rule?\n"
                 "2. Only the largest share wins. Why would anybody agree to less?"},
    {"Power", "3. How did the talk change once the second slips were drawn?\n"
              "4. If you could put somebody out, did you bargain with that, hide it or use it? Why?\n"
              "5. If you could not, whom did you fear, and what did you concede?"},
    {"Trust", "6. Open all the slips. Who lied, and who was believed?\n"
              "7. Telling the truth about your slip turns a sure hit into a coin toss. What does that do to "
              "honesty?"},
    {"Striking first", "8. Did anybody strike first? Was it greed, or fear of being second?\n"
                       "9. What rule or promise would have made it safe to wait?"},
    {"Beyond the table", "10. Where else does the means to hurt the other side shape a negotiation? What "
                         "does this game leave out?"},
    {"The designer", "The designer hoped that the means to put a player out would be a bargaining chip, and "
                     "found that players used it to strike first, out of fear. Talks were calm while all the "
                     "money went back (the preset \"peaceful\"). Letting the richest keep their share "
                     "(\"stakes\") brought the will to win, and a second threat (\"standard\") gave a reason "
                     "to strike. Give tables different presets, and compare."},
};

void kit_draw_questions(Canvas *canvas)
{
    leaflet_draw(canvas, &(Leaflet){"For the teacher", "Questions to discuss after The Robbery",
                                    "facing-left", QUESTIONS, COUNT_OF(QUESTIONS), .credit = FOOTNOTE});
    canvas_end_page(canvas);
}
