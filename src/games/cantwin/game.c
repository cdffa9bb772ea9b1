/* You Can't Win behind the Game interface. */
#include "base/json_out.h"
#include "games/cantwin/bots/bots.h"
#include "games/cantwin/kernel/kernel.h"
#include "games/cantwin/words/rules.h"

#include <math.h>

enum { LEAST_CARDS_EACH = 2 };

static const char *const GUNS_FIRE[] = {"before", "after", NULL};
static const Option OPTIONS[] = {{"guns_fire", OPTION_CHOICE, .choices = GUNS_FIRE}, {0}};

static const Measure MEASURES[] = {{"turns", MEASURE_COUNT, .is_public = true}, {0}};
static const Measure SEAT_MEASURES[] = {{MEASURE_CARD, MEASURE_COUNT, .is_public = true}, {0}};

static bool start(void *state, const Setup *setup, Error *error)
{
    const Loot *loot = &setup->deck->loot;
    if (cards_count(cantwin_cards_in_play(loot, setup->players)) < LEAST_CARDS_EACH * setup->players)
        return fail(error, "player_count",
                    "a deck of %d loot cards is too small for %d players to get %d each", loot->count,
                    setup->players, LEAST_CARDS_EACH);
    CantWinTable *table = &((CantWin *)state)->table;
    table->loot = *loot;
    table->players = setup->players;
    table->guns_fire_after = option_value(setup, "guns_fire");
    return true;
}

static void write_options(const void *view, Text *out)
{
    out_string(out, "guns_fire", GUNS_FIRE[((const CantWinView *)view)->table.guns_fire_after]);
}

static Status status(const void *state)
{
    const CantWinTable *table = &((const CantWin *)state)->table;
    return (Status){
        .over = table->phase == PHASE_OVER,
        .winners = table->winners,
        .awaited = table->awaited,
        .chance = table->phase == PHASE_DEAL ? CHANCE_DUE : CHANCE_IDLE,
        .decision = 2 * table->turn + (table->phase == PHASE_OVER ? PHASE_PICK : (int)table->phase),
        .reveals = 2 * table->turn + (table->phase == PHASE_AIM),
        .forced = table->phase == PHASE_AIM ? !cantwin_targets(table) : table->turn == table->turn_count - 1,
    };
}

static void roll(const void *state, Chance chance, MoveText *move)
{
    cantwin_roll_deal(&((const CantWin *)state)->table, chance, move);
}

static bool apply(void *state, Seat seat, const Words *move, Error *error)
{
    return cantwin_play_words(state, seat, move, error);
}

static void observe(const void *state, Seat seat, void *view)
{
    cantwin_observe(state, seat, view);
}

static int payoff(const void *state, Seat seat)
{
    return (((const CantWin *)state)->table.winners & SEAT(seat)) != 0;
}

static void measure(const void *state, Seat seat, double values[MOST_MEASURES])
{
    const CantWinTable *table = &((const CantWin *)state)->table;
    if (seat == NO_SEAT)
        values[0] = table->turn;
    else
        values[0] = table->top[seat] == NO_CARD ? NAN : (double)table->top[seat];
}

static Seat viewer(const void *view)
{
    return ((const CantWinView *)view)->seat;
}

static void list_moves(const void *view, MoveList *list)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    int count = cantwin_legal_moves(view, moves);
    list->count = 0;
    for (int i = 0; i < count; i++) {
        MoveText text;
        cantwin_format_move(moves[i], &text);
        move_list_add(list, &text);
    }
}

static bool random_move(const void *view, Rng *rng, MoveText *text)
{
    CantWinMove move;
    if (!cantwin_random_move(view, rng, &move))
        return false;
    cantwin_format_move(move, text);
    return true;
}

static bool reenact(void *state, const json_t *view, Error *error)
{
    return cantwin_reenact(state, view, error);
}

static void imagine(const void *view, Rng *rng, void *state)
{
    cantwin_imagine(view, rng, state);
}

static void write_view(const void *view, const Deck *deck, Text *out)
{
    cantwin_write_view(view, deck, out);
}

static void tell(const void *before, const void *after, const Deck *deck, const Cast *cast, Text *out)
{
    cantwin_tell(before, after, deck, cast, out);
}

static void describe(const void *view, const Deck *deck, const Cast *cast, Text *out)
{
    cantwin_describe(view, deck, cast, out);
}

const Game cantwin_game = {
    .name = "cant-win",
    .title = "You Can't Win",
    .credit = CREDIT,
    .rules = RULES_TEXT,
    .move_help = "play ID: pick a card from your hand, as in \"play 7\" or \"play gun\"\n"
                 "discard ID: give up your extra card after the deal\n"
                 "shoot SEAT: fire your gun at the card that this seat revealed\n"
                 "hold: hold your fire",
    .least_players = CANTWIN_LEAST_SEATS,
    .most_players = CANTWIN_MOST_SEATS,
    .usual_players = 5,
    .uses_deck = true,
    .state_size = sizeof(CantWin),
    .view_size = sizeof(CantWinView),
    .options = OPTIONS,
    .measures = MEASURES,
    .seat_measures = SEAT_MEASURES,
    .bots = &CANTWIN_ROSTER,
    .kernel = &CANTWIN_KERNEL,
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
    .reenact = reenact,
    .write_options = write_options,
    .write_view = write_view,
    .tell = tell,
    .describe = describe,
};
