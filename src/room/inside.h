/* What the files of this folder offer each other. A function that takes a Request answers the message of its
 * name in docs/protocol.md; when it fails it has changed nothing. */
#pragma once

#include "room/model.h"

/* room.c and round.c */

Room *room_make(const Venue *venue, void *owner, Millis now);
/* Frees the parts that are stored: people, tables and class. */
void room_forget(Room *room);
void input_free(Input input);

/* messages.c */

void message_handle(Room *room, Client *client, const json_t *message);
/* The `ack` of a message or, with a refusal, its `error`. */
Text reply_to(const json_t *message, const char *refusal);
/* Fails while the inputs of a failed save are being answered. */
bool room_can_save(const Room *room, Error *error);
/* The "on" of a switch. */
bool request_switch(const Request *request, bool *on, Error *error);
/* The "person" that a message names. */
Person *request_person(const Request *request, Error *error);
Person *request_person_at(const Request *request, const char *key, Error *error);
bool request_check_not_joined(const Request *request, Error *error);
/* Whether the sender has had an answer to this id. If that was a refusal, it becomes the request's. */
bool request_was_answered(Request *request, MoveKey key);
/* Stores the answer to this id: the error, or with NULL an `ack`. */
void request_keep_answer(Request *request, MoveKey key, const Error *error);
/* For the host or the teacher. */
bool request_check_leader(const Request *request, Error *error);

/* people.c */

enum { TOKEN_SIZE = 27 };
void random_letters(const Venue *venue, char *letters, size_t size);
TokenDigest token_digest(const Venue *venue, const char *token);
/* The "key" of a message, if it has one: a secret that the client has made. */
bool key_read(const json_t *json, const char **key, Error *error);
/* A stranger's, if it opens nothing. */
Role role_of_token(const Room *room, const char *token);

Person *person_make(Room *room, int id, const char *name, int table);
Person *person_add(Room *room, Table *table, const char *name);
Person *person_add_bot(Room *room, Table *table, const char *level);
void person_put_first(Room *room, Person *person);
void person_delete(Room *room, Person *person);
/* The heir takes the other's place, seat and score, and the other is deleted. */
void person_succeed(Room *room, Person *heir, Person *other);
Person *person_find(const Room *room, int id);
bool person_is_present(const Room *room, const Person *person);
/* Whether the person is dealt into the table's next game. */
bool person_will_play(const Person *person, const Table *table);
/* Whose name reads like this one, or NULL. */
const Person *namesake_of(const Room *room, const char *name);
/* Replaces a name with "Seat 3". */
void name_after_seat(char **name, Seat seat);
bool name_check(const Room *room, const char *name, Error *error);

int table_player_count(const Room *room, const Table *table);
/* Counts those who sit out one game too. */
int table_places_taken(const Room *room, const Table *table);
bool table_check_space(const Room *room, const Table *table, Error *error);
bool room_check_space(const Room *room, Error *error);

/* joining.c */

void client_become(Room *room, Client *client, Role role);
void client_set_ask(Room *room, Client *client, Ask ask);
/* Welcomes the client, if the token is the teacher's or a person's. */
bool client_come_back(Room *room, Client *client, const char *token);
Person *client_person(const Room *room, const Client *client);
/* NULL for a stranger, and for a client that follows a whole class. */
Table *client_table(const Room *room, const Client *client);
/* Takes the person out of the room, telling their clients why. */
void person_dismiss(Room *room, Person *person, const char *reason);
void host_note_absence(Room *room);
Millis host_handover_at(const Room *room);
void host_keep_present(Room *room);

bool on_join(Request *request, Error *error);
bool on_watch(Request *request, Error *error);
bool on_leave(Request *request, Error *error);
bool on_observe(Request *request, Error *error);
bool on_sit_out(Request *request, Error *error);
bool on_stand_in(Request *request, Error *error);

/* seat_asks.c */

/* Adds "asks": those for seats at one table, or with NULL at any. */
void asks_write(const Room *room, const Table *table, Text *out);
/* Ends the asks for seats that are no longer to be had. */
void asks_review(Room *room);
bool on_ask_seat(Request *request, Error *error);
bool on_hand_over(Request *request, Error *error);
bool on_turn_down(Request *request, Error *error);

/* notices.c */

