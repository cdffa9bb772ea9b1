#include "sim/trial.h"

#include "base/json_out.h"
#include "base/memory.h"
#include "game/due.h"
#include "sim/kernel.h"
#include "sim/program.h"

#include <inttypes.h>
#include <string.h>

/* A game's streams of chance: that of the deal, one for each seat, and that of who speaks next. */
enum { FLOOR_STREAM = MOST_SEATS + 1, STREAM_COUNT };

typedef struct {
    const Trial *trial;
    uint64_t number;
    Match *match;
    void *view;
    Rng streams[STREAM_COUNT];
    Floor floor;
    int seconds; /* on the game's clock */
} Play;

Trial trial_of(Setup setup, const Bot *bot)
{
    Trial trial = {.setup = setup, .move_cap = USUAL_MOVE_CAP};
    for (Seat seat = 1; seat <= MOST_SEATS; seat++)
        trial.seats[seat].bot = bot;
    return trial;
}

const char *entrant_name(Entrant entrant)
{
    return entrant.bot ? entrant.bot->name : program_name(entrant.program);
}

SeatSet trial_seats_like(const Trial *trial, Seat seat)
{
    SeatSet seats = 0;
    FOR_EACH_SEAT (other, seats_all(trial->setup.players))
        if (strcmp(entrant_name(trial->seats[other]), entrant_name(trial->seats[seat])) == 0)
            seats |= SEAT(other);
    return seats;
}

SeatSet trial_first_seats(const Trial *trial)
{
    SeatSet firsts = 0;
    for (SeatSet left = seats_all(trial->setup.players); left;
         left &= ~trial_seats_like(trial, seats_first(left)))
        firsts |= SEAT(seats_first(left));
    return firsts;
}

bool trial_suits_kernel(const Trial *trial)
{
    return trial->setup.game->kernel && !trial->prompt &&
           strcmp(entrant_name(trial->seats[1]), RANDOM_BOT.name) == 0 && trial_first_seats(trial) == SEAT(1);
}

/* A question, or the result, with the one key in which they differ. */
static Text line_for_program(const Play *play, Seat seat, const char *key, int value)
{
    Text line = {0};
    out_object(&line, NULL);
    out_int(&line, "seat", seat);
    out_int(&line, "game", (int64_t)play->number);
    out_int(&line, key, value);
    match_write_view(play->match, seat, &line, "view");
    out_object_end(&line);
    text_add_char(&line, '\n');
    return line;
}

static bool ask_program(Play *play, Seat seat, MoveText *move, Error *error)
{
    Text question = line_for_program(play, seat, "seed", rng_below(&play->streams[seat], INT32_MAX));
    bool answered = program_ask(play->trial->seats[seat].program, &question, move, error);
    text_free(&question);
    return answered;
}

static bool decide(Play *play, Seat seat, MoveText *move, Error *error)
{
    const Trial *trial = play->trial;
    const Game *game = trial->setup.game;
    game->observe(play->match->state, seat, play->view);
    if (trial->prompt && trial->prompt(play->view, move))
        return true;
    if (trial->seats[seat].program)
        return ask_program(play, seat, move, error);
    *move = bot_decide(trial->seats[seat].bot, game, play->view, &play->streams[seat]).move;
    return true;
}

static bool blame(const Play *play, Seat seat, Error *error)
{
    Entrant entrant = play->trial->seats[seat];
    const char *line = entrant.program ? program_last_line(entrant.program) : NULL;
    error_set(error, "bot_failed", "the bot \"%.200s\" in seat %d, game %" PRIu64 " of %s, %.200s",
              entrant_name(entrant), seat, play->number, play->trial->setup.game->name, error->message);
    if (line)
        error_set(error, error->code, "%s; its last line was \"%.100s\"", error->message, line);
    else if (entrant.program)
        error_set(error, error->code, "%s; it had written no line", error->message);
    return false;
}

static bool ask(Play *play, Seat seat, const Status *status, Error *error)
{
    MoveText move = {0};
    if (!decide(play, seat, &move, error))
        return blame(play, seat, error);
    if (status->open_floor && (!move.text[0] || strcmp(move.text, "pass") == 0)) {
        play->floor.quiet |= SEAT(seat);
        return true;
    }
    if (!match_play(play->match, seat, move.text, error)) {
        Program *program = play->trial->seats[seat].program;
        if (program && program_wrote_too_much(program))
            error_set(
                error, "bot_failed",
                "wrote a line too many: a question takes one line and a result takes none, so write all "
                "else to standard error");
        else
            error_locate(error, "made an illegal move");
        return blame(play, seat, error);
    }
    floor_note_move(&play->floor, seat);
    play->seconds += status->clock ? SECONDS_FOR_A_MOVE : 0;
    return true;
}

static bool play_out(Play *play, Error *error)
{
    Match *match = play->match;
    for (bool legal = true; legal;) {
        Status status = match_status(match);
        if (status.open_floor && match->move_count >= play->trial->move_cap)
            return true;
        Sitting sitting = {.out_of_time = status.clock && play->seconds >= status.clock};
        Due due = due_next(match, &play->floor, sitting);
        /* Lots favour no seat. Where there are turns, nobody gains by being first. */
        Seat next =
            status.open_floor ? floor_draw(due.bots, &play->streams[FLOOR_STREAM]) : seats_first(due.bots);
        switch (due.kind) {
        case DUE_BOT: legal = ask(play, next, &status, error); break;
        case DUE_TIME_UP: legal = match_play(match, CHANCE, MOVE_TIME_UP, error); break;
        case DUE_CHANCE:
            floor_note_move(&play->floor, CHANCE);
            legal = match_roll(match, chance_from_rng(&play->streams[CHANCE]), error);
            break;
        default: return true;
        }
    }
    return false;
}

static bool tell_results(const Play *play, Error *error)
{
    const Match *match = play->match;
    for (Seat seat = 1; seat <= match->players; seat++) {
        Program *program = play->trial->seats[seat].program;
        if (!program || !program_wants_results(program))
            continue;
        Text result = line_for_program(play, seat, "payoff", match->game->payoff(match->state, seat));
        bool told = program_tell(program, &result, error);
        text_free(&result);
        if (!told)
            return blame(play, seat, error);
    }
    return true;
}

bool trial_play(const Trial *trial, uint64_t seed, uint64_t number, Match *match, Error *error)
{
    match_rewind(match, 0);
    if (trial_suits_kernel(trial))
        return match->game->kernel->play(match, seed, number, error);
    Play play = {.trial = trial, .number = number, .match = match, .view = allocate(match->game->view_size)};
    uint64_t game_seed = rng_seeded(seed, number).state;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        play.streams[stream] = rng_seeded(game_seed, (uint64_t)stream);
    bool played = play_out(&play, error) && tell_results(&play, error);
    free(play.view);
    return played;
}
