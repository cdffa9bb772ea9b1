#include "server/limits.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { KIB = 1024, MIB = 1024 * KIB, DAY = 24 * 60 * 60, MOST_LIMIT = 1000 * 1000 * 1000 };

const Limits USUAL_LIMITS = {
    .net.connections = 20000,
    .net.message_bytes = 64 * KIB,
    .net.queue_bytes = 512 * KIB,
    .net.upload_bytes = 64 * MIB,
    .net.ping_seconds = 20,
    .rooms = 50000,
    .connections_per_address = 1000,
    .messages_per_second = 50,
    .rooms_per_minute = 30,
    .wrong_codes_per_minute = 30,
    .tasks_per_minute = 120,
    .room_seconds = DAY,
    .class_seconds = 30 * DAY,
    .game_seconds = 90 * DAY,
};

bool limits_set(Limits *limits, const char *assignment, Error *error)
{
    const struct {
        const char *name;
        int *value;
    } known[] = {
        {"connections", &limits->net.connections},
        {"message-bytes", &limits->net.message_bytes},
        {"queue-bytes", &limits->net.queue_bytes},
        {"upload-bytes", &limits->net.upload_bytes},
        {"ping-seconds", &limits->net.ping_seconds},
        {"rooms", &limits->rooms},
        {"connections-per-address", &limits->connections_per_address},
        {"messages-per-second", &limits->messages_per_second},
        {"rooms-per-minute", &limits->rooms_per_minute},
        {"wrong-codes-per-minute", &limits->wrong_codes_per_minute},
        {"tasks-per-minute", &limits->tasks_per_minute},
        {"room-seconds", &limits->room_seconds},
        {"class-seconds", &limits->class_seconds},
        {"game-seconds", &limits->game_seconds},
    };
    const char *names[COUNT_OF(known) + 1] = {0};
    for (int i = 0; i < COUNT_OF(known); i++)
        names[i] = known[i].name;

    char name[64];
    size_t length = strcspn(assignment, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, assignment);
    int index = word_index(name, names);
    if (index < 0)
        return fail_unknown(error, "usage", "limit", name, names);
    uint64_t value = 0;
    if (!assignment[length] || !word_to_number(assignment + length + 1, MOST_LIMIT, &value) || value == 0)
        return fail(error, "usage", "write the limit as %s=N, with N from 1 to %d", name, MOST_LIMIT);
    *known[index].value = (int)value;
    return true;
}
