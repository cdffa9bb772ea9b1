#include "class/stored.h"

#include "base/words.h"

#include <math.h>

static void write_figures(const void *value, const char *key, Text *out)
{
    (void)key;
    const GameFigures *figures = value;
    for (int i = 0; figures->measures[i].key; i++)
        out_measure(out, figures->measures[i].key, &figures->measures[i], figures->values[i]);
}

/* A measure that the game has gained since is NAN. */
static bool read_figures(GameFigures *figures, const Measure *measures, const json_t *json, Error *error)
{
    figures->measures = measures;
    for (int i = 0; measures[i].key; i++) {
        const json_t *value = json_object_get(json, measures[i].key);
        int word = measures[i].words && json_is_string(value)
                       ? word_index(json_string_value(value), measures[i].words)
                       : -1;
        if (!value || json_is_null(value))
            figures->values[i] = NAN;
        else if (measures[i].words ? word >= 0
                                   : json_is_number(value) && fabs(json_number_value(value)) < 1e15)
            figures->values[i] = measures[i].words ? word : json_number_value(value);
        else
            return fail(error, "bad_value", "\"%s\" is wrong", measures[i].key);
    }
    return true;
}

static bool read_game_figures(void *figures, const json_t *json, const CodecReader *reader)
{
    return read_figures(figures, reader->game->measures, json, reader->error);
}

static bool read_seat_figures(void *figures, const json_t *json, const CodecReader *reader)
{
    return read_figures(figures, reader->game->seat_measures, json, reader->error);
}

CUSTOM_CODEC(GameFigures, write_figures, read_game_figures)
CUSTOM_CODEC(SeatFigures, write_figures, read_seat_figures)
