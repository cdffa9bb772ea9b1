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

struct Question {
    uint64_t ticket;
    Rng rng;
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
    question->decision = bot_decide(question->bot, question->game, question->view, &question->rng);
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
    if (room->solo && !match_status(&table->match).open_floor)
        pause = 0;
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

static bool takes_turns(const Room *room)
{
    return room->solo && room->solo->takes_turns;
}

void bots_after_move(const Room *room, Table *table, Seat mover, Status before)
{
    Status status = match_status(&table->match);
    bool is_new_question = mover == CHANCE || status.decision != before.decision;
    bool by_bot = mover != CHANCE && !(table_people(table) & SEAT(mover));
    floor_note_move(&table->floor, mover);
    /* The bots answer the person. After an attack or a draw in mid-game, the person has the first word. */
    if (takes_turns(room) && mover != CHANCE && !by_bot)
        table->floor.asked = 0;
    else if (takes_turns(room) && is_new_question && table->match.move_count > 1)
        table->floor.asked = status.open_floor ? seats_all(table->match.players) : 0;
    /* A person's move adds no pause to one that is running, or a busy talker would keep the bots silent. */
    if (is_new_question || (status.open_floor && (by_bot || table->bots_at <= room->now)))
        bots_give_time(room, table);
    else if (by_bot)
        pause_bots(room, table, PAUSE_BETWEEN_PICKS);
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
    Status status = match_status(&table->match);
    bool people_talk = status.open_floor && (table_people(table) & ~status.out);
    /* While every phone sleeps, the talks wait as they were left. Nobody can miss a turn that way. */
    if (people_talk && room->client_count == 0)
        return NEVER;
    if (hint_seeker(table))
        return room->now;
    SeatSet bots = table_due(room, table).bots;
    if (people_talk && takes_turns(room))
        bots &= ~table->floor.asked;
    if (bots)
        return table->bots_at;
    Millis late_at = timers_late_at(room, table);
    return room->now < late_at ? later(late_at, table->bots_at) : NEVER;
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
        .rng = room->solo ? solo_rng(room, seat) : rng_seeded(table->ticket, 0),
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
    Seat seat = seeker ? seeker->seat : floor_pass(&table->floor, table_due(room, table).bots);
    ask(room, table, seat, seeker != NULL);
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
    if (!(table_due(room, table).bots & SEAT(seat)))
        return;
    Person *person = table->seated[seat];
    bool is_late = table_people(table) & SEAT(seat);
    Intention intention = person->intention;
    bool chosen = is_late && *intention.move.text && intention.decision == question->decision_number &&
                  table_play(room, table, seat, intention.move.text, NULL, &error);
    if (!chosen &&
        (!*decision->move.text || !table_play(room, table, seat, decision->move.text, NULL, &error))) {
        table->floor.quiet |= SEAT(seat);
        table_go_on(room, table);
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
