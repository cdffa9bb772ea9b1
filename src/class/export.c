#include "class/export.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/attendance.h"
#include "class/export_games.h"
#include "class/results.h"
#include "class/survey/export.h"
#include "room/outbox.h"
#include "sheet/csv_out.h"

enum { SEATS, EVENTS, ANSWERS, ATTENDANCE, CODEBOOK };
static const char *const FILES[] = {"seats", "events", "answers", "attendance", "codebook", NULL};

/* Returns how many games it had to leave out. */
static int write_part(Room *room, int file, RowMode mode, bool free_text, Text *csv)
{
    CsvRow row = {csv, mode, FILES[file]};
    switch (file) {
    case SEATS: export_seats(room, row); return 0;
    case EVENTS: return export_events(room, row);
    case ANSWERS: export_answers(room, row, free_text); return 0;
    default: export_attendance(room, row); return 0;
    }
}

bool on_export(Message *message, Error *error)
{
    Room *room = message->room;
    int file = SEATS, left_out = 0;
    bool free_text = false;
    if (!in_choice(message->json, "what", FILES, &file, error) ||
        !in_bool(message->json, "text", &free_text, error))
        return false;
    results_complete(room);
    Text csv = {0}, out = outgoing_begin("export");
    if (file == CODEBOOK) {
        codebook_write_headings(&csv);
        for (int each = SEATS; each < CODEBOOK; each++)
            write_part(room, each, ROW_CODEBOOK, free_text, &csv);
    } else {
        write_part(room, file, ROW_HEADINGS, free_text, &csv);
        left_out = write_part(room, file, ROW_CELLS, free_text, &csv);
    }
    csv_out_finish(&csv);
    out_string(&out, "csv", csv.bytes);
    if (left_out)
        out_int(&out, "left_out", left_out);
    post(room, message->client, &out);
    text_free(&csv);
    return true;
}
