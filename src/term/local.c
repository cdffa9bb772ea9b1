#include "term/local.h"

#include "base/memory.h"
#include "game/record.h"
#include "os/clock.h"

/* On a live display, where the player can cut in. Plain lines take turns instead: a round of the bots, then
 * the player. */
enum { PAUSE_TO_READ = 1800 };

static const char *const NAMES[MOST_SEATS + 1] = {NULL,    "Player", "Ace",   "Bugsy",  "Cleo",
                                                  "Dutch", "Effie",  "Fritz", "Goldie", "Hatch",
                                                  "Ivy",   "Jinx",   "Kit"};

typedef struct {
    Console *console;
    Solo *solo;
    Match *match;
    Cast cast;
    uint64_t seed;
    bool ready;         /* the player is done talking */
    SeatSet quiet;      /* bots with nothing to say to the present view */
    SeatSet this_round; /* bots that have yet to be asked */
    int64_t bots_at, clock_ends_at;
} Local;

/* The same seed and the same moves give the same game, whether or not it was stopped and resumed. */
static Rng rng_for(const Local *local, Seat seat)
{
    return rng_seeded(local->seed, (uint64_t)local->match->move_count * (MOST_SEATS + 1) + (uint64_t)seat);
}

static void show_table(Local *local)
{
    const Match *match = local->match;
    Status status = match_status(match);
    void *view = match_view(match, OWN_SEAT);
    Text table = {0};
    match->game->describe(view, match->deck, &local->cast, &table);
    if (status.clock)
        text_addf(&table, "The talks have %d seconds in all.\n", status.clock);
    match->game->list_moves(view, &local->console->legal);
    console_set_table(local->console, text_string(&table));
    if (status.over)
        console_set_prompt(local->console, "The game is over. Press Enter.");
    else if (status.chance == CHANCE_WHEN_READY && !local->ready)
        console_set_prompt(local->console, "Say \"ready\" when you are done talking.");
    else if (status.open_floor && !local->console->display->is_live)
        console_set_prompt(local->console, "An empty line lets the others talk.");
    else
        console_set_prompt(local->console, "");
    text_free(&table);
    free(view);
}

static void tell_from(Local *local, int first_move)
{
    Text story = {0};
    record_tell_from(local->match, first_move, OWN_SEAT, &local->cast, &story);
    (match_status(local->match).over ? console_tell_ending : console_tell)(local->console,
                                                                           text_string(&story));
    text_free(&story);
    show_table(local);
}

static void after_move(Local *local, Status before)
{
    Status status = match_status(local->match);
    Error error;
    if (!solo_save(local->solo, &error))
        console_say(local->console, "The game goes on, but is not saved: %s.", error.message);
    local->quiet = 0;
    local->bots_at = steady_clock() + PAUSE_TO_READ;
    /* After an attack, the player gets the first chance to answer. */
    if (status.decision != before.decision && before.chance != CHANCE_WHEN_READY &&
        local->match->move_count > 1)
        local->this_round = 0;
    tell_from(local, local->match->move_count - 1);
}

static bool play(Local *local, Seat seat, const char *move, Error *error)
{
    Status before = match_status(local->match);
    if (!match_play(local->match, seat, move, error))
        return false;
    after_move(local, before);
    return true;
}

static Decision ask(const Local *local, const Bot *bot, Seat seat, Text *reason)
{
    const Match *match = local->match;
    Rng rng = rng_for(local, seat);
    void *view = match_view(match, seat);
    Decision decision = bot_decide(bot, match->game, view, &rng);
    if (decision.reason)
        roster_of(match->game)->tell(&decision, match->deck, &local->cast, reason);
    free(view);
    return decision;
}

static void let_bot_move(Local *local, Seat seat)
{
    Text talk = {0};
    Error refusal;
    Decision decision = ask(local, local->solo->bots[seat], seat, &talk);
    if (decision.aloud)
        console_say(local->console, "%s: \"%s\"", NAMES[seat], text_string(&talk));
    if (!decision.move.text[0] || !play(local, seat, decision.move.text, &refusal))
        local->quiet |= SEAT(seat);
    text_free(&talk);
}

static bool roll(Local *local)
{
    Rng rng = rng_for(local, CHANCE);
    MoveText move = {0};
    Error refusal;
    local->match->game->roll(local->match->state, chance_from_rng(&rng), &move);
    local->ready = false;
    return play(local, CHANCE, move.text, &refusal);
}

