/* Rooms and classes under random joins, drops, resends, deadlines, failed writes and restarts, held to the
 * promises of support/promises.h. Give a number to run that many, as `make room-simulation` does. */
#include "base/memory.h"
#include "support/party.h"
#include "support/promises.h"

#include <stdio.h>
#include <string.h>

enum { PHONES = 7, EVENTS = 1200, TEACHER = 0 };

static int run_count = 36;
static Promises promises;
static Rng rng;
static int keys_made[PHONES];

#define ONE_OF(list) (list)[rng_below(&rng, COUNT_OF(list))]

static void overhear(Phone *phone, const char *message)
{
    promises_check_message(&promises, phone, message);
}

static Bearings *bearings_of(const Phone *phone)
{
    return &promises.bearings[phone - stage->phones];
}

static void end_save(void)
{
    if (!stage->disk_full)
        saved_room_read(&promises.saved_room, stage->save);
    stage_end_save(stage);
}

static void settle(void)
{
    while (stage->save || stage->question_count > 0)
        stage->save ? end_save() : stage_answer_question(stage);
}

/* A phone makes a new key only when it has died. */
static int key_number(const Phone *phone)
{
    return keys_made[phone - stage->phones] * PHONES + (int)(phone - stage->phones);
}

static const char *key_of(const Phone *phone)
{
    static char key[sizeof phone->token];
    snprintf(key, sizeof key, "%024d", key_number(phone));
    return key;
}

static void enter(Phone *phone)
{
    if (*phone->token && !rng_percent(&rng, 10))
        phone_send(phone, "{'type':'join','token':'%s'}", phone->token);
    else if (!*phone->token || !bearings_of(phone)->person)
        phone_send(phone, "{'type':'join','name':'N%d','key':'%s'}", rng_below(&rng, 1000), key_of(phone));
}

/* The phone dies, and its owner asks for a seat from another. */
static void change_phones(Phone *phone)
{
    int person = bearings_of(phone)->person;
    if (!person || !rng_percent(&rng, 30))
        return;
    phone_hang_up(phone);
    *bearings_of(phone) = (Bearings){bearings_of(phone)->version};
    *phone->token = '\0';
    keys_made[phone - stage->phones]++;
    phone_send(phone, "{'type':'ask_seat','person':%d,'key':'%s'}", person, key_of(phone));
}

/* Locks or unlocks the room, or opens it as a screen with a key that none had before. */
static void lock_or_watch(Phone *phone)
{
    if (rng_percent(&rng, 70)) {
        phone_send(phone, "{'type':'settings','locked':%s}", rng_percent(&rng, 40) ? "true" : "false");
        return;
    }
    phone_hang_up(phone);
    *bearings_of(phone) = (Bearings){bearings_of(phone)->version};
    phone_send(phone, "{'type':'watch','table':1,'key':'%024d'}", rng_below(&rng, 1 << 30));
}

static void answer_an_ask(Phone *phone)
{
    const char *ask = strstr(text_string(&phone->state), "{\"ask\":");
    if (ask)
        phone_send(phone, "{'type':'%s',%.*s}", rng_percent(&rng, 80) ? "hand_over" : "turn_down",
                   (int)strcspn(ask, "}") - 1, ask + 1);
    else if (rng_percent(&rng, 20))
        phone_send(phone, "{'type':'hand_over','person':%d,'to':%d}", 1 + rng_below(&rng, 10),
                   1 + rng_below(&rng, 10));
}

static void send_move(Phone *phone, int id)
{
    const char *text = promises.sent[id].move.text;
    if (*text)
        phone_send(phone, "{'type':'move','id':'%d','move':'%s'}", id, text);
    else
        phone_send(phone, "{'type':'chat','id':'%d','once':true,'text':'line %d','to':'%s'}", id, id,
                   id % 3 ? "table" : "gallery");
}

/* An offer of nearly nothing, which no bot makes, and which spells its id. */
static void spell_offer(const Match *match, Seat seat, MoveText *move)
{
    *move = (MoveText){"offer"};
    for (Seat other = 1; other <= match->players; other++)
        move_add_number(move, other == seat ? 7000 + promises.sent_count : 0);
}

