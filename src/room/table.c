/* One table, from the lobby through a game and back. */
#include "room/inside.h"
#include "room/list.h"

#include <stdio.h>

static void stop_timers(Table *table)
{
    table->paused_at = table->began_at = table->turn_ends_at = table->clock_ends_at = NEVER;
}

Table *table_add(Room *room)
{
    Table table = {.number = room->table_count + 1, .changed = true};
    stop_timers(&table);
    LIST_ADD(room->tables, room->table_count, table);
    return table_numbered(room, table.number);
}

static void forget_match(Table *table)
{
    match_free(&table->match);
    free(table->checkpoint.state);
    table->checkpoint = (Checkpoint){0};
    table->floor = (Floor){0};
}

void table_free(Table *table)
{
    plan_free(&table->plan);
    forget_match(table);
    notices_free(table);
    chat_log_free(&table->chat);
    chat_log_free(&table->gallery);
}

void table_touch(Room *room, Table *table)
{
    table->changed = true;
    room->journal.needs_snapshot = true;
}

void room_touch(Room *room)
{
    for (int i = 0; i < room->table_count; i++)
        table_touch(room, &room->tables[i]);
}

bool table_is_playing(const Table *table)
{
    return table->began_at != NEVER;
}

bool table_check_playing(const Table *table, Error *error)
{
    return table_is_playing(table) || fail(error, "not_playing", "no game is being played");
}

bool table_check_idle(const Table *table, Error *error)
{
    return !table_is_playing(table) || fail(error, "playing", "that can't be done during a game");
}

SeatSet table_people(const Table *table)
{
    SeatSet people = 0;
    for (Seat seat = 1; seat <= table->match.players; seat++)
        if (!table->seated[seat]->level && !table->seated[seat]->stand_in)
            people |= SEAT(seat);
    return people;
}

SeatSet table_waiting(const Table *table)
{
    if (!table_is_playing(table))
        return 0;
    Status status = match_status(&table->match);
    return status.chance == CHANCE_WHEN_READY ? table_people(table) & ~table->ready : status.awaited;
}

Cast table_cast(const Table *table)
{
    Cast cast = {0};
    for (Seat seat = 1; seat <= table->match.players; seat++)
        cast.name[seat] = table->seated[seat]->name;
    return cast;
}

const Lesson *table_lesson(const Table *table)
{
    const Lesson *lesson = table->guided ? roster_of(table->match.game)->lesson : NULL;
    for (Seat seat = LEARNER + 1; lesson && seat <= table->match.players; seat++)
        if (!table->seated[seat]->level)
            return NULL;
    return lesson && lesson->is_under_way(table->match.state) ? lesson : NULL;
}

void game_id(const Room *room, int number, char id[GAME_ID_SIZE])
{
    snprintf(id, GAME_ID_SIZE, "%s-%d", room->id, number);
}

static void end_play(Room *room, Table *table)
{
    stop_timers(table);
    table->ready = 0;
    chat_log_free(&table->gallery);
    table_touch(room, table);
}

void table_clear(Room *room, Table *table)
{
    for (Seat seat = 1; seat <= table->match.players; seat++) {
        Person *person = table->seated[seat];
        table->seated[seat] = NULL;
        person->seat = NO_SEAT;
        person->wants_hint = false;
        person->timer_notice = 0;
        person->intention = (Intention){0};
        person->stand_in = person->stand_in && !person_is_present(room, person);
        if (person->gone || person->temporary)
            person_delete(room, person);
    }
    table->guided = table->guided && table->round == 0;
    forget_match(table);
    end_play(room, table);
}

static void seat_person(Table *table, Person *person, Seat seat)
{
    table->seated[seat] = person;
    person->seat = seat;
}

