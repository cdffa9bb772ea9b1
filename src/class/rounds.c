#include "class/rounds.h"

#include "class/treatments.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/play.h"
#include "room/table.h"

enum { REHEARSAL_SEATS = 5 };

bool lineup_has(const Lineup *lineup, const Person *person)
{
    FOR_EACH (id, lineup->students)
        if (id == person->id)
            return true;
    return false;
}

int rounds_latest(const Class *class)
{
    int latest = 0;
    FOR_EACH (lineup, class->lineups)
        latest = lineup.round > latest ? lineup.round : latest;
    return latest;
}

static bool has_played_in(const Room *room, const Table *table, const Lineup *lineup)
{
    FOR_EACH (person, room->stored.people)
        if (person_will_play(person, table) && lineup_has(lineup, person))
            return true;
    return lineup->table == table->live.number;
}

int rounds_next(const Room *room, const Table *table)
{
    int latest = rounds_latest(room->class);
    FOR_EACH (lineup, room->class->lineups)
        if (lineup.round == latest && has_played_in(room, table, &lineup))
            return latest + 1;
    return latest ? latest : 1;
}

static void note_students(Lineup *lineup, const Table *table)
{
    FOR_EACH_SEAT (seat, seats_all(table->match.players))
        if (!table->live.seated[seat]->level && !lineup_has(lineup, table->live.seated[seat]))
            ARRAY_ADD(lineup->students, table->live.seated[seat]->id);
}

void rounds_add_lineup(Class *class, const Table *table)
{
    Lineup lineup = {table->round, table->live.number, copy_string(table->treatment.name)};
    note_students(&lineup, table);
    ARRAY_ADD(class->lineups, lineup);
}

static void begin(Class *class, Table *table)
{
    table->serial = ++class->games_begun;
    treatment_begin(class, table, table->next_treatment);
}

/* A rehearsal gives way to players. */
static bool can_start(const Room *room, const Table *table)
{
    return (!table_is_playing(table) || table->rehearsal) && table_player_count(room, table) > 0;
}

static bool start(Room *room, Table *table, int round, Error *error)
{
    if (table->rehearsal && can_start(room, table))
        table_clear(room, table);
    if (!table_start(room, table, can_start(room, table) ? table->plan.live.least : 0, error))
        return false;
    table->round = round;
    begin(room->class, table);
    rounds_add_lineup(room->class, table);
    return true;
}

static bool is_meant(const Table *table, int only)
{
    return !only || table->live.number == only;
}

bool rounds_start(Room *room, int only, Error *error)
{
    int round = 0;
    FOR_EACH (table, room->stored.tables) {
        int next = is_meant(table, only) && can_start(room, table) ? rounds_next(room, table) : 0;
        round = next > round ? next : round;
    }
    bool any = false;
    FOR_EACH (table, room->stored.tables)
        if (is_meant(table, only))
            any |= start(room, table, round, error);
    return any;
}

bool rounds_rehearse(Room *room, int only, Error *error)
{
    bool any = false;
    FOR_EACH (table, room->stored.tables)
        if (is_meant(table, only) &&
            table_rehearse(room, table, plan_nearest_size(&table->plan, REHEARSAL_SEATS), error)) {
            begin(room->class, table);
            any = true;
        }
    return any;
}

bool is_false_start(const Table *table)
{
    return match_status(&table->match).chance == CHANCE_WHEN_READY;
}

static void give_round_back(Class *class, Table *table)
{
    int before = 0;
    for (int i = 0; i < class->lineups.count; i++) {
        Lineup *lineup = &class->lineups.items[i];
        if (lineup->table != table->live.number)
            continue;
        lineup->round = lineup->round == table->round ? 0 : lineup->round;
        before = lineup->round ? lineup->round : before;
    }
    table->round = before;
}

/* Whoever was handed a seat has played that game too. */
static void note_heirs(Class *class, const Table *table)
{
    for (int i = class->lineups.count - 1; i >= 0; i--)
        if (class->lineups.items[i].table == table->live.number) {
            note_students(&class->lineups.items[i], table);
            return;
        }
}

void rounds_end(Room *room, Table *table)
{
    if (table->rehearsal)
        return;
    note_heirs(room->class, table);
    if (is_false_start(table))
        give_round_back(room->class, table);
    else
        treatment_rotate(room, table);
}

int treatments_met(const Class *class, const Person *person, int *times)
{
    memset(times, 0, sizeof *times * (size_t) class->design.treatments.count);
    FOR_EACH (lineup, class->lineups) {
        int index = lineup.round && lineup_has(&lineup, person)
                        ? treatment_index(&class->design, lineup.treatment)
                        : -1;
        if (index >= 0)
            times[index]++;
    }
    int least = INT_MAX;
    for (int i = 0; i < class->design.treatments.count; i++)
        least = times[i] < least ? times[i] : least;
    return least;
}

Rotation rounds_rotation(const Room *room)
{
    const Design *design = &room->class->design;
    Rotation rotation = {0};
    FOR_EACH (person, room->stored.people) {
        const Table *table = table_numbered(room, person->table);
        if (person->level || !person_will_play(person, table))
            continue;
        int times[MOST_TREATMENTS], least = treatments_met(room->class, person, times);
        rotation.unmet += least == 0;
        rotation.repeats += times[treatment_index(design, table->next_treatment)] > least;
    }
    return rotation;
}
