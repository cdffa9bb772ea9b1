#include "games/cantwin/review/review.h"

#include "base/memory.h"
#include "games/cantwin/bots/plans.h"

#include <math.h>

/* Each sample studies the opponents anew, so that the spread between them shows all of the noise. The work
 * is shared out among the turns of the game. */
enum { SAMPLES = 8, STUDY_WORK = 60000, TRIAL_WORK = 240000 };

/* Student's t for 95%, with so many samples. */
static const double ERRORS_IN_THE_NOISE = 2.365;
/* What the others will do is a guess, and no number of games makes it better than this. */
static const double LEAST_NOISE = 0.005;

typedef struct {
    Plans plans;
    double chances[MOST_PLANS][SAMPLES]; /* by opening */
} Samples;

static void take_samples(Samples *samples, const CantWinView *view, Rng *rng)
{
    Plans *plans = &samples->plans;
    int turns = view->table.turn_count, before[MOST_PLANS] = {0};
    for (int sample = 0; sample < SAMPLES; sample++) {
        Opponents *opponents = opponents_study(view, plans_rounds_to_study(view, STUDY_WORK / turns), rng);
        if (sample == 0)
            plans_make(plans, view, opponents);
        int rounds = plans_rounds_to_try(plans, view, TRIAL_WORK / turns);
        plans_try(plans, view, opponents, rounds, rng);
        free(opponents);
        for (int i = 0; i < plans->opening_count; i++) {
            samples->chances[i][sample] =
                (double)(plans->openings[i].wins - before[i]) / (rounds * KERNEL_ROUND);
            before[i] = plans->openings[i].wins;
        }
    }
}

/* Of that move, or with -1 of any. */
static int best_opening(const Plans *plans, int move)
{
    int best = -1;
    for (int i = 0; i < plans->opening_count; i++)
        if ((move < 0 || plans->openings[i].move == move) &&
            (best < 0 || plans->openings[i].wins > plans->openings[best].wins))
            best = i;
    return best;
}

static double mean_of(const double values[SAMPLES])
{
    double sum = 0;
    for (int i = 0; i < SAMPLES; i++)
        sum += values[i];
    return sum / SAMPLES;
}

static double noise_between(const double one[SAMPLES], const double other[SAMPLES])
{
    double gap = mean_of(one) - mean_of(other), squares = 0;
    for (int i = 0; i < SAMPLES; i++)
        squares += (one[i] - other[i] - gap) * (one[i] - other[i] - gap);
    return fmax(LEAST_NOISE, ERRORS_IN_THE_NOISE * sqrt(squares / (SAMPLES - 1) / SAMPLES));
}

static void add_in_order(Crossroads *decision, Alternative added)
{
    int at = decision->count++;
    for (; at > 0 && decision->alternatives[at - 1].chance < added.chance; at--)
        decision->alternatives[at] = decision->alternatives[at - 1];
    decision->alternatives[at] = added;
}

static void weigh(Crossroads *decision, const CantWinView *view, Rng rng)
{
    Samples *samples = allocate(sizeof *samples);
    take_samples(samples, view, &rng);
    const Plans *plans = &samples->plans;
    const Card *revealed = view->table.turns[view->table.turn].revealed;
    const double *best = samples->chances[best_opening(plans, -1)];
    for (int i = 0; i < plans->move_count; i++) {
        CantWinMove move = plans->moves[i];
        const double *chances = samples->chances[best_opening(plans, i)];
        Card card = move.verb == CANTWIN_SHOOT ? revealed[move.target] : move.card;
        add_in_order(decision, (Alternative){move, card, mean_of(chances), noise_between(best, chances)});
    }
    free(samples);
}

/* By what it does, since a record may spell a move in more than one way. */
static int place_of_move(const Crossroads *decision, const CantWin *before, const CantWin *after, Seat seat)
{
    int turn = before->table.turn;
    Seat target = after->table.turn > turn ? after->table.turns[turn].target[seat] : after->secrets[seat].aim;
    for (int i = 1; i < decision->count; i++) {
        CantWin tried = *before;
        CantWinMove move = decision->alternatives[i].move;
        if (cantwin_apply(&tried, seat, move, &(Error){0}) &&
            tried.secrets[seat].hand == after->secrets[seat].hand &&
            (decision->phase != PHASE_AIM || move.target == target))
            return i;
    }
    return 0;
}

static void add_decision(Review *review, const CantWin *before, const Match *after)
{
    CantWinView view;
    CantWinMove moves[CANTWIN_MOST_MOVES];
    cantwin_observe(before, review->seat, &view);
    if (cantwin_legal_moves(&view, moves) < 2)
        return;
    Crossroads *decision = &review->decisions[review->count++];
    CantWinPhase phase = view.table.phase;
    *decision = (Crossroads){after->move_count, phase == PHASE_DISCARD ? 0 : view.table.turn + 1, phase};
    weigh(decision, &view, rng_seeded(0, (uint64_t)review->count));
    decision->played = place_of_move(decision, before, after->state, review->seat);

    const Crossroads *worst = review->worst;
    if (!review_is_within_noise(decision, decision->played) &&
        (!worst || review_gap(decision, decision->played) > review_gap(worst, worst->played)))
        review->worst = decision;
}

bool review_make(Review *review, const Match *match, Seat seat, Error *error)
{
    if (match->game != &cantwin_game)
        return fail(error, "no_review", "this is a game of %s, and only %s has a review", match->game->title,
                    cantwin_game.title);
    if (!match_status(match).over)
        return fail(error, "not_over", "the game is not over, and only a finished game has a review");
    if (seat < 1 || seat > match->players)
        return fail(error, "no_such_seat", "choose a seat from 1 to %d", match->players);

    *review = (Review){seat};
    Match replay;
    match_start_like(&replay, match);
    for (PlayedMove played = {0}; match_next_move(match, &played);) {
        CantWin before = *(const CantWin *)replay.state;
        match_repeat(&replay, &played);
        if (played.seat == seat)
            add_decision(review, &before, &replay);
    }
    match_free(&replay);
    return true;
}