static void move(Phone *phone)
{
    const Bearings *bearings = bearings_of(phone);
    const Match *match = &promises.saved_room.match[bearings->table];
    if (!bearings->person || !match->game || bearings->seat > match->players)
        return;
    if (match_status(match).chance == CHANCE_WHEN_READY && rng_percent(&rng, 80)) {
        phone_send(phone, "{'type':'ready'}");
        return;
    }
    MoveText text = {"hold"};
    void *view = match_view(match, bearings->seat);
    bool can_move = match->game->random_move(view, &rng, &text);
    free(view);
    bool is_offer = strncmp(text.text, "offer", strlen("offer")) == 0;
    if (is_offer)
        spell_offer(match, bearings->seat, &text);
    if (can_move && rng_percent(&rng, 10))
        phone_send(phone, "{'type':'intend','move':'%s','decision':%d}", text.text,
                   match_status(match).decision);
    else if (can_move || rng_percent(&rng, 10))
        send_move(phone, promises_add_move(&promises, bearings->person, key_number(phone), &text, is_offer));
}

static void resend(Phone *phone)
{
    int skips = rng_below(&rng, 4);
    for (int id = promises.sent_count - 1; id >= 0; id--)
        if (promises.sent[id].person == bearings_of(phone)->person &&
            promises.sent[id].key == key_number(phone) && skips-- == 0)
            send_move(phone, id);
}

static void chat(Phone *phone)
{
    int person = bearings_of(phone)->person;
    if (person && rng_percent(&rng, 50))
        send_move(phone, promises_add_move(&promises, person, key_number(phone), &(MoveText){0}, false));
    else
        phone_send(phone, "{'type':'chat','text':'hello'}");
}

static void start(Phone *phone)
{
    phone_send(phone, "{'type':'start'}");
    phone_send(phone, "{'type':'pause','on':false}");
}

static void meddle(Phone *phone)
{
    static const char *const messages[] = {
        "'add_bot','level':'easy','table':1",
        "'add_bot','level':'random','table':1",
        "'setup','game':'cant-win'",
        "'setup','game':'robbery','options':{'bank':1000000,'clock':200,'slips':12,'guns':8}",
        "'pause','on':true",
        "'end'",
        "'lobby'",
        "'remove'",
        "'host'",
        "'stand_in','on':true",
        "'stand_in','on':false",
        "'observe','on':true",
        "'observe','on':false",
        "'sit_out','on':true",
        "'order','people':[3,1]",
        "'hint'",
        "'assign','table':2",
        "'tables','tables':['stakes','standard']",
        "'tables','tables':['stakes','standard','peaceful']",
        "'rehearse'",
        "'shuffle'",
        "'shuffle','keep_treatments':true",
        "'tables','treatments':[{'name':'A'},{'name':'B'}],'tables':['A','B'],'rotate':true",
        "'export'",
    };
    phone_send(phone, "{'type':%s,'person':%d}", ONE_OF(messages), 1 + rng_below(&rng, 10));
    if (rng_percent(&rng, 20))
        phone_send(phone, "{'type':'settings','turn_seconds':%d}", 5 * rng_below(&rng, 3));
    if (rng_percent(&rng, 3))
        phone_send(phone, rng_percent(&rng, 50) ? "{'type':'leave'}" : "{'type':'watch','table':1}");
}

static void let_time_pass(Phone *phone)
{
    (void)phone;
    stage->now += 1 + rng_below(&rng, 6 * SECONDS);
    if (room_next_wake(stage->room) <= stage->now)
        room_wake(stage->room, stage->now);
}

static void have_a_fault(Phone *phone)
{
    stage->disk_full = rng_percent(&rng, 40);
    if (stage->disk_full)
        return;
    if (rng_percent(&rng, 50)) {
        phone_hang_up(phone);
        return;
    }
    if (stage->save && rng_percent(&rng, 50)) {
        saved_room_read(&promises.saved_room, stage->save);
        stage_write(stage);
    }
    Error error;
    assert_ok(stage_restart(stage, SECONDS + rng_below(&rng, 10 * MINUTES), &error), error);
}

static void happen(void)
{
    static void (*const events[])(Phone *) = {
        move,         move,  move,          move,          move,          move,          move,
        resend,       enter, start,         meddle,        resend,        let_time_pass, let_time_pass,
        have_a_fault, chat,  change_phones, lock_or_watch, answer_an_ask, answer_an_ask,
    };
    Phone *phone = &stage->phones[rng_below(&rng, PHONES)];
    bearings_of(phone)->shut_out &= phone->client != NULL;
    (phone->client ? ONE_OF(events) : enter)(phone);
    while (stage->save && rng_percent(&rng, 60))
        end_save();
    if (stage->question_count > 0 && rng_percent(&rng, 50))
        stage_answer_question(stage);
    stage->disk_full = stage->disk_full && rng_percent(&rng, 80);
}

