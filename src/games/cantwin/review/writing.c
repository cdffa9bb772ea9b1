/* A review as JSON and as prose. */
#include "games/cantwin/review/review.h"

#include "base/json_out.h"

static void write_move(const Alternative *alternative, const char *key, Text *out)
{
    MoveText move = {0};
    cantwin_format_move(alternative->move, &move);
    out_string(out, key, move.text);
}

static void write_decision(const Crossroads *decision, Text *out)
{
    out_object(out, NULL);
    out_int(out, "move_number", decision->move_number);
    out_int(out, "turn", decision->turn);
    out_string(out, "phase", CANTWIN_PHASE_NAMES[decision->phase]);
    write_move(&decision->alternatives[decision->played], "played", out);
    out_real(out, "loss", review_gap(decision, decision->played));
    out_array(out, "moves");
    for (int i = 0; i < decision->count; i++) {
        const Alternative *alternative = &decision->alternatives[i];
        out_object(out, NULL);
        write_move(alternative, "move", out);
        cantwin_out_card(out, "card", alternative->card);
        out_real(out, "chance", alternative->chance);
        out_real(out, "noise", alternative->noise);
        out_bool(out, "within_noise", review_is_within_noise(decision, i));
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}

void review_write_json(const Review *review, Text *out)
{
    out_object(out, NULL);
    out_int(out, "seat", review->seat);
    out_array(out, "decisions");
    for (int i = 0; i < review->count; i++)
        write_decision(&review->decisions[i], out);
    out_array_end(out);
    if (review->worst)
        out_int(out, "worst", review->worst - review->decisions);
    else
        out_null(out, "worst");
    out_object_end(out);
}

static void tell_move(const Alternative *alternative, const Deck *deck, Text *out)
{
    CantWinMove move = alternative->move;
    if (move.verb == CANTWIN_HOLD) {
        text_add(out, "hold fire");
        return;
    }
    if (move.verb == CANTWIN_SHOOT)
        text_addf(out, "shoot Seat %d's ", move.target);
    else
        text_add(out, move.verb == CANTWIN_PLAY ? "play " : "discard ");
    if (alternative->card == FIRST_GUN)
        text_add(out, "the gun");
    else
        deck_tell_card(deck, alternative->card, out);
}

static void tell_when(const Crossroads *decision, Text *out)
{
    if (decision->turn == 0)
        text_add(out, "The discard");
    else
        text_addf(out, "Turn %d%s", decision->turn, decision->phase == PHASE_AIM ? ", the gun" : "");
}

static void tell_decision(const Crossroads *decision, const Deck *deck, Text *out)
{
    tell_when(decision, out);
    text_add(out, decision->alternatives[0].chance > 0 ? "\n" : ": no move had a chance\n");
    for (int i = 0; i < decision->count; i++) {
        text_addf(out, "  %c %5.1f%%  ", i == decision->played ? '>' : ' ',
                  100 * decision->alternatives[i].chance);
        tell_move(&decision->alternatives[i], deck, out);
        text_add(out,
                 i > 0 && review_is_within_noise(decision, i) ? ", within the noise of the best\n" : "\n");
    }
    text_add_char(out, '\n');
}

void review_tell(const Review *review, const Deck *deck, Text *out)
{
    text_addf(
        out, "Seat %d's chance of winning with each move, given what it knew. \">\" marks the move made.\n\n",
        review->seat);
    for (int i = 0; i < review->count; i++)
        tell_decision(&review->decisions[i], deck, out);
    const Crossroads *worst = review->worst;
    if (!worst) {
        text_add(out, "No move was worse than the best by more than the noise.\n");
        return;
    }
    tell_when(worst, out);
    text_addf(out, "%s cost most: %.1f percentage points, give or take %.1f. The best move was to ",
              worst->phase == PHASE_AIM ? "," : "", 100 * review_gap(worst, worst->played),
              100 * worst->alternatives[worst->played].noise);
    tell_move(&worst->alternatives[0], deck, out);
    text_add(out, ".\n");
}
