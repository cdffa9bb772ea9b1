/* The terminal as the venue of one room, whose only client is the player. */
#include "term/local.h"

#include "games/games.h"
#include "os/clock.h"
#include "room/solo.h"
#include "term/lobby.h"
#include "term/session.h"

enum {
    BOT_DELAY = 800, /* on a live display, where the player can cut in: a word every two seconds or so */
    TICK = 250,
};

typedef struct {
    Session session; /* first, since its hooks get its address */
    SavedGame *saved;
    Room *room;
    Client *client;
    /* What the room has asked for. It can't be answered from within the room's call. */
    json_t *messages;
    bool is_saving;
    Question *question;
    Millis now, looked_at;
    bool has_seen_end;
} Local;

/* The venue */

static void keep_message(void *self, const char *message, size_t length)
{
    json_array_append_new(((Local *)self)->messages, json_loadb(message, length, 0, NULL));
}

static void keep_state(void *self, const char *message, size_t length, bool replaces)
{
    (void)replaces;
    keep_message(self, message, length);
}

static void keep_save(void *self, const Save *save)
{
    (void)save;
    ((Local *)self)->is_saving = true;
}

static void keep_question(void *self, Question *question)
{
    ((Local *)self)->question = question;
}

static void ignore_note(void *self, const char *event)
{
    (void)self, (void)event;
}

/* Only the game is kept, as a record. A disk that fails does not hold it up. */
static void save(Local *local)
{
    Match *match = &local->saved->match;
    int moves_saved = match->move_count;
    Error error;
    for (PlayedMove played = {.next = match->moves.length};
         match_next_move(solo_match(local->room), &played);)
        match_repeat(match, &played);
    if (match->move_count > moves_saved && !saved_game_write(local->saved, &error))
        console_say(local->session.console, "The game goes on, but is not saved: %s.", error.message);
    local->is_saving = false;
    room_saved(local->room, true, local->now);
}

/* Messages first, so that each move is told before the next is made. False when nothing is left to do now. */
static bool serve(Local *local)
{
    Question *question = local->question;
    if (json_array_size(local->messages) > 0) {
        session_hear(&local->session, json_array_get(local->messages, 0));
        json_array_remove(local->messages, 0);
    } else if (local->is_saving) {
        save(local);
    } else if (question) {
        local->question = NULL;
        question_think(question);
        room_answer(local->room, question, local->now);
    } else if (local->now >= room_next_wake(local->room)) {
        room_wake(local->room, local->now);
    } else {
        return false;
    }
    return true;
}

/* The room's time stands still while a page hides the table, and while the process is stopped. */
static void keep_time(Local *local)
{
    Millis passed = steady_clock() - local->looked_at;
    local->looked_at += passed;
    if (!local->session.console->display->shows_page)
        local->now += passed < 2 * TICK ? passed : 2 * TICK;
}

static Wait advance(void *self)
{
    Local *local = self;
    keep_time(local);
    while (serve(local))
        continue;
    return (Wait){
        .done = !lobby_is_playing(local->session.state) &&
                (local->has_seen_end || !local->session.console->display->is_live),
        .fd = -1,
        .timeout = room_next_wake(local->room) == NEVER ? -1 : TICK,
    };
}

/* The player */

static void send_to_room(Session *session, const char *message, size_t length)
{
    Local *local = (Local *)session;
    room_receive(local->room, local->client, message, length, local->now);
}

static void add_words(Session *session, Text *table, Text *next_step)
{
    Status status = match_status(&((Local *)session)->saved->match);
    if (status.clock)
        text_addf(table, "The talks have %d seconds in all.\n", status.clock);
    if (!lobby_is_playing(session->state))
        text_add(next_step, "The game is over. Press Enter.");
    else if (status.open_floor && !session->console->display->is_live && !lobby_owes_ready(session->state))
        text_add(next_step, "An empty line lets the others talk.");
    else
        lobby_tell_next_step(session->state, next_step);
}

static void move(void *self, const char *text)
{
    Local *local = self;
    local->has_seen_end = !lobby_is_playing(local->session.state);
    if (*text)
        session_request(self, session_move_message(self, text));
    else if (!local->has_seen_end && !solo_pass(local->room, local->now))
        console_say(local->session.console, "The table is waiting for you. Try \"hint\" or \"help\".");
}

static void send_word(void *self, const char *type)
{
    session_request(self, json_pack("{ss}", "type", type));
}

static void say_ready(void *self, const char *word)
{
    Session *session = self;
    if (lobby_owes_ready(session->state))
        send_word(self, word);
    else
        console_say(session->console, "Nothing is waiting for that now.");
}

static const Order ORDERS[] = {
    {"hint", "hint: a good move, and why", send_word},
    {"ready", "ready: done talking before a draw", say_ready},
    {0},
};

static const Cast CAST = {{NULL, "Player", "Ace", "Bugsy", "Cleo", "Dutch", "Effie", "Fritz", "Goldie",
                           "Hatch", "Ivy", "Jinx", "Kit"}};

int local_play(Console *console, SavedGame *saved, uint64_t seed)
{
    bool is_live = console->display->is_live;
    Text title = {0};
    text_addf(&title, "%s. You are %s, in seat %d. Type help, rules or hint.", saved->match.game->title,
              CAST.name[OWN_SEAT], OWN_SEAT);
    console_set_title(console, title.bytes);
    if (!is_live)
        console_tell(console, title.bytes);
    text_free(&title);

    Rng pauses = rng_seeded(seed, 0);
    Venue venue = {.games = GAMES,
                   .chance = chance_from_rng(&pauses),
                   .bot_delay = is_live ? BOT_DELAY : 0,
                   .send = keep_message,
                   .send_state = keep_state,
                   .save = keep_save,
                   .ask = keep_question,
                   .note = ignore_note};
    Solo solo = {&saved->match, saved->bots, CAST, seed, .takes_turns = !is_live};
    Local local = {{console, send_to_room, add_words, "Not played"},
                   saved,
                   .messages = json_array(),
                   .looked_at = steady_clock()};
    local.room = solo_open(&venue, &local, &solo, &local, &local.client, local.now);
    int stop_signal = console_run(console, &(Partner){&local, ORDERS, move, advance});
    question_free(local.question);
    room_free(local.room);
    json_decref(local.messages);
    session_free(&local.session);
    return stop_signal;
}
