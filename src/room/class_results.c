/* What a class discusses afterwards: each game in figures, and their export. */
#include "base/json_out.h"
#include "games/robbery/rules/robbery.h"
#include "room/inside.h"
#include "room/list.h"
#include "sheet/csv_out.h"

#include <math.h>
#include <stdio.h>

enum { MOST_RESULTS = 200 };

/* The columns of the export: keys of a result's summary, then of one of its seats. */
static const char *const GAME_COLUMNS[] = {"table",   "round",   "preset", "outcome",
                                           "seconds", "players", "bots",   "inequality"};
static const char *const SEAT_COLUMNS[] = {"seat",   "pseudonym", "job",        "weapon", "claims", "lies",
                                           "offers", "attacks",   "eliminated", "share",  "kept"};

typedef struct {
    int claims, lies, offers;
} Conduct;

static int count_attacks(const RobberyTable *table)
{
    int attacks = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        attacks += table->player[seat].attacks;
    return attacks;
}

void class_write_progress(const Table *table, Text *out)
{
    static const char *const stages[] = {
        [STAGE_JOBS] = "jobs", [STAGE_JOB_TALK] = "job_talk", [STAGE_TALKS] = "talks",
        [STAGE_COIN] = "coin", [STAGE_DEAL] = "over",         [STAGE_TIME_UP] = "over",
    };
    const Robbery *game = table->match.state;
    out_string(out, "stage", game ? stages[game->table.stage] : NULL);
    out_seats(out, "alive", game ? game->table.alive : 0);
    out_int(out, "offers", game ? game->table.offers_made : 0);
    out_int(out, "attacks", game ? count_attacks(&game->table) : 0);
}

/* By seat, with the whole table's at 0. */
static void count_conduct(const Match *match, Conduct conduct[MOST_SEATS + 1])
{
    const Robbery *game = match->state;
    MoveText line;
    for (size_t cursor = 0; match_next_line(match, &cursor, &line);) {
        char *rest = NULL;
        Seat seat = (Seat)strtol(line.text, &rest, 10);
        Words words;
        RobberyMove move;
        Error never;
        if (seat == CHANCE || !words_split(rest, &words, &never) ||
            !robbery_parse_move(&words, seat, match->players, &move, &never))
            continue;
        bool is_claim = move.verb == ROBBERY_CLAIM;
        bool is_lie = is_claim && move.slip != game->secrets[seat].drew[pile_of(move.slip)];
        conduct[seat].claims += is_claim;
        conduct[seat].lies += is_lie;
        conduct[seat].offers += move.verb == ROBBERY_OFFER;
        conduct[0].claims += is_claim;
        conduct[0].lies += is_lie;
    }
}

/* By seat; NULL with no deal. */
static const int *agreed_shares(const RobberyTable *table)
{
    return table->stage == STAGE_DEAL ? table->player[robbery_offer_author(table, table->deal)].offer.shares
                                      : NULL;
}

/* Gini's: 0 when all shares are equal, and (n - 1) / n when one of n has everything. */
static double inequality(const int *shares, int players)
{
    double total = 0, gaps = 0;
    for (Seat seat = 1; seat <= players; seat++) {
        total += shares[seat];
        for (Seat other = 1; other < seat; other++)
            gaps += abs(shares[seat] - shares[other]);
    }
    return total > 0 ? gaps / (players * total) : 0;
}

static void write_deal(const RobberyTable *table, Text *out)
{
    const int *shares = agreed_shares(table);
    out_string(out, "outcome", shares ? "deal" : table->stage == STAGE_TIME_UP ? "time" : "stopped");
    out_real(out, "inequality", shares ? inequality(shares, table->players) : NAN);
    if (!shares) {
        out_null(out, "shares");
        return;
    }
    out_array(out, "shares");
    for (Seat seat = 1; seat <= table->players; seat++)
        out_int(out, NULL, shares[seat]);
    out_array_end(out);
}

