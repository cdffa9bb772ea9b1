/* A deck as the editor sends it: see docs/editor.md. */
#pragma once

#include "sheet/reading.h"

enum { DECK_MOST_BODY = 256 << 10 };

typedef struct {
    json_t *body; /* with the request's other keys */
    Reading reading;
} PostedDeck;

/* End it with posted_free, after a failure too. */
bool posted_read(const Text *body, PostedDeck *posted, Error *error);
/* If not, the error is the first problem of its rows. */
bool posted_has_deck(const PostedDeck *posted, Error *error);
void posted_free(PostedDeck *posted);
