#include "games/robbery/study/traits.h"

#include "base/memory.h"
#include "games/robbery/bots/temperament.h"

#include <math.h>
#include <string.h>

Trial robbery_by_temperament(const Trial *trial)
{
    Trial named = *trial;
    FOR_EACH_SEAT (seat, seats_all(trial->setup.players)) {
        const Bot *bot = trial->seats[seat].bot;
        const Temperament *temperament = bot ? temperament_of(bot, seat) : NULL;
        for (const Bot *const *other = ROBBERY_ROSTER.named; temperament && *other; other++)
            if ((*other)->traits == temperament)
                named.seats[seat].bot = *other;
    }
    return named;
}

static bool plays_in(const Bot *bot, const Trial *trials, int count)
{
    for (int i = 0; i < count; i++)
        FOR_EACH_SEAT (seat, seats_all(trials[i].setup.players))
            if (trials[i].seats[seat].bot == bot)
                return true;
    return false;
}

static void add_bot(const Bot *bot, Figure *figure)
{
    const Temperament *temperament = temperament_of(bot, 1);
    Estimate cells[MOST_COLUMNS];
    for (int i = 0; i < figure->cell_count; i++) {
        int value = 0;
        if (temperament)
            memcpy(&value, (const char *)temperament + TRAITS[i].offset, sizeof value);
        cells[i] = (Estimate){temperament ? (double)value : NAN, NAN, NAN};
    }
    figure_row(figure, cells, "%s", bot->name)->detail = copy_string(bot->about);
}

void robbery_add_traits(const Trial *trials, int count, Chapter *chapter)
{
    FigurePlan plan = {"parameters", "Parameters",
                       "Those of strong were found by a search, and the others are set by hand. All the "
                       "figures above follow from them.",
                       "Bot"};
    for (int i = 0; i < MOST_COLUMNS && TRAITS[i].name; i++) {
        plan.columns[i] = (Column){TRAITS[i].name, TRAITS[i].name, UNIT_GIVEN};
        chapter_note(chapter, "%s: %s.", TRAITS[i].name, TRAITS[i].meaning);
    }
    Figure *figure = chapter_figure(chapter, &plan);
    for (const Bot *const *bot = ROBBERY_ROSTER.named; *bot; bot++)
        if (plays_in(*bot, trials, count))
            add_bot(*bot, figure);
}
