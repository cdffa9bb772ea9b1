#include "games/robbery/study/stances.h"

#include "base/memory.h"
#include "games/robbery/study/tally.h"

#include <string.h>

static const char *const STANCE_WORDS[] = {"hidden", "announced", "as a threat"};

static const FigurePlan NETS = {
    "stance_nets",
    "Net, with the weapon hidden, announced or as a threat",
    "Each deal was played nine times with the option talk: under each payout, with the same armed seat made "
    "to "
    "take each stance. Hidden: it says nothing of its weapon, and never threatens. Announced: it claims the "
    "weapon "
    "as its first move, and never threatens. As a threat: it says nothing of its weapon, and threatens a "
    "player who "
    "does not back what it backs. In each it bargains and attacks as it likes. " REPORT_NET,
    "Table and payout",
    {{"hidden", "Hidden", UNIT_CHANGE},
     {"announced", "Announced", UNIT_CHANGE, .shares_scale = true},
     {"threat", "As a threat", UNIT_CHANGE, .shares_scale = true}}};

static const FigurePlan LEADS = {
    "stance_leads",
    "What the stance changes in net",
    "The same seat on the same deal, so these gaps are caused by the stance.",
    "Table and payout",
    {{"announced_over_hidden", "Announced, less hidden", UNIT_CHANGE},
     {"threat_over_hidden", "Threat, less hidden", UNIT_CHANGE, .shares_scale = true},
     {"threat_over_announced", "Threat, less announced", UNIT_CHANGE, .shares_scale = true}}};

static const FigurePlan SOLE_WINS = {"stance_sole_wins",
                                     "Sole wins, by stance",
                                     "How often that seat was the only winner.",
                                     "Table and payout",
                                     {{"hidden", "Hidden", UNIT_RATE},
                                      {"announced", "Announced", UNIT_RATE, .shares_scale = true},
                                      {"threat", "As a threat", UNIT_RATE, .shares_scale = true}}};

static const FigurePlan SURVIVAL = {"stance_survival",
                                    "Still in at the end, by stance",
                                    "How often that seat was not put out.",
                                    "Table and payout",
                                    {{"hidden", "Hidden", UNIT_RATE},
                                     {"announced", "Announced", UNIT_RATE, .shares_scale = true},
                                     {"threat", "As a threat", UNIT_RATE, .shares_scale = true}}};

static Slip weapon_studied(const RobberyOptions *options)
{
    return options->guns ? SLIP_GUN : options->knives ? SLIP_KNIFE : NO_SLIP;
}

/* Keeps the armed seat's bot from choosing a stance of its own. True for that seat. */
static bool hush(RobberyView *view)
{
    return view->own.hushed = view->own.drew[PILE_WEAPON] == weapon_studied(&view->table.options);
}

static bool hide(void *view, MoveText *move)
{
    (void)move;
    hush(view);
    return false;
}

static bool announce(void *view, MoveText *move)
{
    return hush(view) && announce_weapon(view, move);
}

static bool threaten(void *seen, MoveText *move)
{
    RobberyView *view = seen;
    const RobberyTable *table = &view->table;
    const RobberyPlayer *player = &table->player[view->seat];
    if (!hush(view) || !player->backs)
        return false;
    SeatSet holdouts = table->alive & ~robbery_backers(table, player->backs);
    if (player->says[SAYS_THREAT] && (holdouts & SEAT(player->says[SAYS_THREAT])))
        return false;
    Seat target = view->seat;
    do
        target = target % table->players + 1;
    while (!(holdouts & SEAT(target))); /* with no holdout the game would be over */
    robbery_format_move(&(RobberyMove){ROBBERY_THREATEN, .target = target}, table->players, move);
    return true;
}

static RobberyOptions options_of(const Trial *table)
{
    RobberyOptions options = {0};
    robbery_read_options(&table->setup, &options, &(Error){0});
    return options;
}

bool stances_suit(const Trial *table)
{
    FOR_EACH_SEAT (seat, seats_all(table->setup.players))
        if (!table->seats[seat].bot)
            return false;
    RobberyOptions options = options_of(table);
    return weapon_studied(&options) != NO_SLIP;
}

bool stances_are_alike(const Trial *one, const Trial *other)
{
    FOR_EACH_SEAT (seat, seats_all(one->setup.players))
        if (one->seats[seat].bot != other->seats[seat].bot)
            return false;
    Text written[2] = {0};
    for (int i = 0; i < COUNT_OF(written); i++) {
        const Trial *table = i ? other : one;
        RobberyView view = {.table = {options_of(table), table->setup.players}};
        view.table.options.payout = PAYOUT_RICHEST;
        view.table.options.talk = true;
        robbery_write_options(&view, &written[i]);
    }
    bool alike = strcmp(text_string(&written[0]), text_string(&written[1])) == 0;
    text_free(&written[0]);
    text_free(&written[1]);
    return alike;
}