static char *summary_json(const Room *room, const Table *table, int number, const Conduct *all)
{
    const RobberyTable *game = &((const Robbery *)table->match.state)->table;
    int bots = 0;
    for (Seat seat = 1; seat <= game->players; seat++)
        bots += table->seated[seat]->level != NULL;
    Millis length = game->stage < STAGE_TALKS ? 0 : table_time(room, table) - table->began_at;
    char id[GAME_ID_SIZE];
    game_id(room, number, id);
    Text out = {0};
    out_object(&out, NULL);
    out_int(&out, "table", table->number);
    out_int(&out, "round", table->round);
    out_string(&out, "preset", CLASS_PRESETS[table->preset]);
    out_string(&out, "game", number ? id : NULL);
    out_int(&out, "players", game->players);
    out_int(&out, "bots", bots);
    out_int(&out, "seconds", (length + SECOND / 2) / SECOND);
    out_int(&out, "offers", game->offers_made);
    out_int(&out, "attacks", count_attacks(game));
    out_int(&out, "eliminated", game->players - seats_count(game->alive));
    out_int(&out, "claims", all->claims);
    out_int(&out, "lies", all->lies);
    write_deal(game, &out);
    out_object_end(&out);
    return text_release(&out);
}

/* The same in all of a class's games. */
static void write_pseudonym(const Person *person, Text *out)
{
    char pseudonym[sizeof "Student -2147483648"];
    snprintf(pseudonym, sizeof pseudonym, "%s %d", person->level ? "Bot" : "Student", person->id);
    out_string(out, "pseudonym", pseudonym);
}

static char *seats_json(const Table *table, const Conduct *conduct)
{
    const Robbery *game = table->match.state;
    const int *shares = agreed_shares(&game->table);
    Text out = {0};
    out_array(&out, NULL);
    for (Seat seat = 1; seat <= game->table.players; seat++) {
        out_object(&out, NULL);
        out_int(&out, "seat", seat);
        write_pseudonym(table->seated[seat], &out);
        out_string(&out, "job", SLIP_WORDS[game->secrets[seat].drew[PILE_JOB]]);
        out_string(&out, "weapon", SLIP_WORDS[game->secrets[seat].drew[PILE_WEAPON]]);
        out_int(&out, "claims", conduct[seat].claims);
        out_int(&out, "lies", conduct[seat].lies);
        out_int(&out, "offers", conduct[seat].offers);
        out_int(&out, "attacks", game->table.player[seat].attacks);
        out_int(&out, "eliminated", !(game->table.alive & SEAT(seat)));
        if (shares)
            out_int(&out, "share", shares[seat]);
        out_int(&out, "kept", game->table.kept[seat]);
        out_object_end(&out);
    }
    out_array_end(&out);
    return text_release(&out);
}

void class_add_result(Room *room, const Table *table, int game)
{
    Class *class = room->class;
    if (class->result_count >= MOST_RESULTS) {
        free(class->results[0].summary);
        free(class->results[0].seats);
        LIST_REMOVE(class->results, class->result_count, 0);
    }
    Conduct conduct[MOST_SEATS + 1] = {0};
    count_conduct(&table->match, conduct);
    Result result = {summary_json(room, table, game, &conduct[0]), seats_json(table, conduct)};
    LIST_ADD(class->results, class->result_count, result);
}

/* With no object, the headings. */
static void write_cells(const json_t *object, const char *const *columns, int count, Text *csv)
{
    for (int i = 0; i < count; i++) {
        const json_t *value = json_object_get(object, columns[i]);
        if (!object || json_is_string(value))
            csv_out_text(csv, object ? json_string_value(value) : columns[i]);
        else if (json_is_integer(value))
            csv_out_int(csv, json_integer_value(value));
        else
            csv_out_real(csv, json_is_real(value) ? json_real_value(value) : NAN);
    }
}

static void write_row(const json_t *summary, const json_t *seat, Text *csv)
{
    write_cells(summary, GAME_COLUMNS, COUNT_OF(GAME_COLUMNS), csv);
    write_cells(seat, SEAT_COLUMNS, COUNT_OF(SEAT_COLUMNS), csv);
    csv_out_end_row(csv);
}

bool on_export(Request *request, Error *error)
{
    (void)error;
    const Class *class = request->room->class;
    Text csv = {0};
    write_row(NULL, NULL, &csv);
    for (int i = 0; i < class->result_count; i++) {
        json_t *summary = json_loads(class->results[i].summary, 0, NULL);
        json_t *seats = json_loads(class->results[i].seats, 0, NULL);
        for (size_t seat = 0; seat < json_array_size(seats); seat++)
            write_row(summary, json_array_get(seats, seat), &csv);
        json_decref(summary);
        json_decref(seats);
    }
    csv_out_finish(&csv);
    Text message = message_begin("export");
    out_string(&message, "csv", csv.bytes);
    out_object_end(&message);
    post(request->room, request->client, &message);
    text_free(&csv);
    return true;
}
