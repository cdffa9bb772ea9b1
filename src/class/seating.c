#include "class/seating.h"

#include "class/rounds.h"
#include "class/treatments.h"
#include "room/chat.h"
#include "room/journal.h"
#include "room/people.h"
#include "room/play.h"
#include "room/presence.h"
#include "room/table.h"

bool seating_fits(const Room *room)
{
    const Game *game = table_numbered(room, 1)->plan.game;
    FOR_EACH (table, room->stored.tables)
        if (table->plan.game != game || (table->match.game && table->match.game != game) ||
            !table->next_treatment)
            return false;
    return game->presets && room->stored.tables.count <= CLASS_MOST_TABLES;
}

bool seating_check_between_rounds(const Room *room, Error *error)
{
    FOR_EACH (table, room->stored.tables)
        if (!table->rehearsal && !table_check_idle(table, error))
            return false;
    return true;
}

static bool is_student(const Person *person)
{
    return !person->level && !person->observer && !person->gone;
}

static int crowd_at(const Room *room, const Table *table, bool observers)
{
    if (!observers) {
        int taken = table_places_taken(room, table);
        return taken < table->plan.live.most ? taken : INT_MAX;
    }
    int count = 0;
    FOR_EACH (person, room->stored.people)
        count += person->table == table->live.number && person->observer;
    return count;
}

static Table *emptiest_among(const Room *room, int table_count, bool for_observer)
{
    Table *emptiest = NULL;
    for (int number = 1, least = INT_MAX, ties = 0; number <= table_count; number++) {
        int crowd = crowd_at(room, table_numbered(room, number), for_observer);
        if (crowd > least)
            continue;
        ties = crowd < least ? 1 : ties + 1;
        least = crowd;
        if (chance_below(room->venue->chance, ties) == 0)
            emptiest = table_numbered(room, number);
    }
    return emptiest;
}

Table *seating_emptiest_table(const Room *room, bool for_observer)
{
    return emptiest_among(room, room->stored.tables.count, for_observer);
}

bool seating_draws_seats(const Room *room)
{
    return room->class->design.is_named;
}

static void move(Room *room, Person *person, Table *to)
{
    person_change_table(room, person, to);
    chat_post_histories(room, person);
}

bool seating_move(Room *room, Person *person, Table *to, Error *error)
{
    Table *from = table_numbered(room, person->table);
    if (from == to)
        return true;
    if (person->temporary)
        return fail(error, "no_such_person", "%s is a bot for one game only", person->name);
    if ((person->seat && !table_check_idle(from, error)) ||
        (!person->observer && !table_check_space(room, to, error)))
        return false;
    move(room, person, to);
    return true;
}

static bool check_seats(const Room *room, const Arrangement *arrangement, Error *error)
{
    int students = 0, seats = 0;
    FOR_EACH (person, room->stored.people)
        students += is_student(person);
    for (int i = 0; i < arrangement->table_count; i++)
        seats += arrangement->seats_at[i];
    return students <= seats ||
           fail(error, "table_full", "those tables have %d seats, and there are %d students", seats,
                students);
}

/* From the end, since a bot that has no seat is deleted. */
static void send_bots_home(Room *room)
{
    const People *people = &room->stored.people;
    for (int i = people->count - 1; i >= 0; i--)
        if (people->items[i]->level && !people->items[i]->gone)
            person_dismiss(room, people->items[i], "left");
}

static bool last_played_at(const Class *class, const Person *person, const Table *table)
{
    for (int i = class->lineups.count - 1; i >= 0; i--)
        if (lineup_has(&class->lineups.items[i], person))
            return class->lineups.items[i].table == table->live.number;
    return false;
}

/* Somebody from a table with at least `least_crowd`, or NULL: from the fullest, and there one who last played
 * at `to` if there is one. */
static Person *student_to_move(const Room *room, const Table *to, int least_crowd)
{
    Person *chosen = NULL;
    int best = 0, ties = 0;
    FOR_EACH (person, room->stored.people) {
        int crowd = is_student(person) ? table_places_taken(room, table_numbered(room, person->table)) : 0;
        if (crowd < least_crowd)
            continue;
        int rank = 2 * crowd + last_played_at(room->class, person, to);
        if (rank < best)
            continue;
        ties = rank > best ? 1 : ties + 1;
        best = rank;
        chosen = chance_below(room->venue->chance, ties) == 0 ? person : chosen;
    }
    return chosen;
}

static void fill_new_tables(Room *room, int old_count)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (int number = old_count + 1; number <= room->stored.tables.count; number++) {
            Table *table = table_numbered(room, number);
            int taken = table_places_taken(room, table);
            Person *student = taken < table->plan.live.most ? student_to_move(room, table, taken + 2) : NULL;
            if (student)
                move(room, student, table);
            moved |= student != NULL;
        }
    }
}

/* Those whose table goes, or has become too small. A move may add a placeholder to the room's people. */
static void move_those_who_must(Room *room, int table_count)
{
    for (int i = room->stored.people.count - 1; i >= 0; i--) {
        Person *person = room->stored.people.items[i];
        const Table *table = table_numbered(room, person->table);
        if (person->table > table_count ||
            (is_student(person) && table_places_taken(room, table) > table->plan.live.most))
            move(room, person, emptiest_among(room, table_count, person->observer));
    }
}

static void drop_tables(Room *room, int table_count)
{
    while (room->stored.tables.count > table_count)
        table_drop_last(room);
    FOR_EACH (client, room->clients)
        if (client->role.table > table_count) {
            client->role.table = 0;
            client->needs_state = true;
        }
}

static bool bots_are_in_the_way(const Room *room, const Arrangement *arrangement)
{
    if (arrangement->table_count != room->stored.tables.count)
        return true;
    FOR_EACH (table, room->stored.tables)
        if (table_places_taken(room, table) > arrangement->seats_at[table->live.number - 1])
            return true;
    return false;
}

static void rearrange(Room *room, Arrangement *arrangement)
{
    int old_count = room->stored.tables.count, count = arrangement->table_count;
    FOR_EACH (table, room->stored.tables)
        if (table->live.number > count || (table->rehearsal && table_is_playing(table)))
            table_clear(room, table);
    if (bots_are_in_the_way(room, arrangement))
        send_bots_home(room);
    while (room->stored.tables.count < count)
        table_add(room);
    arrangement_adopt(room, arrangement);
    move_those_who_must(room, count);
    drop_tables(room, count);
    fill_new_tables(room, old_count);
}

bool seating_arrange(Room *room, const json_t *json, Error *error)
{
    Arrangement arrangement;
    bool fits = arrangement_read(room, json, &arrangement, error) &&
                seating_check_between_rounds(room, error) && check_seats(room, &arrangement, error);
    if (fits)
        rearrange(room, &arrangement);
    arrangement_free(&arrangement);
    return fits;
}
