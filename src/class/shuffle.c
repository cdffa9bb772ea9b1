#include "class/shuffle.h"

#include "class/mixing.h"
#include "class/rounds.h"
#include "class/seating.h"
#include "class/treatments.h"
#include "room/chat.h"
#include "room/people.h"
#include "room/play.h"

static void add_pair_cost(Mixing *mixing, int one, int other, bool have_played)
{
    int *cost = &mixing->pair_costs[one * mixing->students + other];
    *cost += have_played && *cost < COST_HEAVY ? COST_HEAVY : *cost % COST_HEAVY < 8 ? COST_SLIGHT : 0;
    mixing->pair_costs[other * mixing->students + one] = *cost;
}

/* An old table-mate is what counts. Between seatings with equally many, it avoids those met more than once or
 * in a false start, those who sit together now, and two who are away. */
static void weigh_pairs(const Room *room, const People *students, Mixing *mixing)
{
    FOR_EACH (lineup, room->class->lineups) {
        int sat[MOST_SEATS], count = 0;
        for (int i = 0; i < students->count && count < MOST_SEATS; i++)
            if (lineup_has(&lineup, students->items[i]))
                sat[count++] = i;
        for (int one = 0; one < count; one++)
            for (int other = 0; other < one; other++)
                add_pair_cost(mixing, sat[one], sat[other], lineup.round > 0);
    }
    ARRAY(int) away = {0};
    for (int one = 0; one < students->count; one++) {
        for (int other = 0; other < one; other++)
            if (students->items[one]->table == students->items[other]->table)
                add_pair_cost(mixing, one, other, false);
        if (person_is_present(room, students->items[one]))
            continue;
        FOR_EACH (other, away)
            add_pair_cost(mixing, one, other, false);
        ARRAY_ADD(away, one);
    }
    ARRAY_CLEAR(away);
}

static void weigh_treatments(const Room *room, const People *students, Mixing *mixing)
{
    const Design *design = &room->class->design;
    for (int student = 0; student < students->count; student++) {
        int times[MOST_TREATMENTS], least = treatments_met(room->class, students->items[student], times);
        for (int table = 0; table < mixing->tables; table++) {
            int next = treatment_index(design, table_numbered(room, table + 1)->next_treatment);
            mixing->table_costs[student * mixing->tables + table] = (times[next] - least) * COST_LAST_RESORT;
        }
    }
}

static void weigh_keeping(const Room *room, const People *students, Mixing *mixing)
{
    for (int student = 0; student < students->count; student++) {
        const char *own = table_numbered(room, students->items[student]->table)->next_treatment;
        for (int table = 0; table < mixing->tables; table++)
            mixing->table_costs[student * mixing->tables + table] =
                strcmp(own, table_numbered(room, table + 1)->next_treatment) == 0 ? 0 : COST_LAST_RESORT;
    }
}

/* Evenly. Those left over go to the tables that are largest now: as the treatments pass over those, each gets
 * just enough seats for every student. */
static void deal_out(const Room *room, const People *students, Mixing *mixing)
{
    int before[CLASS_MOST_TABLES] = {0}, sizes[CLASS_MOST_TABLES] = {0};
    FOR_EACH (student, *students)
        before[student->table - 1]++;
    FOR_EACH (person, room->stored.people)
        sizes[person->table - 1] += person->level != NULL;
    for (int student = 0; student < students->count; student++) {
        int best = -1;
        for (int i = 0; i < mixing->tables; i++)
            if (sizes[i] < table_numbered(room, i + 1)->plan.live.most &&
                (best < 0 || sizes[i] < sizes[best] || (sizes[i] == sizes[best] && before[i] > before[best])))
                best = i;
        mixing->table_of[student] = best < 0 ? 0 : best;
        sizes[mixing->table_of[student]]++;
    }
}

/* After students have come or gone, one treatment may need more seats than another. A
 * table gives or takes a student or two for that, but keeps enough to play. */
static bool resize_for_treatments(const Room *room, Mixing *mixing)
{
    int least[CLASS_MOST_TABLES], most[CLASS_MOST_TABLES];
    int bots[CLASS_MOST_TABLES] = {0}, even = mixing->students / mixing->tables;
    FOR_EACH (person, room->stored.people)
        bots[person->table - 1] += person->level != NULL;
    for (int i = 0; i < mixing->tables; i++) {
        const Plan *plan = &table_numbered(room, i + 1)->plan;
        least[i] = even - 1 > plan->live.least ? even - 1 : plan->live.least;
        most[i] = even + 2 < plan->live.most - bots[i] ? even + 2 : plan->live.most - bots[i];
    }
    return mixing_resize(mixing, least, most);
}

static void mix(Room *room, const People *students, bool keep_treatments)
{
    Mixing mixing = mixing_make(students->count, room->stored.tables.count);
    Chance chance = room->venue->chance;
    uint64_t seed = (uint64_t)chance_below(chance, INT_MAX);
    Rng rng = rng_seeded(seed, (uint64_t)chance_below(chance, INT_MAX));
    weigh_pairs(room, students, &mixing);
    if (keep_treatments) {
        weigh_keeping(room, students, &mixing);
        for (int i = 0; i < students->count; i++)
            mixing.table_of[i] = students->items[i]->table - 1;
    } else {
        if (room->class->design.rotate)
            weigh_treatments(room, students, &mixing);
        deal_out(room, students, &mixing);
    }
    mixing_improve(&mixing, &rng);
    if ((keep_treatments || room->class->design.rotate) && resize_for_treatments(room, &mixing))
        mixing_improve(&mixing, &rng);
    for (int i = 0; i < students->count; i++)
        students->items[i]->table = mixing.table_of[i] + 1;
    mixing_free(&mixing);
}

bool shuffle_students(Room *room, bool keep_treatments, Error *error)
{
    if (!seating_check_between_rounds(room, error))
        return false;
    FOR_EACH (table, room->stored.tables) {
        table_clear(room, table);
        codec_free(ChatLines_codec(), &table->chat);
        codec_free(LastResult_codec(), &table->last_result);
    }
    people_shuffle(&room->stored.people, room->venue->chance);
    People players = {0}, others = {0};
    FOR_EACH (person, room->stored.people)
        if (person->observer || person->sits_out)
            ARRAY_ADD(others, person);
        else if (!person->level)
            ARRAY_ADD(players, person);
    mix(room, &players, keep_treatments);
    FOR_EACH (person, others)
        person->table = 0;
    FOR_EACH (person, others)
        person->table = seating_emptiest_table(room, person->observer)->live.number;
    ARRAY_CLEAR(players);
    ARRAY_CLEAR(others);
    FOR_EACH (client, room->clients)
        chat_post_history(room, client, true);
    return true;
}
