/* A room's link, and the token that gets one's seat there back. */
#pragma once

#include "base/text.h"

typedef struct {
    Text socket_url;
    Text token;     /* empty for a newcomer */
    bool has_token; /* the link itself held one */
    Text token_path;
} Link;

/* Without a token in the link, it recalls the one last kept for this room and name. `name` may be NULL. */
bool link_read(Link *link, const char *url, const char *name, Error *error);

/* Keeps the token, in a folder that only the user can read. */
bool link_keep_token(Link *link, const char *token, Error *error);

/* Also after a failure. */
void link_free(Link *link);
