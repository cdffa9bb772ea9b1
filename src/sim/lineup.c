#include "sim/lineup.h"

#include "base/memory.h"
#include "sim/program.h"

#include <string.h>

static bool names_a_program(const char *name)
{
    return strncmp(name, PROGRAM_PREFIX, strlen(PROGRAM_PREFIX)) == 0;
}

/* Up to the first comma that is not quoted. */
static size_t name_length(const char *list)
{
    char quote = 0;
    size_t at = 0;
    for (; list[at] && (quote || list[at] != ','); at++) {
        if (list[at] == '\\' && quote != '\'' && list[at + 1])
            at++;
        else if (list[at] == quote)
            quote = 0;
        else if (!quote && strchr("'\"", list[at]))
            quote = list[at];
    }
    return at;
}

static bool check_name(const Lineup *lineup, const Game *game, Error *error)
{
    const char *name = lineup->names[lineup->count - 1];
    if (names_a_program(name))
        return name[strlen(PROGRAM_PREFIX)] ||
               fail(error, "unknown_bot", "\"exec:\" needs a command after it, as in \"exec:./my-bot\"");
    if (bot_find(game, name, error))
        return true;
    if (lineup->count > 1 && names_a_program(lineup->names[lineup->count - 2]))
        error_set(error, error->code, "%s (a comma that belongs to a command needs a backslash before it)",
                  error->message);
    return false;
}

bool lineup_read(const char *list, const Game *game, int patience, Lineup *lineup, Error *error)
{
    *lineup = (Lineup){.patience = patience};
    do {
        if (lineup->count == MOST_SEATS)
            return fail(error, "player_count", "no table has more than %d bots", MOST_SEATS);
        Text name = {0};
        text_add_bytes(&name, list, name_length(list));
        list += name.length;
        lineup->names[lineup->count++] = text_release(&name);
        if (!check_name(lineup, game, error))
            return false;
    } while (*list++);
    return true;
}

void lineup_free(Lineup *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        free(lineup->names[i]);
    for (Seat seat = 1; seat <= MOST_SEATS; seat++)
        program_free(lineup->programs[seat]);
    *lineup = (Lineup){0};
}

Trial lineup_trial(Lineup *lineup, Setup setup, int move_cap)
{
    Trial trial = {.setup = setup, .move_cap = move_cap};
    FOR_EACH_SEAT (seat, seats_all(setup.players)) {
        const char *name = lineup->names[(seat < lineup->count ? seat : lineup->count) - 1];
        if (!names_a_program(name))
            trial.seats[seat].bot = bot_find(setup.game, name, &(Error){0});
        else if (!lineup->programs[seat])
            lineup->programs[seat] = program_make(name, lineup->patience);
        trial.seats[seat].program = lineup->programs[seat];
    }
    return trial;
}

void lineup_tell(const Trial *trial, Text *out)
{
    bool alike = trial_first_seats(trial) == SEAT(1);
    FOR_EACH_SEAT (seat, seats_all(alike ? 1 : trial->setup.players))
        text_addf(out, "%s%s", seat > 1 ? "," : "", entrant_name(trial->seats[seat]));
}
