#include "base/rng.h"
#include "store/store.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ROOMS = 100, ROUNDS = 130, LIFE_SECONDS = 3600 };

typedef struct {
    char code[ROOM_CODE_SIZE], line[32];
    Text wanted;
} Sample;

static void on_health(void *owner, const Error *fault)
{
    (void)owner;
    fail_msg("the store's health changed: %s", fault ? fault->message : "");
}

static void on_done(void *owner, bool stored)
{
    (void)owner;
    assert_true(stored);
}

static void write_line(Store *store, Sample *room, int round, bool replace)
{
    int length = snprintf(room->line, sizeof room->line, "%p %d\n", (void *)room, round);
    if (replace)
        text_truncate(&room->wanted, 0);
    text_add(&room->wanted, room->line);
    Save save = {replace ? SAVE_REPLACE : SAVE_APPEND, room->line, length};
    store_write(store,
                &(RoomWrite){room->code, round == 0 ? LIFE_SECONDS : 0, .save = save, .done = on_done});
}

static void check_text(Store *store, const Sample *room)
{
    Text text = {0};
    assert_int_equal(store_read_room(store, room->code, &text), STORED_ROOM);
    assert_string_equal(text_string(&text), room->wanted.bytes);
    text_free(&text);
}

/* Enough writes for what is recent to be filed three times over. */
TEST(a_room_reads_back_as_its_last_replacement_and_all_that_was_appended_since)
{
    char folder[] = "/tmp/divvy-store-XXXXXX", path[sizeof folder + sizeof "/divvy.db"];
    uv_loop_t loop;
    Error error;
    assert_non_null(mkdtemp(folder));
    uv_loop_init(&loop);
    Store *store = store_open(&loop, folder, on_health, NULL, &error);
    assert_ok(store, error);

    Sample rooms[ROOMS] = {0};
    Rng rng = rng_seeded(1, 0);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < ROOMS; i++) {
            snprintf(rooms[i].code, sizeof rooms[i].code, "ROOM%d", i);
            write_line(store, &rooms[i], round, round == 0 || rng_percent(&rng, 3));
        }
        store_drain(store);
        check_text(store, &rooms[rng_below(&rng, ROOMS)]);
    }
    assert_true(store_counts(store).commits <= ROUNDS);
    assert_int_equal(store_count_rooms(store), ROOMS);
    for (int i = 0; i < ROOMS; i++) {
        check_text(store, &rooms[i]);
        text_free(&rooms[i].wanted);
    }

    store_close(store);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
    snprintf(path, sizeof path, "%s/divvy.db", folder);
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_reads_back_as_its_last_replacement_and_all_that_was_appended_since),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
