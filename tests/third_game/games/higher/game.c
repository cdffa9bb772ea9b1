/* Higher, the smallest game that has chance, secrets and a choice. Each player is dealt a die, and in secret
 * says `stay` or `fold`. The highest die that stayed wins. */
#include "game/game.h"
#include "base/json_out.h"

#include <string.h>

enum { MOST_SIDES = 20 };

static const char *const PRESETS[] = {"cube", "coin", NULL};
static const Option OPTIONS[] = {
    {OPTION_PRESET, OPTION_CHOICE, .choices = PRESETS}, {"sides", OPTION_NUMBER, 6, 2, MOST_SIDES}, {0}};
static const PresetValue PRESET_VALUES[] = {{"sides", 1, 2}, {0}};

static const Measure MEASURES[] = {{"stayed"}, {0}};
static const Measure SEAT_MEASURES[] = {{"die"}, {0}};

/* The view is the state with other seats' secrets left at 0. */
typedef struct {
    int players, sides;
    Seat seat;
    bool dealt;
    SeatSet awaited, stayed;
    int die[MOST_SEATS + 1];
} Higher;

static const char *const VERBS[] = {"dice", "stay", "fold", NULL};
enum { DICE, STAY, FOLD };

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    ((Higher *)state)->players = setup->players;
    ((Higher *)state)->sides = option_value(setup, "sides");
    return true;
}

static Status status(const void *state)
{
    const Higher *game = state;
    Status now = {game->dealt && !game->awaited, .awaited = game->awaited, .decision = game->dealt,
                  .chance = game->dealt ? CHANCE_IDLE : CHANCE_DUE};
    for (int side = game->sides; now.over && side > 0 && !now.winners; side--)
        FOR_EACH_SEAT (seat, game->stayed)
            now.winners |= game->die[seat] == side ? SEAT(seat) : 0;
    return now;
}

static void roll(const void *state, Chance chance, MoveText *move)
{
    move_add_word(move, VERBS[DICE]);
    for (int i = 0; i < ((const Higher *)state)->players; i++)
        move_add_number(move, 1 + chance_below(chance, ((const Higher *)state)->sides));
}

static bool apply(void *state, Seat seat, const Words *move, Error *error)
{
    Higher next = *(Higher *)state;
    int verb = 0;
    if (!words_verb(move, seat, VERBS, STAY, &verb, error) ||
        !words_end(move, verb == DICE ? next.players + 1 : 1, error))
        return false;
    if (verb == DICE ? next.dealt : !(next.awaited & SEAT(seat)))
        return fail(error, "not_now", "that can't be done now");
    for (Seat each = 1; verb == DICE && each <= next.players; each++)
        if (!words_number(move, each, "a die", next.sides, &next.die[each], error))
            return false;
    next.dealt = true;
    next.awaited = verb == DICE ? seats_all(next.players) : next.awaited & ~SEAT(seat);
    next.stayed |= verb == STAY ? SEAT(seat) : 0;
    *(Higher *)state = next;
    return true;
}

static void observe(const void *state, Seat seat, void *view)
{
    const Higher *game = state;
    SeatSet seen = (status(state).over ? ~(SeatSet)0 : SEAT(seat)) & seats_all(game->players);
    Higher *shown = view;
    *shown = (Higher){game->players, game->sides, seat, game->dealt, game->awaited, game->stayed & seen};
    FOR_EACH_SEAT (each, seen)
        shown->die[each] = game->die[each];
}

static int payoff(const void *state, Seat seat)
{
    return (status(state).winners & SEAT(seat)) != 0;
}

static void measure(const void *state, Seat seat, double values[MOST_MEASURES])
{
    const Higher *game = state;
    values[0] = seat == NO_SEAT ? seats_count(game->stayed) : game->die[seat];
}

static Seat viewer(const void *view)
{
    return ((const Higher *)view)->seat;
}

static bool is_asked(const Higher *view)
{
    return view->awaited & SEAT(view->seat);
}

static void list_moves(const void *view, MoveList *list)
{
    list->count = 0;
    if (is_asked(view)) {
        move_list_add(list, &(MoveText){"stay"});
        move_list_add(list, &(MoveText){"fold"});
    }
}

static bool random_move(const void *view, Rng *rng, MoveText *move)
{
    if (is_asked(view))
        move_add_word(move, VERBS[STAY + rng_below(rng, 2)]);
    return is_asked(view);
}

static void imagine(const void *view, Rng *rng, void *state)
{
    Higher *game = memcpy(state, view, sizeof *game);
    for (Seat seat = 1; game->dealt && seat <= game->players; seat++)
        if (!game->die[seat]) {
            game->die[seat] = 1 + rng_below(rng, game->sides);
            game->stayed |= rng_percent(rng, 50) ? SEAT(seat) & ~game->awaited : 0;
        }
}

static void write_options(const void *view, Text *out)
{
    out_int(out, "sides", ((const Higher *)view)->sides);
}

static void write_view(const void *view, const Deck *deck, Text *out)
{
    (void)deck;
    out_int(out, "die", ((const Higher *)view)->die[viewer(view)]);
}

static void describe(const void *view, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    const Higher *game = view;
    for (Seat seat = 1; seat <= game->players; seat++) {
        tell_seat(cast, seat, out);
        text_addf(out, game->die[seat] ? " has %d.\n" : " has a die.\n", game->die[seat]);
    }
}

static void tell(const void *before, const void *after, const Deck *deck, const Cast *cast, Text *out)
{
    if (!((const Higher *)before)->dealt || status(after).over)
        describe(after, deck, cast, out);
}

extern const Game higher_game;
const Game higher_game = {
    .name = "higher",
    .title = "Higher",
    .credit = "Higher is a test.",
    .rules = "The highest die that stays wins.",
    .move_help = "stay, fold",
    .least_players = 2,
    .most_players = 4,
    .usual_players = 3,
    .state_size = sizeof(Higher),
    .view_size = sizeof(Higher),
    .options = OPTIONS,
    .presets = PRESETS,
    .preset_values = PRESET_VALUES,
    .measures = MEASURES,
    .seat_measures = SEAT_MEASURES,
    .start = start,
    .status = status,
    .roll = roll,
    .apply = apply,
    .observe = observe,
    .payoff = payoff,
    .measure = measure,
    .viewer = viewer,
    .list_moves = list_moves,
    .random_move = random_move,
    .imagine = imagine,
    .write_options = write_options,
    .write_view = write_view,
    .tell = tell,
    .describe = describe,
};
