/* What a Robbery bot says with its move, from words/talk.en.json. */
#include "base/memory.h"
#include "games/robbery/bots/mind.h"
#include "games/robbery/words/story.h"

#include <assert.h>
#include <string.h>

static const struct {
    Motive motive;
    Voice voice;
    const char *key, *text;
} LINES[] = {TALK_LINES};

static const int FIRST_LINE[] = {TALK_FIRST_LINES}; /* by motive, and one more for the end */

void say_aloud(Decision *decision, Motive motive, Voice voice, Rng *rng)
{
    const char *keys[TALK_MOST_LINES] = {0};
    int count = 0;
    for (int line = FIRST_LINE[motive]; line < FIRST_LINE[motive + 1]; line++)
        if (LINES[line].voice == voice || LINES[line].voice == VOICE_ANY)
            keys[count++] = LINES[line].key;
    assert(count >= 2); /* so that a line need never follow itself */
    int first = rng_below(rng, count);
    int second = first + 1 + rng_below(rng, count - 1);
    decision->reason = keys[first];
    decision->rephrased = keys[second < count ? second : second - count];
    decision->aloud = true;
}

void robbery_tell_reason(const Decision *decision, const Deck *deck, const Cast *cast, Text *out)
{
    (void)deck;
    Text blanks[] = {blank_seat(cast, decision->about), blank_number(decision->value)};
    for (int line = 0; decision->aloud && line < COUNT_OF(LINES); line++)
        if (strcmp(LINES[line].key, decision->reason) == 0) {
            sentence_add(out, "", sentence_fill(LINES[line].text, blanks, COUNT_OF(blanks)), "");
            return;
        }
    sentence_add_reason(out, REASONS, decision->reason, blanks[0], blanks[1]);
}
