#include "class/treatments.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/unicode.h"
#include "base/words.h"
#include "room/journal.h"
#include "room/plan.h"

enum {
    NAME_MOST_CHARACTERS = 32,
    /* With a clock, a game that the teacher ends has an ending to discuss. */
    USUAL_CLOCK_SECONDS = 20 * 60,
};

int treatment_index(const Design *design, const char *name)
{
    for (int i = 0; i < design->treatments.count; i++)
        if (strcmp(design->treatments.items[i].name, name) == 0)
            return i;
    return -1;
}

bool treatments_fit(const Room *room)
{
    const Design *design = &room->class->design;
    FOR_EACH (table, room->stored.tables)
        if (treatment_index(design, table->next_treatment) < 0 ||
            (table->match.game && !table->treatment.name))
            return false;
    return design->treatments.count <= MOST_TREATMENTS;
}

const char *treatment_preset(const Game *game, const Treatment *treatment)
{
    const char *preset = json_string_value(json_object_get(treatment->options, OPTION_PRESET));
    return preset ? preset : game->presets[0];
}

/* A new object: the options for all, and over them the treatment's own. */
static json_t *all_options(const Design *design, const Treatment *treatment)
{
    json_t *options = json_copy(design->options);
    json_object_update(options, treatment->options);
    return options;
}

static json_t *option_as_json(const Option *option, int value)
{
    if (option->kind == OPTION_CHOICE)
        return json_string(option->choices[value]);
    return option->kind == OPTION_SWITCH ? json_boolean(value) : json_integer(value);
}

/* Students are sent their table's options. They must know the rules, but a preset's name tells them that
 * there are others. */
static void spell_out_preset(const Game *game, json_t *options)
{
    Setup setup = {game, .options = options};
    for (const Option *option = game->options; option->key; option++)
        if (option->kind != OPTION_AMOUNTS && option_value(&setup, option->key) != option->usual)
            json_object_set_new(options, option->key,
                                option_as_json(option, option_value(&setup, option->key)));
    json_object_del(options, OPTION_PRESET);
}

static bool plan_treatment(Plan *plan, const Venue *venue, const Game *game, const Design *design, int index,
                           Error *error)
{
    json_t *options = all_options(design, &design->treatments.items[index]);
    bool planned = plan_make(plan, venue, game, options, NULL, error);
    json_decref(options);
    if (planned && design->is_named)
        spell_out_preset(game, plan->options);
    return planned;
}

static void give_treatment(const Room *room, Table *table, const Game *game, int index)
{
    const Design *design = &room->class->design;
    Plan plan;
    if (!plan_treatment(&plan, room->venue, game, design, index, &(Error){0}))
        return; /* it was playable when it was read, so the store is damaged */
    codec_free(Plan_codec(), &table->plan);
    table->plan = plan;
    free(table->next_treatment);
    table->next_treatment = copy_string(design->treatments.items[index].name);
}

void treatment_begin(const Class *class, Table *table, const char *name)
{
    const Design *design = &class->design;
    int index = treatment_index(design, name);
    codec_free(Treatment_codec(), &table->treatment);
    table->treatment.name = copy_string(name);
    table->treatment.options = index < 0 ? json_pack("{ss}", OPTION_PRESET, name)
                                         : all_options(design, &design->treatments.items[index]);
}

void treatment_rotate(const Room *room, Table *table)
{
    const Design *design = &room->class->design;
    if (design->rotate)
        give_treatment(room, table, table->plan.game,
                       (treatment_index(design, table->next_treatment) + 1) % design->treatments.count);
}

/* A class keeps its game, so that its results stay comparable. */
static const Game *read_game(const Room *room, const json_t *json, Error *error)
{
    const Game *game = room->stored.tables.count ? table_numbered(room, 1)->plan.game : NULL, *usual = game;
    const char *name = NULL;
    if (!in_string(json, "game", &name, error))
        return NULL;
    for (const Game *const *each = room->venue->games; *each && !game; each++) {
        if (!(*each)->presets)
            continue;
        usual = usual ? usual : *each;
        game = !name || strcmp(name, (*each)->name) == 0 ? *each : NULL;
    }
    if (game && (!name || strcmp(name, game->name) == 0))
        return game;
    error_set(error, "bad_value", "\"game\": a class plays %s", usual ? usual->name : "a game with presets");
    return NULL;
}

