#include "games/robbery/bots/mind.h"

#include "base/memory.h"

#include <stddef.h>

/* After so many moves for each seat, `random` has had enough and only goes along. */
enum { WHIMS_EACH = 10 };

/* clang-format off */
/*                                      greed  floor   guile   candour   fear   ambition pressure  thrift
 *                                       concession envy  swagger   charm  suspicion grudge restraint */
static const Temperament PEACEMAKER  = {  0, 20,  70, 10,  10,  0, 30, 50,  10,   0,   0,  60,  5, 25, 0, VOICE_PEACEMAKER};
static const Temperament HAGGLER     = { 60, 25,  70, 10,  60, 50,  0, 15,  30,  10,   5,  60, 25, 14, 0, VOICE_HAGGLER};
static const Temperament OPPORTUNIST = { 30, 30,  70, 10,  90, 20,  0, 30,  30,  20, 120,  50, 40, 10, 0, VOICE_OPPORTUNIST};
static const Temperament FEARFUL     = {  0, 20,  40,  5,  80,  5, 15, 50,  80, 100,   0,  50,  8, 14, 0, VOICE_FEARFUL};
static const Temperament PUSHOVER    = {  0, 20,  20,  2,  30, 10, 20, 30, 100,   0,   0,   0,  0, 200, 0, VOICE_EASY};
/* clang-format on */

/* As `make league-train` prints it. */
static const Temperament SCHEMER = {.greed = 35,
                                    .concession = 50,
                                    .floor = 71,
                                    .envy = 62,
                                    .guile = 100,
                                    .swagger = 2,
                                    .candour = 100,
                                    .charm = 50,
                                    .fear = 249,
                                    .suspicion = 291,
                                    .ambition = 995,
                                    .grudge = 86,
                                    .pressure = 88,
                                    .restraint = 24,
                                    .thrift = 1,
                                    .voice = VOICE_STRONG};
static const Temperament CAUTIOUS = {
    .floor = 50, .envy = 5, .guile = 100, .fear = 30, .pressure = 1, .restraint = 25, .grudge = 250};
static const Temperament STEADY = {.floor = 100, .envy = 1};

static const Temperament *const BY_SEAT[] = {&PEACEMAKER, &HAGGLER, &OPPORTUNIST, &FEARFUL};

#define TRAIT(name, least, most, meaning)                                                                    \
    {                                                                                                        \
#name, meaning, offsetof(Temperament, name), least, most                                             \
    }

const Trait TRAITS[] = {
    TRAIT(greed, 0, 100, "how much more than its fair share it asks at first, in percent of an even share"),
    TRAIT(concession, 20, 100, "how much less it asks after each of its offers"),
    TRAIT(floor, 0, 100, "the least to which a threat can force it down, where 100 is the fair split"),
    TRAIT(envy, 1, 100, "what it takes off an offer by which it does not win"),
    TRAIT(guile, 0, 100,
          "the chance that it hides a failure or a weapon, and its readiness to break a promise"),
    TRAIT(swagger, 0, 100,
          "the chance that it announces a weapon, real or not, and that it threatens for more"),
    TRAIT(candour, 0, 100, "the chance that it proves that it is unarmed"),
    TRAIT(charm, 0, 100, "the chance that it makes a promise, given an occasion"),
    TRAIT(fear, -300, 300,
          "its readiness to believe a threat, and its urge to attack whoever holds a weapon openly"),
    TRAIT(suspicion, -300, 600, "its urge to attack whoever may hide a weapon"),
    TRAIT(ambition, 0, 2000, "its urge to attack for a larger share"),
    TRAIT(grudge, -300, 300, "its urge to attack whoever has attacked, lied or broken a promise"),
    TRAIT(pressure, 0, 100, "its urge to attack a holdout, for each refusal after the second"),
    TRAIT(restraint, 0, 50, "what it takes off every urge, and again for each attack that it has made"),
    TRAIT(thrift, 0, 300, "what it takes off the urge to spend a secret weapon, for each bystander"),
    {0},
};

static void conclude(const Mind *mind, Decision *decision)
{
    robbery_format_move(&mind->move, mind->table->players, &decision->move);
    decision->about = mind->about;
    decision->value = mind->value;
}

static bool think(Mind *mind)
{
    if (!can_bargain(mind))
        return consider_job(mind);
    return consider_grabbing(mind) || consider_attacking(mind) || consider_closing(mind) ||
           consider_weapon_talk(mind) || consider_remarking(mind) || consider_dealing(mind) ||
           consider_pressing(mind);
}

static void play(const Bot *bot, const Game *game, const void *seen, Rng *rng, Decision *decision)
{
    (void)game;
    const RobberyView *view = seen;
    Rng wording = {rng_next(rng)}; /* drawn first, so that no secret can sway it */
    Mind mind = mind_of(view, temperament_of(bot, view->seat), rng);
    if (!think(&mind))
        return;
    conclude(&mind, decision);
    say_aloud(decision, mind.motive, mind.temperament->voice, &wording);
}

/* It only bargains, and as if it had drawn no slips, so that nothing it does can give them away. */
static void stand_in(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)bot;
    (void)game;
    RobberyView blind = *(const RobberyView *)view;
    blind.own = (RobberySecrets){0};
    Mind mind = mind_of(&blind, &STEADY, rng);
    if (can_bargain(&mind) && consider_dealing(&mind))
        conclude(&mind, decision);
}

/* Bots that stayed random for ever would seldom all back one offer. */
static void play_at_random(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    const RobberyTable *table = &((const RobberyView *)view)->table;
    int whims = (table->stage == STAGE_JOB_TALK ? 1 : WHIMS_EACH) * table->players;
    if (rng_below(rng, whims) < table->event_count - 1 || !game->random_move(view, rng, &decision->move))
        stand_in(bot, game, view, rng, decision);
}

Bot temperament_bot(const Temperament *temperament)
{
    return (Bot){"temperament", "made for a search", play, temperament};
}

static const Bot RANDOM = {"random", "makes any legal move, until it tires and only bargains",
                           play_at_random};
static const Bot NORMAL = {"normal", "a peacemaker, haggler, opportunist or fearful one, by its seat", play};

const Temperament *temperament_of(const Bot *bot, Seat seat)
{
    return bot == &NORMAL ? BY_SEAT[(seat + COUNT_OF(BY_SEAT) - 1) % COUNT_OF(BY_SEAT)] : bot->traits;
}

const Roster ROBBERY_ROSTER = {
    .named =
        (const Bot *const[]){
            &RANDOM,
            &(const Bot){"easy", "gives in to any threat and never attacks", play, &PUSHOVER},
            &NORMAL,
            &(const Bot){"strong", "plays as a search found best: it strikes early and often", play,
                         &SCHEMER},
            &(const Bot){"peacemaker", "offers even splits and seldom lies", play, &PEACEMAKER},
            &(const Bot){"haggler", "asks for much, bluffs, and gives ground step by step", play, &HAGGLER},
            &(const Bot){"opportunist", "lies freely and removes whoever is in its way", play, &OPPORTUNIST},
            &(const Bot){"fearful", "yields to threats, and strikes first at whoever seems armed", play,
                         &FEARFUL},
            NULL,
        },
    .stand_in = &(const Bot){"stand-in", "bargains for somebody who is away", stand_in},
    .adviser = &(const Bot){"adviser", "gives hints", robbery_advise, &CAUTIOUS},
    .lesson = &ROBBERY_LESSON,
    .tell = robbery_tell_reason,
};
