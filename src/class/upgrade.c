#include "class/upgrade.h"

#include "base/words.h"
#include "class/rounds.h"
#include "class/treatments.h"
#include "room/table.h"

/* A student's pseudonym held their id. */
static void add_lineup(Class *class, const GameResult *result)
{
    static const char prefix[] = "Student ";
    const GameSummary *game = &result->summary;
    Lineup lineup = {game->round, game->table, copy_string(game->preset)};
    uint64_t id = 0;
    FOR_EACH (seat, result->seats)
        if (strncmp(seat.pseudonym, prefix, strlen(prefix)) == 0 &&
            word_to_number(seat.pseudonym + strlen(prefix), INT_MAX / 2, &id))
            ARRAY_ADD(lineup.students, (int)id);
    ARRAY_ADD(class->lineups, lineup);
}

/* The options that it was played with come later, from its record: see results_complete. */
static void upgrade_result(const Class *class, GameResult *result)
{
    GameSummary *game = &result->summary;
    game->false_start = !game->id && game->seconds == 0;
    codec_free(Treatment_codec(), &result->treatment);
    result->treatment = (Treatment){copy_string(game->preset), json_copy(class->design.options)};
    json_object_set_new(result->treatment.options, OPTION_PRESET, json_string(game->preset));
}

/* The table's own name for it may have been changed since the game ended. */
static const char *preset_played(const Class *class, const Table *table)
{
    const char *preset = table->next_treatment;
    FOR_EACH (lineup, class->lineups)
        if (!table_is_playing(table) && lineup.table == table->live.number)
            preset = lineup.treatment;
    return preset;
}

static void upgrade_table(Class *class, Table *table)
{
    const char *preset = table->next_treatment;
    if (treatment_index(&class->design, preset) < 0)
        ARRAY_ADD(class->design.treatments,
                  ((Treatment){copy_string(preset), json_pack("{ss}", OPTION_PRESET, preset)}));
    if (!table->match.game)
        return;
    treatment_begin(class, table, preset_played(class, table));
    table->serial = ++class->games_begun;
    /* Bots for one game took the last seats, so with one in the first there was nobody else. */
    table->rehearsal = table->live.seated[1]->temporary;
    if (table_is_playing(table) && !table->rehearsal)
        rounds_add_lineup(class, table);
}

void upgrade_class(Room *room)
{
    Class *class = room->class;
    for (int i = 0; i < class->results.count; i++) {
        upgrade_result(class, &class->results.items[i]);
        add_lineup(class, &class->results.items[i]);
    }
    FOR_EACH (table, room->stored.tables)
        upgrade_table(class, table);
    FOR_EACH (person, room->stored.people)
        person->pseudonym = person->level ? 0 : person->id;
    class->pseudonyms_made = room->stored.people_made;
}
