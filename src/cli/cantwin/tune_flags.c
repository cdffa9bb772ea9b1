#include "cli/cantwin/tune_flags.h"

#include "cli/table_flags.h"

#include <string.h>

#define DIGITS "0123456789"

/* Steps past a number of up to four digits. */
static bool take_number(const char **text, int *number)
{
    size_t digits = strspn(*text, DIGITS);
    if (digits < 1 || digits > 4)
        return false;
    for (*number = 0; digits > 0; digits--)
        *number = 10 * *number + (*(*text)++ - '0');
    return true;
}

static bool take(const char **text, const char *mark)
{
    bool there = strncmp(*text, mark, strlen(mark)) == 0;
    *text += there ? strlen(mark) : 0;
    return there;
}

/* Steps past "4" or "4-7", and any comma that leads on to more. */
static bool take_span(const char **text, int *least, int *most)
{
    if (!take_number(text, least))
        return false;
    *most = *least;
    if ((take(text, "-") || take(text, "–")) && !take_number(text, most))
        return false;
    return *least <= *most && (!**text || ((take(text, ", ") || take(text, ",")) && **text));
}

static bool read_players(const Args *args, Deck *deck, Goal *goal, Error *error)
{
    SeatSet sizes = 0;
    int least = 0;
    int most = 0;
    if (!sizes_from_args(args, &cantwin_game, &sizes, error) ||
        !game_player_range(&(Setup){&cantwin_game, 0, goal->options, deck}, &least, &most, error))
        return false;
    if (!sizes)
        sizes = SEAT(most < cantwin_game.usual_players ? most : cantwin_game.usual_players);
    FOR_EACH_SEAT (players, sizes)
        goal->players[goal->table_count++] = players;
    return true;
}

static bool read_nobody(const Args *args, Goal *goal, Error *error)
{
    const char *given = args_text(args, "nobody", "30-50");
    const char *text = given;
    int least = 0;
    int most = 0;
    bool read = take_number(&text, &least) && (take(&text, "-") || take(&text, "%-") || take(&text, "–")) &&
                take_number(&text, &most) && (!*text || strcmp(text, "%") == 0);
    goal->least_nobody = least / 100.0;
    goal->most_nobody = most / 100.0;
    return (read && least < most && most <= 100) ||
           fail(error, "usage", "--nobody takes a range of percentages, as in 30-50, not \"%.60s\"", given);
}

static bool read_ratio(const Args *args, Goal *goal, Error *error)
{
    const char *given = args_text(args, "ratio", "2");
    json_t *json = json_loads(given, JSON_DECODE_ANY, NULL);
    goal->ratio = json_number_value(json);
    json_decref(json);
    return goal->ratio >= 1 ||
           fail(error, "usage", "--ratio takes a number from 1 up, as in 1.5, not \"%.60s\"", given);
}

static bool keep_cards(const char *given, const Loot *loot, Goal *goal, Error *error)
{
    const char *text = given;
    do {
        int least = 0;
        int most = 0;
        if (!take_span(&text, &least, &most))
            return fail(error, "usage",
                        "--keep takes cards' numbers, as in 7 or 1,13 or 17-20, not \"%.60s\"", given);
        CardSet cards = 0;
        FOR_EACH_CARD (card, loot_all(loot))
            if (loot->number[card] >= least && loot->number[card] <= most)
                cards |= CARD(card);
        if (!cards)
            return fail(error, "usage", "--keep: the deck has no card numbered %d", least);
        goal->kept |= cards;
    } while (*text);
    return true;
}

bool goal_from_args(const Args *args, Deck *deck, json_t *options, Goal *goal, Error *error)
{
    *goal =
        (Goal){.options = options, .bot = bot_find(&cantwin_game, args_text(args, "bots", "normal"), error)};
    if (!goal->bot)
        return fail_at(error, "--bots");
    if (!options_from_args(args, options, error))
        return false;
    goal->keeps_kinds = args_has(args, "keep-kinds");
    int cursor = 0;
    for (const char *text; (text = args_next(args, "keep", &cursor));)
        if (!keep_cards(text, &deck->loot, goal, error))
            return false;
    return read_players(args, deck, goal, error) && read_nobody(args, goal, error) &&
           read_ratio(args, goal, error);
}
