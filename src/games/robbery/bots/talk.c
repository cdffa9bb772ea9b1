#include "games/robbery/bots/talk.h"

#include "base/memory.h"

#include <string.h>

enum { VOICES = 4 };

/* {name} is the decision's `about`, and {value} its `value`. What many bots say in a row has a line for each
 * voice, and all else has one. */
typedef struct {
    const char *key;
    const char *lines[VOICES];
} Wording;

static const Wording TALK[] = {
    [MOTIVE_WAIT] = {"wait", {"I've said my piece."}},
    [MOTIVE_CLAIM_SUCCESS] = {"claim_success",
                              {"My part of the job went like clockwork.", "Not a single alarm on my watch.",
                               "I did my bit, and did it well.", "Smooth as silk at my end."}},
    [MOTIVE_ADMIT_FAILURE] = {"admit_failure",
                              {"I'll be honest: I botched my part.", "That alarm? Me. Sorry.",
                               "I've had better nights.", "My part went wrong. It happens."}},
    [MOTIVE_PROVE_SUCCESS] = {"prove_success", {"Talk is cheap. Read my slip."}},
    [MOTIVE_CLAIM_UNARMED] = {"claim_unarmed",
                              {"My pockets are empty. Let's keep this friendly.", "Nothing up my sleeves.",
                               "Search me. I came empty-handed.", "All I brought is my good looks."}},
    [MOTIVE_CLAIM_ARMED] = {"claim_armed", {"I came prepared. Think about that when you count."}},
    [MOTIVE_PROVE_ARMED] = {"prove_armed", {"Take a good look. This is no bluff."}},
    [MOTIVE_GRAB_TO_USE] = {"grab_to_use", {"Finders keepers."}},
    [MOTIVE_GRAB_FOR_SAFETY] = {"grab_for_safety", {"I'll hold that before somebody gets hurt."}},
    [MOTIVE_STRIKE_KILLER] = {"strike_killer", {"I saw what you did, {name}. I won't be next."}},
    [MOTIVE_STRIKE_ARMED] = {"strike_armed", {"You look armed, {name}, and I'm not waiting to find out."}},
    [MOTIVE_STRIKE_SUSPECT] = {"strike_suspect",
                               {"Somebody here has the other weapon. I think it's you, {name}."}},
    [MOTIVE_STRIKE_OBSTACLE] = {"strike_obstacle",
                                {"Nothing personal, {name}. You're in the way of my deal."}},
    [MOTIVE_OFFER_EVEN] = {"offer_even", {"{value} each, and we all go home."}},
    [MOTIVE_OFFER_EARNED] = {"offer_earned", {"I did my part of the job. That's worth {value}."}},
    [MOTIVE_OFFER_ARMED] = {"offer_armed", {"{value} for me. Remember what I'm carrying."}},
    [MOTIVE_OFFER_GREEDY] = {"offer_greedy", {"Somebody has to come out on top. {value} for me."}},
    [MOTIVE_COUNTER_LOW] = {"counter_low", {"Only {value} for me, {name}? Try this instead."}},
    [MOTIVE_COUNTER_WINNER] = {"counter_winner", {"Nice try. That way {name} keeps a share and I don't."}},
    [MOTIVE_GIVE_GROUND] = {"give_ground", {"All right, I'll come down to {value}."}},
    [MOTIVE_RESTATE] = {"restate", {"Forget my old offer. This is the one."}},
    [MOTIVE_BACK_FAIR] = {"back_fair", {"That's fair, {name}. I'm in."}},
    [MOTIVE_BACK_WINNING] = {"back_winning", {"{value} for me? Gladly."}},
    [MOTIVE_BACK_AFRAID] = {"back_afraid", {"Whatever you say, {name}. No need for trouble."}},
    [MOTIVE_BACK_WEARY] = {"back_weary", {"Fine, {value}. Let's get out of here."}},
    [MOTIVE_WHIM] = {"whim", {"Why not?"}},
};

enum { WAIT, JOB, UNARMED, GRAB, STRIKE, EVEN, ASK, COUNTER, BACK, SETTLE };

static const Wording ADVICE[] = {
    [WAIT] = {"advise_wait", {"You have done your part. Let the others answer."}},
    [JOB] = {"advise_job",
             {"The job slip changes no rule, but a success is an argument for a larger share."}},
    [UNARMED] = {"advise_unarmed",
                 {"Whoever seems armed becomes a target, and a secret weapon never misses."}},
    [GRAB] = {"advise_grab", {"A weapon on the table goes to the first who calls for it. Better you."}},
    [STRIKE] = {"advise_strike",
                {"{name} seems armed and can reach you. Striking first removes the threat."}},
    [EVEN] = {"advise_even", {"An even split is the easiest to agree on: {value} each."}},
    [ASK] = {"advise_ask", {"Only the largest share is kept, so ask for a little more than the others."}},
    [COUNTER] = {"advise_counter",
                 {"The offer under discussion does not let you win. Answer with your own."}},
    [BACK] = {"advise_back", {"This offer gives you {value}, and nobody gets more."}},
    [SETTLE] = {"advise_settle", {"A better offer is unlikely now. Take {value} and end it."}},
};

static const int ADVICE_FOR[COUNT_OF(TALK)] = {
    [MOTIVE_CLAIM_SUCCESS] = JOB,     [MOTIVE_ADMIT_FAILURE] = JOB,   [MOTIVE_PROVE_SUCCESS] = JOB,
    [MOTIVE_CLAIM_UNARMED] = UNARMED, [MOTIVE_GRAB_TO_USE] = GRAB,    [MOTIVE_GRAB_FOR_SAFETY] = GRAB,
    [MOTIVE_STRIKE_KILLER] = STRIKE,  [MOTIVE_STRIKE_ARMED] = STRIKE, [MOTIVE_OFFER_EVEN] = EVEN,
    [MOTIVE_OFFER_EARNED] = ASK,      [MOTIVE_OFFER_ARMED] = ASK,     [MOTIVE_OFFER_GREEDY] = ASK,
    [MOTIVE_GIVE_GROUND] = ASK,       [MOTIVE_COUNTER_LOW] = COUNTER, [MOTIVE_COUNTER_WINNER] = COUNTER,
    [MOTIVE_RESTATE] = SETTLE,        [MOTIVE_BACK_FAIR] = BACK,      [MOTIVE_BACK_WINNING] = BACK,
    [MOTIVE_BACK_AFRAID] = SETTLE,    [MOTIVE_BACK_WEARY] = SETTLE,
};

const char *motive_key(Motive motive, bool aloud)
{
    return aloud ? TALK[motive].key : ADVICE[ADVICE_FOR[motive]].key;
}

static const char *line_for(const Decision *decision, const Wording *wordings, int count)
{
    int voice = decision->speaker % VOICES;
    for (int i = 0; decision->reason && i < count; i++)
        if (strcmp(wordings[i].key, decision->reason) == 0)
            return wordings[i].lines[wordings[i].lines[voice] ? voice : 0];
    return "";
}

void robbery_tell_reason(const Decision *decision, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    const char *line = decision->aloud ? line_for(decision, TALK, COUNT_OF(TALK))
                                       : line_for(decision, ADVICE, COUNT_OF(ADVICE));
    for (const char *blank; (blank = strchr(line, '{')); line = strchr(blank, '}') + 1) {
        text_add_bytes(out, line, (size_t)(blank - line));
        if (strncmp(blank, "{name}", strlen("{name}")) == 0)
            tell_seat(cast, decision->about, out);
        else
            text_addf(out, "%d", decision->value);
    }
    text_add(out, line);
}
