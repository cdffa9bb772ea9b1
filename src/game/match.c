#include "game/match.h"

#include "base/json_out.h"
#include "base/memory.h"
#include "base/words.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static Match match_of(const Game *game, int players, Deck *deck)
{
    char *states = allocate(2 * game->state_size);
    return (Match){game, players, .deck = deck_keep(deck), .state = states,
                   .opening = states + game->state_size};
}

bool match_start(Match *match, const Setup *setup, Error *error)
{
    *match = match_of(setup->game, setup->players, setup->deck);
    if (!game_start(setup, match->opening, error)) {
        match_free(match);
        return false;
    }
    match_rewind(match, 0);
    return true;
}

void match_start_like(Match *copy, const Match *match)
{
    *copy = match_of(match->game, match->players, match->deck);
    memcpy(copy->opening, match->opening, match->game->state_size);
    match_rewind(copy, 0);
}

void match_free(Match *match)
{
    deck_release(match->deck);
    free(match->state);
    text_free(&match->moves);
    *match = (Match){0};
}

static void note_move(Match *match, Seat seat, const Words *words)
{
    if (seat >= 10)
        text_add_char(&match->moves, (char)('0' + seat / 10));
    text_add_char(&match->moves, (char)(seat == CHANCE ? '*' : '0' + seat % 10));
    for (int i = 0; i < words->count; i++) {
        text_add_char(&match->moves, ' ');
        text_add(&match->moves, words->word[i]);
    }
    text_add_char(&match->moves, '\n');
    match->move_count++;
}

bool match_check_seat(const Match *match, Seat seat, Error *error)
{
    return (seat >= 0 && seat <= match->players) ||
           fail(error, "no_such_seat", "there is no seat %d at a table of %d", seat, match->players);
}

bool match_play(Match *match, Seat seat, const char *move, Error *error)
{
    Words words;
    if (!match_check_seat(match, seat, error))
        return false;
    if (match->move_count >= MATCH_MOST_MOVES)
        return fail(error, "too_many_moves", "a game can have at most %d moves", MATCH_MOST_MOVES);
    if (!words_split(move, &words, error) || !match->game->apply(match->state, seat, &words, error))
        return false;
    note_move(match, seat, &words);
    return true;
}

bool match_play_line(Match *match, const char *line, Error *error)
{
    char mover[sizeof "99"] = {0};
    uint64_t seat = CHANCE;
    line += strspn(line, " ");
    size_t length = strcspn(line, " ");
    if (length < sizeof mover)
        memcpy(mover, line, length);
    if (strcmp(mover, "*") != 0 && (!word_to_number(mover, 99, &seat) || seat == CHANCE))
        return fail(error, "bad_move", "a move starts with its seat, from 1, or with * for chance");
    return match_play(match, (Seat)seat, line + length, error);
}

bool match_roll(Match *match, Chance chance, Error *error)
{
    MoveText move = {0};
    assert(match_status(match).chance != CHANCE_IDLE);
    match->game->roll(match->state, chance, &move);
    return match_play(match, CHANCE, move.text, error);
}

bool match_next_move(const Match *match, PlayedMove *played)
{
    if (played->next >= match->moves.length)
        return false;
    const char *start = match->moves.bytes + played->next;
    size_t length = strcspn(start, "\n");
    memcpy(played->line.text, start, length);
    played->line.text[length] = '\0';
    played->next += length + 1;
    const char *at = played->line.text;
    for (played->seat = CHANCE; *at != ' '; at++)
        played->seat = *at == '*' ? CHANCE : 10 * played->seat + (*at - '0');
    memcpy(played->move.text, at + 1, strlen(at));
    return true;
}

void match_repeat(Match *match, const PlayedMove *played)
{
    Error never;
    match_play(match, played->seat, played->move.text, &never);
}

void match_rewind(Match *match, int move_count)
{
    memcpy(match->state, match->opening, match->game->state_size);
    match->move_count = 0;
    if (move_count == 0) {
        text_truncate(&match->moves, 0);
        return;
    }
    Match past = *match;
    match->moves = (Text){0};
    for (PlayedMove played = {0}; match->move_count < move_count && match_next_move(&past, &played);)
        match_repeat(match, &played);
    text_free(&past.moves);
}

bool match_broke_even(const Match *match)
{
    SeatSet all = seats_all(match->players);
    if (!match->game->for_money || match_status(match).winners != all)
        return false;
    FOR_EACH_SEAT (seat, all)
        if (match->game->net(match->state, seat))
            return false;
    return true;
}

double match_measure(const Match *match, Seat seat, const char *key)
{
    double values[MOST_MEASURES];
    int at = measure_index(seat == NO_SEAT ? match->game->measures : match->game->seat_measures, key);
    if (at < 0)
        return NAN;
    match->game->measure(match->state, seat, values);
    return values[at];
}

void *match_view(const Match *match, Seat seat)
{
    void *view = allocate(match->game->view_size);
    match->game->observe(match->state, seat, view);
    return view;
}

static void write_legal(const Game *game, const void *view, Text *out)
{
    MoveList list;
    list.count = 0;
    game->list_moves(view, &list);
    out_array(out, "legal");
    for (int i = 0; i < list.count; i++)
        out_string(out, NULL, list.moves[i]);
    out_array_end(out);
}

void match_write_view(const Match *match, Seat seat, Text *out, const char *key)
{
    const Game *game = match->game;
    Status status = match_status(match);
    void *view = match_view(match, seat);
    out_object(out, key);
    out_string(out, "game", game->name);
    out_int(out, "players", match->players);
    out_object(out, "options");
    game->write_options(view, out);
    out_object_end(out);
    out_int(out, "seat", seat);
    out_bool(out, "over", status.over);
    out_seats(out, "winners", status.winners);
    out_seats(out, "awaited", status.awaited);
    out_int(out, "decision", status.decision);
    write_legal(game, view, out);
    game->write_view(view, match->deck, out);
    out_object_end(out);
    free(view);
}
