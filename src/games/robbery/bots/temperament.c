#include "games/robbery/bots/mind.h"

#include "base/memory.h"

#include <stddef.h>

/* After so many moves for each seat, `random` has had enough and only goes along. */
enum { WHIMS_EACH = 10 };

/* clang-format off */
/*                                      greed concession floor envy guile swagger fear ambition */
static const Temperament PEACEMAKER  = {    0,         3,   60,   5,   10,      0,   4,       0};
static const Temperament HAGGLER     = {   60,         7,   80,  10,   60,     45,  10,       4};
static const Temperament OPPORTUNIST = {   30,         5,   75,  10,   90,     15,  16,      30};
static const Temperament FEARFUL     = {    5,         4,   60,   5,   80,      5,  60,       2};
static const Temperament PUSHOVER    = {   15,        15,   40,   0,   30,     10,   0,       0};
static const Temperament SCHEMER     = {   16,         1,  100, 100,  100,      0,  70,      70};
static const Temperament CAUTIOUS    = {   10,         3,   80,  25,  100,      0, 100,       0};
/* clang-format on */

static const Temperament *const BY_SEAT[] = {&PEACEMAKER, &HAGGLER, &OPPORTUNIST, &FEARFUL};

const Trait TRAITS[] = {
    {"greed", "how much more than an even share it wants at first, in percent", offsetof(Temperament, greed)},
    {"concession", "how much less it wants after each offer", offsetof(Temperament, concession)},
    {"floor", "the least that it settles for, in percent of an even share", offsetof(Temperament, floor)},
    {"envy", "what it takes off an offer by which somebody else wins", offsetof(Temperament, envy)},
    {"guile", "the chance that it hides a failure, and a weapon", offsetof(Temperament, guile)},
    {"swagger", "the chance that it announces a weapon, real or not", offsetof(Temperament, swagger)},
    {"fear", "the chance, at each decision, that it strikes at whoever seems armed",
     offsetof(Temperament, fear)},
    {"ambition", "the chance, at each decision, that it strikes at whoever counters its offer",
     offsetof(Temperament, ambition)},
    {0},
};

static Mind mind_of(const Bot *bot, const RobberyView *view, Rng *rng)
{
    const Temperament *temperament = temperament_of(bot, view->seat);
    return (Mind){view, &view->table, view->seat, temperament ? temperament : &PUSHOVER, rng};
}

static bool can_bargain(const Mind *mind)
{
    return may(mind, (RobberyMove){ROBBERY_OFFER});
}

static void conclude(const Mind *mind, bool acts, bool aloud, Decision *decision)
{
    if (acts)
        robbery_format_move(&mind->move, mind->table->players, &decision->move);
    decision->reason = acts || !aloud ? motive_key(mind->motive, aloud) : NULL;
    decision->about = mind->about;
    decision->value = mind->value;
    decision->speaker = mind->seat;
    decision->aloud = acts && aloud;
}

static bool think(Mind *mind)
{
    if (!can_bargain(mind))
        return consider_job(mind);
    return consider_grabbing(mind) || consider_attacking(mind) || consider_weapon_talk(mind) ||
           consider_dealing(mind);
}

static void play(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)game;
    Mind mind = mind_of(bot, view, rng);
    conclude(&mind, think(&mind), true, decision);
}

static void advise(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)game;
    Mind mind = mind_of(bot, view, rng);
    conclude(&mind, think(&mind), false, decision);
}

/* It only bargains, and as if it had drawn no slips, so that nothing it does can give them away. */
static void stand_in(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)game;
    RobberyView blind = *(const RobberyView *)view;
    blind.own = (RobberySecrets){0};
    Mind mind = mind_of(bot, &blind, rng);
    conclude(&mind, can_bargain(&mind) && consider_dealing(&mind), true, decision);
}

/* Bots that stayed random for ever would seldom all back one offer. */
static void play_at_random(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    Mind mind = mind_of(bot, view, rng);
    int whims = (mind.table->stage == STAGE_JOB_TALK ? 1 : WHIMS_EACH) * mind.table->players;
    if (rng_below(rng, whims) >= mind.table->event_count - 1 &&
        game->random_move(view, rng, &decision->move)) {
        decision->reason = motive_key(REASON_WHIM, true);
        decision->aloud = true;
        return;
    }
    conclude(&mind, can_bargain(&mind) && consider_going_along(&mind), true, decision);
}

static const Bot RANDOM = {"random", "makes any legal move, until it tires and goes along", play_at_random};
static const Bot NORMAL = {"normal", "a peacemaker, haggler, opportunist or fearful one, by its seat", play};

const Temperament *temperament_of(const Bot *bot, Seat seat)
{
    return bot == &NORMAL ? BY_SEAT[(seat + COUNT_OF(BY_SEAT) - 1) % COUNT_OF(BY_SEAT)] : bot->traits;
}

const Roster ROBBERY_ROSTER = {
    .named =
        (const Bot *const[]){
            &RANDOM,
            &(const Bot){"easy", "gives in quickly and never attacks", play, &PUSHOVER},
            &NORMAL,
            &(const Bot){"strong", "hides its weapon, backs only what lets it win, and removes rivals", play,
                         &SCHEMER},
            &(const Bot){"peacemaker", "offers even splits and seldom lies", play, &PEACEMAKER},
            &(const Bot){"haggler", "asks for much, bluffs, and gives ground step by step", play, &HAGGLER},
            &(const Bot){"opportunist", "lies freely and removes whoever is in its way", play, &OPPORTUNIST},
            &(const Bot){"fearful", "yields to threats, and strikes first at whoever seems armed", play,
                         &FEARFUL},
            NULL,
        },
    .stand_in = &(const Bot){"stand-in", "bargains for somebody who is away", stand_in, &PEACEMAKER},
    .adviser = &(const Bot){"adviser", "gives hints", advise, &CAUTIOUS},
    .lesson = &ROBBERY_LESSON,
    .tell = robbery_tell_reason,
};