/* Into a new object. Without the key it copies `otherwise`, which may be NULL. */
static bool read_options(const json_t *json, const json_t *otherwise, json_t **options, Error *error)
{
    const json_t *given = json_object_get(json, "options");
    if (given && !json_is_object(given))
        return fail(error, "bad_value", "\"options\" must be an object");
    given = given ? given : otherwise;
    *options = given ? json_deep_copy(given) : json_object();
    return true;
}

static void add_usual_clock(const Game *game, json_t *options)
{
    for (const Option *option = game->options; option->key; option++)
        if (strcmp(option->key, "clock") == 0 && !json_object_get(options, option->key))
            json_object_set_new(options, option->key, json_integer(USUAL_CLOCK_SECONDS));
}

static bool check_name(const Design *design, const char *name, Error *error)
{
    if (!unicode_check(name, "a treatment's name", NAME_MOST_CHARACTERS, error))
        return false;
    if (unicode_is_blank(name))
        return fail(error, "blank", "a treatment's name can't be blank");
    char *folded = unicode_fold(name);
    bool taken = false;
    FOR_EACH (other, design->treatments) {
        char *theirs = unicode_fold(other.name);
        taken |= strcmp(folded, theirs) == 0;
        free(theirs);
    }
    free(folded);
    return !taken || fail(error, "bad_value", "another treatment is called \"%s\" already", name);
}

static bool add_treatment(Design *design, const json_t *json, Error *error)
{
    static const char *const keys[] = {"name", "options", NULL};
    const char *name = NULL;
    json_t *options = NULL;
    if (design->treatments.count == MOST_TREATMENTS)
        return fail(error, "bad_value", "a class can have at most %d treatments", MOST_TREATMENTS);
    if (!json_is_object(json))
        return fail(error, "bad_value", "it must be an object with a \"name\" and \"options\"");
    if (!in_only(json, "key", keys, error) || !in_require(json, "name", error) ||
        !in_string(json, "name", &name, error) || !check_name(design, name, error) ||
        !read_options(json, NULL, &options, error))
        return false;
    ARRAY_ADD(design->treatments, ((Treatment){copy_string(name), options}));
    return true;
}

/* Without the key, those that the teacher has named stay. */
static bool read_treatments(const Design *before, const json_t *json, Design *design, Error *error)
{
    const json_t *list = json_object_get(json, "treatments");
    design->is_named = list || before->is_named;
    if (!list && before->is_named)
        FOR_EACH (old, before->treatments)
            ARRAY_ADD(design->treatments, ((Treatment){copy_string(old.name), json_incref(old.options)}));
    if (list && json_array_size(list) == 0)
        return fail(error, "bad_value", "\"treatments\" must be a list of 1 to %d treatments",
                    MOST_TREATMENTS);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!add_treatment(design, json_array_get(list, i), error))
            return fail_at(error, "treatment %zu", i + 1);
    return true;
}

/* In a request with no treatments, a preset's name stands for a treatment that is just that preset. */
static bool find_treatment(Arrangement *arrangement, const char *name, bool takes_presets, Error *error)
{
    Design *design = &arrangement->design;
    if (treatment_index(design, name) >= 0)
        return true;
    if (takes_presets && word_index(name, arrangement->game->presets) >= 0) {
        json_t *json = json_pack("{sss{ss}}", "name", name, "options", OPTION_PRESET, name);
        bool added = add_treatment(design, json, error);
        json_decref(json);
        return added;
    }
    if (!design->is_named)
        return fail_unknown(error, "bad_value", "preset", name, arrangement->game->presets);
    const char *names[MOST_TREATMENTS + 1] = {0};
    for (int i = 0; i < design->treatments.count; i++)
        names[i] = design->treatments.items[i].name;
    return fail_unknown(error, "bad_value", "treatment", name, names);
}

