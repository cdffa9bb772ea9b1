/* What is stored: lines of JSON, in a released format that restore.c reads.
 *
 * The first line is a snapshot of the whole room. Frequent changes (a move, a refusal, a chat line) each add
 * a short entry; any other change, which is rare, starts again from a new snapshot. */
#include "base/json_out.h"
#include "game/record.h"
#include "room/inside.h"
#include "room/list.h"

/* Entries may outgrow their snapshot by this much before a new one sums them up. */
enum { SLACK_BYTES = 16 * 1024 };

static void begin_line(Room *room, Text *out)
{
    room->journal.written_at = room->now;
    out_object(out, NULL);
    out_int(out, "at", room->now);
    out_int(out, "version", room->version);
}

static void end_line(Text *out)
{
    out_object_end(out);
    text_add_char(out, '\n');
}

static Text *begin_entry(Room *room)
{
    begin_line(room, &room->journal.unsaved);
    return &room->journal.unsaved;
}

void journal_move(Room *room, const Table *table, const char *line, const MoveKey *key)
{
    Text *out = begin_entry(room);
    out_int(out, "table", table->number);
    out_string(out, "move", line);
    if (key)
        out_int(out, "key", *key);
    end_line(out);
}

void journal_answer(Room *room, int sender, MoveKey key, const char *refusal)
{
    Text *out = begin_entry(room);
    out_int(out, "person", sender);
    out_int(out, "key", key);
    if (refusal)
        out_json(out, "refusal", refusal);
    end_line(out);
}

void journal_chat(Room *room, const Table *table, const ChatLine *line)
{
    Text *out = begin_entry(room);
    out_int(out, "table", table->number);
    chat_line_write(line, out, "chat");
    end_line(out);
}

void journal_time(Room *room)
{
    end_line(begin_entry(room));
}

void journal_keep_game(Room *room, const Table *table, int number)
{
    Text record = {0};
    out_object(&record, NULL);
    record_write_keys(&table->match, &record);
    out_array(&record, "names");
    for (Seat seat = 1; seat <= table->match.players; seat++)
        out_string(&record, NULL, table->seated[seat]->name);
    out_array_end(&record);
    if (room->settings.gentle)
        out_bool(&record, "gentle", true);
    out_object_end(&record);
    KeptGame game = {.record = text_release(&record)};
    game_id(room, number, game.id);
    LIST_ADD(room->journal.games, room->journal.game_count, game);
}

