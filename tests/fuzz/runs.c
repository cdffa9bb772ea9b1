/* Any bytes are merged or refused; what was merged can be shown, and is written so that it reads back. */
#include "games/games.h"
#include "sim/shard.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check(const Shard *total)
{
    Text text = {0};
    shard_write(total, &text);
    Shard again = {0};
    Error error;
    bool read = shard_merge(&again, GAMES, text.bytes, text.length, &error);
    assert(read && memcmp(&again.counts, &total->counts, sizeof again.counts) == 0);
    shard_free(&again);

    Report report = {0};
    shard_report(total, &report);
    for (Format format = FORMAT_TABLE; format <= FORMAT_HTML; format++)
        report_write(&report, format, &text);
    assert(!strstr(text.bytes, "\033"));
    report_free(&report);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Shard total = {0};
    Error error;
    if (shard_merge(&total, GAMES, (const char *)bytes, length, &error))
        check(&total);
    shard_free(&total);
    return 0;
}
