/* Bots at a table. One thinks at a time, after its pause rather than before, so that its answer is fresh. */
#include "base/json_out.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "room/inside.h"

/* In hundredths of the venue's bot_delay. */
enum {
    PAUSE_BETWEEN_PICKS = 20,
    PAUSE_TO_TAKE_IN = 250, /* to read a move, or to beat a bot to a dropped weapon */
    PAUSE_TO_WATCH = 600,   /* for a reveal that no person's move will hold up */
    PAUSE_TO_LEARN = 900,   /* to read what the guide says about a move */
};

enum { TALK_MOVES_FOR_A_SEAT = 2, MOST_SILENT_ROUNDS = 50 };

struct Question {
    uint64_t ticket; /* also the seed */
    int table, round, decision_number, move_count;
    Seat seat;
    bool for_hint;
    const Bot *bot;
    const Game *game;
    void *view;
    Decision decision;
};

void question_think(Question *question)
{
    Rng rng = rng_seeded(question->ticket, 0);
    question->decision = bot_decide(question->bot, question->game, question->view, &rng);
}

void question_free(Question *question)
{
    if (question)
        free(question->view);
    free(question);
}

/* Give or take a quarter, and whatever the bot holds or means to do: its timing tells nothing. */
static void pause_bots(const Room *room, Table *table, int hundredths)
{
    Millis pause = (Millis)room->venue->bot_delay * hundredths / 100;
    if (pause > 0)
        pause = pause * (75 + chance_below(room->venue->chance, 51)) / 100;
    table->bots_at = room->now + pause;
}

void bots_give_time(const Room *room, Table *table)
{
    Status status = match_status(&table->match);
    if (!status.open_floor)
        pause_bots(room, table, table_people(table) ? PAUSE_TO_TAKE_IN : PAUSE_TO_WATCH);
    else
        pause_bots(room, table,
                   table_lesson(table) && status.chance == CHANCE_IDLE ? PAUSE_TO_LEARN : PAUSE_TO_TAKE_IN);
}

void bots_after_move(const Room *room, Table *table, Seat mover, Status before)
{
    Status status = match_status(&table->match);
    bool is_new_question = mover == CHANCE || status.decision != before.decision;
    bool by_bot = mover != CHANCE && !(table_people(table) & SEAT(mover));
    table->quiet = 0;
    table->silent_rounds = 0;
    table->bot_moves = is_new_question ? 0 : table->bot_moves + by_bot;
    /* A person's move adds no pause to one that is running, or a busy talker would keep the bots silent. */
    if (is_new_question || (status.open_floor && (by_bot || table->bots_at <= room->now)))
        bots_give_time(room, table);
    else if (by_bot)
        pause_bots(room, table, PAUSE_BETWEEN_PICKS);
}

bool bots_have_talked(const Table *table)
{
    int players = table->match.players;
    return table->quiet == seats_all(players) || table->bot_moves >= TALK_MOVES_FOR_A_SEAT * players;
}

static SeatSet seats_that_may_move(const Table *table)
{
    Status status = match_status(&table->match);
    return status.open_floor ? seats_all(table->match.players) & ~status.out : status.awaited;
}

/* When a stand-in moves for the people who are late. */
static Millis late_at(const Room *room, const Table *table)
{
    return match_status(&table->match).open_floor ? NEVER : timers_turn_end(room, table);
}

static SeatSet seats_for_bots(const Room *room, const Table *table)
{
    SeatSet in_time = room->now < late_at(room, table) ? table_people(table) : 0;
    return seats_that_may_move(table) & ~in_time;
}

static Person *hint_seeker(const Table *table)
{
    for (Seat seat = 1; seat <= table->match.players; seat++)
        if (table->seated[seat]->wants_hint)
            return table->seated[seat];
    return NULL;
}

Millis bots_next(const Room *room, const Table *table)
{
    if (!table_is_playing(table) || table->paused_at != NEVER || table->ticket)
        return NEVER;
    /* While every phone sleeps, the talks wait as they were left. Where there are turns, nobody misses one.
     */
    Status status = match_status(&table->match);
    if (room->client_count == 0 && status.open_floor && (table_people(table) & ~status.out))
        return NEVER;
    if (hint_seeker(table))
        return room->now;
    SeatSet movers = seats_that_may_move(table) & ~table->quiet;
    if (movers & ~table_people(table))
        return table->bots_at;
    return movers ? later(late_at(room, table), table->bots_at) : NEVER;
}

static const Bot *bot_for(const Table *table, const Person *person)
{
    const Game *game = table->match.game;
    if (!person->level)
        return roster_of(game)->stand_in;
    if (table_lesson(table))
        return table_lesson(table)->bot;
    /* A temperament of one game may sit through a rematch of another. */
    Error unknown;
    const Bot *bot = bot_find(game, person->level, &unknown);
    return bot ? bot : bot_find(game, "normal", &unknown);
}

