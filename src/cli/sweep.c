#include "cli/sweep.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <string.h>

/* One way in which the versions differ: an option and its values. */
typedef struct {
    const char *key;
    int key_length;
    const char *values;
} Axis;

typedef struct {
    Experiment *experiment;
    Sweep *sweep;
    SeatSet sizes; /* or 0 */
    int axis_count;
    Axis axes[MOST_GIVEN_FLAGS];
    Text presets; /* the values of their axis, if there is one */
} SweepPlan;

static bool add_axis(SweepPlan *plan, const char *text, Error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return fail(error, "usage", "a sweep is written KEY=VALUE,VALUE..., not \"%.60s\"", text);
    plan->axes[plan->axis_count++] = (Axis){text, (int)(equals - text), equals + 1};
    return true;
}

/* Up to the first comma that is not inside a list, such as [10,20,30]. */
static int value_length(const char *values)
{
    int length = 0;
    for (int depth = 0; values[length] && (depth > 0 || values[length] != ','); length++)
        depth += (values[length] == '[') - (values[length] == ']');
    return length;
}

static bool add_version(SweepPlan *plan, Lineup *lineup, Setup setup, const Text *label, Error *error)
{
    Sweep *sweep = plan->sweep;
    if (sweep->count == MOST_VERSIONS)
        return fail(error, "usage", "a report compares at most %d versions", MOST_VERSIONS);
    Version *version = &sweep->versions[sweep->count];
    if (!experiment_trial(plan->experiment, lineup, setup, &version->trial, error))
        return label->length ? fail_at(error, "%s", label->bytes) : false;
    version->trial.setup.options = json_deep_copy(setup.options);
    unicode_copy_printable(version->label, sizeof version->label,
                           label->length ? label->bytes : "This table");
    sweep->count++;
    return true;
}

static void start_part(Text *label)
{
    text_add(label, label->length ? ", " : "");
}

/* Sets the option to the first of `values`, and says so in the label. A preset's name speaks for itself. */
static bool choose(const Axis *axis, const char *values, json_t *options, Text *label, Error *error)
{
    static const char PRESET[] = OPTION_PRESET "=";
    Text option = {0};
    text_addf(&option, "%.*s=%.*s", axis->key_length, axis->key, value_length(values), values);
    start_part(label);
    text_add(label, option.bytes + (strncmp(option.bytes, PRESET, strlen(PRESET)) == 0 ? strlen(PRESET) : 0));
    bool chosen = option_from_text(option.bytes, options, error);
    text_free(&option);
    return chosen;
}

/* Tries each value of axis `at`, and below it those of the later axes. */
static bool add_versions(SweepPlan *plan, int at, Lineup *lineup, Setup setup, Text *label, Error *error)
{
    if (at == plan->axis_count)
        return add_version(plan, lineup, setup, label, error);
    const Axis *axis = &plan->axes[at];
    size_t shared = label->length;
    const char *value = axis->values;
    do {
        text_truncate(label, shared);
        if (!choose(axis, value, (json_t *)setup.options, label, error) ||
            !add_versions(plan, at + 1, lineup, setup, label, error))
            return false;
        value += value_length(value);
    } while (*value++);
    return true;
}

static bool add_tables(SweepPlan *plan, Lineup *lineup, SeatSet sizes, Error *error)
{
    Setup setup = plan->experiment->setup;
    bool added = true;
    FOR_EACH_SEAT (players, sizes) {
        Text label = {0};
        for (int i = 0; plan->sweep->lineup_count > 1 && i < lineup->count; i++)
            text_addf(&label, "%s%s", i ? "+" : "", lineup->names[i]);
        if (seats_count(sizes) > 1) {
            start_part(&label);
            text_addf(&label, "%d players", players);
        }
        setup.players = players;
        added = added && add_versions(plan, 0, lineup, setup, &label, error);
        text_free(&label);
    }
    return added;
}

static bool add_lineup(SweepPlan *plan, const char *list, Error *error)
{
    Sweep *sweep = plan->sweep;
    if (sweep->lineup_count == MOST_LINEUPS)
        return fail(error, "usage", "a report compares at most %d lists of bots", MOST_LINEUPS);
    return experiment_lineup(plan->experiment, list, &sweep->lineups[sweep->lineup_count++], error);
}

/* Backwards, so that they lead up to the default. */
static void add_presets(SweepPlan *plan, const char *const *presets)
{
    int count = 0;
    while (presets[count])
        count++;
    while (count-- > 0)
        text_addf(&plan->presets, "%s%s", presets[count], count ? "," : "");
    plan->axes[plan->axis_count++] = (Axis){OPTION_PRESET, strlen(OPTION_PRESET), plan->presets.bytes};
}

static bool read_plan(const Args *args, SweepPlan *plan, Error *error)
{
    const Setup *setup = &plan->experiment->setup;
    const char *text;
    if (!sizes_from_args(args, setup->game, &plan->sizes, error))
        return false;
    for (int cursor = 0; (text = args_next(args, "bots", &cursor));)
        if (!add_lineup(plan, text, error))
            return false;
    for (int cursor = 0; (text = args_next(args, "sweep", &cursor));)
        if (!add_axis(plan, text, error))
            return false;
    bool varies = plan->axis_count || plan->sweep->lineup_count > 1 || seats_count(plan->sizes) > 1;
    if (!varies && setup->game->presets && !json_object_get(setup->options, OPTION_PRESET))
        add_presets(plan, setup->game->presets);
    return plan->sweep->lineup_count || add_lineup(plan, "normal", error);
}

bool sweep_from_args(const Args *args, Experiment *experiment, SeatSet usual_sizes, Sweep *sweep,
                     Error *error)
{
    SweepPlan plan = {experiment, sweep};
    bool read = read_plan(args, &plan, error);
    for (Lineup *lineup = sweep->lineups; read && lineup < sweep->lineups + sweep->lineup_count; lineup++) {
        SeatSet unsaid = lineup_sets_size(lineup) ? SEAT(lineup->count) : usual_sizes;
        read = add_tables(&plan, lineup, plan.sizes ? plan.sizes : unsaid, error);
    }
    text_free(&plan.presets);
    return read;
}

void sweep_free(Sweep *sweep)
{
    for (int i = 0; i < sweep->count; i++)
        json_decref((json_t *)sweep->versions[i].trial.setup.options);
    for (int i = 0; i < sweep->lineup_count; i++)
        lineup_free(&sweep->lineups[i]);
    *sweep = (Sweep){0};
}
