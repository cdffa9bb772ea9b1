#include "room/play.h"

#include "room/answers.h"
#include "room/chat.h"
#include "room/device.h"
#include "room/journal.h"
#include "room/notices.h"
#include "room/outbox.h"
#include "room/pace.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/table.h"
#include "room/timeline.h"
#include "room/timers.h"

enum { MOST_LISTED_GAMES = 10 };

static void end_play(Room *room, Table *table)
{
    table_stop_timers(table);
    table->ready = 0;
    device_reset(table);
    device_review(room, table);
    chat_close_gallery(table);
    table_touch(room, table);
}

static void forget_rehearsal(Room *room, Table *table)
{
    if (!table_is_playing(table) && table->games.count > 0) {
        table->games.count--;
        codec_free(LastResult_codec(), &table->last_result);
    }
    table->rehearsal = false;
    FOR_EACH (client, room->clients)
        if (client->role.table == table->live.number)
            chat_post_history(room, client, true);
}

void table_clear(Room *room, Table *table)
{
    if (table->rehearsal)
        forget_rehearsal(room, table);
    for (Seat seat = 1; seat <= table->match.players; seat++) {
        Person *person = table->live.seated[seat];
        table->live.seated[seat] = NULL;
        person->seat = NO_SEAT;
        person->live = (PersonLive){.chat_spent_until = person->live.chat_spent_until};
        person->stand_in = person->stand_in && !person_is_present(room, person);
        if (person->gone || person->temporary)
            person_delete(room, person);
    }
    table->guided = table->guided && table->round == 0;
    table_forget_match(table);
    end_play(room, table);
}

static void seat_person(Table *table, Person *person, Seat seat)
{
    table->live.seated[seat] = person;
    person->seat = seat;
}

static bool is_dealt_in(const Person *person, const Table *table, bool rehearsal)
{
    return person_will_play(person, table) && (person->level || !rehearsal);
}

static bool deal_in(Room *room, Table *table, int least, bool rehearsal, Error *error)
{
    int players = 0;
    FOR_EACH (person, room->stored.people)
        players += is_dealt_in(person, table, rehearsal);
    Match match;
    if (!table_check_idle(table, error) ||
        !plan_start(&table->plan, room->venue, players < least ? least : players, &match, error))
        return false;
    table_clear(room, table);
    table->match = match;
    table->rehearsal = rehearsal;
    table->round += !rehearsal;
    Seat seat = 1;
    FOR_EACH (person, room->stored.people) {
        bool plays = is_dealt_in(person, table, rehearsal);
        person->sits_out = person->sits_out && (rehearsal || person->table != table->live.number);
        if (!plays)
            continue;
        person->stand_in = person->stand_in && !person_is_present(room, person);
        seat_person(table, person, seat++);
    }
    for (; seat <= match.players; seat++) {
        seat_person(table, person_add_bot(room, table, "normal"), seat);
        table->live.seated[seat]->temporary = true;
    }
    table->began_at = room->now;
    timeline_start(room, table);
    post_note(room, "game_started");
    table_go_on(room, table);
    timers_restart_turn(room, table, 0);
    return true;
}

bool table_start(Room *room, Table *table, int least, Error *error)
{
    return deal_in(room, table, least, false, error);
}

bool table_rehearse(Room *room, Table *table, int least, Error *error)
{
    return deal_in(room, table, least, true, error);
}

bool table_play(Room *room, Table *table, Seat seat, const char *move, const IdDigest *key, Error *error)
{
    Status before = match_status(&table->match);
    PlayedMove played = {.next = table->match.moves.length};
    if (!match_play(&table->match, seat, move, error))
        return false;
    match_next_move(&table->match, &played);
    journal_move(room, table, played.line.text, key);
    room->journal.move_count += seat != CHANCE;
    if (key)
        answers_add(&table->live.seated[seat]->answers, *key, NULL);
    if (seat != CHANCE)
        table->live.seated[seat]->live.intention = (Intention){0};
    SeatSet put_out = chat_has_gallery(table) ? table_out(table) & ~before.out : 0;
    FOR_EACH_SEAT (newcomer, put_out)
        chat_post_histories(room, table->live.seated[newcomer]);
    timeline_note(room, table, seat, key != NULL);
    timers_after_move(room, table, before);
    bots_after_move(room, table, seat, before);
    device_after_move(room, table, seat, before);
    table->live.changed = true;
    return true;
}

