/* The game in words, for a client that holds no rules and draws no cards. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "game/record.h"
#include "room/inside.h"

#include <limits.h>
#include <stdlib.h>

static void write_telling(Table *table, Seat seat, int from, Text *out)
{
    const Match *match = &table->match;
    Cast cast = table_cast(table);
    Text words = {0};
    Match recent;
    int left_out = table_recent(table, &recent);
    record_tell_from(&recent, from - left_out, seat, &cast, &words);
    match_free(&recent);
    out_string(out, "story", text_string(&words));
    text_truncate(&words, 0);
    void *view = match_view(match, seat);
    match->game->describe(view, match->deck, &cast, &words);
    out_string(out, "table", text_string(&words));
    out_bool(out, "over", match_status(match).over);
    free(view);
    text_free(&words);
}

bool on_tell(Request *request, Error *error)
{
    Table *table = client_table(request->room, request->client);
    if (!table)
        return fail(error, "not_joined", "join or watch a table first");
    int round = table->round;
    int from = 0;
    if (!in_int(request->json, "round", 0, INT_MAX, &round, error) ||
        !in_int(request->json, "from", 0, INT_MAX, &from, error))
        return false;
    Text told = message_begin("told");
    out_int(&told, "round", table->round);
    out_int(&told, "moves", table->match.move_count);
    if (table->match.game)
        write_telling(table, request->person ? request->person->seat : SPECTATOR,
                      round == table->round ? from : 0, &told);
    out_object_end(&told);
    post(request->room, request->client, &told);
    return true;
}