void stances_plan(Stances *stances, const char *label, const Trial *table, Trial trials[STANCE_TRIALS])
{
    static bool (*const PROMPTS[STANCE_COUNT])(void *, MoveText *) = {hide, announce, threaten};
    RobberyOptions given = options_of(table);
    stances->label = label;
    stances->weapon = weapon_studied(&given);
    for (int payout = 0; payout < PAYOUT_COUNT; payout++) {
        json_t *options = stances->options[payout] =
            table->setup.options ? json_deep_copy(table->setup.options) : json_object();
        json_object_set_new(options, "payout", json_string(PAYOUT_WORDS[payout]));
        json_object_set_new(options, "talk", json_true());
        for (int stance = 0; stance < STANCE_COUNT; stance++, trials++) {
            *trials = *table;
            trials->setup.options = options;
            trials->prompt = PROMPTS[stance];
        }
    }
}

void stances_free(Stances *stances)
{
    for (int payout = 0; payout < PAYOUT_COUNT; payout++)
        json_decref(stances->options[payout]);
}

static void add_deal(StanceScore *score, const int64_t amounts[STANCE_COUNT], int seats)
{
    for (int one = 0; one < STANCE_COUNT; one++) {
        sample_add(&score->each[one], amounts[one], seats);
        for (int other = 0; other < STANCE_COUNT; other++)
            sample_add(&score->lead[one][other], amounts[one] - amounts[other], seats);
    }
}

void stances_see(Stances *stances, const Match matches[STANCE_TRIALS])
{
    for (int payout = 0; payout < PAYOUT_COUNT; payout++, matches += STANCE_COUNT) {
        SeatSet armed = who_drew(matches->state, stances->weapon);
        int64_t net[STANCE_COUNT], sole_wins[STANCE_COUNT];
        for (int stance = 0; stance < STANCE_COUNT; stance++) {
            const RobberyTable *table = &((const Robbery *)matches[stance].state)->table;
            net[stance] = net_of(table, armed);
            sole_wins[stance] = wins_alone(table, armed);
            sample_add(&stances->survival[payout][stance], seats_count(table->alive & armed),
                       seats_count(armed));
        }
        add_deal(&stances->net[payout], net, seats_count(armed));
        add_deal(&stances->sole_wins[payout], sole_wins, seats_count(armed));
    }
}

/* Where all the money goes back every net is 0, and only winning is left to play for. */
static void add_answer(const Stances *stances, Payout payout, Chapter *chapter)
{
    bool by_net = payout != PAYOUT_RETURNED;
    const StanceScore *score = by_net ? &stances->net[payout] : &stances->sole_wins[payout];
    int best = 0;
    for (int stance = 1; stance < STANCE_COUNT; stance++)
        best = score->each[stance].x > score->each[best].x ? stance : best;
    Text leads = {0};
    int beaten = 0, rival = best;
    for (int other = 0; other < STANCE_COUNT; other++) {
        Estimate lead = sample_mean(&score->lead[best][other]);
        if (estimate_is_established(lead))
            text_addf(&leads, "%s%s%s more than %s", beaten++ ? ", and " : "",
                      word_estimate(lead, by_net ? UNIT_CHANGE : UNIT_POINTS).both, by_net ? "" : " points",
                      STANCE_WORDS[other]);
        else if (other != best)
            rival = other;
    }
    Text answer = {0};
    text_addf(&answer, "%s, payout %s: %s", stances->label, PAYOUT_WORDS[payout],
              by_net ? "" : "every net is 0. By sole wins, ");
    const char *weapon = SLIP_WORDS[stances->weapon];
    if (!beaten)
        text_addf(&answer, "it is not established which stance suits the %s best.", weapon);
    else if (rival == best)
        text_addf(&answer, "the %s is worth most %s: %s.", weapon, STANCE_WORDS[best], text_string(&leads));
    else
        text_addf(&answer, "the %s %s is worth %s. Whether it beats the %s %s is not established.", weapon,
                  STANCE_WORDS[best], text_string(&leads), weapon, STANCE_WORDS[rival]);
    chapter_note(chapter, "%s", text_string(&answer));
    text_free(&answer);
    text_free(&leads);
}

static void add_row(Figure *figure, const Stances *stances, Payout payout,
                    Estimate (*estimate)(const Sample *), const Sample samples[STANCE_COUNT])
{
    Estimate cells[] = {estimate(&samples[0]), estimate(&samples[1]), estimate(&samples[2])};
    figure_row(figure, cells, "%s, payout %s", stances->label, PAYOUT_WORDS[payout]);
}

void stances_write_up(const Stances *all, int count, Chapter *chapter)
{
    Figure *nets = chapter_figure(chapter, &NETS);
    Figure *leads = chapter_figure(chapter, &LEADS);
    Figure *sole_wins = chapter_figure(chapter, &SOLE_WINS);
    Figure *survival = chapter_figure(chapter, &SURVIVAL);
    for (const Stances *stances = all; stances < all + count; stances++)
        for (Payout payout = PAYOUT_RICHEST; payout <= PAYOUT_SHARES; payout++) {
            const StanceScore *net = &stances->net[payout];
            add_answer(stances, payout, chapter);
            add_row(nets, stances, payout, sample_mean, net->each);
            add_row(leads, stances, payout, sample_mean,
                    (Sample[]){net->lead[STANCE_ANNOUNCED][STANCE_HIDDEN],
                               net->lead[STANCE_THREAT][STANCE_HIDDEN],
                               net->lead[STANCE_THREAT][STANCE_ANNOUNCED]});
            add_row(sole_wins, stances, payout, sample_rate, stances->sole_wins[payout].each);
            add_row(survival, stances, payout, sample_rate, stances->survival[payout]);
        }
}
