/* All that is stored of a room. To store one more thing, add one line to its list: see room/codec.h. The keys
 * are a released format. What is not stored is in room/live.h and room/model.h. */
#pragma once

#include "room/live.h"

/* What one sender was told about each id, so that a message that is sent again gets the same answer. */
#define REFUSAL_FIELDS(FIELD)                                                                                \
    FIELD(IdDigest, id, "key", REQUIRED)                                                                     \
    FIELD(JsonText, error, "refusal", REQUIRED) /* as it was sent, to be repeated word for word */
STORED_STRUCT(Refusal, REFUSAL_FIELDS)
STORED_ARRAY(Refusals, Refusal)

#define ANSWERS_FIELDS(FIELD)                                                                                \
    FIELD(IdDigests, accepted, "played", ALWAYS)                                                             \
    FIELD(Refusals, refused, "refused", ALWAYS)
STORED_STRUCT(Answers, ANSWERS_FIELDS)

/* Somebody at a table, or a bot. */
#define PERSON_FIELDS(FIELD)                                                                                 \
    FIELD(Count, id, "id", REQUIRED)                                                                         \
    FIELD(String, name, "name", REQUIRED)                                                                    \
    FIELD(Seat, seat, "seat", REQUIRED) /* in the game on the table */                                       \
    FIELD(Count, score, "score", REQUIRED)                                                                   \
    FIELD(Count, even_splits, "even_splits", IF_SET) /* of the games in the score */                         \
    FIELD(String, level, "bot", IF_SET)              /* NULL for people */                                   \
    FIELD(bool, stand_in, "stand_in", IF_SET)        /* a bot plays the seat */                              \
    FIELD(bool, observer, "observer", IF_SET)                                                                \
    FIELD(bool, sits_out, "sits_out", IF_SET)      /* of the next game only */                               \
    FIELD(bool, gone, "gone", IF_SET)              /* has left, and is kept only to name a seat */           \
    FIELD(bool, removed, "removed", IF_SET)        /* gone, and not by choice */                             \
    FIELD(bool, temporary, "temporary", IF_SET)    /* a bot for one game */                                  \
    FIELD(Count, stands_for, "stands_for", IF_SET) /* the id of one who left this seat for a new table */    \
    FIELD(Count, pseudonym, "pseudonym", IF_SET)   /* see class/pseudonyms.h */                              \
    FIELD(Count, table, "table", REQUIRED)                                                                   \
    FIELD(TokenDigest, token, "token_hash", REQUIRED)                                                        \
    FIELD(Answers, answers, NULL, ALWAYS)
struct Person {
    PERSON_FIELDS(AS_MEMBER)
    PersonLive live;
};
CODEC_OF_STRUCT(Person, PERSON_FIELDS)
STORED_BOXES(People, Person)

/* Lines and notices are sent to clients just as they are stored. */
#define CHAT_LINE_FIELDS(FIELD)                                                                              \
    FIELD(Count, person, "person", REQUIRED)                                                                 \
    FIELD(String, name, "name", REQUIRED)                                                                    \
    FIELD(Seat, seat, "seat", REQUIRED)                                                                      \
    FIELD(String, text, "text", IF_SET)                                                                      \
    FIELD(String, phrase, "phrase", IF_SET) /* a person's quick phrase */                                    \
    FIELD(String, reason, "reason", IF_SET) /* a bot's table talk */                                         \
    FIELD(MaybeInt, about, "about", IF_SET)                                                                  \
    FIELD(MaybeInt, value, "value", IF_SET)                                                                  \
    FIELD(bool, announcement, "announcement", IF_SET) /* the teacher's */                                    \
    FIELD(bool, gallery, "gallery", IF_SET)
STORED_STRUCT(ChatLine, CHAT_LINE_FIELDS)
STORED_ARRAY(ChatLines, ChatLine)

typedef enum { NOTICE_HANDED_OVER, NOTICE_TIMED_OUT, NOTICE_REMOVED } NoticeKind;
static const char *const NOTICE_KINDS[] = {"handed_over", "timed_out", "removed", NULL};
CODEC_OF(NoticeKind, CODEC_CHOICE, .words = NOTICE_KINDS)

