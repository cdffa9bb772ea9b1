#include "room/bot_seats.h"

#include "base/json_out.h"
#include "base/unicode.h"
#include "room/chat.h"
#include "room/notices.h"
#include "room/outbox.h"
#include "room/pace.h"
#include "room/people.h"
#include "room/play.h"
#include "room/table.h"
#include "room/timeline.h"
#include "room/timers.h"

#include <limits.h>
#include <string.h>

struct Question {
    uint64_t ticket;
    Rng rng;
    int table, game_number, decision_number, move_count;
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

static Person *hint_seeker(const Table *table)
{
    for (Seat seat = 1; seat <= table->match.players; seat++)
        if (table->live.seated[seat]->live.wants_hint)
            return table->live.seated[seat];
    return NULL;
}

/* Picks go on while a device is passed, but talks would go on behind the others' backs. */
static bool bots_are_stopped(const Table *table)
{
    return !table_is_playing(table) || table->paused_at != NEVER ||
           (table->held_at != NEVER && match_status(&table->match).open_floor);
}

Millis bots_next(const Room *room, const Table *table)
{
    if (bots_are_stopped(table) || table->live.ticket)
        return NEVER;
    Status status = match_status(&table->match);
    bool people_talk = status.open_floor && (table_people(table) & ~status.out);
    /* While every phone sleeps, the talks wait as they were left. Nobody can miss a turn that way. */
    if (people_talk && (table->one_device ? !device_is_connected(room) : room->clients.count == 0))
        return NEVER;
    if (hint_seeker(table))
        return room->now;
    SeatSet bots = table_due(room, table).bots;
    if (people_talk && bots_take_turns(room))
        bots &= ~table->live.floor.asked;
    if (bots)
        return table->live.bots_at;
    Millis late_at = timers_late_at(room, table);
    return room->now < late_at ? later(late_at, table->live.bots_at) : NEVER;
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
    table->live.ticket = draw_ticket(room->venue->chance);
    Question *question = allocate(sizeof *question);
    *question = (Question){
        .ticket = table->live.ticket,
        .rng = room->solo ? solo_rng(room->solo, match, seat) : rng_seeded(table->live.ticket, 0),
        .table = table->live.number,
        .game_number = table_game_number(table),
        .decision_number = match_status(match).decision,
        .move_count = match->move_count,
        .seat = seat,
        .for_hint = for_hint,
        .bot = for_hint ? roster_of(match->game)->adviser : bot_for(table, table->live.seated[seat]),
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
    Seat seat = seeker ? seeker->seat : floor_pass(&table->live.floor, table_due(room, table).bots);
    ask(room, table, seat, seeker != NULL);
}

static bool is_fresh(const Table *table, const Question *question)
{
    if (bots_are_stopped(table) || table_game_number(table) != question->game_number)
        return false;
    Status status = match_status(&table->match);
    return status.decision == question->decision_number &&
           (!status.open_floor || table->match.move_count == question->move_count);
}

/* A new string. */
static char *reason_in_english(const Table *table, const Decision *decision)
{
    Text sentence = {0};
    Cast cast = table_cast(table);
    text_add(&sentence, "");
    if (decision->reason)
        roster_of(table->match.game)->tell(decision, table->match.deck, &cast, &sentence);
    return text_release(&sentence);
}

static void post_hint(Room *room, const Table *table, const Question *question)
{
    Person *person = table->live.seated[question->seat];
    const Decision *decision = &question->decision;
    char *sentence = reason_in_english(table, decision);
    person->live.wants_hint = false;
    FOR_EACH (client, room->clients) {
        if (client->role.person != person->id)
            continue;
        Text out = outgoing_begin("hint");
        out_int(&out, "decision", question->decision_number);
        out_string(&out, "move", *decision->move.text ? decision->move.text : NULL);
        out_string(&out, "reason", decision->reason);
        out_int(&out, "about", decision->about);
        out_int(&out, "value", decision->value);
        out_string(&out, "text", sentence);
        post(room, client, &out);
    }
    free(sentence);
}

/* What the person had selected, or else the stand-in's move. */
static bool move_for_late_person(Room *room, Table *table, Person *person, const Question *question)
{
    Error error;
    Intention intention = person->live.intention;
    bool chosen = *intention.move.text && intention.decision == question->decision_number &&
                  table_play(room, table, person->seat, intention.move.text, NULL, &error);
    const char *move = chosen ? intention.move.text : question->decision.move.text;
    if (!chosen && !table_play(room, table, person->seat, move, NULL, &error))
        return false;
    if (!chosen)
        timeline_note_stand_in(room, table);
    Notice *notice = table_notify(room, table, NOTICE_TIMED_OUT, person);
    notice->chosen = chosen;
    person->live.timer_notice = notice->number;
    unicode_copy_printable(person->live.timer_move, sizeof person->live.timer_move, move);
    return true;
}

/* How many lines ago a bot last said this. */
static int lines_since(const Table *table, const char *reason)
{
    int since = INT_MAX / 2;
    FOR_EACH (line, table->chat)
        since = line.reason && strcmp(line.reason, reason) == 0 ? 0 : since + 1;
    return since;
}

static bool move_for_bot(Room *room, Table *table, const Person *person, Decision *decision)
{
    if (!*decision->move.text ||
        !table_play(room, table, person->seat, decision->move.text, NULL, &(Error){0}))
        return false;
    if (decision->rephrased && lines_since(table, decision->rephrased) > lines_since(table, decision->reason))
        decision->reason = decision->rephrased;
    /* A stand-in puts no words in its owner's mouth. */
    if (decision->aloud && decision->reason && person->level)
        chat_say(room, table,
                 (ChatLine){
                     .person = person->id,
                     .name = copy_string(person->name),
                     .seat = person->seat,
                     .text = reason_in_english(table, decision),
                     .reason = copy_string(decision->reason),
                     .about = decision->about,
                     .value = decision->value,
                 });
    return true;
}

void bots_take_answer(Room *room, const Question *question)
{
    if (question->table > room->stored.tables.count ||
        table_numbered(room, question->table)->live.ticket != question->ticket)
        return;
    Table *table = table_numbered(room, question->table);
    table->live.ticket = 0;
    if (!is_fresh(table, question))
        return;
    if (question->for_hint) {
        post_hint(room, table, question);
        return;
    }
    Seat seat = question->seat;
    if (!(table_due(room, table).bots & SEAT(seat)))
        return;
    Person *person = table->live.seated[seat];
    Decision decision = question->decision;
    if (!(table_people(table) & SEAT(seat) ? move_for_late_person(room, table, person, question)
                                           : move_for_bot(room, table, person, &decision)))
        table->live.floor.quiet |= SEAT(seat);
    table_go_on(room, table);
}
