#include "game/measure.h"

#include "base/json_out.h"

#include <math.h>
#include <string.h>

int measure_index(const Measure *measures, const char *key)
{
    for (int i = 0; measures[i].key; i++)
        if (strcmp(measures[i].key, key) == 0)
            return i;
    return -1;
}

void out_measure(Text *out, const char *key, const Measure *measure, double value)
{
    if (isnan(value) || measure->kind == MEASURE_FRACTION)
        out_real(out, key, value);
    else if (measure->kind == MEASURE_WORD)
        out_string(out, key, measure->words[(int)value]);
    else
        out_int(out, key, (int64_t)value);
}