#define NOTICE_FIELDS(FIELD)                                                                                 \
    FIELD(Count, number, "n", REQUIRED)                                                                      \
    FIELD(NoticeKind, kind, "kind", REQUIRED)                                                                \
    FIELD(Count, person, "person", REQUIRED)                                                                 \
    FIELD(String, name, "name", IF_SET)                                                                      \
    FIELD(String, to, "to", IF_SET)                                                                          \
    FIELD(bool, chosen, "chosen", IF_SET)                                                                    \
    FIELD(bool, ready, "ready", IF_SET)
STORED_STRUCT(Notice, NOTICE_FIELDS)
STORED_ARRAY(Notices, Notice)

#define WINNER_FIELDS(FIELD)                                                                                 \
    FIELD(Count, person, "person", REQUIRED)                                                                 \
    FIELD(Seat, seat, "seat", REQUIRED)                                                                      \
    FIELD(String, name, "name", REQUIRED)
STORED_STRUCT(Winner, WINNER_FIELDS)
STORED_ARRAY(Winners, Winner)

/* Of the latest game in a table's `games`. */
#define LAST_RESULT_FIELDS(FIELD)                                                                            \
    FIELD(Count, round, "round", REQUIRED)                                                                   \
    FIELD(GameKind, game, "game", REQUIRED) /* NULL while there is none */                                   \
    FIELD(Winners, winners, "winners", REQUIRED)                                                             \
    FIELD(bool, even, "even", IF_SET) /* all just got their stakes back */
STORED_STRUCT(LastResult, LAST_RESULT_FIELDS)

/* The next game. */
#define PLAN_FIELDS(FIELD)                                                                                   \
    FIELD(GameKind, game, "game", REQUIRED)                                                                  \
    FIELD(JsonObject, options, "options", ALWAYS) /* as they were given, or NULL */                          \
    FIELD(KeptDeck, own_deck, "deck", IF_SET)     /* kept through a game that uses none */
typedef struct {
    PLAN_FIELDS(AS_MEMBER)
    PlanLive live;
} Plan;
CODEC_OF_STRUCT(Plan, PLAN_FIELDS)

/* See room/timeline.h. A game that an older release began has no times. */
#define TIMELINE_FIELDS(FIELD)                                                                               \
    FIELD(Counts, times, "times", IF_SET) /* of each move, in milliseconds of play since the deal */         \
    FIELD(Counts, by_stand_ins, "by_stand_ins", IF_SET) /* the numbers of moves, from 1 */
STORED_STRUCT(Timeline, TIMELINE_FIELDS)

/* A name that a class gives to some options. */
#define TREATMENT_FIELDS(FIELD)                                                                              \
    FIELD(String, name, "name", REQUIRED)                                                                    \
    FIELD(JsonObject, options, "options", REQUIRED)
STORED_STRUCT(Treatment, TREATMENT_FIELDS)

/* Where a shared device is, in the game on the table. */
#define DEVICE_FIELDS(FIELD)                                                                                 \
    FIELD(Seat, holder, "holder", IF_SET)    /* who lifted their cover last */                               \
    FIELD(Seat, called, "called", IF_SET)    /* who has asked for it out of turn */                          \
    FIELD(SeatSet, looked, "looked", IF_SET) /* since the last draw */                                       \
    FIELD(bool, showing, "showing", IF_SET)  /* it waits until everybody has seen the table */
STORED_STRUCT(Device, DEVICE_FIELDS)

