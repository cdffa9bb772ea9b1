#include "base/rng.h"
#include "os/files.h"
#include "store/store.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOMS = 100, ROUNDS = 130, LIFE_SECONDS = 3600 };

typedef struct {
    char code[ROOM_CODE_SIZE], line[32];
    Text wanted;
} Sample;

static void on_event(void *owner, const char *event, const char *cause)
{
    (void)owner;
    fail_msg("%s: %s", event, cause ? cause : "");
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
    store_write(store, &(RoomWrite){room->code, .life_seconds = round == 0 ? LIFE_SECONDS : 0, .save = save,
                                    .done = on_done});
}

static void check_text(Store *store, const Sample *room)
{
    Text text = {0};
    assert_int_equal(store_read_room(store, room->code, &text), STORED_FOUND);
    assert_string_equal(text_string(&text), room->wanted.bytes);
    text_free(&text);
}

typedef struct {
    char folder[sizeof "/tmp/divvy-store-XXXXXX"];
    uv_loop_t loop;
    RunClock clock;
} Scratch;

static Store *open_store(Scratch *scratch)
{
    *scratch = (Scratch){"/tmp/divvy-store-XXXXXX"};
    Error error;
    assert_non_null(mkdtemp(scratch->folder));
    uv_loop_init(&scratch->loop);
    Store *store = store_open(&scratch->loop, scratch->folder, &scratch->clock, on_event, NULL, &error);
    assert_ok(store, error);
    return store;
}

static void close_store(Store *store, Scratch *scratch)
{
    store_close(store);
    uv_run(&scratch->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&scratch->loop), 0);
    char path[sizeof scratch->folder + sizeof "/divvy.db"];
    snprintf(path, sizeof path, "%s/divvy.db", scratch->folder);
    assert_int_equal(remove(path), 0);
    assert_int_equal(remove(scratch->folder), 0);
}

/* Enough writes for what is recent to be filed three times over. */
TEST(a_room_reads_back_as_its_last_replacement_and_all_that_was_appended_since)
{
    Scratch scratch;
    Store *store = open_store(&scratch);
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
    int count = 0;
    store_count_rooms(store, &count);
    assert_int_equal(count, ROOMS);
    for (int i = 0; i < ROOMS; i++) {
        check_text(store, &rooms[i]);
        text_free(&rooms[i].wanted);
    }
    close_store(store, &scratch);
}

static bool file_holds(const char *folder, const char *name, const char *word)
{
    Text path = {0}, bytes = {0};
    Error error;
    text_addf(&path, "%s/%s", folder, name);
    assert_ok(file_read(path.bytes, SIZE_MAX, &bytes, &error), error);
    bool found = false;
    for (size_t at = 0; at < bytes.length && !found; at += strlen(bytes.bytes + at) + 1)
        found = strstr(bytes.bytes + at, word);
    text_free(&path);
    text_free(&bytes);
    return found;
}

/* Rows that come and go make SQLite move others between pages. */
static void write_names(Store *store, Sample *rooms, Rng *rng)
{
    for (int round = 0; round < ROUNDS / 4; round++) {
        for (Sample *room = rooms; room < rooms + ROOMS; room++) {
            snprintf(room->code, sizeof room->code, "ROOM%d", (int)(room - rooms));
            snprintf(room->line, sizeof room->line, "<name in %s>", room->code);
            text_truncate(&room->wanted, 0);
            for (int count = 1 + rng_below(rng, 40); count > 0; count--)
                text_add(&room->wanted, room->line);
            Save save = {rng_percent(rng, 10) ? SAVE_REPLACE : SAVE_APPEND, room->wanted.bytes,
                         room->wanted.length};
            store_write(store, &(RoomWrite){room->code, .life_seconds = round ? 0 : LIFE_SECONDS,
                                            .save = save, .done = on_done});
        }
        store_sweep(store, &(Text){0}, LIFE_SECONDS);
        store_drain(store);
    }
}

TEST(nothing_of_an_erased_room_is_left_in_the_files)
{
    Scratch scratch;
    Store *store = open_store(&scratch);
    Sample rooms[ROOMS] = {0};
    Rng rng = rng_seeded(1, 0);
    write_names(store, rooms, &rng);
    for (Sample *room = rooms; room < rooms + ROOMS; room += 2) {
        assert_true(file_holds(scratch.folder, "divvy.db", room->line) ||
                    file_holds(scratch.folder, "divvy.db-wal", room->line));
        store_write(store, &(RoomWrite){room->code, .save = {SAVE_ERASE}, .done = on_done});
        store_drain(store);
        assert_false(file_holds(scratch.folder, "divvy.db", room->line));
        for (Sample *near = room + 1; near < room + 12 && near < rooms + ROOMS; near += 2)
            store_write(store, &(RoomWrite){near->code, .save = {SAVE_APPEND, "x", 1}, .done = on_done});
        store_sweep(store, &(Text){0}, LIFE_SECONDS);
        store_drain(store);
        assert_false(file_holds(scratch.folder, "divvy.db-wal", room->line));
    }
    for (int i = 0; i < ROOMS; i++)
        text_free(&rooms[i].wanted);
    close_store(store, &scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_reads_back_as_its_last_replacement_and_all_that_was_appended_since),
        cmocka_unit_test(nothing_of_an_erased_room_is_left_in_the_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
