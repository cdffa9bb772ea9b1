#include "games/robbery/rules/robbery.h"

#include <limits.h>

const char *const ROBBERY_VERBS[] = {"jobs",     "weapons", "coin",   MOVE_TIME_UP, "claim", "show",
                                     "shoot",    "stab",    "take",   "offer",      "back",  "unback",
                                     "threaten", "promise", "accuse", NULL};
const char *const SLIP_WORDS[] = {"", "success", "failure", "gun", "knife", "nothing", NULL};
const char *const PILE_WORDS[] = {"job", "weapon", NULL};
const char *const SIDE_WORDS[] = {"", "heads", "tails", NULL};

/* One of the slips from `first` to `last`. */
static bool read_slip(const Words *words, int at, Slip first, Slip last, int *slip, Error *error)
{
    const char *choices[SLIP_NOTHING + 1] = {0};
    for (Slip choice = first; choice <= last; choice++)
        choices[choice - first] = SLIP_WORDS[choice];
    if (!words_choice(words, at, last == SLIP_KNIFE ? "gun or knife" : "a slip's word", choices, slip, error))
        return false;
    *slip += (int)first;
    return true;
}

static bool read_last_slip(const Words *words, Slip first, Slip last, RobberyMove *move, Error *error)
{
    int slip = NO_SLIP;
    bool read = read_slip(words, 1, first, last, &slip, error) && words_end(words, 2, error);
    move->slip = (Slip)slip;
    return read;
}

static bool read_side(const Words *words, int at, RobberyMove *move, Error *error)
{
    int side = 0;
    bool read = words_choice(words, at, "heads or tails", SIDE_WORDS + HEADS, &side, error) &&
                words_end(words, at + 1, error);
    move->side = (CoinSide)(HEADS + side);
    return read;
}

static bool read_pile(const Words *words, RobberyMove *move, Error *error)
{
    int pile = 0;
    bool read =
        words_choice(words, 1, "job or weapon", PILE_WORDS, &pile, error) && words_end(words, 2, error);
    move->pile = (Pile)pile;
    return read;
}

static bool read_value(const Words *words, RobberyVerb verb, Seat seat, int *value, Error *error)
{
    if (verb == ROBBERY_JOBS)
        return read_slip(words, seat, SLIP_SUCCESS, SLIP_FAILURE, value, error);
    if (verb == ROBBERY_WEAPONS)
        return read_slip(words, seat, SLIP_GUN, SLIP_NOTHING, value, error);
    return words_number(words, seat, "a share: a whole amount from 0 to the pot", ROBBERY_MOST_POT, value,
                        error);
}

static bool read_values(const Words *words, int players, RobberyMove *move, Error *error)
{
    if (words->count - 1 != players)
        return fail(error, "bad_move", "\"%s\" needs a %s for each of the %d seats, but has %d",
                    words->word[0], move->verb == ROBBERY_OFFER ? "share" : "slip", players,
                    words->count - 1);
    for (Seat seat = 1; seat <= players; seat++)
        if (!read_value(words, move->verb, seat, &move->values[seat], error))
            return false;
    return true;
}

bool robbery_parse_move(const Words *words, Seat seat, int players, RobberyMove *move, Error *error)
{
    int verb = 0;
    if (!words_verb(words, seat, ROBBERY_VERBS, ROBBERY_CLAIM, &verb, error))
        return false;
    *move = (RobberyMove){(RobberyVerb)verb};
    switch (move->verb) {
    case ROBBERY_JOBS:
    case ROBBERY_WEAPONS:
    case ROBBERY_OFFER: return read_values(words, players, move, error);
    case ROBBERY_COIN: return read_side(words, 1, move, error);
    case ROBBERY_CLAIM: return read_last_slip(words, SLIP_SUCCESS, SLIP_NOTHING, move, error);
    case ROBBERY_SHOW: return read_pile(words, move, error);
    case ROBBERY_SHOOT:
    case ROBBERY_STAB:
        return words_number(words, 1, "a seat", INT_MAX, &move->target, error) &&
               (words->count == 2 || read_side(words, 2, move, error));
    case ROBBERY_THREATEN:
    case ROBBERY_PROMISE:
    case ROBBERY_ACCUSE:
        return words_number(words, 1, "a seat", INT_MAX, &move->target, error) && words_end(words, 2, error);
    case ROBBERY_TAKE: return read_last_slip(words, SLIP_GUN, SLIP_KNIFE, move, error);
    case ROBBERY_BACK:
        return words_number(words, 1, "an offer's number", INT_MAX, &move->offer, error) &&
               words_end(words, 2, error);
    case ROBBERY_TIME:
    case ROBBERY_UNBACK: break;
    }
    return words_end(words, 1, error);
}

void robbery_format_move(const RobberyMove *move, int players, MoveText *text)
{
    text->text[0] = '\0';
    move_add_word(text, ROBBERY_VERBS[move->verb]);
    for (Seat seat = 1; seat <= players; seat++)
        if (move->verb == ROBBERY_OFFER)
            move_add_number(text, move->values[seat]);
        else if (move->verb == ROBBERY_JOBS || move->verb == ROBBERY_WEAPONS)
            move_add_word(text, SLIP_WORDS[move->values[seat]]);
    if (move->verb == ROBBERY_SHOW)
        move_add_word(text, PILE_WORDS[move->pile]);
    if (move->slip)
        move_add_word(text, SLIP_WORDS[move->slip]);
    if (move->target)
        move_add_number(text, move->target);
    if (move->side)
        move_add_word(text, SIDE_WORDS[move->side]);
    if (move->offer)
        move_add_number(text, move->offer);
}