/* A moment is NEVER when it does not apply. A pause or a restart moves them all on by its length. */
#define TABLE_FIELDS(FIELD)                                                                                  \
    FIELD(Plan, plan, NULL, ALWAYS)                                                                          \
    FIELD(String, next_treatment, "preset", IF_SET)  /* what a class calls the plan */                       \
    FIELD(Treatment, treatment, "treatment", IF_SET) /* of the game on the table, with all its options */    \
    FIELD(Count, serial, "serial", IF_SET)           /* of that game, among all that the class has begun */  \
    FIELD(bool, rehearsal, "rehearsal", IF_SET) /* bots play that game, and members are shown the lobby */   \
    FIELD(bool, guided, "guided", ALWAYS)                                                                    \
    FIELD(bool, one_device, "one_device", IF_SET)                                                            \
    FIELD(Device, device, "device", IF_SET)                                                                  \
    FIELD(Moment, held_at, "held_at", IF_SET) /* since when the table has waited for its device */           \
    FIELD(Count, round, "round", REQUIRED)                                                                   \
    FIELD(SeatSet, ready, "ready", REQUIRED)                                                                 \
    FIELD(Moment, paused_at, "paused_at", IF_SET)                                                            \
    FIELD(Moment, began_at, "began_at", IF_SET)                                                              \
    FIELD(Moment, dealt_at, "dealt_at", IF_SET)                                                              \
    FIELD(Timeline, timeline, NULL, IF_SET)                                                                  \
    FIELD(Moment, turn_ends_at, "turn_ends_at", IF_SET)                                                      \
    FIELD(Moment, clock_ends_at, "clock_ends_at", IF_SET)                                                    \
    FIELD(Counts, games, "games", REQUIRED) /* the numbers of the latest that finished */                    \
    FIELD(ChatLines, chat, "chat", REQUIRED)                                                                 \
    FIELD(Notices, notices, "notices", IF_SET)                                                               \
    FIELD(LastResult, last_result, "last_result", IF_SET)                                                    \
    FIELD(Match, match, "record", IF_SET) /* zeroed in the lobby */
typedef struct {
    TABLE_FIELDS(AS_MEMBER)
    TableLive live;
} Table;
CODEC_OF_STRUCT(Table, TABLE_FIELDS)
STORED_BOXES(Tables, Table)

/* These are also the keys of the message `settings`, and every client is shown them. */
typedef int TurnSeconds;
CODEC_OF(TurnSeconds, CODEC_INT, .most = 3600)
#define ROOM_SETTINGS_FIELDS(FIELD)                                                                          \
    FIELD(bool, locked, "locked", ALWAYS)                                                                    \
    FIELD(bool, hide_code, "hide_code", ALWAYS)                                                              \
    FIELD(bool, chat, "chat", ALWAYS)                                                                        \
    FIELD(bool, gentle, "gentle", ALWAYS)                                                                    \
    FIELD(TurnSeconds, turn_seconds, "turn_seconds", ALWAYS)
STORED_STRUCT(RoomSettings, ROOM_SETTINGS_FIELDS)

/* The screens that may read people's chat while the room is locked. Any screen could be a removed player's,
 * so the list is closed by the lock or by a removal, whichever is first, until the room is next unlocked. */
#define KNOWN_SCREENS_FIELDS(FIELD)                                                                          \
    FIELD(bool, closed, "screens_closed", IF_SET)                                                            \
    FIELD(TokenDigests, keys, "screens", IF_SET)
STORED_STRUCT(KnownScreens, KNOWN_SCREENS_FIELDS)

#define STORED_ROOM_FIELDS(FIELD)                                                                            \
    FIELD(RoomCode, code, "code", REQUIRED)                                                                  \
    FIELD(RoomId, id, "id", REQUIRED)                                                                        \
    FIELD(Count, host, "host", REQUIRED) /* a person's id, or 0 */                                           \
    FIELD(Count, people_made, "people_made", REQUIRED)                                                       \
    FIELD(Count, games_made, "games_made", REQUIRED)                                                         \
    FIELD(Count, notices_made, "notices_made", IF_SET)                                                       \
    FIELD(RoomSettings, settings, NULL, ALWAYS)                                                              \
    FIELD(KnownScreens, screens, NULL, IF_SET)                                                               \
    FIELD(Tables, tables, "tables", REQUIRED)                                                                \
    FIELD(People, people, "people", REQUIRED)
STORED_STRUCT(StoredRoom, STORED_ROOM_FIELDS)

/* In a class it is stored under the key "class", together with the fields that class/ declares. */
#define TEACHER_FIELDS(FIELD)                                                                                \
    FIELD(TokenDigest, token, "token_hash", REQUIRED)                                                        \
    FIELD(Answers, answers, NULL, ALWAYS)
STORED_STRUCT(Teacher, TEACHER_FIELDS)
