/* Any lines as moves, in each game. A refused one must change nothing, and the game goes on. */
#include "base/memory.h"
#include "base/words.h"
#include "game/record.h"
#include "games/games.h"
#include "sheet/shipped.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void play_lines(Match *match, char *lines)
{
    const size_t size = match->game->state_size;
    void *before = allocate(size);
    Error error;
    for (char *line; (line = word_cut(&lines, '\n'));) {
        memcpy(before, match->state, size);
        bool played = match_play_line(match, line, &error);
        assert(played || memcmp(before, match->state, size) == 0);
    }
    free(before);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static Deck *deck;
    deck = deck ? deck : deck_shipped();
    for (const Game *const *game = GAMES; *game; game++) {
        Text text = {0};
        Match match;
        Error error;
        if (!match_start(&match, &(Setup){*game, 5, NULL, (*game)->uses_deck ? deck : NULL}, &error))
            abort();
        text_add_bytes(&text, bytes, length);
        play_lines(&match, text.bytes);
        record_tell(&match, 1, NULL, &text);
        text_free(&text);
        match_free(&match);
    }
    return 0;
}
