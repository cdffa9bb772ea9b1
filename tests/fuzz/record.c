/* Any bytes as a record. One that is accepted must be told, and must survive being written again. */
#include "game/record.h"
#include "games/games.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Match match;
    Match again;
    Error error;
    if (!record_read((const char *)bytes, length, GAMES, &match, &error))
        return 0;
    Text text = {0};
    record_write(&match, &text, NULL);
    bool read = record_read(text.bytes, text.length, GAMES, &again, &error);
    assert(read && again.move_count == match.move_count);
    record_tell(&match, 1, NULL, &text);
    match_write_view(&match, 1, &text, NULL);
    text_free(&text);
    match_free(&match);
    match_free(&again);
    return 0;
}