static bool is_any_table_playing(void)
{
    for (int table = 1; table <= SAVED_ROOM_MOST_TABLES; table++)
        if (saved_room_is_playing(&promises.saved_room, table))
            return true;
    return false;
}

static void wait_for_next_wake(void)
{
    Millis wake = room_next_wake(stage->room);
    if (wake == NEVER)
        fail_msg("a table is stuck");
    stage->now = wake > stage->now ? wake : stage->now;
    room_wake(stage->room, stage->now);
    assert_true(stage->save || stage->question_count > 0 || room_next_wake(stage->room) > stage->now);
    settle();
}

/* In what is stored, since the host's token may have died with a phone. */
static void unlock(void)
{
    char *lock = strstr(stage->stored.bytes, "\"locked\":true");
    if (!lock)
        return;
    lock[1] = '_'; /* so the key is missing */
    Error error;
    assert_ok(stage_restart(stage, SECONDS, &error), error);
}

/* Whatever has happened, whoever leads can give every seat to a bot, and then each game ends by itself. */
static void check_that_no_table_is_stuck(void)
{
    stage->disk_full = false;
    settle();
    Phone *fresh = phone_make(stage);
    unlock();
    phone_send(fresh,
               *stage->teacher_token ? "{'type':'join','token':'%s'}"
                                     : "{'type':'join','name':'Z%s','observer':true}",
               stage->teacher_token);
    for (int i = 0; i < PHONES; i++)
        phone_hang_up(&stage->phones[i]);
    settle();
    stage->now += MINUTES;
    room_wake(stage->room, stage->now);
    settle();
    phone_send(fresh, "{'type':'pause','on':false}");
    for (int id = 1; id <= json_integer_value(json_object_get(promises.saved_room.snapshot, "people_made"));
         id++)
        phone_send(fresh, "{'type':'stand_in','person':%d,'on':true}", id);
    settle();
    while (is_any_table_playing())
        wait_for_next_wake();
}

static void run(int seed)
{
    static const char *const requests[] = {
        "{'game':'cant-win'}",
        "{'game':'robbery','options':{'bank':1000000,'slips':12,'guns':6,'knives':3}}",
        "{'tables':['standard','stakes'],'options':{'bank':1000000,'clock':120}}",
    };
    rng = rng_seeded((uint64_t)seed, 1);
    stage = stage_make((uint64_t)seed);
    stage->overhear = overhear;
    stage->venue.bot_delay = seed % 4 ? SECONDS : 0;
    gather(requests[seed % COUNT_OF(requests)], 0);
    saved_room_read(&promises.saved_room,
                    &(Save){.text = stage->stored.bytes, .length = stage->stored.length});
    for (int i = 0; i < PHONES; i++)
        phone_make(stage);
    memcpy(stage->phones[TEACHER].token, stage->teacher_token, sizeof stage->teacher_token);
    for (int i = 0; i < EVENTS; i++)
        happen();
    check_that_no_table_is_stuck();
}

TEST(whatever_happens_a_room_keeps_its_promises)
{
    int acks = 0, repeats = 0, not_saved = 0, gallery_lines = 0, games = 0, handovers = 0, shut_outs = 0;
    for (int seed = 0; seed < run_count; seed++) {
        promises = (Promises){0};
        memset(keys_made, 0, sizeof keys_made);
        run(seed);
        promises_end(&promises);
        acks += promises.acks;
        repeats += promises.repeats;
        not_saved += promises.not_saved;
        gallery_lines += promises.gallery_lines;
        games += (int)json_object_size(stage->games);
        shut_outs += promises.shut_outs;
        handovers += count_of(text_string(&stage->notes), "handed_over");
        party_end(NULL);
    }
    print_message(
        "%d events: %d moves played, %d answers repeated, %d refused for a full disk, %d games finished\n",
        run_count * EVENTS, acks, repeats, not_saved, games);
    print_message("%d lines in a gallery, %d seats handed over, %d screens shut out\n", gallery_lines,
                  handovers, shut_outs);
    /* Or the checks had nothing to check. */
    assert_true(acks > 20 * run_count && repeats > 10 * run_count && not_saved > run_count);
    assert_true(games > run_count && gallery_lines > 0 && handovers > run_count && shut_outs > 0);
}

int main(int count, char **arguments)
{
    if (count > 1)
        run_count = (int)strtol(arguments[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        SCENE(whatever_happens_a_room_keeps_its_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
