/* Scenes at a table, for tests that read like what people do. A step that goes wrong fails the test. */
#pragma once

#include "support/check.h"
#include "support/stage.h"

/* Of the running test. The players joined in this order, so each one's index is their id and their seat. */
extern Stage *stage;
extern Phone *player[STAGE_MOST_PHONES];

/* Frees the stage. */
int party_end(void **unused);
#define SCENE(test) cmocka_unit_test_teardown(test, party_end)

/* Opens a room, in which P1, P2 and so on join. In a class they are dealt out to the tables in turn. */
void gather(const char *request, int players);
/* The same, then starts You Can't Win and gets the discards out of the way. */
void start_cards(int players);
/* The same for The Robbery with these options, up to the talks. */
void start_talks(int players, const char *options);

Phone *join(const char *name);
Phone *spectator(void);
void come_back(Phone *phone);
void restart(Millis downtime);

/* Sends and settles. The answer is the code of the refusal, or "ok". */
#define say(phone, ...) (expect_answer(phone), phone_send(phone, __VA_ARGS__), answer_to(phone))
void expect_answer(Phone *phone);
const char *answer_to(Phone *phone);
#define assert_done(answer) assert_string_equal(answer, "ok")

/* With a new id. */
PRINTF_LIKE(2) const char *play(Phone *phone, const char *format, ...);
/* The first legal move but a gun, if there is another. */
const char *some_move(const Phone *phone);
/* People make some move, or back an offer, until the game is over. */
void play_out(void);
/* The first player whose drawn weapon slip is this one. */
Seat holder_of(const char *slip);

/* A part of the phone's latest state, such as "room.people.0.name": a string bare, nothing as "", and
 * anything else as JSON. It lasts until the test ends. */
PRINTF_LIKE(2) const char *seen(const Phone *phone, const char *path, ...);
#define seen_number(...) strtoll(seen(__VA_ARGS__), NULL, 10)
#define assert_seen(phone, path, value) assert_string_equal(seen(phone, path), value)
const char *heard(const Phone *phone);
int count_of(const char *text, const char *part);