static bool read_tables(const json_t *json, Arrangement *arrangement, Error *error)
{
    const json_t *names = json_object_get(json, "tables");
    if (json_array_size(names) < 1 || json_array_size(names) > CLASS_MOST_TABLES)
        return fail(error, "bad_value", "\"tables\" must be a list of 1 to %d %s", CLASS_MOST_TABLES,
                    arrangement->design.is_named ? "treatments' names" : "presets");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!find_treatment(arrangement, name ? name : "", !json_object_get(json, "treatments"), error))
            return fail_at(error, "table %zu", i + 1);
        arrangement->treatment_at[arrangement->table_count++] = treatment_index(&arrangement->design, name);
    }
    return true;
}

/* Also works out each table's seats. */
static bool check_playable(const Venue *venue, Arrangement *arrangement, Error *error)
{
    const Design *design = &arrangement->design;
    const Treatment *treatments = design->treatments.items;
    int seats_of_first = 0;
    for (int i = 0; i < design->treatments.count; i++) {
        Plan plan;
        if (!plan_treatment(&plan, venue, arrangement->game, design, i, error))
            return fail_at(error, "%s \"%s\"", design->is_named ? "treatment" : "preset", treatments[i].name);
        int seats = plan.live.most;
        codec_free(Plan_codec(), &plan);
        seats_of_first = i == 0 ? seats : seats_of_first;
        if (design->rotate && seats != seats_of_first)
            return fail(error, "bad_value",
                        "treatments that rotate must have as many seats, but \"%s\" has %d and \"%s\" has %d",
                        treatments[0].name, seats_of_first, treatments[i].name, seats);
        for (int table = 0; table < arrangement->table_count; table++)
            if (arrangement->treatment_at[table] == i)
                arrangement->seats_at[table] = seats;
    }
    return true;
}

bool arrangement_read(const Room *room, const json_t *json, Arrangement *arrangement, Error *error)
{
    const Design *before = &room->class->design;
    *arrangement = (Arrangement){read_game(room, json, error), {.rotate = before->rotate}};
    Design *design = &arrangement->design;
    if (!arrangement->game || !read_options(json, before->options, &design->options, error))
        return false;
    add_usual_clock(arrangement->game, design->options);
    return in_bool(json, "rotate", &design->rotate, error) && read_treatments(before, json, design, error) &&
           read_tables(json, arrangement, error) && check_playable(room->venue, arrangement, error);
}

void arrangement_adopt(Room *room, Arrangement *arrangement)
{
    Design old = room->class->design;
    room->class->design = arrangement->design;
    arrangement->design = old;
    for (int i = 0; i < arrangement->table_count; i++)
        give_treatment(room, table_numbered(room, i + 1), arrangement->game, arrangement->treatment_at[i]);
    room_touch(room);
}

void arrangement_free(Arrangement *arrangement)
{
    codec_free(Design_codec(), &arrangement->design);
}

bool treatments_are_shown(const Class *class, bool for_teacher)
{
    return for_teacher || class->revealed;
}

bool presets_are_shown(const Class *class, bool for_teacher)
{
    return treatments_are_shown(class, for_teacher) || !class->design.is_named;
}

void treatments_write(const Class *class, bool for_teacher, Text *out)
{
    out_tree(out, "options", class->design.options);
    out_bool(out, "revealed", class->revealed);
    if (!treatments_are_shown(class, for_teacher))
        return;
    codec_write(Treatments_codec(), &class->design.treatments, "treatments", out);
    out_bool(out, "rotate", class->design.rotate);
}

void treatments_write_table(const Class *class, const Table *table, bool for_teacher, Text *out)
{
    const Design *design = &class->design;
    int next = treatment_index(design, table->next_treatment);
    const Treatment *treatment = table->match.game ? &table->treatment : &design->treatments.items[next];
    out_string(out, "preset",
               presets_are_shown(class, for_teacher) ? treatment_preset(table->plan.game, treatment) : "");
    if (!treatments_are_shown(class, for_teacher))
        return;
    out_string(out, "treatment", treatment->name);
    out_string(out, "next_treatment", table->next_treatment);
}
