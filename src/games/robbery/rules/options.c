#include "base/json_out.h"
#include "games/robbery/rules/robbery.h"

#include <limits.h>

enum { STANDARD, STAKES, PEACEFUL };
const char *const ROBBERY_PRESETS[] = {"standard", "stakes", "peaceful", NULL};

const char *const PAYOUT_WORDS[] = {"richest", "returned", "shares", NULL};
/* In RobberyOptions, each of these is true for its second word. */
static const char *const TIES[] = {"share", "nobody", NULL};
static const char *const REACHES[] = {"living", "seat", NULL};

const Option ROBBERY_OPTIONS[] = {
    {OPTION_PRESET, OPTION_CHOICE, STANDARD, .choices = ROBBERY_PRESETS},
    {"slips", OPTION_NUMBER, NO_DEFAULT, ROBBERY_LEAST_SEATS, ROBBERY_MOST_SLIPS,
     .about = "Option: slips in each pile"},
    {"guns", OPTION_NUMBER, 1, 0, ROBBERY_MOST_SLIPS, .about = "Option: guns in the weapon pile"},
    {"knives", OPTION_NUMBER, 1, 0, ROBBERY_MOST_SLIPS, .about = "Option: knives in the weapon pile"},
    {"failures", OPTION_NUMBER, NO_DEFAULT, 0, ROBBERY_MOST_SLIPS,
     .about = "Option: failures in the job pile"},
    {"stakes", OPTION_AMOUNTS, NO_DEFAULT, 0, ROBBERY_MOST_POT,
     .about = "Option: what this seat put in the pot"},
    {"stake", OPTION_NUMBER, 25, 0, ROBBERY_MOST_POT},
    {"bank", OPTION_NUMBER, 0, 0, ROBBERY_MOST_POT, .about = "Option: what the bank put in the pot"},
    {"payout", OPTION_CHOICE, .choices = PAYOUT_WORDS,
     .about = "Option: who keeps their share: richest; returned (nobody); or shares (everybody)"},
    {"ties", OPTION_CHOICE, .choices = TIES,
     .about = "Option: share if all who tie for richest keep their shares, or nobody"},
    {"knife_reach", OPTION_CHOICE, .choices = REACHES,
     .about = "Option: living if a knife reaches past the eliminated, or seat"},
    {"fumbler_may_take", OPTION_SWITCH, true,
     .about = "Option: 1 if a player may take back a weapon that they dropped, else 0"},
    {"clock", OPTION_NUMBER, 0, 0, INT_MAX,
     .about = "Option: the seconds allowed for the talks, or 0 for no limit"},
    {"talk", OPTION_SWITCH, false, .on_for_people = true,
     .about = "Option: 1 if players could threaten, promise and accuse, else 0"},
    {0},
};

const PresetValue ROBBERY_PRESET_VALUES[] = {
    {"knives", STAKES, 0},
    {"knives", PEACEFUL, 0},
    {"payout", PEACEFUL, PAYOUT_RETURNED},
    {0},
};

static int given_or(int value, int otherwise)
{
    return value == NO_DEFAULT ? otherwise : value;
}

static bool check_piles(const RobberyOptions *options, int players, Error *error)
{
    int slips = options->slips, weapons = options->guns + options->knives;
    if (slips < players) {
        error_set(error, "player_count", "\"slips\" is %d, too few for %d players", slips, players);
        return option_blame(error, (OptionFault){"slips", "range", players, ROBBERY_MOST_SLIPS});
    }
    if (weapons > slips) {
        error_set(error, "bad_value", "\"guns\" and \"knives\" make %d weapons, but a pile has %d slips",
                  weapons, slips);
        return option_blame(error, (OptionFault){"guns", "weapons", 0, slips});
    }
    if (options->failures > slips) {
        error_set(error, "bad_value", "\"failures\" is %d, but a pile has %d slips", options->failures,
                  slips);
        return option_blame(error, (OptionFault){"failures", "range", 0, slips});
    }
    return true;
}

int64_t robbery_pot(const RobberyOptions *options)
{
    int64_t pot = options->bank;
    for (Seat seat = 1; seat <= MOST_SEATS; seat++)
        pot += options->stakes[seat];
    return pot;
}

static bool check_money(const RobberyOptions *options, const json_t *given, Error *error)
{
    int64_t pot = robbery_pot(options);
    if (json_object_get(given, "stakes") && json_object_get(given, "stake")) {
        error_set(error, "bad_value", "give \"stakes\" or \"stake\", not both");
        return option_blame(error, (OptionFault){"stakes", "both"});
    }
    if (pot < 1 || pot > ROBBERY_MOST_POT) {
        error_set(error, "bad_value", "\"stakes\" and \"bank\" make a pot of %lld, but a pot is 1 to %d",
                  (long long)pot, ROBBERY_MOST_POT);
        return option_blame(error, (OptionFault){"stakes", "pot", 1, ROBBERY_MOST_POT});
    }
    return true;
}

bool robbery_read_options(const Setup *setup, RobberyOptions *options, Error *error)
{
    int slips = given_or(option_value(setup, "slips"), setup->players);
    *options = (RobberyOptions){
        .slips = slips,
        .guns = option_value(setup, "guns"),
        .knives = option_value(setup, "knives"),
        .failures = given_or(option_value(setup, "failures"), slips / 2),
        .bank = option_value(setup, "bank"),
        .payout = (Payout)option_value(setup, "payout"),
        .ties_lose = option_value(setup, "ties"),
        .empty_seats_block = option_value(setup, "knife_reach"),
        .fumbler_may_take = option_value(setup, "fumbler_may_take"),
        .clock = option_value(setup, "clock"),
        .talk = option_value(setup, "talk"),
    };
    FOR_EACH_SEAT (seat, seats_all(setup->players))
        options->stakes[seat] = given_or(option_amount(setup, "stakes", seat), option_value(setup, "stake"));
    return check_piles(options, setup->players, error) && check_money(options, setup->options, error);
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
    out_string(out, "payout", PAYOUT_WORDS[options->payout]);
    out_string(out, "ties", TIES[options->ties_lose]);
    out_string(out, "knife_reach", REACHES[options->empty_seats_block]);
    out_bool(out, "fumbler_may_take", options->fumbler_may_take);
    out_int(out, "clock", options->clock);
    out_bool(out, "talk", options->talk);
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
