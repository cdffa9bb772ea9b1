/* The Robbery behind the Game interface. */
#include "games/robbery/bots/temperament.h"
#include "games/robbery/rules/robbery.h"
#include "games/robbery/survey.h"
#include "games/robbery/words/rules.h"

static bool start(void *state, const Setup *setup, Error *error)
{
    RobberyTable *table = &((Robbery *)state)->table;
    if (!robbery_read_options(setup, &table->options, error))
        return false;
    table->players = setup->players;
    table->pot = (int)robbery_pot(&table->options);
    table->alive = seats_all(setup->players);
    return true;
}

/* Those who stand between the table and the nearest deal. */
static SeatSet holding_out(const RobberyTable *table)
{
    const Offer *leading = robbery_leading_offer(table);
    return table->alive & ~(leading ? robbery_backers(table, leading->id) : 0);
}

static int attacks_made(const RobberyTable *table)
{
    int attacks = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        attacks += table->player[seat].attacks;
    return attacks;
}

static Status status(const void *state)
{
    static const ChanceTurn chance_in[STAGE_TIME_UP + 1] = {
        [STAGE_JOBS] = CHANCE_DUE, [STAGE_JOB_TALK] = CHANCE_WHEN_READY, [STAGE_COIN] = CHANCE_DUE};
    const RobberyTable *table = &((const Robbery *)state)->table;
    return (Status){
        .over = robbery_is_over(table),
        .out_of_time = table->stage == STAGE_TIME_UP,
        .winners = table->winners,
        .out = seats_all(table->players) & ~table->alive,
        .awaited = table->stage == STAGE_TALKS ? holding_out(table) : 0,
        .open_floor = table->stage == STAGE_JOB_TALK || table->stage == STAGE_TALKS,
        .chance = chance_in[table->stage],
        .clock = table->stage == STAGE_TALKS || table->stage == STAGE_COIN ? table->options.clock : 0,
        .decision = table->decision,
        .reveals = attacks_made(table),
    };
}

static void roll(const void *state, Chance chance, MoveText *text)
{
    const RobberyTable *table = &((const Robbery *)state)->table;
    RobberyMove move;
    robbery_roll(table, chance, &move);
    robbery_format_move(&move, table->players, text);
}

static bool apply(void *state, Seat seat, const Words *words, Error *error)
{
    Robbery *game = state;
    RobberyMove move;
    return robbery_parse_move(words, seat, game->table.players, &move, error) &&
           robbery_apply(game, seat, &move, error);
}

static void observe(const void *state, Seat seat, void *view)
{
    robbery_observe(state, seat, view);
}

static int payoff(const void *state, Seat seat)
{
    return ((const Robbery *)state)->table.kept[seat];
}

static int net(const void *state, Seat seat)
{
    return robbery_net(&((const Robbery *)state)->table, seat);
}

static void measure(const void *state, Seat seat, double values[MOST_MEASURES])
{
    robbery_measure(state, seat, values);
}

static Seat viewer(const void *view)
{
    return ((const RobberyView *)view)->seat;
}

static void list_moves(const void *view, MoveList *list)
{
    RobberyMove moves[MOST_LISTED_MOVES];
    int count = robbery_legal_moves(view, moves);
    list->count = 0;
    for (int i = 0; i < count; i++) {
        MoveText text;
        robbery_format_move(&moves[i], 0, &text);
        move_list_add(list, &text);
    }
}

/* With no slips of its own in view, a seat can use only the weapons that all have seen it hold. */
static void list_open_moves(const void *view, Seat seat, MoveList *list)
{
    RobberyView open = *(const RobberyView *)view;
    open.seat = seat;
    list_moves(&open, list);
}

static void split_at_random(const RobberyTable *table, Rng *rng, int shares[MOST_SEATS + 1])
{
    int64_t weight[MOST_SEATS + 1] = {0};
    int64_t total = 0;
    FOR_EACH_SEAT (seat, table->alive)
        total += weight[seat] = 1 + rng_below(rng, 100);
    for (Seat seat = 1; total > 0 && seat <= table->players; seat++)
        shares[seat] = (int)(table->pot * weight[seat] / total);
}

static bool random_move(const void *view, Rng *rng, MoveText *text)
{
    const RobberyTable *table = &((const RobberyView *)view)->table;
    RobberyMove moves[MOST_LISTED_MOVES];
    int count = robbery_legal_moves(view, moves);
    if (count == 0)
        return false;
    RobberyMove *move = &moves[rng_below(rng, count)];
    if (move->verb == ROBBERY_OFFER)
        split_at_random(table, rng, move->values);
    robbery_format_move(move, table->players, text);
    return true;
}

static void imagine(const void *view, Rng *rng, void *state)
{
    robbery_imagine(view, rng, state);
}

static void write_options(const void *view, Text *out)
{
    robbery_write_options(view, out);
}

static void write_view(const void *view, const Deck *deck, Text *out)
{
    (void)deck;
    robbery_write_view(view, out);
}

static void tell(const void *before, const void *after, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    robbery_tell(before, after, cast, out);
}

static void describe(const void *view, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    robbery_describe(view, cast, out);
}

const Game robbery_game = {
    .name = "robbery",
    .title = "The Robbery",
    .credit = CREDIT,
    .rules = RULES_TEXT,
    .move_help = "offer SHARE...: propose a share for every seat, as in \"offer 40 30 30 0\"\n"
                 "back OFFER, unback: back an offer by its number, or withdraw your backing\n"
                 "claim success|failure|gun|knife|nothing: say what you drew, truly or not\n"
                 "show job|weapon: prove what you drew\n"
                 "threaten SEAT: back what I back, or else\n"
                 "promise SEAT: I won't attack you\n"
                 "accuse SEAT: you are armed, or lying (these three need the option talk)\n"
                 "shoot SEAT, stab SEAT: attack; with a known weapon, add heads or tails\n"
                 "take gun|knife: grab a weapon from the table",
    .least_players = ROBBERY_LEAST_SEATS,
    .most_players = MOST_SEATS,
    .usual_players = 5,
    .for_money = true,
    .state_size = sizeof(Robbery),
    .view_size = sizeof(RobberyView),
    .options = ROBBERY_OPTIONS,
    .presets = ROBBERY_PRESETS,
    .preset_values = ROBBERY_PRESET_VALUES,
    .measures = ROBBERY_MEASURES,
    .seat_measures = ROBBERY_SEAT_MEASURES,
    .analysis = &ROBBERY_ANALYSIS,
    .bots = &ROBBERY_ROSTER,
    .survey = &ROBBERY_SURVEY,
    .start = start,
    .status = status,
    .roll = roll,
    .apply = apply,
    .observe = observe,
    .payoff = payoff,
    .net = net,
    .measure = measure,
    .viewer = viewer,
    .list_moves = list_moves,
    .list_open_moves = list_open_moves,
    .random_move = random_move,
    .imagine = imagine,
    .write_options = write_options,
    .write_view = write_view,
    .tell = tell,
    .describe = describe,
};