/* A guided game locked the room, and the learner may now want company. */
static void unlock_after_lesson(Room *room, const Table *table)
{
    if (table->guided)
        room_set_locked(room, false);
}

static void finish(Room *room, Table *table, SeatSet winners)
{
    FOR_EACH_SEAT (seat, table->rehearsal ? 0 : winners) {
        table->live.seated[seat]->score++;
        table->live.seated[seat]->even_splits += match_broke_even(&table->match);
    }
    int number = ++room->stored.games_made;
    ARRAY_ADD(table->games, number);
    if (table->games.count > MOST_LISTED_GAMES)
        ARRAY_REMOVE(table->games, 0);
    journal_keep_game(room, table, number);
    table_keep_result(table);
    if (room->class)
        room->venue->classes->game_ended(room, table, number);
    unlock_after_lesson(room, table);
    end_play(room, table);
    post_note(room, "game_over");
}

void table_keep_game_again(Room *room, const Table *table)
{
    if (table->match.game && !table_is_playing(table) && table->games.count > 0)
        journal_keep_game(room, table, ARRAY_LAST(table->games));
}

static void drop(Room *room, Table *table)
{
    if (room->class)
        room->venue->classes->game_ended(room, table, 0);
    unlock_after_lesson(room, table);
    table_clear(room, table);
    post_note(room, "game_dropped");
}

static bool roll(Room *room, Table *table)
{
    MoveText move = {0};
    Error error;
    Rng seeded = room->solo ? solo_rng(room->solo, &table->match, CHANCE) : (Rng){0};
    Chance chance = room->solo ? chance_from_rng(&seeded) : room->venue->chance;
    const Lesson *lesson = table_lesson(table);
    (lesson ? lesson->roll : table->match.game->roll)(table->match.state, chance, &move);
    return table_play(room, table, CHANCE, move.text, NULL, &error);
}

static bool play_forced_move(Room *room, Table *table)
{
    Seat seat = device_forced(table);
    if (!seat)
        return false;
    MoveList list;
    void *view = match_view(&table->match, seat);
    table->match.game->list_moves(view, &list);
    free(view);
    return table_play(room, table, seat, list.moves[0], NULL, &(Error){0});
}

void table_go_on(Room *room, Table *table)
{
    while (table_is_playing(table) && table->paused_at == NEVER) {
        DueKind due = table_due(room, table).kind;
        if (due == DUE_RESULT)
            finish(room, table, match_status(&table->match).winners);
        else if (due == DUE_TIME_UP || due == DUE_GIVE_UP)
            table_stop(room, table);
        else if (!(due == DUE_CHANCE ? roll : play_forced_move)(room, table))
            break;
    }
    device_review(room, table);
}

void table_stop(Room *room, Table *table)
{
    Error error;
    if (table->clock_ends_at != NEVER && table_play(room, table, CHANCE, MOVE_TIME_UP, NULL, &error))
        finish(room, table, match_status(&table->match).winners);
    else
        drop(room, table);
}

void table_run_timers(Room *room, Table *table)
{
    if (room->now < timers_next(room, table))
        return;
    if (room->now >= table->clock_ends_at) {
        table_go_on(room, table);
    } else if (room->now >= timers_all_ready_at(room, table)) {
        FOR_EACH_SEAT (seat, table_waiting(table))
            table_notify(room, table, NOTICE_TIMED_OUT, table->live.seated[seat])->ready = true;
        table->ready = table_people(table);
        table_go_on(room, table);
    } else {
        journal_time(room);
    }
}