static uint64_t draw_ticket(Chance chance)
{
    const int bits = 30;
    uint64_t high = (uint64_t)chance_below(chance, 1 << bits);
    return (high << bits) + (uint64_t)chance_below(chance, 1 << bits) + 1;
}

static void ask(Room *room, Table *table, Seat seat, bool for_hint)
{
    const Match *match = &table->match;
    table->ticket = draw_ticket(room->venue->chance);
    Question *question = allocate(sizeof *question);
    *question = (Question){
        .ticket = table->ticket,
        .table = table->number,
        .round = table->round,
        .decision_number = match_status(match).decision,
        .move_count = match->move_count,
        .seat = seat,
        .for_hint = for_hint,
        .bot = for_hint ? roster_of(match->game)->adviser : bot_for(table, table->seated[seat]),
        .game = match->game,
        .view = match_view(match, seat),
    };
    room->venue->ask(room->owner, question);
}

void bots_ask(Room *room, Table *table)
{
    if (room->now < bots_next(room, table))
        return;
    const Person *seeker = hint_seeker(table);
    if (seeker) {
        ask(room, table, seeker->seat, true);
        return;
    }
    SeatSet seats = seats_for_bots(room, table) & ~table->quiet;
    SeatSet further_round = seats & ~seats_all(table->last_asked);
    table->last_asked = seats_first(further_round ? further_round : seats);
    ask(room, table, table->last_asked, false);
}

static bool is_fresh(const Table *table, const Question *question)
{
    if (!table_is_playing(table) || table->round != question->round || table->paused_at != NEVER)
        return false;
    Status status = match_status(&table->match);
    return status.decision == question->decision_number &&
           (!status.open_floor || table->match.move_count == question->move_count);
}

static void post_hint(Room *room, const Table *table, const Question *question)
{
    Person *person = table->seated[question->seat];
    const char *move = question->decision.move.text;
    person->wants_hint = false;
    for (int i = 0; i < room->client_count; i++) {
        if (room->clients[i]->role.person != person->id)
            continue;
        Text message = message_begin("hint");
        out_int(&message, "decision", question->decision_number);
        out_string(&message, "move", *move ? move : NULL);
        decision_write_reason(&question->decision, table, &message);
        out_object_end(&message);
        post(room, room->clients[i], &message);
    }
}

/* If nobody is left to change the view, the bots are asked again with other seeds, but not for ever. */
static void stay_quiet(Room *room, Table *table, Seat seat)
{
    table->quiet |= SEAT(seat);
    table_go_on(room, table);
    if (!table_is_playing(table) || (seats_that_may_move(table) & ~table->quiet))
        return;
    table->quiet = 0;
    bots_give_time(room, table);
    if (++table->silent_rounds >= MOST_SILENT_ROUNDS)
        table_stop(room, table);
}

void bots_take_answer(Room *room, const Question *question)
{
    if (question->table > room->table_count ||
        table_numbered(room, question->table)->ticket != question->ticket)
        return;
    Table *table = table_numbered(room, question->table);
    table->ticket = 0;
    if (!is_fresh(table, question))
        return;
    if (question->for_hint) {
        post_hint(room, table, question);
        return;
    }
    Seat seat = question->seat;
    const Decision *decision = &question->decision;
    Error error;
    if (!(seats_for_bots(room, table) & SEAT(seat)))
        return;
    Person *person = table->seated[seat];
    bool is_late = table_people(table) & SEAT(seat);
    Intention intention = person->intention;
    bool chosen = is_late && *intention.move.text && intention.decision == question->decision_number &&
                  table_play(room, table, seat, intention.move.text, NULL, &error);
    if (!chosen &&
        (!*decision->move.text || !table_play(room, table, seat, decision->move.text, NULL, &error))) {
        stay_quiet(room, table, seat);
        return;
    }
    if (is_late) {
        table_notify(room, table, NOTICE_TIMED_OUT, person)->chosen = chosen;
        person->timer_notice = room->notices_made;
        unicode_copy_printable(person->timer_move, sizeof person->timer_move,
                               chosen ? intention.move.text : decision->move.text);
    }
    /* A stand-in puts no words in its owner's mouth. */
    if (decision->aloud && decision->reason && table->seated[seat]->level)
        chat_table_talk(room, table, seat, decision);
    table_go_on(room, table);
}

bool table_gives_hints(const Table *table)
{
    int people = 0;
    for (Seat seat = 1; seat <= table->match.players; seat++)
        people += !table->seated[seat]->level;
    return table_is_playing(table) && people == 1;
}

bool on_hint(Request *request, Error *error)
{
    if (!request_check_may_act(request, error))
        return false;
    if (!table_gives_hints(request->table))
        return fail(error, "no_hints", "hints are only for someone who plays alone with bots");
    request->person->wants_hint = true;
    return true;
}
