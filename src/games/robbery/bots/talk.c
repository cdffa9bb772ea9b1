#include "games/robbery/bots/talk.h"

static Reason advice_for(Reason motive)
{
    switch (motive) {
    case REASON_CLAIM_SUCCESS:
    case REASON_ADMIT_FAILURE:
    case REASON_PROVE_SUCCESS: return REASON_ADVISE_JOB;
    case REASON_CLAIM_UNARMED: return REASON_ADVISE_UNARMED;
    case REASON_GRAB_TO_USE:
    case REASON_GRAB_FOR_SAFETY: return REASON_ADVISE_GRAB;
    case REASON_STRIKE_KILLER:
    case REASON_STRIKE_ARMED: return REASON_ADVISE_STRIKE;
    case REASON_OFFER_EVEN: return REASON_ADVISE_EVEN;
    case REASON_OFFER_EARNED:
    case REASON_OFFER_ARMED:
    case REASON_OFFER_GREEDY:
    case REASON_GIVE_GROUND: return REASON_ADVISE_ASK;
    case REASON_COUNTER_LOW:
    case REASON_COUNTER_WINNER: return REASON_ADVISE_COUNTER;
    case REASON_BACK_FAIR:
    case REASON_BACK_WINNING: return REASON_ADVISE_BACK;
    case REASON_RESTATE:
    case REASON_BACK_AFRAID:
    case REASON_BACK_WEARY: return REASON_ADVISE_SETTLE;
    default: return REASON_ADVISE_WAIT;
    }
}

const char *motive_key(Reason motive, bool aloud)
{
    return REASONS[aloud ? motive : advice_for(motive)].key;
}

void robbery_tell_reason(const Decision *decision, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    sentence_add_reason(out, REASONS, decision->reason, decision->speaker, blank_seat(cast, decision->about),
                        blank_number(decision->value));
}
