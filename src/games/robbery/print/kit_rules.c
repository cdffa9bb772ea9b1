/* The kit's two pages of prose. The rules are worded for a real table, and say only what its options make
 * true. */
#include "games/robbery/print/kit.h"

#include "base/memory.h"
#include "print/leaflet.h"

#define CREDIT                                                                                               \
    "The Robbery was published in 2021 as a student project of Northeastern University's Experimental Game " \
    "Design course. This kit, printed with Divvy, is unofficial.\n"                                          \
    "https://experimentalgamedesign.sites.northeastern.edu/2021/12/11/final-project-the-robbery/"

static void tell_jobs(const KitPrint *kit, Text *out)
{
    text_addf(out,
              "Everybody draws a job slip, from a pile of %d in which %d %s failure. It changes no rule: it "
              "is something to argue with. Talk about it, lie about it, show it or don't.",
              kit->options.slips, kit->options.failures, kit->options.failures == 1 ? "says" : "say");
}

static void tell_money(const KitPrint *kit, Text *out)
{
    const RobberyOptions *options = &kit->options;
    bool even = true;
    for (int seat = 2; seat <= kit->players; seat++)
        even &= options->stakes[seat] == options->stakes[1];
    text_addf(out, "The pot of %d goes on the table. ", (int)robbery_pot(options));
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

static void tell_weapons(const KitPrint *kit, Text *out)
{
    const KitWording *words = kit_wording(kit);
    text_addf(out, "Everybody draws a %s slip, from a pile of %d in which ", words->weapon,
              kit->options.slips);
    tell_count(out, kit->options.guns, words->gun.name);
    if (kit->options.knives > 0) {
        text_add(out, " and ");
        tell_count(out, kit->options.knives, words->knife.name);
    }
    text_add(out, ". From now on there are no turns: talk and act whenever you like. You may claim to hold "
                  "anything, and may show your slip to prove it.");
}

static void tell_attacks(const KitPrint *kit, Text *out)
{
    const KitWording *words = kit_wording(kit);
    if (kit->options.guns > 0)
        text_addf(out, "A %s reaches any player. ", words->gun.name);
    if (kit->options.knives > 0)
        text_addf(out, "A %s reaches a neighbour: %s.* ", words->knife.name,
                  kit->options.empty_seats_block ? "the next chair on either side, even if its player is out"
                                                 : "the nearest player on either side who is still in");
    text_addf(out,
              "A %s is secret until you truthfully claim it, show it, use it or drop it; then it is known "
              "for good.\nWith a secret %s, your %s always hits. With a known one, call heads or tails and "
              "toss a coin: a right call hits, and a wrong call drops it on the table. After a hit you keep "
              "it, and your target is %s.",
              words->weapon, words->weapon, words->attack, words->out);
}

static void tell_drops(const KitPrint *kit, Text *out)
{
    const KitWording *words = kit_wording(kit);
    text_addf(out,
              "Players who are %s drop every %s that they hold, and may not act or talk to the others. A %s "
              "on the table goes to the first player who calls for it, but you can't take one from a player "
              "whom you have just %s. You may hold several.* If you dropped it by a wrong call, you %s call "
              "for it.*",
              words->out, words->weapon, words->weapon, words->out,
              kit->options.fumbler_may_take ? "too may" : "may not");
}

static void tell_deal(const KitPrint *kit, Text *out)
{
    text_addf(out,
              "The game ends when all who are still in agree on a share for each of them. Whenever someone "
              "is %s, all offers are off.*",
              kit_wording(kit)->out);
    if (kit->options.clock > 0)
        text_addf(out, " With no deal after %d:%02d minutes, nobody wins and all the money goes back.*",
                  kit->options.clock / 60, kit->options.clock % 60);
}

static void tell_winner(const KitPrint *kit, Text *out)
{
    text_add(out, kit->options.all_returned
                      ? "The largest share wins, but all the money goes back to where it came from. "
                      : "The player with the largest share wins and keeps that share. The rest goes back to "
                        "where it came from, in proportion to what each put in.* ");
    text_addf(out, "A share of 0 wins nothing.* If several tie for the largest, %s.*",
              kit->options.ties_lose ? "none of them wins" : "each of them wins");
}

static const struct {
    const char *heading;
    void (*tell)(const KitPrint *kit, Text *out);
} RULES[] = {
    {"1. The job", tell_jobs},    {"2. The money", tell_money}, {"3. The draw", tell_weapons},
    {"Taking aim", tell_attacks}, {"On the table", tell_drops}, {"The deal", tell_deal},
    {"Who wins", tell_winner},
};

void kit_draw_rules(Canvas *canvas, const KitPrint *kit)
{
    Text texts[COUNT_OF(RULES)] = {0}, subtitle = {0};
    Section sections[COUNT_OF(RULES)];
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        RULES[i].tell(kit, &texts[i]);
        sections[i] = (Section){RULES[i].heading, text_string(&texts[i])};
    }
    text_addf(&subtitle, "Agree how to split the money. For %d players and a coin; preset \"%s\".",
              kit->players, kit->preset);
    leaflet_draw(canvas,
                 &(Leaflet){"The Robbery", text_string(&subtitle), "success", sections, COUNT_OF(RULES),
                            .credit = "* Our ruling, where the rulebook is silent.\n" CREDIT});
    canvas_end_page(canvas);
    for (int i = 0; i < COUNT_OF(RULES); i++)
        text_free(&texts[i]);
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
                                    "facing-left", QUESTIONS, COUNT_OF(QUESTIONS), .credit = CREDIT});
    canvas_end_page(canvas);
}