extern const char *const NOTICE_KINDS[];
Notice *table_notify(Room *room, Table *table, NoticeKind kind, const Person *person);
void notices_write(const Table *table, Text *out);
/* Of the finished game on the table. */
void table_keep_result(Table *table);
void last_result_write(const Room *room, const Table *table, Text *out);
void notices_forget_person(Table *table, const Person *person);
void notices_free(Table *table);

/* plan.c */

bool plan_make(Plan *plan, const Venue *venue, const Game *game, const json_t *options, Deck *own_deck,
               Error *error);
/* From "game", "options" and "deck". Without a "deck" it keeps `own_deck`. */
bool plan_read(Plan *plan, const Venue *venue, const json_t *json, Deck *own_deck, Error *error);
bool plan_start(const Plan *plan, const Venue *venue, int players, Match *match, Error *error);
/* The number of players nearest to `wanted` that it allows. */
int plan_nearest_size(const Plan *plan, int wanted);
void plan_free(Plan *plan);
/* A new string. */
char *json_text(const json_t *json);

/* hosting.c */

bool settings_read(Settings *settings, const json_t *json, Error *error);
void settings_write(const Settings *settings, Text *out);

typedef bool TableAction(Request *request, Table *table, Error *error);
/* Acts on the tables that the message means. It succeeds if any of them does. */
bool request_on_tables(Request *request, TableAction *action, Error *error);

bool on_add_bot(Request *request, Error *error);
bool on_start(Request *request, Error *error);
bool on_setup(Request *request, Error *error);
bool on_order(Request *request, Error *error);
bool on_settings(Request *request, Error *error);
bool on_pause(Request *request, Error *error);
bool on_end(Request *request, Error *error);
bool on_lobby(Request *request, Error *error);
bool on_remove(Request *request, Error *error);
bool on_host(Request *request, Error *error);

/* table.c */

Table *table_add(Room *room);
void table_free(Table *table);
/* For any change that no journal entry tells. */
void table_touch(Room *room, Table *table);
void room_touch(Room *room);

bool table_is_playing(const Table *table);
bool table_check_playing(const Table *table, Error *error);
bool table_check_idle(const Table *table, Error *error);
/* The seats that people play themselves. */
SeatSet table_people(const Table *table);
SeatSet table_waiting(const Table *table);
Cast table_cast(const Table *table);
Due table_due(const Room *room, const Table *table);
/* The lesson that chance and the bots follow now, or NULL. */
const Lesson *table_lesson(const Table *table);

/* Bots fill the table to `least` seats, for this game only. */
bool table_start(Room *room, Table *table, int least, Error *error);
/* Plays and journals one move. `key` is NULL unless a person sent it. Call table_go_on afterwards. */
bool table_play(Room *room, Table *table, Seat seat, const char *move, const MoveKey *key, Error *error);
/* Makes the moves that chance owes, and closes a game that has ended. */
void table_go_on(Room *room, Table *table);
/* By its clock if one runs, and else with no result. */
void table_stop(Room *room, Table *table);
void table_clear(Room *room, Table *table);
/* After a name or the wording has changed, for a finished game that is still on the table. */
void table_keep_game_again(Room *room, const Table *table);
void game_id(const Room *room, int number, char id[GAME_ID_SIZE]);

/* recent.c */

enum { RECENT_MOVES = 300 };
/* Starts `recent` as a match of only the last RECENT_MOVES, and returns how many came before them. */
int table_recent(Table *table, Match *recent);

/* timers.c */

void timers_restart_turn(const Room *room, Table *table, Millis extra);
/* NEVER while none of those who play is present: a break must not play the game out. */
Millis timers_turn_end(const Room *room, const Table *table);
/* When a stand-in moves for the people who are late. */
Millis timers_late_at(const Room *room, const Table *table);
/* Before the person is present. Whoever is first back from a break finds a whole turn. */
void timers_before_return(Room *room, const Person *person);
void timers_after_move(const Room *room, Table *table, Status before);
void timers_shift(Table *table, Millis by);
/* When the table's own time stands: now, or when it was paused. */
Millis table_time(const Room *room, const Table *table);
Millis timers_next(const Room *room, const Table *table);
void timers_run(Room *room, Table *table);

/* moves.c */

/* A new {"code", "message"}, with the keys of `details` unless that is NULL. */
char *refusal_json(const Error *error, const Text *details);
/* The sender has a seat in a game that is running. */
bool request_check_may_act(const Request *request, Error *error);
bool on_move(Request *request, Error *error);
bool on_intend(Request *request, Error *error);
bool on_ready(Request *request, Error *error);

/* bot_seats.c */

