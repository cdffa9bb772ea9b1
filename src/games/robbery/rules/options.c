#include "base/json_in.h"
#include "base/json_out.h"
#include "games/robbery/rules/robbery.h"

#include <limits.h>

enum { USUAL_STAKE = 25 };
enum { PRESET_STANDARD, PRESET_STAKES, PRESET_PEACEFUL };

static const char *const KEYS[] = {"preset", "slips", "guns",   "knives", "failures",    "stakes",
                                   "stake",  "bank",  "payout", "ties",   "knife_reach", "fumbler_may_take",
                                   "clock",  NULL};
const char *const ROBBERY_PRESETS[] = {"standard", "stakes", "peaceful", NULL};
/* The default first. */
static const char *const PAYOUTS[] = {"richest", "returned", NULL};
static const char *const TIES[] = {"share", "nobody", NULL};
static const char *const REACHES[] = {"living", "seat", NULL};

static bool read_switch(const json_t *json, const char *key, const char *const *words, bool *on, Error *error)
{
    int choice = *on;
    bool read = in_choice(json, key, words, &choice, error);
    *on = choice;
    return read;
}

static bool read_preset(const json_t *json, RobberyOptions *options, Error *error)
{
    int preset = PRESET_STANDARD;
    bool read = in_choice(json, "preset", ROBBERY_PRESETS, &preset, error);
    options->guns = 1;
    options->knives = preset == PRESET_STANDARD;
    options->all_returned = preset == PRESET_PEACEFUL;
    return read;
}

static bool read_piles(const json_t *json, int players, RobberyOptions *options, Error *error)
{
    options->slips = players;
    if (!in_int(json, "slips", ROBBERY_LEAST_SEATS, ROBBERY_MOST_SLIPS, &options->slips, error))
        return false;
    options->failures = options->slips / 2;
    if (!in_int(json, "guns", 0, ROBBERY_MOST_SLIPS, &options->guns, error) ||
        !in_int(json, "knives", 0, ROBBERY_MOST_SLIPS, &options->knives, error) ||
        !in_int(json, "failures", 0, ROBBERY_MOST_SLIPS, &options->failures, error))
        return false;
    if (options->slips < players)
        return fail(error, "player_count", "\"slips\" is %d, too few for %d players", options->slips,
                    players);
    if (options->guns + options->knives > options->slips)
        return fail(error, "bad_value", "\"guns\" and \"knives\" make %d weapons, but a pile has %d slips",
                    options->guns + options->knives, options->slips);
    if (options->failures > options->slips)
        return fail(error, "bad_value", "\"failures\" is %d, but a pile has %d slips", options->failures,
                    options->slips);
    return true;
}

static bool read_stakes(const json_t *json, int players, RobberyOptions *options, Error *error)
{
    const json_t *stakes = json_object_get(json, "stakes");
    int stake = USUAL_STAKE;
    if (!in_int(json, "stake", 0, ROBBERY_MOST_POT, &stake, error))
        return false;
    for (Seat seat = 1; seat <= players; seat++)
        options->stakes[seat] = stake;
    if (!stakes)
        return true;
    if (json_object_get(json, "stake"))
        return fail(error, "bad_value", "give \"stakes\" or \"stake\", not both");
    if (!json_is_array(stakes))
        return fail(error, "bad_value",
                    "\"stakes\" must be a list with one amount for each seat, as in [10,20,30]");
    if (json_array_size(stakes) != (size_t)players)
        return fail(error, "player_count", "\"stakes\" has %zu amounts, but there are %d seats",
                    json_array_size(stakes), players);
    for (Seat seat = 1; seat <= players; seat++)
        if (!in_as_int(json_array_get(stakes, (size_t)seat - 1), 0, ROBBERY_MOST_POT, &options->stakes[seat]))
            return fail(error, "bad_value", "\"stakes\": seat %d's must be a whole number from 0 to %d", seat,
                        ROBBERY_MOST_POT);
    return true;
}

int64_t robbery_pot(const RobberyOptions *options)
{
    int64_t pot = options->bank;
    for (Seat seat = 1; seat <= MOST_SEATS; seat++)
        pot += options->stakes[seat];
    return pot;
}

static bool read_money(const json_t *json, int players, RobberyOptions *options, Error *error)
{
    if (!in_int(json, "bank", 0, ROBBERY_MOST_POT, &options->bank, error) ||
        !read_stakes(json, players, options, error))
        return false;
    int64_t pot = robbery_pot(options);
    return (pot >= 1 && pot <= ROBBERY_MOST_POT) ||
           fail(error, "bad_value", "\"stakes\" and \"bank\" make a pot of %lld, but a pot is 1 to %d",
                (long long)pot, ROBBERY_MOST_POT);
}

bool robbery_read_options(const json_t *json, int players, RobberyOptions *options, Error *error)
{
    options->fumbler_may_take = true;
    return in_only(json, "option", KEYS, error) && read_preset(json, options, error) &&
           read_switch(json, "payout", PAYOUTS, &options->all_returned, error) &&
           read_switch(json, "ties", TIES, &options->ties_lose, error) &&
           read_switch(json, "knife_reach", REACHES, &options->empty_seats_block, error) &&
           in_bool(json, "fumbler_may_take", &options->fumbler_may_take, error) &&
           in_int(json, "clock", 0, INT_MAX, &options->clock, error) &&
           read_piles(json, players, options, error) && read_money(json, players, options, error);
}

void robbery_write_options(const RobberyView *view, Text *out)
{
    const RobberyOptions *options = &view->table.options;
    out_int(out, "slips", options->slips);
    out_int(out, "guns", options->guns);
    out_int(out, "knives", options->knives);
    out_int(out, "failures", options->failures);
    out_array(out, "stakes");
    for (Seat seat = 1; seat <= view->table.players; seat++)
        out_int(out, NULL, options->stakes[seat]);
    out_array_end(out);
    out_int(out, "bank", options->bank);
    out_string(out, "payout", PAYOUTS[options->all_returned]);
    out_string(out, "ties", TIES[options->ties_lose]);
    out_string(out, "knife_reach", REACHES[options->empty_seats_block]);
    out_bool(out, "fumbler_may_take", options->fumbler_may_take);
    out_int(out, "clock", options->clock);
}

int robbery_slips_in_pile(const RobberyOptions *options, Slip slip)
{
    switch (slip) {
    case SLIP_SUCCESS: return options->slips - options->failures;
    case SLIP_FAILURE: return options->failures;
    case SLIP_GUN: return options->guns;
    case SLIP_KNIFE: return options->knives;
    case SLIP_NOTHING: return options->slips - options->guns - options->knives;
    case NO_SLIP: break;
    }
    return 0;
}
