/* The review of a finished game: one that is kept, or the record in the body. */
#pragma once

#include "server/routes.h"

Handler get_game_review, post_review;