static void write_answers(const Answers *answers, Text *out)
{
    out_array(out, "played");
    for (int i = 0; i < answers->played_count; i++)
        out_int(out, NULL, answers->played[i]);
    out_array_end(out);
    out_array(out, "refused");
    for (int i = 0; i < answers->refused_count; i++) {
        out_object(out, NULL);
        out_int(out, "key", answers->refused[i].key);
        out_json(out, "refusal", answers->refused[i].json);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_person(const Person *person, Text *out)
{
    out_object(out, NULL);
    person_write(person, person->seat, out);
    out_int(out, "table", person->table);
    out_string(out, "token_hash", person->token.hex);
    if (person->stand_in)
        out_bool(out, "stand_in", true);
    if (person->temporary)
        out_bool(out, "temporary", true);
    write_answers(&person->answers, out);
    out_object_end(out);
}

static void write_moment(const char *key, Millis moment, Text *out)
{
    if (moment != NEVER)
        out_int(out, key, moment);
}

static void write_last_result(const LastResult *result, Text *out)
{
    out_object(out, "last_result");
    out_int(out, "round", result->round);
    out_string(out, "game", result->game->name);
    out_array(out, "winners");
    for (int i = 0; i < result->winner_count; i++) {
        out_object(out, NULL);
        out_int(out, "person", result->winners[i].person);
        out_int(out, "seat", result->winners[i].seat);
        out_string(out, "name", result->winners[i].name);
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}

static void write_table(const Table *table, Text *out)
{
    out_object(out, NULL);
    out_string(out, "game", table->plan.game->name);
    out_json(out, "options", table->plan.options);
    if (table->plan.own_deck)
        deck_write_json(table->plan.own_deck, out, "deck");
    out_string(out, "preset", CLASS_PRESETS[table->preset]);
    out_bool(out, "guided", table->guided);
    out_int(out, "round", table->round);
    out_seats(out, "ready", table->ready);
    write_moment("paused_at", table->paused_at, out);
    write_moment("began_at", table->began_at, out);
    write_moment("turn_ends_at", table->turn_ends_at, out);
    write_moment("clock_ends_at", table->clock_ends_at, out);
    out_array(out, "games");
    for (int i = 0; i < table->game_count; i++)
        out_int(out, NULL, table->games[i]);
    out_array_end(out);
    out_array(out, "chat");
    chat_log_write(&table->chat, out);
    chat_log_write(&table->gallery, out);
    out_array_end(out);
    notices_write(table, out);
    if (table->last_result.game)
        write_last_result(&table->last_result, out);
    if (table->match.game)
        record_write(&table->match, out, "record");
    out_object_end(out);
}

static void write_class(const Class *class, Text *out)
{
    out_object(out, "class");
    out_string(out, "token_hash", class->teacher.hex);
    out_json(out, "options", class->options);
    write_answers(&class->answers, out);
    out_array(out, "results");
    for (int i = 0; i < class->result_count; i++) {
        out_object(out, NULL);
        out_json(out, "summary", class->results[i].summary);
        out_json(out, "seats", class->results[i].seats);
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}

static void write_snapshot(Room *room, Text *out)
{
    begin_line(room, out);
    out_int(out, "format", ROOM_FORMAT);
    out_string(out, "code", room->code);
    out_string(out, "id", room->id);
    out_int(out, "host", room->host);
    out_int(out, "people_made", room->people_made);
    out_int(out, "games_made", room->games_made);
    out_int(out, "notices_made", room->notices_made);
    settings_write(&room->settings, out);
    out_bool(out, "screens_closed", room->screens.closed);
    out_array(out, "screens");
    for (int i = 0; i < room->screens.key_count; i++)
        out_string(out, NULL, room->screens.keys[i].hex);
    out_array_end(out);
    out_array(out, "tables");
    for (int i = 0; i < room->table_count; i++)
        write_table(&room->tables[i], out);
    out_array_end(out);
    out_array(out, "people");
    for (int i = 0; i < room->person_count; i++)
        write_person(room->people[i], out);
    out_array_end(out);
    if (room->class)
        write_class(room->class, out);
    end_line(out);
}

bool journal_prepare_save(Room *room)
{
    Journal *journal = &room->journal;
    if (!journal->needs_snapshot && journal->unsaved.length == 0)
        return false;
    bool replaces = journal->needs_snapshot || journal->store_differs ||
                    journal->stored_length > 2 * journal->snapshot_length + SLACK_BYTES;
    if (replaces) {
        text_truncate(&journal->unsaved, 0);
        write_snapshot(room, &journal->unsaved);
    }
    room->save = (Save){
        .kind = replaces ? SAVE_REPLACE : SAVE_APPEND,
        .text = journal->unsaved.bytes,
        .length = journal->unsaved.length,
        .games = journal->games,
        .game_count = journal->game_count,
        .move_count = journal->move_count,
    };
    return true;
}

void journal_end_save(Room *room)
{
    Journal *journal = &room->journal;
    if (room->save.kind == SAVE_REPLACE)
        journal->stored_length = journal->snapshot_length = journal->unsaved.length;
    else
        journal->stored_length += journal->unsaved.length;
    text_free(&journal->unsaved);
    for (int i = 0; i < journal->game_count; i++)
        free(journal->games[i].record);
    free(journal->games);
    journal->games = NULL;
    journal->game_count = journal->move_count = 0;
    journal->needs_snapshot = journal->store_differs = false;
}

void journal_restart(Room *room)
{
    room->journal.written_at = room->now;
    room->journal.store_differs = true;
}
