/* What is stored of a class's experiment: its plan, and who has sat where. See room/codec.h. */
#pragma once

#include "room/stored.h"

STORED_ARRAY(Treatments, Treatment)

#define DESIGN_FIELDS(FIELD)                                                                                 \
    FIELD(JsonObject, options, "options", REQUIRED)     /* for every table */                                \
    FIELD(Treatments, treatments, "treatments", IF_SET) /* each with the options that are its own */         \
    FIELD(bool, is_named, "named", IF_SET)              /* by the teacher; else they are presets */          \
    FIELD(bool, rotate, "rotate", IF_SET)
STORED_STRUCT(Design, DESIGN_FIELDS)

/* The students of one game. */
#define LINEUP_FIELDS(FIELD)                                                                                 \
    FIELD(Count, round, "round", REQUIRED) /* 0 after a false start */                                       \
    FIELD(Count, table, "table", REQUIRED)                                                                   \
    FIELD(String, treatment, "treatment", REQUIRED)                                                          \
    FIELD(Counts, students, "students", REQUIRED) /* their ids */
STORED_STRUCT(Lineup, LINEUP_FIELDS)
STORED_ARRAY(Lineups, Lineup)
