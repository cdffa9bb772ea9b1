/* What is stored of a class, beside its room. See room/codec.h. */
#pragma once

#include "class/announcements.h"
#include "class/design.h"
#include "class/survey/stored.h"
#include "room/model.h"

/* The values of a game's or a seat's measures, each under its own key. */
typedef struct {
    const Measure *measures;
    double values[MOST_MEASURES];
} GameFigures, SeatFigures;
const Codec *GameFigures_codec(void);
const Codec *SeatFigures_codec(void);

#define SEAT_RESULT_FIELDS(FIELD)                                                                            \
    FIELD(Seat, seat, "seat", REQUIRED)                                                                      \
    FIELD(String, pseudonym, "pseudonym", REQUIRED) /* the same in all of a class's games */                 \
    FIELD(bool, stand_in, "stand_in", IF_SET) /* a bot moved for the student, or held the seat at the end */ \
    FIELD(SeatFigures, figures, NULL, ALWAYS)
STORED_STRUCT(SeatResult, SEAT_RESULT_FIELDS)
STORED_ARRAY(SeatResults, SeatResult)

STORED_ARRAY(Payoffs, MaybeInt)

/* All of it is shown in the overview. */
#define GAME_SUMMARY_FIELDS(FIELD)                                                                           \
    FIELD(Count, table, "table", REQUIRED)                                                                   \
    FIELD(Count, round, "round", REQUIRED)                                                                   \
    FIELD(String, preset, "preset", REQUIRED)                                                                \
    FIELD(String, id, "game", ALWAYS) /* NULL if it was dropped */                                           \
    FIELD(Count, players, "players", REQUIRED)                                                               \
    FIELD(Count, bots, "bots", REQUIRED)                                                                     \
    FIELD(Count, seconds, "seconds", REQUIRED)                                                               \
    FIELD(Count, serial, "serial", IF_SET)                                                                   \
    FIELD(bool, false_start, "false_start", IF_SET) /* of a rehearsal, or an older release */                \
    FIELD(Payoffs, payoffs, "payoffs", IF_SET)                                                               \
    FIELD(GameFigures, figures, NULL, ALWAYS)
STORED_STRUCT(GameSummary, GAME_SUMMARY_FIELDS)

#define GAME_RESULT_FIELDS(FIELD)                                                                            \
    FIELD(GameSummary, summary, "summary", REQUIRED)                                                         \
    FIELD(SeatResults, seats, "seats", REQUIRED)                                                             \
    FIELD(Treatment, treatment, "treatment", IF_SET)                                                         \
    FIELD(JsonObject, options, "options", IF_SET) /* as the record spells them out */                        \
    FIELD(JsonText, record, "record", IF_SET)     /* of a game that was dropped, since the store has none */ \
    FIELD(Timeline, timeline, NULL, IF_SET)
STORED_STRUCT(GameResult, GAME_RESULT_FIELDS)
STORED_ARRAY(GameResults, GameResult)

typedef struct {
    /* As the overview last gave them, without and with their treatments, since every move sends one. Empty
     * when out of date. */
    Text results[2];
} ClassLive;

#define CLASS_FIELDS(FIELD)                                                                                  \
    FIELD(Design, design, NULL, ALWAYS)                                                                      \
    FIELD(bool, revealed, "revealed", IF_SET) /* watchers may know the treatments */                         \
    FIELD(Lineups, lineups, "lineups", IF_SET)                                                               \
    FIELD(Count, games_begun, "games_begun", IF_SET)                                                         \
    FIELD(Count, pseudonyms_made, "pseudonyms_made", IF_SET)                                                 \
    FIELD(Count, false_starts, "false_starts", IF_SET)                                                       \
    FIELD(Survey, survey, "survey", IF_SET)                                                                  \
    FIELD(Announcements, announcements, "announcements", IF_SET)                                             \
    FIELD(Strings, names_left, "names_left", IF_SET) /* see class/attendance.h */                            \
    FIELD(GameResults, results, "results", REQUIRED)
struct Class {
    CLASS_FIELDS(AS_MEMBER)
    ClassLive live;
};
CODEC_OF_STRUCT(Class, CLASS_FIELDS)