/* Those that may move, and may have something to say. */
static SeatSet eager_bots(const Local *local, Status status)
{
    SeatSet movers = status.open_floor ? seats_all(local->match->players) & ~status.out : status.awaited;
    return movers & ~local->quiet & ~SEAT(OWN_SEAT);
}

static bool bots_must_wait(const Local *local, Status status)
{
    if (!status.open_floor)
        return false;
    if (local->console->display->is_live)
        return steady_clock() < local->bots_at;
    return !(local->this_round & eager_bots(local, status)) && !(status.out & SEAT(OWN_SEAT)) &&
           !local->ready;
}

/* False when nothing happens without the player or the clock. */
static bool step(Local *local)
{
    Status status = match_status(local->match);
    SeatSet eager = eager_bots(local, status);
    Error refusal;
    if (status.clock && !local->clock_ends_at)
        local->clock_ends_at = steady_clock() + 1000LL * status.clock;
    if (status.chance == CHANCE_DUE || (status.chance == CHANCE_WHEN_READY && local->ready && !eager))
        return roll(local);
    if (status.clock && steady_clock() >= local->clock_ends_at)
        return play(local, CHANCE, MOVE_TIME_UP, &refusal);
    if (!eager || bots_must_wait(local, status))
        return false;
    if (!(local->this_round & eager))
        local->this_round = seats_all(local->match->players);
    Seat seat = seats_first(local->this_round & eager);
    local->this_round &= ~SEAT(seat);
    let_bot_move(local, seat);
    return true;
}

static Wait advance(void *self)
{
    Local *local = self;
    if (local->console->display->shows_page) { /* nobody is shot while reading the rules */
        local->bots_at = steady_clock() + PAUSE_TO_READ;
        return (Wait){.fd = -1, .timeout = PAUSE_TO_READ};
    }
    while (step(local))
        continue;
    Status status = match_status(local->match);
    bool is_live = local->console->display->is_live;
    int64_t wake_at = is_live && eager_bots(local, status) ? local->bots_at : INT64_MAX;
    if (status.clock && local->clock_ends_at < wake_at)
        wake_at = local->clock_ends_at;
    int64_t timeout = wake_at - steady_clock();
    return (Wait){
        .done = status.over && (!is_live || local->ready),
        .fd = -1,
        .timeout = timeout > INT32_MAX ? -1 : (int)(timeout > 0 ? timeout : 0),
    };
}

static void say_ready(void *self, const char *word)
{
    (void)word;
    Local *local = self;
    local->ready = match_status(local->match).chance == CHANCE_WHEN_READY;
    if (!local->ready)
        console_say(local->console, "Nothing is waiting for that now.");
    show_table(local);
}

static void move(void *self, const char *text)
{
    Local *local = self;
    Error refusal;
    local->ready = local->ready || match_status(local->match).over;
    if (!*text) {
        local->bots_at = 0;
        console_tell(local->console, eager_bots(local, match_status(local->match)) || local->ready
                                         ? ""
                                         : "The table is waiting for you. Try \"hint\" or \"help\".");
    } else if (!play(local, OWN_SEAT, text, &refusal)) {
        console_say_why(local->console, "Not played", refusal.message);
        return;
    }
    local->this_round = seats_all(local->match->players);
}

static void give_hint(void *self, const char *word)
{
    (void)word;
    Local *local = self;
    Text reason = {0};
    Decision advice = ask(local, roster_of(local->match->game)->adviser, OWN_SEAT, &reason);
    const char *idle = match_status(local->match).chance == CHANCE_WHEN_READY ? "ready" : "wait";
    console_say(local->console, "Hint: %s. %s", advice.move.text[0] ? advice.move.text : idle,
                text_string(&reason));
    text_free(&reason);
}

static const Order ORDERS[] = {
    {"hint", "hint: a good move, and why", give_hint},
    {"ready", "ready: done talking before a draw", say_ready},
    {0},
};

int local_play(Console *console, Solo *solo, uint64_t seed)
{
    Local local = {console, solo, &solo->match, .seed = seed, .this_round = seats_all(solo->match.players)};
    for (Seat seat = 1; seat <= MOST_SEATS; seat++)
        local.cast.name[seat] = NAMES[seat];
    Text title = {0};
    text_addf(&title, "%s. You are %s, in seat %d. Type help, rules or hint.", solo->match.game->title,
              NAMES[OWN_SEAT], OWN_SEAT);
    console->game = solo->match.game;
    console_set_title(console, title.bytes);
    if (!console->display->is_live)
        console_tell(console, title.bytes);
    text_free(&title);
    tell_from(&local, 0);
    return console_run(console, &(Partner){&local, ORDERS, move, advance});
}
