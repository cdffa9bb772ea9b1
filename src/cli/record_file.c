#include "cli/record_file.h"

#include "game/record.h"
#include "games/games.h"
#include "os/files.h"

#include <limits.h>

bool record_file_read(const Args *args, Seat least, Match *match, Seat *seat, Error *error)
{
    const char *path = args->operands[0];
    Text file = {0};
    bool read =
        args_int(args, "seat", least, INT_MAX, seat, error) &&
        file_read(path, RECORD_MOST_BYTES, &file, error) &&
        (record_read(file.bytes, file.length, GAMES, match, error) || fail_at(error, "%s", file_label(path)));
    text_free(&file);
    if (!read || *seat <= match->players)
        return read;
    error_set(error, "usage", "--seat %d: this game has %d seats", *seat, match->players);
    match_free(match);
    return false;
}