void bots_after_move(const Room *room, Table *table, Seat mover, Status before);
/* Keeps the bots back for as long as people need to take in the table. */
void bots_give_time(const Room *room, Table *table);
Millis bots_next(const Room *room, const Table *table);
void bots_ask(Room *room, Table *table);
void bots_take_answer(Room *room, const Question *question);
bool table_gives_hints(const Table *table);
bool on_hint(Request *request, Error *error);

/* solo.c */

/* For the next roll, or the next decision of a seat. */
Rng solo_rng(const Room *room, Seat seat);

/* telling.c */

bool on_tell(Request *request, Error *error);

/* chat.c */

/* Copies the line's strings. */
void chat_log_add(ChatLog *log, ChatLine line);
void chat_line_write(const ChatLine *line, Text *out, const char *key);
void chat_log_write(const ChatLog *log, Text *out);
void chat_log_free(ChatLog *log);
void chat_post_history(Room *room, Client *client, bool even_if_empty);
/* To each client of this person. */
void chat_post_histories(Room *room, const Person *person);
/* Erases all that the person said, and lets no further screen become known. */
void chat_ban(Room *room, const Person *person);
void room_set_locked(Room *room, bool locked);
bool screen_is_known(const Room *room, const TokenDigest *key);
void chat_table_talk(Room *room, Table *table, Seat seat, const Decision *decision);
/* Adds "reason", "about", "value" and "text". */
void decision_write_reason(const Decision *decision, const Table *table, Text *out);
bool on_chat(Request *request, Error *error);

/* outbox.c */

/* Opens a message of this type. */
Text message_begin(const char *type);
/* Closes it, after the keys of a JSON object that has some, or of NULL. */
void message_end_with(Text *message, const char *object);
/* Both take the text over, and send it once all is stored. */
void post(Room *room, Client *client, Text *message);
void post_before_state(Room *room, Client *client, Text *message);
void post_bye(Room *room, Client *client, const char *reason);
void post_note(Room *room, const char *event);
/* These two do not wait. `message` is the one that is refused, or NULL. */
void client_refuse(const Room *room, const Client *client, const json_t *message, const Error *error);
void client_send(const Room *room, const Client *client, const Text *message);
void outbox_send(Room *room);
/* When the watchers of a class are due an overview, or NEVER. */
Millis outbox_next(const Room *room);
void outbox_discard(Room *room);

/* state.c */

/* Adds the keys that are both shown and stored. */
void person_write(const Person *person, Seat seat, Text *out);
/* Adds the keys that `state` and `class` share. */
void state_write_table(const Room *room, const Table *table, Text *out);
void state_write_room(const Room *room, const Table *table, Text *out);
void state_write(const Room *room, const Table *table, const Person *person, const char *shared, Text *out);

/* journal.c and restore.c */

void journal_move(Room *room, const Table *table, const char *line, const MoveKey *key);
/* The sender is a person's id, or 0 for the teacher. No refusal means an `ack`. */
void journal_answer(Room *room, int sender, MoveKey key, const char *refusal);
void journal_chat(Room *room, const Table *table, const ChatLine *line);
void journal_time(Room *room);
void journal_keep_game(Room *room, const Table *table, int number);
/* Fills room->save; false when nothing needs saving. */
bool journal_prepare_save(Room *room);
void journal_end_save(Room *room);
/* After restore_from, which moves the timers on: the next save is a snapshot. */
void journal_restart(Room *room);

/* Into a room that holds nothing stored. The time since the last entry counts for no timer. */
bool restore_from(Room *room, const char *text, size_t length, Error *error);

/* class.c and class_results.c */

extern const char *const CLASS_PRESETS[];
/* From "tables" and "options". */
bool class_arrange(Room *room, const json_t *json, Error *error);
/* Whether a class could have these tables. */
bool class_tables_fit(const Room *room);
Table *class_emptiest_table(const Room *room, bool for_observer);
/* The `class` message, left open and without "teacher". */
void class_begin_overview(const Room *room, Text *out);
void class_free(Class *class);
/* `game` is the number under which the game is kept, or 0. */
void class_add_result(Room *room, const Table *table, int game);
/* Adds "stage", "alive", "offers" and "attacks". */
void class_write_progress(const Table *table, Text *out);

bool on_tables(Request *request, Error *error);
bool on_assign(Request *request, Error *error);
bool on_rehearse(Request *request, Error *error);
bool on_export(Request *request, Error *error);
bool on_delete(Request *request, Error *error);