bool table_start(Room *room, Table *table, int least, Error *error)
{
    int players = table_player_count(room, table);
    Match match;
    if (!table_check_idle(table, error) ||
        !plan_start(&table->plan, room->venue, players < least ? least : players, &match, error))
        return false;
    table_clear(room, table);
    table->match = match;
    table->round++;
    Seat seat = 1;
    for (int i = 0; i < room->person_count; i++) {
        Person *person = room->people[i];
        bool plays = person_will_play(person, table);
        person->sits_out = person->sits_out && person->table != table->number;
        if (!plays)
            continue;
        person->stand_in = person->stand_in && !person_is_present(room, person);
        seat_person(table, person, seat++);
    }
    for (; seat <= match.players; seat++) {
        seat_person(table, person_add_bot(room, table, "normal"), seat);
        table->seated[seat]->temporary = true;
    }
    table->began_at = room->now;
    post_note(room, "game_started");
    table_go_on(room, table);
    timers_restart_turn(room, table, 0);
    return true;
}

bool table_play(Room *room, Table *table, Seat seat, const char *move, const MoveKey *key, Error *error)
{
    Status before = match_status(&table->match);
    size_t cursor = table->match.moves.length;
    if (!match_play(&table->match, seat, move, error))
        return false;
    MoveText line;
    match_next_line(&table->match, &cursor, &line);
    journal_move(room, table, line.text, key);
    room->journal.move_count += seat != CHANCE;
    if (key)
        answers_add_played(&table->seated[seat]->answers, *key);
    if (seat != CHANCE)
        table->seated[seat]->intention = (Intention){0};
    SeatSet put_out = table->gallery.count > 0 ? match_status(&table->match).out & ~before.out : 0;
    FOR_EACH_SEAT (newcomer, put_out)
        chat_post_histories(room, table->seated[newcomer]);
    timers_after_move(room, table, before);
    bots_after_move(room, table, seat, before);
    table->changed = true;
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
    FOR_EACH_SEAT (seat, winners)
        table->seated[seat]->score++;
    int number = ++room->games_made;
    if (table->game_count == MOST_LISTED_GAMES)
        LIST_REMOVE(table->games, table->game_count, 0);
    table->games[table->game_count++] = number;
    journal_keep_game(room, table, number);
    table_keep_result(table);
    if (room->class)
        class_add_result(room, table, number);
    unlock_after_lesson(room, table);
    end_play(room, table);
    post_note(room, "game_over");
}

void table_keep_game_again(Room *room, const Table *table)
{
    if (table->match.game && !table_is_playing(table) && table->game_count > 0)
        journal_keep_game(room, table, table->games[table->game_count - 1]);
}

static void drop(Room *room, Table *table)
{
    if (room->class)
        class_add_result(room, table, 0);
    unlock_after_lesson(room, table);
    table_clear(room, table);
    post_note(room, "game_dropped");
}

Due table_due(const Room *room, const Table *table)
{
    Sitting sitting = {
        .people = room->now < timers_late_at(room, table) ? table_people(table) : 0,
        .ready = table->ready,
        .out_of_time = table_time(room, table) >= table->clock_ends_at,
    };
    return due_next(&table->match, &table->floor, sitting);
}

static bool roll(Room *room, Table *table)
{
    MoveText move = {0};
    Error error;
    Rng seeded = room->solo ? solo_rng(room, CHANCE) : (Rng){0};
    Chance chance = room->solo ? chance_from_rng(&seeded) : room->venue->chance;
    const Lesson *lesson = table_lesson(table);
    (lesson ? lesson->roll : table->match.game->roll)(table->match.state, chance, &move);
    return table_play(room, table, CHANCE, move.text, NULL, &error);
}

void table_go_on(Room *room, Table *table)
{
    while (table_is_playing(table) && table->paused_at == NEVER) {
        DueKind due = table_due(room, table).kind;
        if (due == DUE_RESULT)
            finish(room, table, match_status(&table->match).winners);
        else if (due == DUE_TIME_UP || due == DUE_GIVE_UP)
            table_stop(room, table);
        else if (due != DUE_CHANCE || !roll(room, table))
            return;
    }
}

void table_stop(Room *room, Table *table)
{
    Error error;
    if (table->clock_ends_at != NEVER && table_play(room, table, CHANCE, MOVE_TIME_UP, NULL, &error))
        finish(room, table, match_status(&table->match).winners);
    else
        drop(room, table);
}
